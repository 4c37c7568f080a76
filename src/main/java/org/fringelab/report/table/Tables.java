package org.fringelab.report.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.fringelab.analysis.Interval;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Summary;
import org.fringelab.analysis.stats.Comparison;
import org.fringelab.analysis.stats.Group;
import org.fringelab.analysis.stats.Tally;
import org.fringelab.io.Numbers;
import org.fringelab.report.prose.Words;
import org.fringelab.report.table.TextTable.Cell;

/** Chooses the tables of a report, their columns and their captions. A column with nothing to say is left out. */
public final class Tables {
    /** Every table that a report may have. */
    public static final List<String> IDS =
            List.of("summary", "coverage", "time", "expansions", "counters", "cost", "sets");

    private static final String INCOMPLETE = "†";

    private final Summary summary;
    private final Results results;
    private final Numbers.Unit time;

    private record Field(String header, BiFunction<Group, Tally, Cell> cell) {}

    public Tables(Summary summary) {
        this.summary = summary;
        results = summary.results();
        time = Numbers.timeUnit(all(tally -> tally.mean(Metric.TIME)));
    }

    public List<TextTable> all() {
        var tables = new ArrayList<>(List.of(overview("summary", "Summary", summary.settings()), coverage()));
        if (any(tally -> tally.mean(Metric.TIME))) {
            tables.add(metric("time", "Time", Metric.TIME));
        }
        if (any(tally -> tally.mean(Metric.EXPANDED))) {
            tables.add(metric("expansions", "Expansions", Metric.EXPANDED));
            tables.add(counters());
        }
        if (bounded()) {
            tables.add(cost());
        }
        if (!summary.sets().isEmpty()) {
            tables.add(overview("sets", "By set", summary.sets()));
        }
        return tables;
    }

    private TextTable overview(String id, String title, List<Group> groups) {
        var fields = new ArrayList<Field>();
        fields.add(text(
                "Answered",
                tally -> Numbers.whole(tally.coverage().answered()) + "/"
                        + Numbers.whole(tally.coverage().queries())));
        fields.add(text("n", Tables::pairs));
        for (Metric metric : List.of(Metric.EXPANDED, Metric.TIME)) {
            fields.add(mean(metric));
            fields.add(ratio(metric));
        }
        if (bounded() && id.equals("summary")) {
            fields.add(text(
                    "Cost (bound)",
                    tally -> Numbers.number(tally.costRatios().mean())
                            + (tally.bound() > 1 ? " (" + Numbers.exact(tally.bound()) + ")" : "")));
        }
        String caption = title + ". Answered: solved, or found to have no path. " + legend(groups, Group.COMPARED);
        return table(id, title, caption, groups, fields);
    }

    private boolean bounded() {
        return summary.tallies().anyMatch(tally -> tally.bound() > 1);
    }

    private TextTable coverage() {
        var fields = new ArrayList<Field>();
        fields.add(text("Queries", tally -> Numbers.whole(tally.coverage().queries())));
        fields.add(text("Solved", tally -> Numbers.whole(tally.coverage().count(Outcome.SOLVED))));
        addCount(fields, "No path", tally -> tally.coverage().count(Outcome.UNREACHABLE));
        addCount(fields, "Gave up", tally -> tally.coverage().count(Outcome.GAVE_UP));
        addCount(fields, "Node limit", tally -> tally.coverage().count(Outcome.NODE_LIMIT));
        addCount(fields, "Time limit", tally -> tally.coverage().count(Outcome.TIME_LIMIT));
        addCount(fields, "Memory limit", tally -> tally.coverage().count(Outcome.MEMORY_LIMIT));
        addCount(fields, "Error", tally -> tally.coverage().count(Outcome.ERROR));
        addCount(fields, "Wrong", tally -> tally.coverage().count(Outcome.WRONG));
        addCount(fields, "Not run", Tally::notRun);
        String caption = "How the queries ended. Each counts once, with the worst outcome of its repeats.";
        return table("coverage", "Coverage", caption, summary.settings(), fields);
    }

    private void addCount(List<Field> fields, String header, ToIntFunction<Tally> count) {
        if (summary.tallies().mapToInt(count).anyMatch(n -> n > 0)) {
            fields.add(text(header, tally -> Numbers.whole(count.applyAsInt(tally))));
        }
    }

