package org.fringelab.report.table;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.analysis.Comparison;
import org.fringelab.analysis.Group;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Summary;
import org.fringelab.analysis.Tally;
import org.fringelab.io.Numbers;
import org.fringelab.report.prose.Words;
import org.fringelab.report.table.TextTable.Block;
import org.fringelab.report.table.TextTable.Heading;
import org.fringelab.report.table.TextTable.TableCell;

/** Chooses the tables that every report has, their columns and captions. A column with nothing to say is left out. */
final class StandardTables {

    private final Summary summary;
    private final Results results;
    private final Numbers.Unit time;

    private record TableColumn(Heading heading, BiFunction<Group, Tally, TableCell> cell) {}

    StandardTables(Summary summary) {
        this.summary = summary;
        results = summary.results();
        time = Numbers.timeUnit(all(tally -> tally.mean(Metric.TIME)));
    }

    List<TextTable> all() {
        var tables = new ArrayList<>(List.of(overview("summary", "Summary", summary.settings()), coverage()));
        if (summary.has(Metric.TIME)) {
            tables.add(metric("time", "Time", Metric.TIME));
        }
        if (summary.has(Metric.EXPANDED)) {
            tables.add(metric("expansions", "Expansions", Metric.EXPANDED));
            tables.add(counters());
        }
        if (bounded()) {
            tables.add(cost());
        }
        if (!summary.sets().isEmpty()) {
            tables.add(overview("sets", "Summary by set", summary.sets()));
        }
        return tables;
    }

    private TextTable overview(String id, String title, List<Group> groups) {
        var fields = new ArrayList<TableColumn>();
        fields.add(field("Answered", tally -> TableCell.of(tally.coverage())));
        fields.add(field("n", StandardTables::pairs));
        for (Metric metric : List.of(Metric.EXPANDED, Metric.TIME)) {
            fields.add(mean(metric));
            fields.add(ratio(metric));
        }
        if (bounded() && id.equals("summary")) {
            fields.add(field(
                    "Cost (bound)",
                    tally -> TableCell.number(tally.costRatios().mean())
                            .and(
                                    tally.bound() > 1 ? " (" + Numbers.exact(tally.bound()) + ")" : "",
                                    " bound",
                                    tally.bound())));
        }
        return table(id, title, title + ": " + legend(groups, Group.COMPARED), groups, fields);
    }

    private boolean bounded() {
        return summary.tallies()
                .anyMatch(tally -> tally.bound() > 1 || !tally.promise().complete());
    }

    private TextTable coverage() {
        var fields = new ArrayList<TableColumn>();
        fields.add(field("Queries", tally -> TableCell.whole(tally.coverage().queries())));
        fields.add(field("Solved", tally -> TableCell.whole(tally.coverage().count(Outcome.SOLVED))));
        addCount(fields, "No path", tally -> tally.coverage().count(Outcome.UNREACHABLE));
        for (Outcome outcome : EnumSet.range(Outcome.GAVE_UP, Outcome.WRONG)) {
            addCount(
                    fields,
                    StringUtils.capitalize(outcome.cell().replace('_', ' ')),
                    tally -> tally.coverage().count(outcome));
        }
        addCount(fields, "Not run", Tally::notRun);
        return table(
                "coverage",
                "Coverage",
                "How the queries ended, each by the worst of its repeats.",
                summary.settings(),
                fields);
    }

    private void addCount(List<TableColumn> fields, String header, ToIntFunction<Tally> count) {
        if (summary.tallies().mapToInt(count).anyMatch(n -> n > 0)) {
            fields.add(field(header, tally -> TableCell.whole(count.applyAsInt(tally))));
        }
    }

