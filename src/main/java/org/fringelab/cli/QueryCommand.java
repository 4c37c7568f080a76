package org.fringelab.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.config.Arguments;
import org.fringelab.experiment.solve.Problem;
import org.fringelab.experiment.solve.SavedQuery;
import org.fringelab.family.Item;
import org.fringelab.io.InputException;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.results.ResultFiles;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Limits;
import org.fringelab.search.Strategy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A command that takes one query: a file, its two ends and the setting, or else a query of a results folder. */
@SuppressWarnings("NullAway.Init")
abstract class QueryCommand extends Subcommand {
    /** The values that were given to {@link #keys}, by name. */
    final Map<String, Object> given = new LinkedHashMap<>();

    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "A file of any domain, a user's domain (.java), or a results folder.")
    String file;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "MAP",
            description = "A scenario's map, if it lies elsewhere.")
    private @Nullable String map;

    @Option(names = "--from", paramLabel = "X,Y", description = "The start: a cell, or a node's id.")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "X,Y", description = "The goal: a cell, or a node's id.")
    @Nullable
    String to;

    @Option(names = "--instance", paramLabel = "N", description = "Which of the file's queries, counted from 0.")
    private @Nullable Integer instance;

    @Option(names = "--query", paramLabel = "ID", description = "A query of the results folder, as runs.csv names it.")
    private @Nullable String id;

    @Option(
            names = "--where",
            paramLabel = "AXIS=VALUE",
            description = "Picks one of that query's settings. May be repeated.")
    private Map<String, String> where = new LinkedHashMap<>();

    @Option(names = "--heuristic", paramLabel = "H", description = "A name or a .java file. Default: the space's own.")
    @Nullable
    String heuristic;

    private @Nullable SavedQuery saved;

    /** One query needs neither pairs nor a sample. */
    static Stream<Key<?>> keys() {
        return Arguments.keys().stream().filter(key -> !Section.has(List.of(Item.PAIRS, Item.SAMPLE), key));
    }

    @Spec
    void declare(CommandSpec command) {
        KeyOptions.declare(command, keys());
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        given.putAll(KeyOptions.given(spec));
        return super.call();
    }

    @Override
    final int run(PrintWriter out, PrintWriter err) {
        if (id != null) {
            Map<String, Object> axes = arguments().axisValues();
            if (from != null || to != null || instance != null || map != null || axes.size() < given.size()) {
                throw new InputException("--query names the file and both ends, so no other option may");
            }
            axes.forEach((axis, value) -> where.put(axis, value.toString()));
            saved = SavedQuery.read(Path.of(file), id, where);
        } else if (!where.isEmpty() || new File(file, ResultFiles.RUNS).exists()) {
            throw new InputException("name a results folder and one of its queries, as in RESULTS --query ID");
        }
        return answer(out, err);
    }

    /** Does the command's work, once any results folder has been read. */
    abstract int answer(PrintWriter out, PrintWriter err);

    Problem problem() {
        return saved != null ? saved.problem() : Problem.read(arguments(), new Problem.Pick(from, to, instance));
    }

    private Arguments arguments() {
        return new Arguments(map == null ? List.of(file) : List.of(file, map), given);
    }

    /** Returns the labels of the algorithms to run if none is named: a results folder's own, the baseline first. */
    List<String> algorithms(String... otherwise) {
        return saved == null || saved.labels().isEmpty() ? List.of(otherwise) : saved.labels();
    }

    /** Returns the algorithm of a name, or of a label in the results folder. */
    Recipe<Strategy> algorithm(String name) {
        return saved == null ? Catalog.algorithm(name) : saved.algorithm(name);
    }

    /** Returns the heuristic that an algorithm searches with. */
    Recipe<Heuristic> heuristic(Recipe<Strategy> algorithm) {
        Optional<Recipe<Heuristic>> own = algorithm.ownHeuristic();
        if (own.isEmpty() && saved != null) {
            own = saved.heuristic(heuristic);
        }
        return own.isPresent() ? own.get() : Catalog.heuristic(Objects.requireNonNullElse(heuristic, "default"));
    }

    /** Returns the limits that were given, and for the others those of the results folder, or else some defaults. */
    Limits limits(LimitOptions options, Limits defaults) {
        return options.limits(saved == null ? defaults : saved.config().limits());
    }
}
