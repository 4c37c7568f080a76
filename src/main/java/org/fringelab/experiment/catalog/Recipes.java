package org.fringelab.experiment.catalog;

import static org.fringelab.option.Shape.object;
import static org.fringelab.option.Shape.type;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Shape;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Strategy;
import org.jspecify.annotations.Nullable;

/** Reads the items of {@code algorithms}, {@code heuristics} and {@code domain}: a name, or a name with options. */
public final class Recipes {
    static final String HEURISTIC = "heuristic";

    /** The most algorithms, heuristics or domains in one list, counting each value of a swept option. */
    private static final int MOST = 1000;

    private static final String NAME = "name";
    private static final String LABEL = "label";
    private static final String MAX = "max";
    private static final String MAX_OF = "max\\((.*)\\)";

    private Recipes() {}

    /** Returns what a list of one kind may be. */
    public static Shape<List<YamlNode>> shape(Class<?> kind) {
        var names = new ArrayList<String>();
        var properties = new LinkedHashMap<String, Object>();
        for (Recipe<?> recipe : Catalog.builtIns(kind)) {
            names.add(recipe.name());
            recipe.options()
                    .forEach(each -> properties.putIfAbsent(each.name(), object("description", each.summary())));
        }
        var name = object("type", "string", "examples", names);
        properties.put(NAME, name);
        properties.put(LABEL, object("description", "What results call it", "type", List.of("string", "number")));
        if (kind == Strategy.class) {
            properties.put(HEURISTIC, object("description", "Its own heuristic, in place of the config's"));
            Program.KEYS
                    .keys()
                    .forEach(key -> properties.putIfAbsent(key.name(), object("description", key.summary())));
        } else if (kind == Heuristic.class) {
            properties.put(MAX, object("description", "Takes the greatest of these heuristics", "type", "array"));
        }
        var withOptions = type("object");
        withOptions.put("properties", properties);
        return Shape.node(object("anyOf", List.of(name, withOptions)))
                .written(Recipes::write)
                .oneOrMany();
    }

    private static Object write(YamlNode node, UnaryOperator<String> absolute) {
        if (node.isList()) {
            return node.items().stream().map(item -> write(item, absolute)).toList();
        }
        if (!node.isMap()) {
            return relocate(node.text(), absolute);
        }
        var written = new LinkedHashMap<String, Object>();
        node.lowerCaseEntries()
                .forEach((key, value) -> written.put(
                        key,
                        List.of(NAME, HEURISTIC, MAX).contains(key) ? write(value, absolute) : Shape.plain(value)));
        if (isProgram(node)) {
            written.putAll(Program.relocate(node, absolute));
        }
        return written;
    }

    /** With a name, {@code command} is an option like any other. */
    private static boolean isProgram(YamlNode item) {
        return item.isMap()
                && item.lowerCaseEntries().containsKey(Program.COMMAND.name())
                && !item.lowerCaseEntries().containsKey(NAME);
    }

    /** Rewrites the paths of the plug-ins in a name with its options. */
    private static String relocate(String text, UnaryOperator<String> absolute) {
        if (text.matches(MAX_OF)) {
            return Heuristics.maxLabel(partsOfMax(text).stream().map(part -> relocate(part, absolute)));
        }
        var parts = new ArrayList<>(Catalog.split(text));
        String own = HEURISTIC + "=";
        parts.replaceAll(part -> part.startsWith(own) ? own + relocate(part.substring(own.length()), absolute) : part);
        parts.set(0, Catalog.relocate(parts.get(0), absolute));
        return String.join(":", parts);
    }

    private static List<String> partsOfMax(String text) {
        return List.of(text.replaceFirst(MAX_OF, "$1").split(Catalog.COMMA + " *", -1));
    }

    /** Returns a recipe for each combination of option values. {@code shared} options go to every item. */
    public static <T> List<Recipe<T>> read(
            Class<T> kind, List<YamlNode> items, Map<String, YamlNode> shared, Function<String, Path> locate) {
        var all = new ArrayList<Map.Entry<YamlNode, Recipe<T>>>();
        for (YamlNode item : items) {
            read(kind, item, shared, locate).forEach(recipe -> all.add(Map.entry(item, recipe)));
            refuseMany(all.size(), item);
        }
        List<Recipe<T>> written = all.stream().map(Map.Entry::getValue).toList();
        var recipes = new LinkedHashMap<String, Recipe<T>>();
        for (var each : all) {
            Recipe<T> recipe = each.getValue().apartFrom(written);
            if (recipes.put(recipe.label(), recipe) != null) {
                throw each.getKey()
                        .error("the label " + Fields.quote(recipe.label())
                                + " is used twice; give one its own, as in {"
                                + (recipe.program() == null ? "name: " + recipe.name() : "command: ...")
                                + ", label: other}");
            }
        }
        return List.copyOf(recipes.values());
    }

