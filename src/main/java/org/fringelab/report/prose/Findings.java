package org.fringelab.report.prose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fringelab.analysis.Comparison;
import org.fringelab.analysis.Coverage;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Group;
import org.fringelab.analysis.Interval;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Standing;
import org.fringelab.analysis.Tally;
import org.fringelab.io.Numbers;
import org.fringelab.results.Promise;

/** What came out under one setting, in plain sentences: who won, by how much, and what explains it. */
public final class Findings {
    private final Results results;
    private final Group group;
    private final Metric metric;

    public Findings(Results results, Group group) {
        this.results = results;
        this.group = group;
        boolean timed = group.tallies().stream().anyMatch(tally -> !Double.isNaN(tally.mean(Metric.TIME)));
        metric = timed ? Metric.TIME : Metric.EXPANDED;
    }

    public String heading() {
        return Words.heading(group);
    }

    /** Returns the coverage, and then the winner. */
    public String headline() {
        if (results.unfinished().isPresent()) {
            return Words.oneLine("No winner is named before the run is finished." + faults());
        }
        return Words.oneLine(coverage()
                + group.standings(metric).stream()
                        .map(standing -> " " + winner(standing))
                        .collect(Collectors.joining()));
    }

    /** Returns a paragraph for each algorithm that is compared with the baseline. */
    public List<String> details() {
        if (group.tally(results.baseline()).isEmpty()) {
            return List.of();
        }
        return group.tallies().stream()
                .filter(tally -> !tally.label().equals(results.baseline()))
                .map(tally -> Words.oneLine(versusBaseline(tally) + bound(tally)))
                .toList();
    }

    private String coverage() {
        if (group.tallies().stream().allMatch(tally -> tally.coverage().answered() == 0)) {
            return "No query was answered." + faults();
        }
        var byScore = new LinkedHashMap<String, List<String>>();
        group.tallies().stream()
                .sorted(Comparator.comparingInt(tally -> -tally.coverage().answered()))
                .forEach(tally -> byScore.computeIfAbsent(score(tally), unused -> new ArrayList<>())
                        .add(results.name(tally.label())));
        var clauses = new ArrayList<String>();
        byScore.forEach((score, names) -> {
            boolean everyone = byScore.size() == 1 && names.size() > 2;
            clauses.add((everyone ? "All " + Numbers.count(names.size(), noun()) : Words.list(names)) + " answered "
                    + score);
        });
        return String.join("; ", clauses) + "." + faults();
    }

    private String noun() {
        Dimension compared = results.compared();
        return compared.equals(Dimension.ALGORITHM) || compared.equals(Dimension.HEURISTIC) ? compared.name() : "value";
    }

    private static String score(Tally tally) {
        Coverage coverage = tally.coverage();
        String ran = tally.notRun() > 0 ? " run" : "";
        return coverage.answered() == coverage.queries() && tally.notRun() == 0
                ? "every query"
                : Numbers.whole(coverage.answered()) + " of the " + Numbers.whole(coverage.queries()) + ran;
    }

    private String faults() {
        var text = new StringBuilder();
        for (Tally tally : group.tallies()) {
            int wrong = tally.coverage().count(Outcome.WRONG);
            if (wrong > 0) {
                text.append(" " + results.name(tally.label()) + " gave " + Numbers.count(wrong, "wrong answer") + ".");
            }
        }
        return text.toString();
    }

    private String winner(Standing standing) {
        boolean time = metric.isTime();
        String among = field(standing);
        String leader = results.name(standing.leader())
                + (standing.promise().isPresent()
                                && standing.entrants() < group.tallies().size()
                        ? ""
                        : guarantee(group.tally(standing.leader()).orElseThrow().promise()));
        if (standing.clear()) {
            Interval ratio = standing.runnerUp().getValue().ratio();
            return among + leader + (time ? " was the fastest: " : " expanded the fewest nodes: ")
                    + results.name(standing.runnerUp().getKey())
                    + (standing.rivals().size() > 1 ? ", the next, " : " ")
                    + (time ? "took " : "expanded ") + Numbers.number(ratio.estimate())
                    + (time ? " times as long " : " times as many ") + evidence(ratio) + ".";
        }
        List<Comparison> open =
                standing.unbeaten().stream().map(standing.rivals()::get).toList();
        String others =
                Words.list(standing.unbeaten().stream().map(results::name).toList());
        if (open.stream().anyMatch(each -> each.ratio().n() == 0)) {
            return "No winner is named, as not all of them can be paired.";
        }
        if (open.stream().allMatch(each -> each.ratio().estimate() == 1)) {
            return among + leader + " tied with " + others + (time ? " in time." : " for the fewest expansions.");
        }
        return among + leader + (time ? " had the lowest times" : " had the lowest expansions") + ", but its lead over "
                + others + doubt(open) + ".";
    }

