package org.fringelab.experiment.config;

import static org.fringelab.option.Shape.object;
import static org.fringelab.option.Shape.type;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.experiment.catalog.OptionValue;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.io.Fields;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Shape;

/** Reads the items of {@code algorithms}, {@code heuristics} and {@code domain}: a name, or a name with options. */
final class Recipes {
    /** The most algorithms, heuristics or domains in one list, counting each value of a swept option. */
    private static final int MOST = 1000;

    private static final String NAME = "name";
    private static final String LABEL = "label";

    private Recipes() {}

    static Shape<List<YamlNode>> shape(Class<?> kind) {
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
        var withOptions = type("object");
        withOptions.putAll(object("properties", properties, "required", List.of(NAME)));
        return Shape.node(object("anyOf", List.of(name, withOptions)))
                .written(Recipes::write)
                .oneOrMany();
    }

    private static Object write(YamlNode node, UnaryOperator<String> files) {
        if (!node.isMap()) {
            return Catalog.relocate(node.text(), files);
        }
        var written = new LinkedHashMap<String, Object>();
        node.lowerCaseEntries()
                .forEach((key, value) -> written.put(key, key.equals(NAME) ? write(value, files) : Shape.plain(value)));
        return written;
    }

    /** Returns a recipe for each combination of option values. {@code shared} options go to every item. */
    static <T> List<Recipe<T>> read(
            Class<T> kind, List<YamlNode> items, Map<String, YamlNode> shared, FileFinder files) {
        var recipes = new ArrayList<Recipe<T>>();
        var labels = new HashSet<String>();
        for (YamlNode item : items) {
            for (Recipe<T> recipe : read(kind, item, shared, files)) {
                if (!labels.add(recipe.label())) {
                    throw item.error("the label " + Fields.quote(recipe.label())
                            + " is used twice; give one its own, as in {name: " + recipe.name() + ", label: other}");
                }
                recipes.add(recipe);
            }
            refuseMany(recipes.size(), item);
        }
        return recipes;
    }

    private static <T> List<Recipe<T>> read(
            Class<T> kind, YamlNode item, Map<String, YamlNode> shared, FileFinder files) {
        var own = new LinkedHashMap<>(item.isMap() ? item.lowerCaseEntries() : Map.of(NAME, item));
        YamlNode name = own.remove(NAME);
        YamlNode label = own.remove(LABEL);
        var options = new ArrayList<>(shared.entrySet());
        options.addAll(own.entrySet());
        if (name == null) {
            throw item.error("the key 'name' is missing; options are written as in {name: astar, open: heap}");
        }
        if (label != null && (label.text().isBlank() || label.text().chars().anyMatch(Character::isISOControl))) {
            throw label.error("a label must be one line of text");
        }
        var recipes = new ArrayList<Recipe<T>>();
        for (Recipe<T> named : name.withLine(() -> Catalog.all(kind, name.text(), files::expand))) {
            List<Map<String, String>> combinations = List.of(Map.of());
            var swept = new ArrayList<String>();
            for (var entry : options) {
                OptionValue option = entry.getValue().withLine(() -> named.option(entry.getKey()));
                List<YamlNode> values = Shape.items(entry.getValue(), option.name());
                refuseMany((long) combinations.size() * values.size(), item);
                combinations = extend(combinations, option, values);
                if (values.size() > 1) {
                    swept.add(option.name());
                }
            }
            for (Map<String, String> values : combinations) {
                Recipe<T> recipe = item.withLine(() -> named.with(values));
                recipes.add(label == null ? recipe : recipe.labelled(label.text(), swept));
            }
        }
        return recipes;
    }

    private static List<Map<String, String>> extend(
            List<Map<String, String>> combinations, OptionValue option, List<YamlNode> values) {
        var extended = new ArrayList<Map<String, String>>();
        for (Map<String, String> combination : combinations) {
            for (YamlNode value : values) {
                var longer = new LinkedHashMap<>(combination);
                if (longer.put(option.name(), value.withLine(() -> option.normalise(value.text()))) != null) {
                    throw value.error("the option " + option.name() + " is given twice");
                }
                extended.add(longer);
            }
        }
        return extended;
    }

    private static void refuseMany(long count, YamlNode item) {
        if (count > MOST) {
            throw item.error("the list may have at most " + MOST + " items, counting each combination of options");
        }
    }
}