    private TextTable metric(String id, String title, Metric metric) {
        List<Field> fields = List.of(
                mean(metric),
                compared("n", metric, each -> Numbers.whole(each.ratio().n())),
                ratio(metric),
                compared("p", metric, each -> Numbers.p(each.holm())));
        boolean ofMaps = summary.comparisons(metric).anyMatch(Comparison::perMap);
        boolean ofQueries = summary.comparisons(metric).anyMatch(each -> !each.perMap());
        String unit = !ofMaps ? "queries" : ofQueries ? "maps (on queries below ten maps)" : "maps";
        String caption = title + " per query. " + legend(summary.settings(), List.of(metric))
                + (ofMaps || ofQueries
                        ? " p: Wilcoxon's signed-rank test on " + unit
                                + ", with Holm's correction; unlike the interval, it takes these as independent."
                        : "");
        return table(id, title, caption, summary.settings(), fields);
    }

    private TextTable counters() {
        var fields = new ArrayList<Field>();
        fields.add(text("n", tally -> Numbers.whole(tally.coverage().count(Outcome.SOLVED))));
        Stream.of(
                        Map.entry("Expanded", Metric.EXPANDED),
                        Map.entry("Again", Metric.REEXPANDED),
                        Map.entry("Generated", Metric.GENERATED),
                        Map.entry("Visited", Metric.VISITED),
                        Map.entry("Passes", Metric.ITERATIONS),
                        Map.entry("Peak nodes", Metric.PEAK_NODES))
                .forEach(each -> fields.add(text(each.getKey(), tally -> Numbers.number(tally.mean(each.getValue())))));
        fields.add(scaled("Memory", Numbers::sizeUnit, tally -> tally.mean(Metric.MEMORY_BYTES)));
        String caption = "Means over the n queries that each algorithm solved, so only rows with the same n can be"
                + " compared. Again: expansions of a state that was expanded before.";
        if (all(Tally::preprocessBytes).anyMatch(bytes -> bytes > 0)) {
            fields.add(scaled("Set-up", Numbers::timeUnit, Tally::preprocessNanos));
            fields.add(scaled("Tables", Numbers::sizeUnit, Tally::preprocessBytes));
            caption += " Set-up and tables: preprocessing per map.";
        }
        return table("counters", "Counters", caption, summary.settings(), fields);
    }

    private TextTable cost() {
        List<Field> fields = List.of(
                text("Bound", tally -> Numbers.exact(tally.bound())),
                text("n", tally -> Numbers.whole(tally.costRatios().n())),
                text("Mean", tally -> Numbers.number(tally.costRatios().mean())),
                text("Worst", tally -> Numbers.number(tally.costRatios().worst())));
        String caption = "Path cost over the optimal cost, on the n solved queries whose optimum is known: the declared"
                + " bound, the geometric mean and the largest.";
        return table("cost", "Path cost", caption, summary.settings(), fields);
    }

    private String legend(List<Group> groups, List<Metric> metrics) {
        List<Interval> shown = groups.stream()
                .flatMap(group -> group.tallies().stream())
                .flatMap(tally -> metrics.stream().flatMap(metric -> tally.paired(metric).stream()))
                .map(Comparison::ratio)
                .toList();
        if (shown.isEmpty()) {
            return "Means are over the queries that each algorithm solved.";
        }
        String baseline = results.name(results.baseline());
        boolean bracketed = metrics.stream()
                .flatMap(metric -> cells(groups, mean(metric)))
                .anyMatch(cell -> cell.text().contains("("));
        return "Means, and geometric means of ratios to " + baseline + ", are over the n queries that both solved"
                + (bracketed ? "; in parentheses is the mean of " + baseline + " on those." : ".")
                + (shown.stream().anyMatch(Tables::leavesOutJvms)
                        ? " " + INCOMPLETE + "One repeat: the interval leaves out the variation between runs."
                        : "");
    }

    private static boolean leavesOutJvms(Interval ratio) {
        return ratio.n() > 1 && !ratio.complete();
    }

    /** A column that is empty in the baseline's row. */
    private static Field compared(String header, Metric metric, Function<Comparison, String> text) {
        return text(
                header,
                tally -> Optional.ofNullable(tally.comparisons().get(metric))
                        .map(text)
                        .orElse(""));
    }