    private TextTable metric(String id, String title, Metric metric) {
        List<TableColumn> fields = List.of(
                mean(metric),
                compared("n", metric, each -> TableCell.whole(each.ratio().n())),
                ratio(metric),
                compared("p", metric, each -> TableCell.of(Numbers.p(each.holm()), each.holm())));
        List<String> units = summary.comparisons(metric)
                .map(each -> each.perMap() ? "maps" : "queries")
                .distinct()
                .sorted()
                .toList();
        String test = units.isEmpty()
                ? ""
                : " p: Wilcoxon's test on " + String.join(", or below ten on ", units) + ", Holm-corrected.";
        return table(
                id,
                title,
                title + ": " + legend(summary.settings(), List.of(metric)) + test,
                summary.settings(),
                fields);
    }

    private TextTable counters() {
        var fields = new ArrayList<TableColumn>();
        fields.add(field("n", tally -> TableCell.whole(tally.coverage().count(Outcome.SOLVED))));
        BiConsumer<String, Metric> add =
                (name, metric) -> fields.add(field(name, tally -> TableCell.number(tally.mean(metric))));
        add.accept("Expanded", Metric.EXPANDED);
        add.accept("Expanded again", Metric.REEXPANDED);
        add.accept("Generated", Metric.GENERATED);
        add.accept("Visited", Metric.VISITED);
        add.accept("Passes", Metric.ITERATIONS);
        add.accept("Peak nodes", Metric.PEAK_NODES);
        results.metrics().stream()
                .skip(Metric.builtIn().size())
                .forEach(own -> add.accept(StringUtils.capitalize(own.noun()), own));
        fields.add(scaled("Memory", Numbers::sizeUnit, tally -> tally.mean(Metric.MEMORY_BYTES)));
        String caption = "Counters: means over the n queries that each solved.";
        if (all(Tally::preprocessBytes).anyMatch(bytes -> bytes > 0)) {
            fields.add(scaled("Set-up", Numbers::timeUnit, Tally::preprocessNanos));
            fields.add(scaled("Build", Numbers::timeUnit, Tally::buildNanos));
            fields.add(scaled("Tables", Numbers::sizeUnit, Tally::preprocessBytes));
            caption += " Set-up and tables are per map.";
        }
        return table("counters", "Counters", caption, summary.settings(), fields);
    }

    private TextTable cost() {
        boolean allComplete =
                summary.tallies().allMatch(tally -> tally.promise().complete());
        List<TableColumn> fields = List.of(
                field("Bound", tally -> TableCell.of(Numbers.exact(tally.bound()), tally.bound())),
                field(
                        "Complete",
                        tally -> TableCell.name(
                                allComplete ? "" : tally.promise().complete() ? "yes" : "no")),
                field("n", tally -> TableCell.whole(tally.costRatios().n())),
                field("Mean", tally -> TableCell.number(tally.costRatios().mean())),
                field("Worst", tally -> TableCell.number(tally.costRatios().worst())));
        String caption = "Path cost over the optimum, on n solved queries. The mean is geometric.";
        return table("cost", "Path cost", caption, summary.settings(), fields);
    }

    private String legend(List<Group> groups, List<Metric> metrics) {
        if (metrics.stream().allMatch(metric -> groups.stream().noneMatch(group -> group.hasPairs(metric)))) {
            return "means over the queries that each solved.";
        }
        String baseline = results.name(results.baseline());
        boolean bracketed = metrics.stream()
                .flatMap(metric -> cells(groups, mean(metric)))
                .anyMatch(cell -> cell.text().contains("("));
        return "means, and ratios to " + baseline + ", on the n queries that both solved."
                + (bracketed ? " In parentheses: " + baseline + " on those." : "");
    }

    /** A column that is empty in the baseline's row. */
    private static TableColumn compared(String header, Metric metric, Function<Comparison, TableCell> cell) {
        return field(header, tally -> tally.comparison(metric).map(cell).orElse(TableCell.EMPTY));
    }

