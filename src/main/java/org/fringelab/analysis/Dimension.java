package org.fringelab.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import org.fringelab.results.Column;
import org.fringelab.results.Schema;

/**
 * Something that a sweep can vary, by which rows are filtered, grouped or compared.
 *
 * @param name its name in a config, which identifies it
 * @param title its name above a column or along an axis
 * @param words spells a value so that it can stand alone
 * @param values finds a row's value
 */
public record Dimension(
        String name, String title, UnaryOperator<String> words, BiFunction<Results, Integer, String> values) {
    public static final Dimension SET = column(Column.SET);
    public static final Dimension MAP = column(Column.MAP);
    public static final Dimension ALGORITHM = column(Column.ALGORITHM);
    public static final Dimension STRATEGY = column(Column.STRATEGY);
    public static final Dimension DOMAIN = axis(Schema.FORMAT_1.axes().get(0));
    public static final Dimension HEURISTIC =
            axis(Schema.FORMAT_1.axes().get(Schema.FORMAT_1.axes().size() - 1));

    public static final Dimension STATES = new Dimension(
            "states", "States, to the nearest power of 2", value -> "about " + value + " states", (results, row) -> {
                double states = results.number(row, Column.STATES);
                return states > 0 ? Long.toString(1L << Math.round(Math.log(states) / Math.log(2))) : "";
            });

    private static final String OPTION = "option.";

    /** Heuristics that are named after people or places, and so take a capital. */
    private static final List<String> PROPER_NOUNS = List.of("manhattan", "euclidean", "chebyshev");

    public Dimension {
        title = StringUtils.capitalize(title.replace('_', ' '));
    }

    private static Dimension column(Column column) {
        return new Dimension(
                column.header(), column.header(), text -> text, (results, row) -> results.text(row, column));
    }

    /** Returns an axis that a manifest declares. */
    public static Dimension axis(Schema.Axis axis) {
        return new Dimension(
                axis.name(),
                axis.label(),
                axis::words,
                // Where heuristics are compared, an algorithm that has its own does not stand under the setting's.
                (results, row) -> axis.name().equals(Column.HEURISTIC.header())
                                && results.compared().name().equals(axis.name())
                        ? results.text(row, Column.HEURISTIC)
                        : results.measurements().cases().setting(row).part(axis.name()));
    }

    /** Returns an option of the algorithms. */
    public static Dimension option(String option) {
        return new Dimension(
                OPTION + option,
                option,
                text -> option + " " + text,
                (results, row) -> options(results, row).getOrDefault(option, ""));
    }

    /**
     * Returns the dimension with a name such as {@code diagonal} or {@code option.weight}, given a sweep's axes.
     *
     * @throws InputException if there is none
     */
    public static Dimension named(String name, List<Schema.Axis> axes) {
        var known = new LinkedHashMap<String, Dimension>();
        axes.forEach(axis -> known.put(axis.name(), axis(axis)));
        List.of(SET, MAP, STATES, ALGORITHM, STRATEGY).forEach(each -> known.put(each.name, each));
        // The options of a user's domain are axes.
        boolean option = name.toLowerCase(Locale.ROOT).startsWith(OPTION) && name.length() > OPTION.length();
        String bare = option ? name.substring(OPTION.length()) : name;
        for (Dimension each : known.values()) {
            if (each.name.equalsIgnoreCase(bare) || each.name.equalsIgnoreCase(name.replace('.', '_'))) {
                return each;
            }
        }
        if (option) {
            return option(bare);
        }
        var names = new ArrayList<>(known.keySet());
        names.add(OPTION + "NAME");
        throw new InputException(Names.unknown("dimension", name, names));
    }

    /** Returns a row's options by name. */
    public static Map<String, String> options(Results results, int row) {
        var options = new LinkedHashMap<String, String>();
        Arrays.stream(StringUtils.split(results.text(row, Column.OPTIONS), ';'))
                .forEach(each ->
                        options.put(StringUtils.substringBefore(each, '='), StringUtils.substringAfter(each, '=')));
        return options;
    }

    /** Returns the number that a value spells, or NaN. */
    public static double number(String value) {
        return value.equals("sqrt2")
                ? Math.sqrt(2)
                : value.matches("\\d+(\\.\\d+)?([eE][-+]?\\d{1,2})?") ? Double.parseDouble(value) : Double.NaN;
    }

    public boolean isOption() {
        return name.startsWith(OPTION);
    }

    public boolean tellsAlgorithmsApart() {
        return isOption() || equals(ALGORITHM) || equals(STRATEGY);
    }

    /** Returns a row's value, which is empty where the dimension does not apply. */
    public String value(Results results, int row) {
        return values.apply(results, row);
    }

    /** Tells whether a value has a place along an axis: a puzzle has no diagonal cost, but every map has terrain. */
    public boolean applies(String value) {
        return !value.isEmpty() || name.equals("terrain");
    }

    /** Splits rows by their values: numbers in ascending order, and then anything else in natural order. */
    public Map<String, Slice> split(Results results, Slice rows) {
        return rows.split(row -> value(results, row), order(results));
    }

    /** Returns the order of the values. Algorithms keep the config's, and a range goes by its start. */
    public Comparator<String> order(Results results) {
        return equals(ALGORITHM)
                ? Comparator.comparingInt(results.byAlgorithm().algorithms()::indexOf)
                : Comparator.<String>comparingDouble(
                                each -> each.isEmpty() ? -1 : number(StringUtils.substringBefore(each, "–")))
                        .thenComparing(Slice::padNumbers);
    }

    /** Returns a value as it stands under {@link #title()}. */
    public String level(String value) {
        return switch (value) {
            case "" -> applies(value) ? "usual" : "none";
            case "sqrt2" -> "√2";
            case "true" -> "yes";
            case "false" -> "no";
            default -> equals(HEURISTIC) && PROPER_NOUNS.contains(value) ? StringUtils.capitalize(value) : value;
        };
    }

    /** Returns a value as it stands alone in a heading, or nothing where it goes without saying. */
    public String phrase(String value) {
        return value.isEmpty() ? "" : words.apply(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Dimension dimension && name.equals(dimension.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
