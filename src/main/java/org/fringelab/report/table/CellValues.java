package org.fringelab.report.table;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Pairs;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.io.Numbers;
import org.fringelab.report.table.TextTable.Cell;
import tech.tablesaw.aggregate.NumericAggregateFunction;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

/** One statistic of one metric, for each cell of a table. No value enters it from a query that was not solved. */
final class CellValues {
    /**
     * What stands in a cell.
     *
     * @param n the queries that the number rests on
     * @param queries those that its algorithm was given
     * @param unanswered how many of them it did not answer
     */
    record Entry(Cell cell, int n, int queries, int unanswered) {}

    private final Results results;
    private final Statistic statistic;
    private final Metric metric;
    private final IdentityHashMap<Slice, Entry> entries = new IdentityHashMap<>();
    private Numbers.Unit unit = Numbers.Unit.COUNT;

    /** Takes the rows of each cell, in groups that differ only in what is compared. */
    CellValues(Results results, Statistic statistic, Metric metric, Collection<List<Slice>> peers) {
        this.results = results;
        this.statistic = statistic;
        this.metric = metric;
        statistic
                .function()
                .ifPresentOrElse(
                        function -> aggregate(function, peers),
                        () -> peers.forEach(
                                cells -> cells.forEach(statistic.isRatio() ? this::addRatio : this::addCoverage)));
    }

    private void put(Slice rows, Cell cell, int n) {
        entries.put(
                rows,
                new Entry(cell, n, rows.size(), rows.size() - rows.coverage().answered()));
    }

    private void addCoverage(Slice rows) {
        int answered = rows.coverage().answered();
        put(
                rows,
                Cell.of(Numbers.whole(answered) + "/" + Numbers.whole(rows.size()), answered)
                        .and("", " of", rows.size()),
                rows.size());
    }

    private void addRatio(Slice rows) {
        String label = results.label(rows.rows()[0]);
        Pairs pairs = rows.pairs(label, results.baseline(), metric);
        Cell cell;
        if (pairs.n() == 0 || label.equals(results.baseline())) {
            cell = pairs.n() == 0 ? Cell.number(Double.NaN) : Cell.whole(1);
        } else if (statistic == Statistic.RATIO) {
            cell = Cell.of(pairs.interval());
        } else {
            cell = Cell.number(DoubleColumn.create("ours", pairs.values()).sum()
                    / DoubleColumn.create("theirs", pairs.baselineValues()).sum());
        }
        put(rows, cell, pairs.n());
    }

    private void aggregate(NumericAggregateFunction function, Collection<List<Slice>> peers) {
        var cells = new ArrayList<Slice>();
        var counts = new IntArrayList();
        IntColumn cellOfValue = IntColumn.create("cell");
        DoubleColumn values = DoubleColumn.create("value");
        for (List<Slice> group : peers) {
            // One that has no value at all leaves its own cell empty, and the others' alone.
            List<String> present = group.stream()
                    .map(rows -> rows.where(this::counts).rows())
                    .filter(rows -> rows.length > 0)
                    .map(rows -> results.label(rows[0]))
                    .toList();
            for (Slice rows : group) {
                int[] common = rows.where(row ->
                                counts(row) && present.stream().allMatch(label -> counts(results.partner(row, label))))
                        .rows();
                for (int row : common) {
                    cellOfValue.append(cells.size());
                    values.append(value(row));
                }
                cells.add(rows);
                counts.add(common.length);
            }
        }
        var numbers = new double[cells.size()];
        Arrays.fill(numbers, Double.NaN);
        if (!values.isEmpty()) {
            Table.create(cellOfValue, values)
                    .summarize(values, function)
                    .by("cell")
                    .forEach(row -> numbers[row.getInt(0)] = row.getDouble(1));
        }
        unit = metric.isTime()
                ? Numbers.timeUnit(Arrays.stream(numbers))
                : metric.isBytes() ? Numbers.sizeUnit(Arrays.stream(numbers)) : unit;
        for (int at = 0; at < cells.size(); at++) {
            put(cells.get(at), Cell.number(numbers[at] / unit.size()), counts.getInt(at));
        }
    }

    private boolean counts(int row) {
        return row >= 0 && results.outcome(row) == Outcome.SOLVED && !Double.isNaN(value(row));
    }

    private double value(int row) {
        double value = results.value(row, metric);
        return statistic == Statistic.GEOMETRIC_MEAN ? metric.positive(value) : value;
    }

    Entry entry(Slice cell) {
        return Objects.requireNonNull(entries.get(cell));
    }

    Statistic statistic() {
        return statistic;
    }

    /** Returns a heading such as {@code Mean search time (ms)}. */
    String title(TableRows rows) {
        return unit.heading(statistic.title(
                rows.request.call(metric.key(), metric.noun()),
                rows.request.call(results.baseline(), results.name(results.baseline()))));
    }

    /** Tells whether its times were not all taken together. */
    boolean spansBatches() {
        return metric.isTime()
                && statistic != Statistic.COVERAGE
                && results.timedBatches().size() + results.imports().size() > 1;
    }
}
