package org.fringelab.analysis.load;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Setting;
import org.fringelab.io.Fields;
import org.fringelab.results.Column;
import org.fringelab.results.Row;
import org.fringelab.results.Schema;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Collects runs into one row per query, setting and algorithm. */
public final class Measurements {
    /** A row stands for all its repeats, so it has no repeat, batch or machine. */
    private static final Set<Column> KEPT =
            EnumSet.complementOf(EnumSet.of(Column.REPEAT, Column.BATCH, Column.MACHINE));

    private final Map<Column, StringColumn> texts = new EnumMap<>(Column.class);
    private final Map<Column, DoubleColumn> numbers = new EnumMap<>(Column.class);
    private final Map<String, DoubleColumn> ownCounters = new LinkedHashMap<>();
    private final Timings timings = new Timings();
    private final Cases cases = new Cases();
    private final List<Dimension> axes;

    private final Map<List<String>, Setting> settings = new HashMap<>();
    private final Map<String, Integer> maps = new HashMap<>();
    private final Map<String, Integer> firstRowOfAlgorithm = new HashMap<>();
    private final Object2IntOpenHashMap<String> firstRowOfQuery = new Object2IntOpenHashMap<>();
    private final IntArrayList queryOfRow = new IntArrayList();
    private final IntArrayList mapOfRow = new IntArrayList();
    private final List<Outcome> outcomes = new ArrayList<>();
    private final Set<String> unsteady = new TreeSet<>();

    /** Rows before this one came from earlier folders or files. */
    private int sourceStart;

    private String sourceName = "";

    Measurements(Schema schema) {
        axes = schema.axes().stream().map(Dimension::axis).toList();
        schema.ownCounters().forEach(each -> ownCounters.put(each.name(), DoubleColumn.create(each.name())));
        for (Column column : KEPT) {
            if (column.type() == Column.Type.TEXT) {
                texts.put(column, StringColumn.create(column.header()));
            } else {
                numbers.put(column, DoubleColumn.create(column.header()));
            }
        }
    }

    /** Says that the rows to come are those of another folder or file. */
    public void beginSource(String name) {
        sourceStart = size();
        sourceName = name;
    }

    /** Returns the setting that a run names. */
    public Setting settingOf(Row run) {
        return setting(axis -> run.get(axis.name()));
    }

    Setting setting(Function<Dimension, String> value) {
        var cells = new ArrayList<String>(axes.size());
        axes.forEach(axis -> cells.add(value.apply(axis)));
        return settings.computeIfAbsent(cells, values -> Setting.of(axes, values, label -> label));
    }

    /** Adds a run, and returns its row. A copy of a folder adds no times. A run with no repeat is the next one. */
    public int add(Row run, Setting setting, Timings.TimedBatch batch) {
        Outcome outcome = Outcome.of(run);
        String label = run.get(Column.ALGORITHM);
        int first = firstRowOfAlgorithm.computeIfAbsent(label, unused -> size());
        if (first < sourceStart && !same(run, first, Column.STRATEGY, Column.OPTIONS)) {
            throw twoMeanings(run, "another algorithm or other options");
        }
        int query = queryOf(run);
        int row = cases.claim(size(), query, setting, label);
        if (row == size()) {
            queryOfRow.add(query);
            mapOfRow.add((int) maps.computeIfAbsent(run.get(Column.MAP_ID), unused -> maps.size()));
            outcomes.add(outcome);
            texts.forEach((column, cells) -> cells.append(run.get(column)));
            numbers.forEach((column, cells) -> cells.append(run.number(column)));
            ownCounters.forEach((name, cells) -> cells.append(run.number(name)));
        } else if (outcome.compareTo(outcomes.get(row)) > 0) {
            outcomes.set(row, outcome);
            overwrite(row, run);
        } else if (outcome == Outcome.SOLVED && outcomes.get(row) == outcome) {
            compareCounts(row, run);
        }
        if (run.has(Column.NANOS)) {
            int repeat = run.has(Column.REPEAT) ? (int) run.number(Column.REPEAT) : timings.count(row);
            boolean fresh = timings.add(row, timings.series(label, setting, batch), repeat, run.number(Column.NANOS));
            if (!fresh && batch.folder().isEmpty()) {
                throw run.error(
                        "this is a second time for one query, setting, algorithm and repeat; number the repeats apart, or leave that column out");
            }
        }
        return row;
    }

    /**
     * Returns the number of a run's query, which is that of its first row. One id may come for different queries: a map
     * was edited between two runs, or an option of the domain changes the states.
     */
    int queryOf(Row run) {
        int first = firstRowOfQuery.computeIfAbsent(run.get(Column.QUERY), unused -> size());
        if (first == size() || same(run, first, Column.START, Column.GOAL, Column.MAP_ID)) {
            return first;
        }
        return firstRowOfQuery.computeIfAbsent(
                String.join(
                        "\n",
                        run.get(Column.QUERY),
                        run.get(Column.START),
                        run.get(Column.GOAL),
                        run.get(Column.MAP_ID)),
                unused -> size());
    }

    private boolean same(Row run, int row, Column... columns) {
        for (Column column : columns) {
            if (!run.get(column).equals(text(row, column))) {
                return false;
            }
        }
        return true;
    }