    static <T> List<Recipe<T>> read(
            Class<T> kind, YamlNode item, Map<String, YamlNode> shared, Function<String, Path> locate) {
        var own = new LinkedHashMap<>(item.isMap() ? item.lowerCaseEntries() : Map.of(NAME, item));
        YamlNode label = own.remove(LABEL);
        if (label != null && (label.text().isBlank() || label.text().chars().anyMatch(Character::isISOControl))) {
            throw label.error("a label must be one line of text");
        }
        if (kind == Strategy.class && isProgram(item)) {
            Program program = item.withLine(() -> Program.read(item, locate));
            return List.of(Recipe.of(kind, program, label == null ? program.name() : label.text()));
        }
        var options = new ArrayList<Map.Entry<String, YamlNode>>();
        List<Recipe<T>> named = item.withLine(() -> named(kind, own, options, locate));
        options.addAll(shared.entrySet());
        options.addAll(own.entrySet());
        var recipes = new ArrayList<Recipe<T>>();
        for (Recipe<T> each : named) {
            recipes.addAll(item.withLine(() -> sweep(each, options, label, locate)));
        }
        return recipes;
    }

    /** Takes the name out of an item's keys, and adds the options that follow it after colons. */
    private static <T> List<Recipe<T>> named(
            Class<T> kind,
            Map<String, YamlNode> keys,
            List<Map.Entry<String, YamlNode>> options,
            Function<String, Path> locate) {
        YamlNode name = keys.remove(NAME);
        if (name == null && kind == Heuristic.class && keys.containsKey(MAX)) {
            return List.of(max(kind, Shape.items(keys.remove(MAX), MAX), locate));
        }
        if (name == null) {
            throw new InputException("the key 'name' is missing; options are written as in {name: astar, open: heap}");
        }
        if (kind == Heuristic.class && name.text().matches(MAX_OF)) {
            return List.of(max(kind, YamlNode.of(partsOfMax(name.text())).items(), locate));
        }
        List<String> parts = Catalog.split(name.text());
        for (String part : parts.subList(1, parts.size())) {
            int equals = part.indexOf('=');
            options.add(Map.entry(part.substring(0, equals), YamlNode.of(part.substring(equals + 1))));
        }
        return Catalog.named(kind, parts.get(0), locate);
    }

    private static <T> Recipe<T> max(Class<T> kind, List<YamlNode> items, Function<String, Path> locate) {
        List<Recipe<Heuristic>> parts = read(Heuristic.class, items, Map.of(), locate);
        String name = Heuristics.maxLabel(parts.stream().map(Recipe::label));
        return new Recipe<>(kind, name, name, name, Map.of(), null, null, parts);
    }

    private static <T> List<Recipe<T>> sweep(
            Recipe<T> named,
            List<Map.Entry<String, YamlNode>> options,
            @Nullable YamlNode label,
            Function<String, Path> locate) {
        if (options.isEmpty() && label == null) {
            // Reading a record's options takes longer than a quick solve's search.
            return List.of(named);
        }
        List<Recipe<T>> carriers = List.of(named);
        List<List<Map.Entry<String, YamlNode>>> combinations = List.of(List.of());
        var shown = new ArrayList<String>();
        for (var option : options) {
            List<YamlNode> values = Shape.items(option.getValue(), option.getKey());
            Optional<String> name = named.option(option.getKey()).map(Key::name);
            // A record's own option of this name comes first.
            boolean carried = name.isEmpty()
                    && named.kind() == Strategy.class
                    && option.getKey().equals(HEURISTIC);
            refuseMany((long) carriers.size() * combinations.size() * values.size(), option.getValue());
            if (carried) {
                carriers = read(Heuristic.class, values, Map.of(), locate).stream()
                        .map(named::carrying)
                        .toList();
            } else {
                combinations = combinations.stream()
                        .flatMap(earlier -> values.stream()
                                .map(value -> Stream.concat(
                                                earlier.stream(), Stream.of(Map.entry(option.getKey(), value)))
                                        .toList()))
                        .toList();
            }
            if (label == null || (carried ? carriers : values).size() > 1) {
                shown.add(name.orElse(HEURISTIC));
            }
        }
        var recipes = new ArrayList<Recipe<T>>();
        for (Recipe<T> carrier : carriers) {
            for (var values : combinations) {
                recipes.add(carrier.with(values)
                        .labelled(
                                label == null ? named.label() : label.text(),
                                label == null ? named.properName() : label.text(),
                                shown));
            }
        }
        return recipes;
    }

    private static void refuseMany(long count, YamlNode item) {
        if (count > MOST) {
            throw item.error("the list may have at most " + MOST + " items, counting each combination of options");
        }
    }
}
