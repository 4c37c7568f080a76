package org.fringelab.experiment.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.store.PlannedRows;
import org.fringelab.experiment.store.ResultsFolder;
import org.fringelab.results.Column;
import org.fringelab.results.Promise;
import org.fringelab.results.Row;
import org.fringelab.results.RunsWriter;
import org.fringelab.results.Schema;
import org.fringelab.search.Strategy;

/** The last step of a run, which settles what needs all of a folder's rows. */
final class Review {
    private final PlannedRows planned;
    private final Set<String> counters = new HashSet<>();
    private final Map<String, Agreement.Witness> witnesses = new HashMap<>();
    private final Agreement agreement = new Agreement(this::witness);

    /** For each algorithm, the sets of own counters that its rows have. */
    private final Map<String, Set<Set<String>>> touched = new HashMap<>();

    private Review(PlannedRows planned, Schema schema) {
        this.planned = planned;
        schema.ownCounters().forEach(counter -> counters.add(counter.name()));
    }

    /** Checks by agreement, writes 0 where a search never touched a counter of its algorithm, and counts the faults. */
    static FaultCounts of(ResultsFolder folder, PlannedRows planned) throws IOException {
        var review = new Review(planned, folder.schema());
        var counts = new FaultCounts();
        RunsWriter.scan(folder.runs(), row -> {
            review.add(row);
            counts.count(row);
        });
        if (!review.agreement.isNeeded() && review.touched.values().stream().allMatch(sets -> sets.size() == 1)) {
            return counts;
        }
        var judged = new FaultCounts();
        try (var runs = folder.openRuns()) {
            runs.rewrite(
                    row -> {
                        judged.count(review.settle(row));
                        return true;
                    },
                    () -> {});
        }
        return judged;
    }

    private void add(Row row) {
        agreement.add(row);
        if (row.has(Column.EXPANDED)) {
            var own = new TreeSet<>(row.others().keySet());
            own.retainAll(counters);
            touched.computeIfAbsent(row.get(Column.ALGORITHM), unused -> new HashSet<>())
                    .add(own);
        }
    }

    private Row settle(Row row) {
        if (row.has(Column.EXPANDED)) {
            touched.getOrDefault(row.get(Column.ALGORITHM), Set.of()).stream()
                    .flatMap(Set::stream)
                    .filter(counter -> !row.has(counter))
                    .forEach(counter -> row.set(counter, "0"));
        }
        return agreement.judge(row);
    }

    private Agreement.Witness witness(Row row) {
        return witnesses.computeIfAbsent(row.get(Column.FINGERPRINT), unused -> {
            Job job = requireNonNull(planned.jobOf(row));
            Strategy strategy = job.algorithm().create();
            boolean program = job.algorithm().program() != null;
            return new Agreement.Witness(
                    job.workload().fingerprint(),
                    job.algorithm().plugin() == null && !program ? strategy.getClass() : Plugin.class,
                    job.usersHeuristic() || program,
                    Promise.of(strategy));
        });
    }
}
