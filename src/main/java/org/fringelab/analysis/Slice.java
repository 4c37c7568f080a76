package org.fringelab.analysis;

import com.google.common.collect.ImmutableMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.StatUtils;
import org.fringelab.analysis.load.Cases;
import org.fringelab.analysis.load.Measurements;
import org.fringelab.analysis.stats.Significance;
import org.fringelab.io.Names;
import org.fringelab.io.YamlNode;
import org.fringelab.results.Column;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/** Some rows of {@link Results#table()}. Slices are cheap: they hold row numbers and copy no cells. */
public final class Slice {
    private final Results results;
    private final Measurements all;
    private final Cases cases;
    private final int[] rows;

    Slice(Results results, int[] rows) {
        this.results = results;
        this.all = results.measurements();
        this.cases = results.cases();
        this.rows = rows;
    }

    /** Returns the row numbers, in ascending order. */
    public int[] rows() {
        return rows.clone();
    }

    /** Returns a column's numbers, without the missing ones. */
    public DoubleStream numbers(Column column) {
        return Arrays.stream(rows).mapToDouble(row -> all.number(row, column)).filter(value -> !Double.isNaN(value));
    }

    /** Returns the number of rows. */
    public int size() {
        return rows.length;
    }

    /** Returns a copy of these rows, with the columns of {@link Results#table()}. */
    public Table table() {
        return all.table(rows);
    }

    /** Returns the rows whose numbers pass a test. */
    public Slice where(IntPredicate row) {
        return new Slice(results, Arrays.stream(rows).filter(row).toArray());
    }

    /** Returns the rows with this text in a text column. */
    public Slice where(Column column, String text) {
        return where(row -> all.text(row, column).equals(text));
    }

    /** Keeps the rows with any of the values that a config lists. A filter on an option spares algorithms that lack it. */
    public Slice where(Dimension dimension, List<YamlNode> wanted) {
        Set<String> known = dimension.split(results, results.all()).keySet();
        var values = new HashSet<>(dimension.isOption() ? List.of("") : List.<String>of());
        for (YamlNode node : wanted) {
            String typed = node.text();
            List<String> matches = known.stream()
                    .filter(value -> known.contains(typed)
                            ? value.equals(typed)
                            : dimension.level(value).equalsIgnoreCase(typed)
                                    || value.equalsIgnoreCase(typed)
                                    || Dimension.number(value) == Dimension.number(typed))
                    .toList();
            if (matches.isEmpty()) {
                throw node.error(Names.unknown(
                        dimension.name(),
                        typed,
                        known.stream().filter(value -> !value.isEmpty()).toList()));
            }
            values.addAll(matches);
        }
        return where(row -> values.contains(dimension.value(results, row)));
    }

    /**
     * Returns these rows as results in which a dimension's values are compared, in place of the algorithms.
     *
     * @param baseline one of those values, or null for the config's baseline, or else the first
     */
    public Results comparing(Dimension dimension, @Nullable String baseline) {
        Results base = results.byAlgorithm();
        boolean keepsBaseline = baseline == null
                && dimension.equals(results.compared())
                && algorithms().contains(results.baseline());
        return new Results(
                base.sources(),
                Pairing.of(base, new Slice(base, rows), dimension),
                dimension.equals(Dimension.ALGORITHM) ? null : base,
                keepsBaseline ? results.baseline() : baseline,
                base.mixesTimings());
    }

    /** Returns the rows of the algorithm with this label or name. */
    public Slice of(String algorithm) {
        int index = cases.numberOf(results.labelOf(algorithm));
        return where(row -> cases.labelNumber(row) == index);
    }

    /** Returns the rows with this outcome. */
    public Slice with(Outcome outcome) {
        return where(row -> all.outcome(row) == outcome);
    }

    /** Returns the rows of the queries that were asked. */
    public Slice valid() {
        return where(row -> all.outcome(row) != Outcome.INVALID_QUERY);
    }

    /** Returns one row for each query and setting. */
    public Slice cases() {
        return firstOfEach(cases::caseOf);
    }

    /** Returns one row for each query. */
    public Slice queries() {
        return firstOfEach(all::query);
    }

    /** Returns one row for each map. */
    public Slice maps() {
        return firstOfEach(all::map);
    }

    private Slice firstOfEach(IntUnaryOperator key) {
        var seen = new BitSet();
        return where(row -> {
            boolean fresh = !seen.get(key.applyAsInt(row));
            seen.set(key.applyAsInt(row));
            return fresh;
        });
    }

