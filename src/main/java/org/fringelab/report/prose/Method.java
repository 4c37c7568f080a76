package org.fringelab.report.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fringelab.analysis.Comparison;
import org.fringelab.analysis.Group;
import org.fringelab.analysis.Link;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Setting;
import org.fringelab.analysis.Slice;
import org.fringelab.analysis.Summary;
import org.fringelab.analysis.Tally;
import org.fringelab.analysis.stats.Bootstrap;
import org.fringelab.io.Numbers;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;

/** The paragraph on the method, for a paper. Each sentence appears only if the results bear it out. */
public final class Method {
    private static final Map<String, String> REFERENCES = Map.of(
            "oracle", "an independent Dijkstra search",
            "published", "published lengths",
            "agreement", "the other algorithms' answers",
            "proof", "a proof from the domain");

    private final Summary summary;
    private final Results results;
    private final Slice own;
    private final List<String> sentences = new ArrayList<>();

    private Method(Summary summary) {
        this.summary = summary;
        results = summary.results();
        own = results.byAlgorithm().all().where(row -> !isImported(row));
    }

    private boolean isImported(int row) {
        return results.sources().imported().contains(results.text(row, Column.ALGORITHM));
    }

    public static String of(Summary summary) {
        var method = new Method(summary);
        method.design();
        method.timing();
        method.sentences.addAll(ProgramRows.sentences(method.results));
        method.checks();
        method.statistics();
        return Words.oneLine(String.join(" ", method.sentences));
    }

    private void design() {
        results.unfinished().ifPresent(sentences::add);
        if (own.size() > 0) {
            int cases = own.valid().cases().size();
            Set<Setting> all = own.bySetting().keySet();
            int settings = all.size();
            var batches = results.folders().stream().flatMap(folder -> folder.manifest().batches().stream());
            sentences.add("We ran " + Words.list(own.algorithms().stream().map(results.byAlgorithm()::name))
                    + " with Fringelab "
                    + Words.list(batches.map(Manifest.Batch::version)) + " on "
                    + (settings == 1
                            ? Numbers.count(cases, "query") + " ("
                                    + all.iterator().next().label() + ")."
                            : Numbers.count(cases, "combination") + " of a query and one of " + settings
                                    + " settings."));
            sets();
            if (summary.tallies().anyMatch(tally -> tally.notRun() > 0)) {
                sentences.add("Not every algorithm ran on every query.");
            }
            sentences.add("Each query was limited to "
                    + String.join(
                            ", or to ",
                            results.folders().stream()
                                    .map(folder -> limits(folder.manifest().limits()))
                                    .distinct()
                                    .toList())
                    + ".");
        }
        if (!results.sources().imported().isEmpty()) {
            sentences.add("The results of "
                    + Words.list(results.sources().imported().stream().map(results::name))
                    + " were imported, with times and counters as that program reports them. " + importChecks());
        }
    }

    private void sets() {
        var sets = new ArrayList<String>();
        own.valid().by(Column.SET).forEach((set, rows) -> {
            if (!set.isEmpty()) {
                sets.add(set + " (" + Numbers.count(rows.queries().size(), "query") + ", "
                        + Words.maps(rows.maps().size(), results.byAlgorithm().setting(rows.rows()[0])) + ")");
            }
        });
        if (!sets.isEmpty()) {
            sentences.add((sets.size() == 1 ? "The benchmark set was " : "The benchmark sets were ") + Words.list(sets)
                    + ".");
        }
    }

    private String importChecks() {
        Slice imported = results.byAlgorithm().all().where(this::isImported);
        if (imported.where(Column.REFERENCE, "cost").size() == 0) {
            return "Neither their paths nor their costs were checked.";
        }
        return "Their paths were not checked; their costs were held against the optimum" + exceptions(imported);
    }

    private static String exceptions(Slice rows) {
        int unchecked = rows.coverage().unchecked();
        return unchecked > 0 ? ", except for " + Numbers.whole(unchecked) + " with no reference." : ".";
    }

    public static String limits(Manifest.QueryLimits limits) {
        var parts = new ArrayList<String>();
        if (limits.expansions() != Long.MAX_VALUE) {
            parts.add(Numbers.count(limits.expansions(), "expansion"));
        }
        if (limits.seconds() < Long.MAX_VALUE / 1e9) {
            parts.add(Numbers.exact(limits.seconds()) + " s");
        }
        parts.add(
                limits.memoryBytes() == Long.MAX_VALUE
                        ? "the memory available"
                        : Numbers.size((double) limits.memoryBytes()));
        return Words.list(parts);
    }

