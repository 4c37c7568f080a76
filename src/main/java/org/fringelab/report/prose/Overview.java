package org.fringelab.report.prose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.analysis.Comparison;
import org.fringelab.analysis.Group;
import org.fringelab.analysis.Interval;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Standing;
import org.fringelab.analysis.Summary;
import org.fringelab.analysis.Tally;
import org.fringelab.io.Numbers;

/**
 * Who won where, and by how much, in few enough lines for one screen.
 *
 * @param measure the heading of the ratios, such as {@code Search time ÷ A*}
 * @param more how many settings have no line
 */
public record Overview(String size, String measure, List<Headline> entries, int more) {
    private static final int MOST_ENTRIES = 8;

    /**
     * What came out under one setting, or on one set.
     *
     * @param among what the winner promises, where not all promise the same
     * @param clear whether there is a winner
     * @param ratio the leader's to the baseline; if the baseline leads, that of the next
     */
    public record Headline(
            String where, boolean set, String among, String winner, boolean clear, String ratioOf, String ratio) {}

    public static Overview of(Summary summary) {
        Results results = summary.results();
        boolean timed = summary.comparisons(Metric.TIME).findAny().isPresent();
        Metric metric = timed ? Metric.TIME : Metric.EXPANDED;
        var entries = new ArrayList<Headline>();
        int room = MOST_ENTRIES - summary.settings().size();
        boolean withSets = summary.sets().size() <= room;
        room -= withSets ? summary.sets().size() : 0;
        for (Group group : summary.settings().stream().limit(MOST_ENTRIES).toList()) {

            entries.add(entry(results, group, metric, 0));
            if (withSets) {
                summary.sets().stream()
                        .filter(set -> set.setting().equals(group.setting()))
                        .forEach(set -> entries.add(entry(results, set, metric, 0)));
            }
            for (int at = 1; at < group.standings(metric).size() && room > 0; at++, room--) {
                entries.add(entry(results, group, metric, at));
            }
        }
        Results base = results.byAlgorithm();
        return new Overview(
                String.join(
                        ", ",
                        Numbers.count(base.algorithms().size(), "algorithm"),
                        Numbers.count(base.all().bySetting().size(), "setting"),
                        Numbers.count(base.all().valid().queries().size(), "query")),
                Words.oneLine(StringUtils.capitalize(metric.noun()) + " ÷ " + results.name(results.baseline())),
                entries,
                Math.max(0, summary.settings().size() - MOST_ENTRIES));
    }

    private static Headline entry(Results results, Group group, Metric metric, int place) {
        Optional<Standing> standing =
                group.standings(metric).stream().skip(place).findFirst();
        Optional<Tally> shown = Stream.concat(
                        standing.stream()
                                .flatMap(each ->
                                        Stream.of(each.leader(), each.runnerUp().getKey()))
                                .flatMap(label -> group.tally(label).stream()),
                        group.tallies().stream()
                                .sorted(Comparator.comparingInt(
                                        tally -> -tally.coverage().answered())))
                .filter(tally -> tally.paired(metric).isPresent())
                .findFirst();
        Optional<Interval> ratio = shown.flatMap(tally -> tally.paired(metric)).map(Comparison::ratio);
        return new Headline(
                Words.oneLine(group.set().isEmpty() ? group.setting().label() : group.set()),
                !group.set().isEmpty(),
                standing.map(each -> among(each, group)).orElse(""),
                Words.oneLine(standing.map(each -> winner(results, each)).orElseGet(() -> unopposed(results, group))),
                standing.map(Standing::clear).orElse(false),
                shown.map(tally -> Words.oneLine(results.name(tally.label()))).orElse(""),
                ratio.map(each -> Numbers.number(each.estimate())
                                + (each.complete() ? " [" + Words.bounds(each, ", ") + "]" : ""))
                        .orElse(Numbers.NONE));
    }

    private static String among(Standing standing, Group group) {
        if (standing.promise().isPresent()
                && standing.entrants() == group.tallies().size()) {
            return "";
        }
        double bound = group.tally(standing.leader()).orElseThrow().bound();
        String own = bound == 1 ? "optimal" : Double.isInfinite(bound) ? "unbounded" : "bound " + Numbers.exact(bound);
        return standing.promise().isPresent() ? "(" + own + " ones)" : "(of all; " + own + ")";
    }

    private static String winner(Results results, Standing standing) {
        List<String> level = standing.unbeaten();
        String leader = results.name(standing.leader());
        return level.isEmpty()
                ? leader
                : "Not clear between " + leader + " and "
                        + (level.size() > 1 ? level.size() + " others" : results.name(level.get(0)));
    }

    /** Without a standing, at most one algorithm was never wrong and answered most. */
    private static String unopposed(Results results, Group group) {
        if (results.unfinished().isPresent()) {
            return "None yet";
        }
        List<Tally> best = Standing.contenders(group.tallies());
        return best.stream()
                .filter(tally -> group.tallies().size() > 1
                        && best.size() == 1
                        && tally.coverage().answered() > 0)
                .map(tally -> results.name(tally.label()) + " answered most")
                .findFirst()
                .orElse(Numbers.NONE);
    }
}
