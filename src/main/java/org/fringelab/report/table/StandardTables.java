package org.fringelab.report.table;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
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
import org.fringelab.report.table.TextTable.Cell;
import org.fringelab.report.table.TextTable.Heading;

/** Chooses the tables that every report has, their columns and captions. A column with nothing to say is left out. */
final class StandardTables {

    private final Summary summary;
    private final Results results;
    private final Numbers.Unit time;

    private record Field(Heading heading, BiFunction<Group, Tally, Cell> cell) {}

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
        var fields = new ArrayList<Field>();
        fields.add(field("Answered", tally -> Cell.of(tally.coverage())));
        fields.add(field("n", StandardTables::pairs));
        for (Metric metric : List.of(Metric.EXPANDED, Metric.TIME)) {
            fields.add(mean(metric));
            fields.add(ratio(metric));
        }
        if (bounded() && id.equals("summary")) {
            fields.add(field(
                    "Cost (bound)",
                    tally -> Cell.number(tally.costRatios().mean())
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
        var fields = new ArrayList<Field>();
        fields.add(field("Queries", tally -> Cell.whole(tally.coverage().queries())));
        fields.add(field("Solved", tally -> Cell.whole(tally.coverage().count(Outcome.SOLVED))));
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

    private void addCount(List<Field> fields, String header, ToIntFunction<Tally> count) {
        if (summary.tallies().mapToInt(count).anyMatch(n -> n > 0)) {
            fields.add(field(header, tally -> Cell.whole(count.applyAsInt(tally))));
        }
    }

    private TextTable metric(String id, String title, Metric metric) {
        List<Field> fields = List.of(
                mean(metric),
                compared("n", metric, each -> Cell.whole(each.ratio().n())),
                ratio(metric),
                compared("p", metric, each -> Cell.of(Numbers.p(each.holm()), each.holm())));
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
        var fields = new ArrayList<Field>();
        fields.add(field("n", tally -> Cell.whole(tally.coverage().count(Outcome.SOLVED))));
        BiConsumer<String, Metric> add =
                (name, metric) -> fields.add(field(name, tally -> Cell.number(tally.mean(metric))));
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
        List<Field> fields = List.of(
                field("Bound", tally -> Cell.of(Numbers.exact(tally.bound()), tally.bound())),
                field(
                        "Complete",
                        tally -> Cell.name(allComplete ? "" : tally.promise().complete() ? "yes" : "no")),
                field("n", tally -> Cell.whole(tally.costRatios().n())),
                field("Mean", tally -> Cell.number(tally.costRatios().mean())),
                field("Worst", tally -> Cell.number(tally.costRatios().worst())));
        String caption = "Path cost over the optimum, on n solved queries. The mean is geometric.";
        return table("cost", "Path cost", caption, summary.settings(), fields);
    }

    private String legend(List<Group> groups, List<Metric> metrics) {
        if (groups.stream()
                .flatMap(group -> group.tallies().stream())
                .allMatch(tally ->
                        metrics.stream().allMatch(metric -> tally.paired(metric).isEmpty()))) {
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
    private static Field compared(String header, Metric metric, Function<Comparison, Cell> cell) {
        return field(
                header,
                tally -> Optional.ofNullable(tally.comparisons().get(metric))
                        .map(cell)
                        .orElse(Cell.EMPTY));
    }

    /** One n serves both ratios, unless some pairs lack counts or times. */
    private static Cell pairs(Tally tally) {
        List<Integer> counts = Stream.of(Metric.EXPANDED, Metric.TIME)
                .flatMap(metric -> tally.paired(metric).stream())
                .map(comparison -> comparison.ratio().n())
                .distinct()
                .toList();
        if (counts.isEmpty()) {
            return tally.comparisons().isEmpty() ? Cell.EMPTY : Cell.whole(0);
        }
        Cell first = Cell.whole(counts.get(0));
        return counts.size() == 1 ? first : first.and("; " + Numbers.whole(counts.get(1)), " of times", counts.get(1));
    }

    /** An algorithm that solves only the easy queries has a low mean, so the baseline's on the same ones goes with it. */
    private Field mean(Metric metric) {
        double unit = metric.isTime() ? time.size() : 1;
        return new Field(
                new Heading(metric.isTime() ? time.heading("Time") : "Expanded"),
                (group, tally) -> tally.paired(metric)
                        .map(pairs -> {
                            String theirs = Numbers.number(pairs.baselineMean() / unit);
                            Cell ours = Cell.number(pairs.mean() / unit);
                            boolean asInTheirRow = theirs.equals(Numbers.number(group.tally(results.baseline())
                                            .orElseThrow()
                                            .mean(metric)
                                    / unit));
                            return asInTheirRow
                                    ? ours
                                    : ours.and(" (" + theirs + ")", " of baseline", pairs.baselineMean() / unit);
                        })
                        .orElse(Cell.number(tally.mean(metric) / unit)));
    }

    private Field ratio(Metric metric) {
        return new Field(
                new Heading("", "Ratio [95% interval]", metric.isTime() ? "Time ratio" : "Expanded ratio"),
                (group, tally) -> {
                    boolean isReference = tally.label().equals(results.baseline())
                            && group.tallies().stream()
                                    .anyMatch(other -> other.paired(metric).isPresent());
                    Cell cell = tally.paired(metric)
                            .map(each -> Cell.of(each.ratio()))
                            .orElse(isReference ? Cell.whole(1) : Cell.NONE);
                    return new Cell(
                            cell.text(),
                            group.wins(tally.label(), metric) && !cell.text().equals(Numbers.NONE),
                            cell.numbers());
                });
    }

    private Field scaled(String name, Function<DoubleStream, Numbers.Unit> chooser, ToDoubleFunction<Tally> value) {
        Numbers.Unit unit = chooser.apply(all(value));
        return field(unit.heading(name), tally -> Cell.number(value.applyAsDouble(tally) / unit.size()));
    }

    private static Field field(String header, Function<Tally, Cell> cell) {
        return new Field(new Heading(header), (group, tally) -> cell.apply(tally));
    }

    private DoubleStream all(ToDoubleFunction<Tally> value) {
        return summary.tallies().mapToDouble(value);
    }

    private TextTable table(String id, String title, String caption, List<Group> groups, List<Field> wanted) {
        var fields = new ArrayList<>(
                List.of(field(results.compared().title(), tally -> Cell.name(results.name(tally.label())))));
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
        return new TextTable(id, "", title, caption, Lists.transform(fields, Field::heading), blocks)
                .annotated(results, results.all(), results.byAlgorithm()::name);
    }

    private static Stream<Cell> cells(List<Group> groups, Field field) {
        return groups.stream().flatMap(group -> group.tallies().stream().map(tally -> field.cell.apply(group, tally)));
    }
}
