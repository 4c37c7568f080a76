package org.fringelab.option;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.fringelab.io.Names;
import org.fringelab.io.YamlNode;

/**
 * What a config's value may be: how to read it, and how the JSON Schema says the same.
 *
 * @param schema the JSON Schema, as maps and lists
 * @param reader turns a node and its key's name into the value, or refuses it
 * @param writer turns a node that was read into maps, lists and text, with defaults filled in and paths absolute
 */
public record Shape<T>(
        Map<String, Object> schema,
        BiFunction<YamlNode, String, T> reader,
        BiFunction<YamlNode, UnaryOperator<String>, Object> writer) {
    public static final Shape<String> TEXT = parsed(type("string", "number"), text -> text);
    public static final Shape<Boolean> TRUTH = new Shape<>(type("boolean"), YamlNode::truth);
    public static final Shape<BigDecimal> DECIMAL = new Shape<>(type("number"), YamlNode::decimal);
    public static final Shape<YamlNode> PATH =
            node(type("string")).written((node, absolute) -> absolute.apply(node.text()));

    public Shape(Map<String, Object> schema, BiFunction<YamlNode, String, T> reader) {
        this(schema, reader, (node, absolute) -> plain(node));
    }

    public static Shape<Long> whole(long least, long most) {
        return new Shape<>(
                object("type", "integer", "minimum", least, "maximum", most),
                (node, what) -> node.integer(what, least, most));
    }

    public static Shape<Integer> count(int least, int most) {
        return whole(least, most).map(Math::toIntExact);
    }

    /** Returns a value as configs spell it: {@code HIGH_G} as {@code high-g}, and {@code 1.50} as {@code 1.5}. */
    public static String spell(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
        return value instanceof Number number && Double.isFinite(number.doubleValue())
                ? new BigDecimal(number.toString()).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }

    /** One of some values, as they are {@linkplain #spell spelt}, in any letter case and with {@code _} for {@code -}. */
    public static <T> Shape<T> choice(List<T> values) {
        List<String> names = values.stream().map(Shape::spell).toList();
        List<?> spelt = values.get(0) instanceof Number ? values : names;
        return new Shape<>(object("enum", spelt), (node, what) -> {
            int index = names.indexOf(node.text().toLowerCase(Locale.ROOT).replace('_', '-'));
            if (index < 0) {
                throw node.error(
                        values.get(0) instanceof Number
                                ? what + " must be one of " + String.join(", ", names) + ", not " + node.text()
                                : Names.unknown(what, node.text(), names));
            }
            return values.get(index);
        });
    }

    /** Text that a parser, which knows no line, turns into a value. */
    public static <T> Shape<T> parsed(Map<String, Object> schema, Function<String, T> parser) {
        return node(schema).map(node -> parser.apply(node.text()));
    }

    /** Whatever is written there, for a reader that needs more context. */
    public static Shape<YamlNode> node(Map<String, Object> schema) {
        return new Shape<>(schema, (node, what) -> node);
    }

    /** Says which values a single value may have. */
    public String accepts() {
        if (schema.get("enum") instanceof List<?> choices) {
            return choices.stream().map(Object::toString).collect(Collectors.joining(" | "));
        }
        return Map.<Object, String>of("integer", "a whole number", "number", "a number", "boolean", "true or false")
                .getOrDefault(schema.getOrDefault("type", ""), "text");
    }

    public <U> Shape<U> map(Function<T, U> convert) {
        return new Shape<>(
                schema,
                (node, what) -> {
                    T value = reader.apply(node, what);
                    return node.withLine(() -> convert.apply(value));
                },
                writer);
    }

    public Shape<T> written(BiFunction<YamlNode, UnaryOperator<String>, Object> other) {
        return new Shape<>(schema, reader, other);
    }

    /** One value or a list of them. */
    public Shape<List<T>> oneOrMany() {
        var list = object("type", "array", "minItems", 1, "items", schema);
        return new Shape<>(
                object("anyOf", List.of(schema, list)),
                (node, what) -> items(node, what).stream()
                        .map(item -> reader.apply(item, what))
                        .toList(),
                (node, absolute) -> node.isList()
                        ? node.items().stream()
                                .map(item -> writer.apply(item, absolute))
                                .toList()
                        : writer.apply(node, absolute));
    }

    /** Returns a value as it was typed, as maps, lists and text. */
    public static Object plain(YamlNode node) {
        if (node.isMap()) {
            var entries = new LinkedHashMap<String, Object>();
            node.entries().forEach((key, value) -> entries.put(key, plain(value)));
            return entries;
        }
        return node.isList() ? node.items().stream().map(Shape::plain).toList() : node.text();
    }

    /** Returns the items of a list that is not empty, or a single value as a list of one. */
    public static List<YamlNode> items(YamlNode node, String what) {
        List<YamlNode> items = node.items();
        if (items.isEmpty()) {
            throw node.error(what + " must not be an empty list");
        }
        return items;
    }

    public static Map<String, Object> type(String... names) {
        return object("type", names.length == 1 ? names[0] : List.of(names));
    }

    /** Returns a JSON object that keeps its order. */
    public static Map<String, Object> object(Object... keysAndValues) {
        var object = new LinkedHashMap<String, Object>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }
}
