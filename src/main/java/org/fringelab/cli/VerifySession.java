package org.fringelab.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import org.fringelab.io.Shell;
import org.fringelab.search.Domain;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Strategy;
import org.fringelab.verify.Counterexample;
import org.fringelab.verify.Verification;
import org.fringelab.verify.Verifier;

/** Verifies all that a name or a file stands for, and prints each report with the commands that replay a failure. */
record VerifySession(Verifier verifier, double effort, Path folder, PrintWriter out) {
    private static final List<Class<?>> KINDS = List.of(Domain.class, Heuristic.class, Strategy.class);

    boolean passes(String subject) {
        String name = subject.split(":(?=[\\w-]+=)", 2)[0];
        String options = subject.substring(name.length());
        String file = name.replaceFirst("#[^.]*$", "");
        List<Recipe<Domain>> domains =
                Catalog.isPlugin(name) ? Catalog.offered(Domain.class, Path.of(file)) : List.of();
        // A file's heuristic may apply only to the same file's domain.
        Verifier wider = verifier;
        for (Recipe<Domain> domain : domains) {
            wider = wider.alsoOn(domain.create());
        }
        List<Recipe<?>> recipes =
                Catalog.isPlugin(name) ? inFile(file, subject, !subject.equals(file)) : builtIn(name, subject);
        boolean passed = true;
        for (Recipe<?> recipe : recipes) {
            var plugin = recipe.plugin();
            String spec = plugin == null || recipes.size() == 1
                    ? subject
                    : file + "#" + plugin.type().getSimpleName() + options;
            passed &= passes(wider, recipe, spec);
        }
        return passed;
    }

    /** Returns all that the file offers or, if a class or options are given, what they fit. */
    private static List<Recipe<?>> inFile(String file, String subject, boolean narrowed) {
        var found = new ArrayList<Recipe<?>>();
        var refusals = new ArrayList<InputException>();
        for (Class<?> kind : KINDS) {
            List<? extends Recipe<?>> offered = Catalog.offered(kind, Path.of(file));
            try {
                found.addAll(narrowed && !offered.isEmpty() ? Catalog.all(kind, subject, Path::of) : offered);
            } catch (InputException e) {
                refusals.add(e);
            }
        }
        if (found.isEmpty()) {
            throw refusals.isEmpty()
                    ? new InputException(Path.of(file), "offers no Strategy, Heuristic or Domain")
                    : refusals.get(0);
        }
        return found;
    }

    private static List<Recipe<?>> builtIn(String name, String subject) {
        List<String> known = KINDS.stream()
                .flatMap(kind -> Catalog.builtIns(kind).stream())
                .map(Recipe::name)
                .toList();
        for (Class<?> kind : KINDS) {
            try {
                Catalog.one(kind, name, Path::of);
            } catch (InputException notOfThisKind) {
                continue;
            }
            return List.of(Catalog.one(kind, subject, Path::of));
        }
        throw new InputException(Names.unknown("algorithm or heuristic", name, known));
    }

    private boolean passes(Verifier wider, Recipe<?> recipe, String spec) {
        out.println("Verifying " + recipe.label());
        Object made = recipe.create();
        Verification result = recipe.kind() == Strategy.class
                ? wider.strategy((Strategy) made)
                : recipe.kind() == Heuristic.class ? wider.heuristic((Heuristic) made) : wider.domain((Domain) made);
        result.toString().lines().forEach(out::println);
        result.counterexample().ifPresent(found -> {
            out.println();
            save(found, recipe, spec);
            var again = new ArrayList<>(List.of(spec, "--seed", Long.toString(result.seed())));
            if (effort != 1) {
                again.addAll(List.of("--effort", Double.toString(effort)));
            }
            out.println("Repeat every check with:\n  fringelab verify " + Shell.line(again));
        });
        return result.passed();
    }

    private void save(Counterexample found, Recipe<?> recipe, String spec) {
        String option = recipe.kind() == Strategy.class ? "--algorithm" : "--heuristic";
        try {
            found.save(
                            folder,
                            recipe.name().replaceAll("[^\\p{L}\\p{N}_-]", "_") + "-counterexample",
                            List.of(option, spec))
                    .ifPresent(arguments ->
                            out.println("Saved. Replay the query with:\n  fringelab solve " + Shell.line(arguments)));
        } catch (IOException | InputException e) {
            out.println("The counterexample could not be saved: " + e);
        }
    }
}
