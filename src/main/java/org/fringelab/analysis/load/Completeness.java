package org.fringelab.analysis.load;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fringelab.analysis.Results.Folder;
import org.fringelab.io.Numbers;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.results.Row;

/** Holds the rows that were saved against those that were planned. The shards of one plan count together. */
final class Completeness {
    /** The rows are 0 where the manifest does not tell. */
    private record PlannedSize(String id, long rows, int repeats) {}

    private final Map<PlannedSize, LongSet> saved = new LinkedHashMap<>();

    /** Returns the set in which a folder's runs are noted, each as a {@link #key}. */
    LongSet of(Folder folder) {
        Manifest manifest = folder.manifest();
        long rows = manifest.planned().rows();
        var plan = new PlannedSize(
                rows == 0 ? folder.path().toString() : manifest.planned().id(),
                rows,
                manifest.countsOnly() ? 1 : manifest.repeats());
        return saved.computeIfAbsent(plan, unused -> new LongOpenHashSet());
    }

    /** A baseline that was timed again in a later batch counts once. */
    static long key(int row, Row run) {
        return (long) row << Integer.SIZE | (int) run.number(Column.REPEAT);
    }

    /** Returns a sentence that says by how much the run is unfinished, if it is. */
    Optional<String> shortfall(Measurements all) {
        long done = 0;
        long planned = 0;
        boolean estimated = false;
        for (var plan : saved.entrySet()) {
            long rows = plan.getKey().rows();
            estimated |= rows == 0;
            if (rows == 0) {
                rows = leastPlanned(all, plan.getValue(), plan.getKey().repeats());
            }
            planned += rows;
            done += Math.min(rows, plan.getValue().size());
        }
        return done == planned
                ? Optional.empty()
                : Optional.of("Unfinished run: " + Numbers.whole(done) + " of " + (estimated ? "at least " : "")
                        + Numbers.count(planned, "row") + (estimated ? "." : " (" + 100 * done / planned + "%)."));
    }

    /** Format 1 does not tell its plan. But an algorithm that ran on a map was to run all its queries, in each repeat. */
    private static long leastPlanned(Measurements all, LongSet runs, int repeats) {
        var rows = new BitSet();
        runs.forEach((long key) -> rows.set((int) (key >> Integer.SIZE)));
        Cases cases = all.cases();
        return rows.stream()
                .boxed()
                .collect(Collectors.groupingBy(
                        row -> List.of(cases.setting(row), all.map(row), all.text(row, Column.SET))))
                .values()
                .stream()
                .mapToLong(block -> repeats
                        * block.stream().map(cases::caseOf).distinct().count()
                        * block.stream().map(cases::label).distinct().count())
                .sum();
    }
}