    /** Splits the rows by a key of their numbers, in the order of first appearance. */
    public <K> Map<K, Slice> split(IntFunction<K> key) {
        var groups = new LinkedHashMap<K, IntList>();
        K last = null;
        IntList members = IntList.of();
        for (int row : rows) {
            // Rows come in long runs of one key, which need no look-up.
            K next = key.apply(row);
            if (members.isEmpty() || !Objects.equals(next, last)) {
                members = groups.computeIfAbsent(next, unused -> new IntArrayList());
                last = next;
            }
            members.add(row);
        }
        var slices = new LinkedHashMap<K, Slice>();
        groups.forEach((each, its) -> slices.put(each, new Slice(results, its.toIntArray())));
        return slices;
    }

    /** Splits the rows by a text column, in natural order, so that 8 comes before 16. */
    public Map<String, Slice> by(Column column) {
        return split(row -> all.text(row, column), Comparator.comparing(Slice::padNumbers));
    }

    /** Splits the rows by setting, in natural order. */
    public Map<Setting, Slice> bySetting() {
        Function<Setting, String> parts = setting -> results.axes().stream()
                .map(axis -> axis.equals(Dimension.ALGORITHM)
                        ? "" + results.byAlgorithm().algorithms().indexOf(setting.part(axis.name()))
                        : setting.part(axis.name()))
                .collect(Collectors.joining("\t"));
        return split(cases::setting, Comparator.comparing(parts.andThen(Slice::padNumbers)));
    }

    /** Splits the rows by a key of their numbers, in the keys' order. */
    <K> Map<K, Slice> split(IntFunction<K> key, Comparator<K> order) {
        return ImmutableMap.copyOf(split(key).entrySet().stream()
                .sorted(Map.Entry.comparingByKey(order))
                .toList());
    }

    /** Pads whole numbers to ten digits, so that they sort as text. */
    static String padNumbers(String text) {
        return text.replaceAll("(?<![\\d.])(?=\\d)", "0".repeat(9)).replaceAll("0*(\\d{10})", "$1");
    }

    /** Returns the labels that have rows here, in the config's order. */
    public List<String> algorithms() {
        var present = new BitSet();
        Arrays.stream(rows).forEach(row -> present.set(cases.labelNumber(row)));
        return results.algorithms().stream()
                .filter(label -> present.get(cases.numberOf(label)))
                .toList();
    }

    /** Counts the outcomes, which makes sense for one algorithm's rows. */
    public Coverage coverage() {
        var outcomes = new EnumMap<Outcome, Integer>(Outcome.class);
        int unchecked = 0;
        for (int row : rows) {
            Outcome outcome = all.outcome(row);
            outcomes.merge(outcome, 1, Integer::sum);
            unchecked += outcome.answered() && all.text(row, Column.CHECK).equals("unchecked") ? 1 : 0;
        }
        return new Coverage(outcomes, unchecked);
    }

    /** Returns a metric's values in the solved rows that have one. */
    double[] solved(Metric metric) {
        return Arrays.stream(rows)
                .filter(row -> all.outcome(row) == Outcome.SOLVED)
                .mapToDouble(row -> results.value(row, metric))
                .filter(value -> !Double.isNaN(value))
                .toArray();
    }

    /** Returns the arithmetic mean over the solved rows that have a value, or NaN. */
    public double mean(Metric metric) {
        return StatUtils.mean(solved(metric));
    }

    /**
     * Pairs an algorithm's rows here with the baseline's, which need not lie in this slice. If the slice holds several
     * settings, their pairs are pooled.
     *
     * @throws org.fringelab.io.InputException if either is no label or name of an algorithm
     */
    public Pairs pairs(String algorithm, String baseline, Metric metric) {
        return new Pairs(results, rows, results.labelOf(algorithm), results.labelOf(baseline), metric);
    }

    /** Compares every other algorithm here with a baseline. The tests form one family for Holm's correction. */
    public Map<String, Comparison> compare(String baseline, Metric metric) {
        List<String> others =
                algorithms().stream().filter(label -> !label.equals(baseline)).toList();
        List<Pairs> paired =
                others.stream().map(label -> pairs(label, baseline, metric)).toList();
        List<Significance.RankTest> tests = paired.stream().map(Pairs::wilcoxon).toList();
        double[] holm = Significance.holm(
                tests.stream().mapToDouble(Significance.RankTest::p).toArray());
        var comparisons = new LinkedHashMap<String, Comparison>();
        for (int at = 0; at < others.size(); at++) {
            comparisons.put(others.get(at), paired.get(at).comparison(tests.get(at), holm[at]));
        }
        return comparisons;
    }
}
