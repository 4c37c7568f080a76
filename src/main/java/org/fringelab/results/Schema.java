package org.fringelab.results;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the columns of a folder mean. Statistics, tables and figures read this, and keep no list of their own.
 *
 * @param axes the columns that make up a setting, with the domain first and the heuristic last
 * @param counters the columns that measure a search, the algorithms' own ones last
 * @param compared the column whose values are compared: {@code algorithm}, {@code heuristic} or another axis
 */
public record Schema(List<Axis> axes, List<Counter> counters, String compared) {
    private static final Axis DOMAIN = new Axis("domain", "domain", "", "{}", Map.of("grid", ""));
    private static final Axis HEURISTIC =
            new Axis("heuristic", "heuristic", "", "{}", Map.of("zero", "zero heuristic"));

    private static final List<Counter> BUILT_IN = List.of(
            new Counter("nanos", "search time", "ns"),
            new Counter("expanded", "expansions", ""),
            new Counter("reexpanded", "re-expansions", ""),
            new Counter("generated", "nodes generated", ""),
            new Counter("visited", "node visits", ""),
            new Counter("iterations", "iterations", ""),
            new Counter("peak_nodes", "peak nodes held", ""),
            new Counter("memory_bytes", "memory", "B"),
            new Counter("cost", "path cost", ""),
            new Counter("path_length", "moves in the path", ""));

    /** Names that statistics and tables give to columns and metrics of their own. */
    private static final Set<String> DERIVED =
            Set.of("setting", "outcome", "time", "cost_ratio", "baseline", "n", "alg");

    /** The columns of format 1, which declared none. Imported files have them too. */
    public static final Schema FORMAT_1 = of(
            List.of(
                    new Axis("connectivity", "connectivity", "", "{}-connected", Map.of()),
                    new Axis("diagonal", "diagonal cost", "", "diagonal {}", Map.of("sqrt2", "diagonal √2")),
                    new Axis(
                            "corner_cutting",
                            "corner cutting",
                            "",
                            "{}",
                            Map.of("true", "corner cutting", "false", "")),
                    new Axis("terrain", "terrain", "", "terrain {}", Map.of())),
            "algorithm");

    /**
     * A column that tells settings apart.
     *
     * @param label its name for readers
     * @param unit the unit of its values, or nothing
     * @param phrase how a setting's name words a value, which stands for {@code {}}
     * @param phrases the words for single values that the phrase does not suit
     */
    public record Axis(String name, String label, String unit, String phrase, Map<String, String> phrases) {
        /** Returns a value's part of a setting's name, such as {@code 8-connected}. It may be empty. */
        public String words(String value) {
            return value.isEmpty() ? "" : phrases.getOrDefault(value, phrase.replace("{}", value));
        }
    }

    /**
     * A column that measures a search.
     *
     * @param label its name for readers
     * @param unit {@code ns}, {@code B}, or nothing for a count
     */
    public record Counter(String name, String label, String unit) {}

    /** Makes a schema with these axes between the domain and the heuristic, and the built-in counters. */
    public static Schema of(List<Axis> axes, String compared) {
        return new Schema(List.of(DOMAIN, HEURISTIC), BUILT_IN, compared).merge(new Schema(axes, List.of(), compared));
    }

    /** Tells whether a name is taken in every folder, so that no other axis or counter may have it. */
    public static boolean isReserved(String name) {
        String plain = RunsFile.plain(name.strip());
        return Column.named(plain) != null || DERIVED.contains(plain);
    }

    /** Tells whether {@code summary.csv} may have a statistic of this name, which it sets beside the axes. */
    public static boolean isOfSummary(String name) {
        return RunsFile.plain(name)
                .matches("queries|solved|unreachable|invalid_query|gave_up|(node|time|memory)_limit|error|wrong"
                        + "|unchecked|not_run|unfinished|(mean|nanos|expanded|cost_ratio)_.*");
    }

    /** Returns this schema with the axes and counters that only the other has. */
    public Schema merge(Schema other) {
        List<Axis> all = union(axes, other.axes, Axis::name);
        all.sort((one, two) -> Boolean.compare(one.name.equals(HEURISTIC.name), two.name.equals(HEURISTIC.name)));
        return new Schema(List.copyOf(all), List.copyOf(union(counters, other.counters, Counter::name)), compared);
    }

    /** Returns this schema with an algorithm's own counter. */
    public Schema withCounter(String name) {
        return merge(new Schema(List.of(), List.of(new Counter(name, name.replace('_', ' '), "")), compared));
    }

    /** Returns the names of the axes. */
    public List<String> axisNames() {
        return axes.stream().map(Axis::name).toList();
    }

    /** Returns the counters that algorithms report by name. */
    public List<Counter> ownCounters() {
        return counters.stream()
                .filter(counter -> Column.named(counter.name) == null)
                .toList();
    }

    private static <T> List<T> union(List<T> first, List<T> second, Function<T, String> name) {
        var byName = new LinkedHashMap<String, T>();
        Stream.concat(first.stream(), second.stream()).forEach(each -> byName.putIfAbsent(name.apply(each), each));
        return new ArrayList<>(byName.values());
    }
}
