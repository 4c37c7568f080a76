package org.fringelab.report.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The keys of one entry of a {@code figures:} section. The reader and the JSON Schema both come from this list. */
enum Key {
    KIND("The kind of figure."),
    NAME("The name of its files."),
    METRIC("What is measured. The default is time, or expanded if there are no times."),
    ALGORITHMS("The algorithms to show, in order."),
    BASELINE("The algorithm that the others are held against."),
    WHERE("Keeps only rows with these values, by dimension."),
    FACET("Dimensions that get a panel for each value, besides the setting."),
    X("The dimension along the x axis."),
    Y("The dimension down the y axis."),
    RELATIVE("Whether to show the speed-up over the baseline in place of the median."),
    SCALE("The scale of the metric."),
    WIDTH("column, page, or inches."),
    HEIGHT("The whole figure's height in inches."),
    COLUMNS("The most panels side by side."),
    X_LABEL("The title of the x axis."),
    Y_LABEL("The title of the y axis."),
    NAMES("What to call algorithms, sets and other values."),
    CAPTION("A sentence to put before the generated caption.");

    /** Stands for the default set among the entries. */
    static final String DEFAULT = "default";

    /** Stands for no figures. */
    static final String NONE = "none";

    private final String description;

    Key(String description) {
        this.description = description;
    }

    /** Returns how a config spells a constant. */
    static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static List<String> spellings(Enum<?>[] constants) {
        return Arrays.stream(constants).map(Key::spelling).toList();
    }

    /** Returns the schema of the whole section. */
    static Map<String, Object> schema() {
        var properties = new LinkedHashMap<String, Object>();
        for (Key key : values()) {
            var property = new LinkedHashMap<String, Object>();
            property.put("description", key.description);
            property.putAll(key.accepts());
            properties.put(spelling(key), property);
        }
        var entry = new LinkedHashMap<String, Object>();
        entry.put("type", "object");
        entry.put("required", List.of(spelling(KIND)));
        entry.put("additionalProperties", false);
        entry.put("properties", properties);
        var words = new ArrayList<>(spellings(Kind.values()));
        words.addAll(List.of(DEFAULT, NONE));
        Map<String, Object> one = Map.of("anyOf", List.of(Map.of("enum", words), entry));
        var list = new LinkedHashMap<String, Object>();
        list.put("type", "array");
        list.put("items", one);
        return Map.of("anyOf", List.of(one, list));
    }

    private Map<String, Object> accepts() {
        return switch (this) {
            case KIND -> Map.of("enum", spellings(Kind.values()));
            case SCALE -> Map.of("enum", List.of("log", "linear"));
            case ALGORITHMS, FACET -> Map.of("type", List.of("string", "array"));
            case WHERE, NAMES -> Map.of("type", "object");
            case RELATIVE -> Map.of("type", "boolean");
            case WIDTH -> Map.of("anyOf", List.of(Map.of("enum", List.of("column", "page")), Map.of("type", "number")));
            case HEIGHT -> Map.of("type", "number");
            case COLUMNS -> Map.of("type", "integer");
            case NAME, METRIC, BASELINE, X, Y, X_LABEL, Y_LABEL, CAPTION -> Map.of("type", "string");
        };
    }
}
