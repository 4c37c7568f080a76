package org.fringelab.report.table;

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
import org.fringelab.report.table.TextTable.TableCell;

/** One statistic of one metric, for each cell of a table. No value enters it from a query that was not solved. */
final class CellValues {
    /** What stands in a cell, and how many queries it rests on. */
    record CountedCell(TableCell cell, int n) {}

    final Statistic statistic;
    final Metric metric;
    final Numbers.Unit unit;

    private final Results results;
    private final IdentityHashMap<Slice, CountedCell> entries = new IdentityHashMap<>();

    /** Takes the rows of each cell, in groups that differ only in what is compared. */
    CellValues(Results results, Statistic statistic, Metric metric, Collection<List<Slice>> peers) {
        this.results = results;
        this.statistic = statistic;
        this.metric = metric;
        for (List<Slice> group : peers) {
            // One that has no value at all leaves its own cell empty, and the others' alone.
            List<String> present = group.stream()
                    .flatMap(rows -> rows.where(this::counts).algorithms().stream())
                    .toList();
            for (Slice rows : group) {
                entries.put(
                        rows,
                        switch (statistic) {
                            case COVERAGE -> new CountedCell(TableCell.of(rows.coverage()), rows.size());
                            case RATIO, RATIO_OF_TOTALS -> ratio(rows);
                            default -> onCommonQueries(rows, present);
                        });
            }
        }
        unit = statistic.isRatio() || statistic == Statistic.COVERAGE
                ? Numbers.Unit.COUNT
                : metric.unit(entries.values().stream().mapToDouble(entry -> entry.cell.number()));
        if (unit.size() != 1) {
            entries.replaceAll(
                    (rows, entry) -> new CountedCell(TableCell.number(entry.cell.number() / unit.size()), entry.n));
        }
    }

    private CountedCell ratio(Slice rows) {
        String label = results.label(rows.rows()[0]);
        Pairs pairs = rows.pairs(label, results.baseline(), metric);
        if (pairs.n() > 0 && label.equals(results.baseline())) {
            return new CountedCell(TableCell.whole(1), pairs.n());
        }
        return new CountedCell(
                statistic == Statistic.RATIO && pairs.n() > 0
                        ? TableCell.of(pairs.interval())
                        : TableCell.number(statistic.of(pairs.values()) / statistic.of(pairs.baselineValues())),
                pairs.n());
    }

    private CountedCell onCommonQueries(Slice rows, List<String> labels) {
        double[] values = Arrays.stream(rows.rows())
                .filter(row -> counts(row) && labels.stream().allMatch(label -> counts(results.partner(row, label))))
                .mapToDouble(this::value)
                .toArray();
        return new CountedCell(TableCell.number(statistic.of(values)), values.length);
    }

    private boolean counts(int row) {
        return row >= 0 && results.outcome(row) == Outcome.SOLVED && !Double.isNaN(value(row));
    }

    private double value(int row) {
        double value = results.value(row, metric);
        return statistic == Statistic.GEOMETRIC_MEAN ? metric.positive(value) : value;
    }

    CountedCell entry(Slice cell) {
        return Objects.requireNonNull(entries.get(cell));
    }
}