    /** One n serves both ratios, unless some pairs lack counts or times. */
    private static String pairs(Tally tally) {
        List<String> counts = Stream.of(Metric.EXPANDED, Metric.TIME)
                .flatMap(metric -> tally.paired(metric).stream())
                .map(comparison -> comparison.ratio().n())
                .distinct()
                .map(Numbers::whole)
                .toList();
        return counts.isEmpty() && !tally.comparisons().isEmpty() ? "0" : String.join("; ", counts);
    }

    private Field mean(Metric metric) {
        return new Field(
                metric == Metric.TIME ? "Time (" + time.name() + ")" : "Expanded",
                (group, tally) -> new Cell(mean(group, tally, metric), false));
    }

    /** An algorithm that solves only the easy queries has a low mean, so the baseline's on the same ones goes with it. */
    private String mean(Group group, Tally tally, Metric metric) {
        DoubleFunction<String> spell =
                metric == Metric.TIME ? nanos -> Numbers.number(nanos / time.size()) : Numbers::number;
        Comparison pairs = tally.paired(metric).orElse(null);
        if (pairs == null) {
            return spell.apply(tally.mean(metric));
        }
        String theirs = spell.apply(pairs.baselineMean());
        String inTheirRow =
                spell.apply(group.tally(results.baseline()).orElseThrow().mean(metric));
        return spell.apply(pairs.mean()) + (theirs.equals(inTheirRow) ? "" : " (" + theirs + ")");
    }

    private Field ratio(Metric metric) {
        return new Field(
                "Ratio [95% interval]",
                (group, tally) -> {
                    boolean isReference = tally.label().equals(results.baseline())
                            && group.tallies().stream()
                                    .anyMatch(other -> other.paired(metric).isPresent());
                    String text = tally.paired(metric)
                            .map(each -> spell(each.ratio()))
                            .orElse(isReference ? "1" : Numbers.NONE);
                    return new Cell(text, group.wins(tally.label(), metric) && !text.equals(Numbers.NONE));
                });
    }

    private static String spell(Interval ratio) {
        return Numbers.number(ratio.estimate())
                + (ratio.bounded() ? " [" + Words.bounds(ratio, ", ") + "]" : "")
                + (leavesOutJvms(ratio) ? INCOMPLETE : "");
    }

    private Field scaled(String name, Function<DoubleStream, Numbers.Unit> chooser, ToDoubleFunction<Tally> value) {
        Numbers.Unit unit = chooser.apply(all(value));
        return text(name + " (" + unit.name() + ")", tally -> Numbers.number(value.applyAsDouble(tally) / unit.size()));
    }

    private static Field text(String header, Function<Tally, String> text) {
        return new Field(header, (group, tally) -> new Cell(text.apply(tally), false));
    }

    private DoubleStream all(ToDoubleFunction<Tally> value) {
        return summary.tallies().mapToDouble(value);
    }

    private boolean any(ToDoubleFunction<Tally> value) {
        return all(value).anyMatch(Double::isFinite);
    }

    private TextTable table(String id, String title, String caption, List<Group> groups, List<Field> wanted) {
        var fields = new ArrayList<>(
                List.of(text(results.compared().title(), tally -> Words.oneLine(results.name(tally.label())))));
        wanted.stream()
                .filter(field -> cells(groups, field)
                        .anyMatch(cell -> !cell.text().isEmpty() && !cell.text().equals(Numbers.NONE)))
                .forEach(fields::add);
        List<TextTable.Block> blocks = groups.stream()
                .map(group -> new TextTable.Block(
                        Words.heading(group),
                        group.tallies().stream()
                                .map(tally -> new TextTable.Line(fields.stream()
                                        .map(field -> field.cell.apply(group, tally))
                                        .toList()))
                                .toList()))
                .toList();
        return new TextTable(
                id,
                title,
                results.unfinished().map(sentence -> sentence + " ").orElse("") + caption.strip(),
                fields.stream().map(Field::header).toList(),
                blocks);
    }

    private static Stream<Cell> cells(List<Group> groups, Field field) {
        return groups.stream().flatMap(group -> group.tallies().stream().map(tally -> field.cell.apply(group, tally)));
    }
}
