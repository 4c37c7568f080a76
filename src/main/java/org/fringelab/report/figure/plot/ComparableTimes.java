package org.fringelab.report.figure.plot;

import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.results.Manifest;

/** Decides whether the times of several algorithms may stand in one figure. */
final class ComparableTimes {
    private ComparableTimes() {}

    /** Returns time, or expansions if there are no times or they cannot be compared. */
    static Metric usualMetric(Results results, Slice rows, String baseline, boolean relative) {
        return results.timed() && compare(results, rows, baseline, relative) ? Metric.TIME : Metric.EXPANDED;
    }

    /**
     * Tells whether the rows' times can be compared.
     *
     * @param relative whether each is only held against the baseline's time that it is paired with
     */
    static boolean compare(Results results, Slice rows, String baseline, boolean relative) {
        return pair(results, rows, baseline) && (relative || !mixHardware(results, rows, baseline));
    }

    private static boolean pair(Results results, Slice rows, String baseline) {
        boolean oneBatch = results.imports().isEmpty()
                && results.folders().size() == 1
                && results.folders().get(0).manifest().batches().size() == 1;
        return oneBatch
                || rows.algorithms().stream()
                        .allMatch(label -> label.equals(baseline)
                                || rows.pairs(label, baseline, Metric.TIME).withheld() == 0);
    }

    /**
     * A baseline that was timed again beside each algorithm makes every ratio sound, though the algorithms ran on
     * different hardware. It shows in having more times for a query than they have.
     */
    private static boolean mixHardware(Results results, Slice rows, String baseline) {
        long kinds = results.timedBatches().stream()
                .map(Manifest.Batch::machine)
                .distinct()
                .count();
        if (kinds < 2 || results.mixesTimings() || rows.algorithms().size() < 2) {
            return false;
        }
        Slice uneven = rows.with(Outcome.SOLVED).where(row -> {
            int other = results.partner(row, baseline);
            return other >= 0
                    && results.outcome(other) == Outcome.SOLVED
                    && results.repeats(row) > 0
                    && results.repeats(other) != results.repeats(row);
        });
        return uneven.size() > 0;
    }
}