    private void timing() {
        IntSummaryStatistics repeats = Arrays.stream(own.with(Outcome.SOLVED).rows())
                .filter(row -> !ProgramRows.include(results, row))
                .map(results::repeats)
                .filter(count -> count > 0)
                .summaryStatistics();
        if (repeats.getCount() == 0) {
            return;
        }
        String range = (repeats.getMin() < repeats.getMax() ? repeats.getMin() + " to " : "") + repeats.getMax();
        boolean programs = own.where(row -> ProgramRows.include(results, row)).size() > 0;
        sentences.add((programs ? "Outside programs apart, each" : "Each")
                + " algorithm and setting was timed after a warm-up"
                + (results.folders().stream()
                                .allMatch(folder -> folder.manifest().format() > 1)
                        ? " on other queries,"
                        : "")
                + " in "
                + (repeats.getMax() == 1
                        ? "a JVM of its own, once."
                        : range + " JVMs of its own, and a query's time is the geometric mean over them."));
        int jobs = results.timedBatches().stream()
                .mapToInt(Manifest.Batch::jobs)
                .max()
                .orElse(1);
        sentences.add("Times leave out loading, preprocessing and checking, and were taken on "
                + Words.list(results.timedBatches().stream().map(batch -> batch.cpu() + " (" + batch.jvm() + ")"))
                + (jobs > 1 ? ", with up to " + jobs + " searches at once." : ", one search at a time."));
    }

    private void checks() {
        Set<String> used = own.where(row -> results.text(row, Column.CHECK).equals("ok"))
                .by(Column.REFERENCE)
                .keySet();
        List<String> references = REFERENCES.entrySet().stream()
                .filter(each -> used.contains(each.getKey()))
                .map(Map.Entry::getValue)
                .sorted()
                .toList();
        if (!references.isEmpty()) {

            sentences.add((results.imports().isEmpty() ? "Answers" : "The answers of our own runs")
                    + " were checked against " + Words.list(references) + exceptions(own));
        }
        if (summary.tallies().map(Tally::coverage).anyMatch(each -> each.answered() < each.queries())) {
            sentences.add("Searches that reached a limit, gave up, crashed or were wrong count as unanswered, and enter"
                    + " no mean or ratio.");
        }
    }

    private void statistics() {
        List<Comparison> made =
                Group.COMPARED.stream().flatMap(summary::comparisons).toList();
        if (made.isEmpty()) {
            return;
        }
        sentences.add("Ratios to " + results.name(results.baseline())
                + " are geometric means over the queries that both solved, a count of zero being taken as 1.");
        boolean manyMaps = made.stream().anyMatch(each -> each.ratio().maps() > 1);
        boolean oneMap = made.stream()
                .anyMatch(each -> each.ratio().maps() == 1 && each.ratio().n() > 1);
        if (!manyMaps && !oneMap) {
            return;
        }
        intervals(manyMaps, oneMap);
        pairings();
        test(made);
    }

    private void intervals(boolean manyMaps, boolean oneMap) {
        boolean jvms =
                summary.comparisons(Metric.TIME).anyMatch(each -> each.ratio().complete());
        sentences.add("Their 95% intervals are Student intervals with bootstrap standard errors ("
                + Numbers.whole(Bootstrap.RESAMPLES)
                + " resamples) and Satterthwaite's degrees of freedom, resampling "
                + (manyMaps
                        ? "whole maps" + (oneMap ? " (queries, where there is one map)" : "")
                        : "the queries of the one map")
                + (jvms ? " and, for times, whole JVMs." : "."));
        if (summary.comparisons(Metric.TIME)
                .anyMatch(each -> each.ratio().n() > 1 && !each.ratio().complete())) {
            sentences.add("Where a time rests on one repeat, the interval leaves out the variation between runs.");
        }
    }

    private void pairings() {
        for (Link link : EnumSet.complementOf(EnumSet.of(Link.SAME_BATCH))) {
            List<String> names = Notes.linked(summary, link);
            if (!names.isEmpty() && (results.mixesTimings() || !link.unsound())) {
                sentences.add("Times of " + Words.list(names) + " are paired with the baseline's from "
                        + (link == Link.OTHER_HARDWARE ? "other hardware." : "a separate run."));
            }
        }
    }

    private void test(List<Comparison> made) {
        boolean perMap = made.stream().anyMatch(Comparison::perMap);
        boolean perQuery = made.stream().anyMatch(each -> !each.perMap());
        sentences.add(
                "A difference counts as significant if its interval leaves out 1 and Wilcoxon's signed-rank test on "
                        + (perMap ? "per-map" : "per-query") + " log ratios"
                        + (perMap && perQuery ? " (per-query, below " + Comparison.ENOUGH_MAPS + " maps)" : "")
                        + " finds a difference the same way, with p < 0.05 after Holm's correction for the algorithms of a setting.");
    }
}
