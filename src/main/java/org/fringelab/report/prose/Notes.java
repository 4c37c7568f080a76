package org.fringelab.report.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.fringelab.analysis.Link;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.analysis.Summary;
import org.fringelab.io.Numbers;
import org.fringelab.results.Check;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;

/** What a reader must know beside the numbers: what was left out, faults of the input files, and weak pairings. */
public final class Notes {
    private static final int MOST_FILES = 5;

    private Notes() {}

    public static List<String> of(Summary summary) {
        Results results = summary.results();
        var notes = new ArrayList<String>();
        results.folders().forEach(folder -> notes.addAll(folder.manifest().notes()));
        notes.addAll(results.notes());
        Results base = results.byAlgorithm();
        base.algorithms().stream()
                .filter(results.sources()::hasOwnHeuristic)
                .filter(label -> !ProgramRows.include(base, base.all().of(label).rows()[0]))
                .forEach(label -> notes.add(base.name(label) + " uses a heuristic of its own, "
                        + Words.list(base.all().of(label).by(Column.HEURISTIC).keySet())
                        + ", whatever the setting names."));
        if (summary.settings().isEmpty()) {
            notes.add("There are no rows yet.");
        }
        aboutFiles(
                notes,
                results,
                row -> results.outcome(row) == Outcome.INVALID_QUERY,
                "Left out as invalid, with an end on a blocked cell");
        aboutPublished(notes, results.byAlgorithm());
        aboutFiles(
                notes, results, row -> results.outcome(row) == Outcome.UNREACHABLE, "No path, so in no mean or ratio");
        aboutUnchecked(notes, results);
        summary.settings().stream()
                .filter(group -> group.tally(results.baseline()).isEmpty())
                .forEach(group -> notes.add(
                        "The baseline has no rows under " + group.setting().label() + "."));
        if (differ(results.folders(), folder -> folder.manifest().limits())) {
            notes.add("The folders ran under different limits, which bears on coverage.");
        }
        for (Link link : Link.values()) {
            aboutTimings(notes, summary, link);
        }
        if (differ(results.timedBatches(), Manifest.Batch::machine)) {
            notes.add("The times come from more than one kind of hardware, and their means mix them.");
        }
        if (ranksAcrossRuns(summary)) {
            notes.add("Finding the fastest algorithm pairs times from separate runs.");
        }
        return notes.stream().map(Words::oneLine).distinct().toList();
    }

    /** Lengths for other moves are off on most queries of a map, and all in one direction. */
    private static void aboutPublished(List<String> notes, Results results) {
        var longer = new BitSet();
        var shorter = new BitSet();
        Slice published = results.all()
                .where(row ->
                        results.number(row, Column.PUBLISHED_COST) > 0 && results.number(row, Column.OPTIMAL_COST) > 0);
        for (Slice map : published
                .split(row -> List.of(results.setting(row), results.text(row, Column.MAP_ID)))
                .values()) {
            Slice off = map.where(row -> publishedIsWrong(results, row));
            int over = off.where(row ->
                            results.number(row, Column.PUBLISHED_COST) > results.number(row, Column.OPTIMAL_COST))
                    .size();
            if (2 * off.size() > map.size()
                    && (over == 0 || over == off.size())
                    && !results.setting(map.rows()[0]).connectivity().isEmpty()) {
                Arrays.stream(off.rows()).forEach((over == 0 ? shorter : longer)::set);
            }
        }
        String other = "The published lengths seem to assume other moves, such as ";
        aboutFiles(notes, results, longer::get, other + "4-connected ones, as they are longer than the optimum");
        aboutFiles(
                notes, results, shorter::get, other + "any angle or cut corners, as they are shorter than the optimum");
        aboutFiles(
                notes,
                results,
                row -> !longer.get(row) && !shorter.get(row) && publishedIsWrong(results, row),
                "The published length is not the optimum, through no fault of any algorithm");
    }

    /** Tells whether a row's file gives a cost that applies to its setting and is not the optimum. */
    private static boolean publishedIsWrong(Results results, int row) {
        double published = results.number(row, Column.PUBLISHED_COST);
        return results.sources().measurements().provesNoPath(row)
                ? published > 0
                : Check.differ(published, results.number(row, Column.OPTIMAL_COST));
    }

    private static <T> boolean differ(List<T> items, Function<T, Object> property) {
        return items.stream().map(property).distinct().count() > 1;
    }

    private static void aboutUnchecked(List<String> notes, Results results) {
        for (String label : results.algorithms()) {
            int unchecked = results.all().of(label).coverage().unchecked();
            if (unchecked > 0) {
                notes.add(results.name(label) + " gave " + Numbers.count(unchecked, "answer")
                        + " that nothing independent confirms.");
            }
        }
    }

    private static boolean ranksAcrossRuns(Summary summary) {
        return summary.settings().stream()
                .flatMap(group -> group.standings(Metric.TIME).stream())
                .flatMap(standing -> standing.rivals().values().stream())
                .anyMatch(rival -> rival.ratio().n() > rival.links().getOrDefault(Link.SAME_BATCH, 0));
    }

    private static void aboutFiles(List<String> notes, Results results, IntPredicate test, String fact) {
        var files = new ArrayList<String>();
        results.all().where(test).by(Column.MAP).forEach((map, rows) -> {
            files.add(Numbers.count(rows.queries().size(), "query") + (map.isEmpty() ? "" : " on " + map));
        });
        if (files.size() > MOST_FILES) {
            int more = files.size() - MOST_FILES + 1;
            files.subList(MOST_FILES - 1, files.size()).clear();
            files.add("others on " + Numbers.whole(more) + " more maps");
        }
        if (!files.isEmpty()) {
            notes.add(fact + ": " + Words.list(files) + ".");
        }
    }

    /** Returns the names of the algorithms that have times so linked to the baseline's. */
    public static List<String> linked(Summary summary, Link link) {
        return summary.tallies()
                .filter(tally -> tally.comparison(Metric.TIME).stream()
                        .anyMatch(each -> each.links().containsKey(link)))
                .map(tally -> summary.results().name(tally.label()))
                .distinct()
                .toList();
    }

    private static void aboutTimings(List<String> notes, Summary summary, Link link) {
        List<String> names = linked(summary, link);
        if (names.isEmpty() || link == Link.SAME_BATCH) {
            return;
        }
        String how = switch (link) {
            case OTHER_HARDWARE -> "on other hardware than the baseline";
            case UNKNOWN_HARDWARE ->
                "apart from the baseline, on what is taken to be the same hardware, as the import names none";
            default -> "apart from the baseline";
        };
        boolean withheld = link.unsound() && !summary.results().mixesTimings();
        notes.add(Words.list(names) + " ran " + how
                + (withheld
                        ? ". Those times are not paired, unless you give report --mix-timings."
                        : ". The intervals of those time ratios leave out any difference between the runs."));
    }
}