    /** Says who competed, unless all did. */
    private String field(Standing standing) {
        String most = standing.rivals().size() + 1 < standing.entrants() ? " that answered most" : "";
        if (standing.promise().isEmpty()) {
            return "Of all" + most + ", whatever they promise, ";
        }
        if (standing.entrants() == group.tallies().size()) {
            return most.isEmpty() ? "" : "Of those" + most + ", ";
        }
        String promise = guarantee(standing.promise().get());
        return (promise.isEmpty() ? "Of the optimal ones" : "Of those" + promise.replaceAll("[()]", "")) + most + ", ";
    }

    private static String guarantee(Promise promise) {
        String cost = Double.isInfinite(promise.bound())
                ? "with no bound on the cost"
                : promise.bound() > 1 ? "within " + Numbers.exact(promise.bound()) + " times the optimal cost" : "";
        String all = cost + (promise.complete() ? "" : (cost.isEmpty() ? "" : " and ") + "free to give up");
        return all.isEmpty() ? "" : " (" + all + ")";
    }

    private String doubt(List<Comparison> open) {
        if (open.stream().allMatch(each -> each.ratio().n() == 1)) {
            return " cannot be tested on one query";
        }
        if (open.stream().noneMatch(each -> each.ratio().complete())) {
            return " cannot be tested with one repeat";
        }
        if (open.stream().allMatch(Comparison::contradictory)) {
            return " is not significant, as the rank test points the other way";
        }
        int maps = open.stream().mapToInt(each -> each.ratio().maps()).max().orElse(0);
        return " is not significant" + (maps == 2 || maps == 3 ? " on only " + Words.maps(maps, group.setting()) : "");
    }

    private static String evidence(Interval ratio) {
        return "(" + (ratio.complete() ? "95% interval " + Words.bounds(ratio, " to ") + "; " : "")
                + Numbers.count(ratio.n(), "query") + ")";
    }

    private String versusBaseline(Tally tally) {
        String name = results.name(tally.label());
        String baseline = results.name(results.baseline());
        Optional<Comparison> time = tally.paired(Metric.TIME);
        Optional<Comparison> work = tally.paired(Metric.EXPANDED);
        if (time.isPresent()) {
            return name + " took " + factor(time.get()) + " times as long as " + baseline + verdict(time.get())
                    + work.map(each -> explanation(time.get(), each) + passes(tally))
                            .orElse("");
        }
        if (work.isPresent()) {
            return name + " expanded " + factor(work.get()) + " times as many nodes as " + baseline
                    + verdict(work.get()) + passes(tally);
        }
        return name + " has no solved query that can be paired with " + baseline + ".";
    }

    private static String factor(Comparison comparison) {
        return Numbers.number(comparison.ratio().estimate());
    }

    private String verdict(Comparison comparison) {
        boolean plain = results.unfinished().isPresent()
                || comparison.significant()
                || comparison.ratio().estimate() == 1;
        return " " + evidence(comparison.ratio()) + (plain ? "" : "; the difference" + doubt(List.of(comparison)))
                + ".";
    }

    /** Geometric means over the same pairs divide exactly. */
    private static String explanation(Comparison time, Comparison work) {
        String perExpansion =
                Numbers.number(time.ratio().estimate() / work.ratio().estimate());
        boolean samePairs = time.ratio().n() == work.ratio().n();
        return " It expanded " + factor(work) + " times as many nodes"
                + (samePairs ? ", at " + perExpansion + " times the time per expansion." : ".");
    }

    private static String passes(Tally tally) {
        double visits = tally.mean(Metric.VISITED) / tally.mean(Metric.EXPANDED);
        if (!(tally.mean(Metric.ITERATIONS) > 1 && Double.isFinite(visits))) {
            return "";
        }
        return " On average it made " + Numbers.number(tally.mean(Metric.ITERATIONS)) + " passes per solved query and "
                + Numbers.number(visits) + " visits per expansion.";
    }

    private static String bound(Tally tally) {
        if (tally.bound() == 1 || tally.costRatios().n() == 0) {
            return "";
        }
        return " Its paths cost " + Numbers.number(tally.costRatios().mean()) + " times the optimum, and "
                + Numbers.number(tally.costRatios().worst()) + " at worst; it declares "
                + (Double.isInfinite(tally.bound()) ? "no bound" : Numbers.exact(tally.bound()))
                + ".";
    }
}
