package org.fringelab.analysis;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.columns.Column;

/** The columns of {@code summary.csv}, which docs/reports.md describes. */
final class SummaryTable {
    private record SummaryRow(Group group, Tally tally) {}

    private final List<Column<?>> columns = new ArrayList<>();
    private final List<SummaryRow> rows;

    private SummaryTable(Summary summary) {
        rows = Stream.concat(summary.settings().stream(), summary.sets().stream())
                .flatMap(group -> group.tallies().stream().map(tally -> new SummaryRow(group, tally)))
                .toList();
    }

    static List<Column<?>> of(Summary summary) {
        var out = new SummaryTable(summary);
        out.addSubject(summary.results());
        out.addCoverage();
        out.addMeans(summary.results());
        Group.COMPARED.forEach(out::addComparison);
        summary.results().unfinished().ifPresent(sentence -> out.text("unfinished", line -> sentence));
        return out.columns;
    }

    static List<List<String>> cells(Summary summary) {
        List<Column<?>> columns = of(summary);
        var rows = new ArrayList<>(List.of(Lists.transform(columns, Column::name)));
        IntStream.range(0, columns.get(0).size())
                .forEach(row -> rows.add(Lists.transform(columns, column -> column.getUnformattedString(row))));
        return rows;
    }

    private void addSubject(Results results) {
        for (Dimension axis : results.axes()) {
            text(axis.name(), row -> row.group.setting().part(axis.name()));
        }
        text("set", row -> row.group.set());
        text(results.compared().name(), row -> row.tally.label());
        text("baseline", row -> results.baseline());
    }

    private void addCoverage() {
        whole("queries", tally -> tally.coverage().queries());
        for (Outcome outcome : Outcome.values()) {
            whole(outcome.cell(), tally -> tally.coverage().count(outcome));
        }
        whole("unchecked", tally -> tally.coverage().unchecked());
        whole("not_run", Tally::notRun);
    }

    private void addMeans(Results results) {
        for (Metric metric : results.metrics()) {
            decimal("mean_" + metric.header(), tally -> tally.mean(metric));
        }
        decimal("mean_preprocess_nanos", Tally::preprocessNanos);
        decimal("mean_preprocess_bytes", Tally::preprocessBytes);
        decimal("build_nanos", Tally::buildNanos);
        decimal("bound", Tally::bound);
        whole("cost_ratio_n", tally -> tally.costRatios().n());
        decimal("cost_ratio", tally -> tally.costRatios().mean());
        decimal("cost_ratio_worst", tally -> tally.costRatios().worst());
    }

    private void addComparison(Metric metric) {
        String prefix = metric.header() + "_";
        whole(prefix + "n", number(metric, each -> each.ratio().n()));
        whole(prefix + "maps", number(metric, each -> each.ratio().maps()));
        decimal(prefix + "paired_mean", number(metric, Comparison::mean));
        decimal(prefix + "paired_baseline_mean", number(metric, Comparison::baselineMean));
        decimal(prefix + "ratio", number(metric, each -> each.ratio().estimate()));
        decimal(prefix + "low", number(metric, each -> each.ratio().low()));
        decimal(prefix + "high", number(metric, each -> each.ratio().high()));
        text(prefix + "interval_complete", word(metric, each -> each.ratio().complete()));
        text(prefix + "test_unit", word(metric, each -> each.perMap() ? "map" : "query"));
        decimal(prefix + "p", number(metric, Comparison::p));
        decimal(prefix + "p_holm", number(metric, Comparison::holm));
        text(prefix + "real", word(metric, Comparison::significant));
        text(prefix + "best", row -> String.valueOf(row.group.wins(row.tally.label(), metric)));
    }

    /** The baseline has no comparison, and so an empty cell. */
    private static ToDoubleFunction<Tally> number(Metric metric, ToDoubleFunction<Comparison> part) {
        return tally -> tally.comparison(metric).map(part::applyAsDouble).orElse(Double.NaN);
    }

    private static Function<SummaryRow, String> word(Metric metric, Function<Comparison, Object> part) {
        return row -> row.tally.paired(metric).map(part).map(String::valueOf).orElse("");
    }

    private void text(String name, Function<SummaryRow, String> cell) {
        columns.add(StringColumn.create(name, rows.stream().map(cell)));
    }

    private void whole(String name, ToDoubleFunction<Tally> cell) {
        var column = IntColumn.create(name);
        for (SummaryRow row : rows) {
            double value = cell.applyAsDouble(row.tally);
            column.append(Double.isNaN(value) ? null : Integer.valueOf((int) value));
        }
        columns.add(column);
    }

    private void decimal(String name, ToDoubleFunction<Tally> cell) {
        columns.add(
                DoubleColumn.create(name, rows.stream().map(SummaryRow::tally).mapToDouble(cell)));
    }
}
