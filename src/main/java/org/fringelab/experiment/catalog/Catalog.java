package org.fringelab.experiment.catalog;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.fringelab.family.BuiltIn;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import org.fringelab.io.YamlNode;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Strategy;

/**
 * Finds algorithms, heuristics and domains as users name them: {@code astar}, {@code A*}, {@code astar:open=heap},
 * {@code MyVariant.java:step=2}, {@code variants.jar}, {@code variants.jar#MyVariant} or
 * {@code max(octile,landmarks)}.
 */
public final class Catalog {
    /** Splits a list of names at the commas that lie outside brackets. */
    public static final String COMMA = ",(?![^(]*\\))";

    private Catalog() {}

    /** Returns the one algorithm that a command line names. */
    public static Recipe<Strategy> algorithm(String spec) {
        return one(Strategy.class, spec, Path::of);
    }

    /** Returns the one heuristic that a command line names. */
    public static Recipe<Heuristic> heuristic(String spec) {
        return one(Heuristic.class, spec, Path::of);
    }

    /** Returns the built-in things of a kind, with their defaults. */
    public static <T> List<Recipe<T>> builtIns(Class<T> kind) {
        return BuiltIns.all(kind).stream().map(each -> recipe(kind, each)).toList();
    }

    private static <T> Recipe<T> recipe(Class<T> kind, BuiltIn line) {
        return new Recipe<>(kind, line.name(), line.properName(), null);
    }

    /** Says in a line what something is. */
    public static String summary(Recipe<?> recipe) {
        Plugin plugin = recipe.plugin();
        return plugin == null ? builtIn(recipe.kind(), recipe.name()).summary() : "from " + plugin.file();
    }

    /** Rewrites the path of a plug-in's file, and keeps the rest. */
    static String relocate(String name, UnaryOperator<String> move) {
        String file = withoutClass(name);
        return isPlugin(name) ? move.apply(file) + name.substring(file.length()) : name;
    }

    /** Tells whether this names a {@code .java} file or a jar. */
    public static boolean isPlugin(String spec) {
        String name = withoutClass(split(spec).get(0)).toLowerCase(Locale.ROOT);
        return name.endsWith(".java") || name.endsWith(".jar");
    }

    /** Returns those that a user means by a label, or failing that by a proper name, a file or a name. */
    public static <T> List<Recipe<T>> labelled(String typed, List<Recipe<T>> recipes) {
        String stem = typed.replaceFirst("^(?:.*/)?(.*)\\.java$", "$1");
        return Stream.<Predicate<Recipe<T>>>of(
                        each -> each.label().equals(typed),
                        each -> each.label().contains("/") && ("/" + typed).endsWith("/" + each.label() + ".java"),
                        each -> each.label().equalsIgnoreCase(stem)
                                || each.properName().equalsIgnoreCase(stem),
                        each -> each.name().equalsIgnoreCase(stem))
                .map(test -> recipes.stream().filter(test).toList())
                .filter(meant -> !meant.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Like {@link #all}, but refuses a file that offers several. */
    public static <T> Recipe<T> one(Class<T> kind, String spec, Function<String, Path> locate) {
        List<Recipe<T>> found = all(kind, spec, locate);
        if (found.size() > 1) {
            String file = split(spec).get(0);
            throw new InputException(file + " offers "
                    + String.join(", ", found.stream().map(Catalog::simpleName).toList()) + "; choose one, as in "
                    + file + "#" + simpleName(found.get(0)));
        }
        return found.get(0);
    }

    /** Returns what a name stands for: one thing, or all that a file offers. {@code locate} finds a plug-in's file. */
    public static <T> List<Recipe<T>> all(Class<T> kind, String spec, Function<String, Path> locate) {
        return Recipes.read(kind, YamlNode.of(spec), Map.of(), locate);
    }

    /** Returns what a name without options stands for. */
    static <T> List<Recipe<T>> named(Class<T> kind, String name, Function<String, Path> locate) {
        return isPlugin(name) ? plugins(kind, name, locate) : List.of(recipe(kind, builtIn(kind, name)));
    }

    /** Returns all things of a kind in a {@code .java} file or a jar, which may be none. */
    public static <T> List<Recipe<T>> offered(Class<T> kind, Path file) {
        var recipes = new ArrayList<Recipe<T>>();
        for (Plugin plugin : Plugin.in(file, kind)) {
            Object defaults = plugin.instantiate();
            String name = kind == Heuristic.class
                    ? Heuristics.name((Heuristic) defaults)
                    : plugin.type().getSimpleName();
            recipes.add(new Recipe<>(kind, name, name, plugin));
        }
        return recipes;
    }

    private static <T> List<Recipe<T>> plugins(Class<T> kind, String name, Function<String, Path> locate) {
        String fileName = withoutClass(name);
        Path file;
        try {
            file = locate.apply(fileName);
        } catch (InvalidPathException e) {
            throw new InputException(Fields.quote(fileName) + " is not a path: " + e.getReason());
        }
        List<Recipe<T>> offered = offered(kind, file);
        if (offered.isEmpty()) {
            throw new InputException(
                    file,
                    fileName.endsWith(".jar")
                            ? "names no class in META-INF/services/" + kind.getName()
                            : "has no class that implements " + kind.getName()
                                    + " with a constructor without arguments");
        }
        boolean picked = !fileName.equals(name);
        String wanted = picked
                ? name.substring(fileName.length() + 1)
                : String.valueOf(file.getFileName()).replaceFirst("\\.java$", "");
        List<Recipe<T>> named =
                offered.stream().filter(each -> simpleName(each).equals(wanted)).toList();
        if (picked && named.isEmpty()) {
            throw new InputException(
                    file,
                    Names.unknown(
                            "class",
                            wanted,
                            offered.stream().map(Catalog::simpleName).toList()));
        }
        return named.isEmpty() ? offered : named;
    }

    private static String simpleName(Recipe<?> recipe) {
        Plugin plugin = recipe.plugin();
        return plugin == null ? recipe.name() : plugin.type().getSimpleName();
    }

    static BuiltIn builtIn(Class<?> kind, String name) {
        List<BuiltIn> known = BuiltIns.all(kind);
        for (BuiltIn each : known) {
            if (sameName(each.name(), name) || sameName(each.properName(), name)) {
                return each;
            }
        }
        if (known.isEmpty()) {
            throw new InputException("a domain is a .java file or a jar, not " + Fields.quote(name));
        }
        throw new InputException(Names.unknown(
                kind == Strategy.class ? "algorithm" : "heuristic",
                name,
                known.stream().map(BuiltIn::name).toList()));
    }

    /** Letter case does not matter, nor {@code -} against {@code _}. */
    static boolean sameName(String one, String other) {
        return one.replace('_', '-').equalsIgnoreCase(other.replace('_', '-'));
    }

    /** Splits off the options. A colon that no {@code option=} follows, as in a Windows path, stays. */
    static List<String> split(String spec) {
        return spec.indexOf('=') < 0 ? List.of(spec) : List.of(spec.split(":(?=[\\w-]+=)(?![^(]*\\))", -1));
    }

    private static String withoutClass(String name) {
        int hash = name.lastIndexOf('#');
        return hash < 0 || name.indexOf('.', hash) >= 0 ? name : name.substring(0, hash);
    }
}