    private void compareCounts(int row, Row run) {
        double difference = run.number(Column.EXPANDED) - number(row, Column.EXPANDED);
        if (Math.abs(difference) > 0) {
            if (row < sourceStart) {
                throw twoMeanings(run, "code that expands other nodes");
            }
            unsteady.add(run.get(Column.ALGORITHM));
        }
    }

    private RuntimeException twoMeanings(Row run, String other) {
        return run.error("before " + sourceName + ", the label " + Fields.quote(run.get(Column.ALGORITHM))
                + " stands for " + other + "; give one of them another label");
    }

    private void overwrite(int row, Row run) {
        texts.forEach((column, cells) -> {
            if (!same(run, row, column)) {
                cells.set(row, run.get(column));
            }
        });
        numbers.forEach((column, cells) -> cells.set(row, run.number(column)));
        ownCounters.forEach((name, cells) -> cells.set(row, run.number(name)));
    }

    /** Ends the collecting: each row gets the mean of its times, and spare memory is given back. */
    void finish() {
        for (int row = 0; row < size(); row++) {
            numbers(Column.NANOS).set(row, timings.nanos(row));
        }
        ownCounters.values().forEach(this::fillZeros);
        var rank = new int[size()];
        List<String> ids = firstRowOfQuery.keySet().stream().sorted().toList();
        IntStream.range(0, ids.size()).forEach(at -> rank[firstRowOfQuery.getInt(ids.get(at))] = at);
        queryOfRow.replaceAll((int first) -> rank[first]);
        firstRowOfQuery.clear();
        firstRowOfQuery.trim();
        // The copies have no spare capacity, which on millions of rows is a hundred megabytes in all.
        numbers.replaceAll((column, cells) -> DoubleColumn.create(column.header(), cells.asDoubleArray()));
    }

    /** A solver that counts a rare event has no count where it never happened. Leaving those out would raise the mean. */
    private void fillZeros(DoubleColumn counts) {
        IntFunction<List<Object>> solver = row -> List.of(cases.label(row), cases.setting(row));
        Set<List<Object>> counting = IntStream.range(0, size())
                .filter(row -> !counts.isMissing(row))
                .mapToObj(solver)
                .collect(Collectors.toSet());
        IntStream.range(0, size())
                .filter(row ->
                        counts.isMissing(row) && outcome(row) == Outcome.SOLVED && counting.contains(solver.apply(row)))
                .forEach(row -> counts.set(row, 0));
    }

    /** Returns a copy of some rows, so that nothing done to the table changes a statistic. */
    public Table table(int[] rows) {
        Table table = Table.create("measurements");
        for (Column column : KEPT) {
            table.addColumns(
                    column.type() == Column.Type.TEXT
                            ? textColumn(column.header(), rows, row -> text(row, column))
                            : numbers(column).subset(rows));
        }
        axes.stream()
                .filter(axis -> !table.containsColumn(axis.name()))
                .forEach(axis -> table.addColumns(
                        textColumn(axis.name(), rows, row -> cases.setting(row).part(axis.name()))));
        ownCounters.values().forEach(counts -> table.addColumns(counts.subset(rows)));
        return table.addColumns(
                textColumn("setting", rows, row -> cases.setting(row).label()),
                textColumn("outcome", rows, row -> outcome(row).cell()));
    }

    private static StringColumn textColumn(String name, int[] rows, IntFunction<String> cell) {
        return StringColumn.create(name, Arrays.stream(rows).mapToObj(cell));
    }

    private DoubleColumn numbers(Column column) {
        return require(numbers, column, "numeric");
    }

    private static <K, C> C require(Map<K, C> columns, K column, String kind) {
        C cells = columns.get(column);
        if (cells == null) {
            throw new IllegalArgumentException(column + " is not one of the " + kind + " columns, " + columns.keySet());
        }
        return cells;
    }

    public int size() {
        return outcomes.size();
    }

    public String text(int row, Column column) {
        return require(texts, column, "text").get(row);
    }

    public double number(int row, Column column) {
        return numbers(column).getDouble(row);
    }

    public double ownCount(int row, String counter) {
        return require(ownCounters, counter, "counter").getDouble(row);
    }

    /** Returns the optimal cost of a row's query, from any algorithm's row that has it, or NaN. */
    public double optimum(int row) {
        double optimum = number(row, Column.OPTIMAL_COST);
        for (int label = 0; Double.isNaN(optimum) && label < cases.labels().size(); label++) {
            int other = cases.row(cases.caseOf(row), label);
            optimum = other < 0 ? optimum : number(other, Column.OPTIMAL_COST);
        }
        return optimum;
    }

    public Outcome outcome(int row) {
        return outcomes.get(row);
    }

    /** Returns the number of a row's query. It is the same under every setting, and in whatever order the rows ran. */
    public int query(int row) {
        return queryOfRow.getInt(row);
    }

    public int map(int row) {
        return mapOfRow.getInt(row);
    }

    /** Returns the dimensions that make a setting. */
    public List<Dimension> axes() {
        return axes;
    }

    /** Returns which rows pair when algorithms are compared. */
    public Cases cases() {
        return cases;
    }

    public Timings timings() {
        return timings;
    }

    /** Tells whether a row is a finding of no path that a check confirmed. */
    public boolean provesNoPath(int row) {
        return outcome(row) == Outcome.UNREACHABLE && text(row, Column.CHECK).equals("ok");
    }

    /** Returns the labels whose counts differ between repeats of one query. */
    Set<String> unsteady() {
        return unsteady;
    }
}