    /** One n serves both ratios, unless some pairs lack counts or times. */
    private static TableCell pairs(Tally tally) {
        List<Integer> counts = Stream.of(Metric.EXPANDED, Metric.TIME)
                .flatMap(metric -> tally.paired(metric).stream())
                .map(comparison -> comparison.ratio().n())
                .distinct()
                .toList();
        if (counts.isEmpty()) {
            return tally.comparisons().isEmpty() ? TableCell.EMPTY : TableCell.whole(0);
        }
        TableCell first = TableCell.whole(counts.get(0));
        return counts.size() == 1 ? first : first.and("; " + Numbers.whole(counts.get(1)), " of times", counts.get(1));
    }

    /** An algorithm that solves only the easy queries has a low mean, so the baseline's on the same ones goes with it. */
    private TableColumn mean(Metric metric) {
        double unit = metric.isTime() ? time.size() : 1;
        return new TableColumn(
                new Heading(metric.isTime() ? time.heading("Time") : "Expanded"),
                (group, tally) -> tally.paired(metric)
                        .map(pairs -> {
                            String theirs = Numbers.number(pairs.baselineMean() / unit);
                            TableCell ours = TableCell.number(pairs.mean() / unit);
                            boolean asInTheirRow = theirs.equals(Numbers.number(group.tally(results.baseline())
                                            .orElseThrow()
                                            .mean(metric)
                                    / unit));
                            return asInTheirRow
                                    ? ours
                                    : ours.and(" (" + theirs + ")", " of baseline", pairs.baselineMean() / unit);
                        })
                        .orElse(TableCell.number(tally.mean(metric) / unit)));
    }

    private TableColumn ratio(Metric metric) {
        return new TableColumn(
                new Heading("", "Ratio [95% interval]", metric.isTime() ? "Time ratio" : "Expanded ratio"),
                (group, tally) -> {
                    boolean isReference = tally.label().equals(results.baseline()) && group.hasPairs(metric);
                    TableCell cell = tally.paired(metric)
                            .map(each -> TableCell.of(each.ratio()))
                            .orElse(isReference ? TableCell.whole(1) : TableCell.NONE);
                    return new TableCell(
                            cell.text(),
                            group.wins(tally.label(), metric) && !cell.text().equals(Numbers.NONE),
                            cell.numbers());
                });
    }

    private TableColumn scaled(
            String name, Function<DoubleStream, Numbers.Unit> chooser, ToDoubleFunction<Tally> value) {
        Numbers.Unit unit = chooser.apply(all(value));
        return field(unit.heading(name), tally -> TableCell.number(value.applyAsDouble(tally) / unit.size()));
    }

    private static TableColumn field(String header, Function<Tally, TableCell> cell) {
        return new TableColumn(new Heading(header), (group, tally) -> cell.apply(tally));
    }

    private DoubleStream all(ToDoubleFunction<Tally> value) {
        return summary.tallies().mapToDouble(value);
    }

    private TextTable table(String id, String title, String caption, List<Group> groups, List<TableColumn> wanted) {
        var fields = new ArrayList<>(
                List.of(field(results.compared().title(), tally -> TableCell.name(results.name(tally.label())))));
        wanted.stream()
                .filter(field -> cells(groups, field)
                        .anyMatch(cell -> !cell.text().isEmpty() && !cell.text().equals(Numbers.NONE)))
                .forEach(fields::add);
        List<Block> blocks = groups.stream()
                .map(group -> new Block(
                        Words.heading(group),
                        ImmutableMap.of("Setting", group.setting().label(), "Set", group.set()),
                        group.tallies().stream()
                                .map(tally -> fields.stream()
                                        .map(field -> field.cell.apply(group, tally))
                                        .toList())
                                .toList()))
                .toList();
        return new TextTable(id, "", title, caption, Lists.transform(fields, TableColumn::heading), blocks)
                .annotated(results, results.all(), results.byAlgorithm()::name);
    }

    private static Stream<TableCell> cells(List<Group> groups, TableColumn field) {
        return groups.stream().flatMap(group -> group.tallies().stream().map(tally -> field.cell.apply(group, tally)));
    }
}
