package org.fringelab.report.prose;

import java.util.ArrayList;
import java.util.List;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.io.Numbers;
import org.fringelab.results.Column;
import org.fringelab.results.ForeignRuns;

/** What the rows of the outside programs in a sweep rest on. */
final class ProgramRows {
    private ProgramRows() {}

    static boolean include(Results results, int row) {
        return results.text(row, Column.STRATEGY).startsWith(ForeignRuns.PROGRAM);
    }

    /** Says whose figures they are, and what was checked of each program. */
    static List<String> sentences(Results results) {
        Slice all = results.byAlgorithm().all().where(row -> include(results, row));
        if (all.size() == 0) {
            return List.of();
        }
        var sentences = new ArrayList<>(List.of("The times and counters of " + Words.list(List.copyOf(all.algorithms()))
                + " are each outside program's own report, from processes that took turns with the other algorithms."));
        for (String label : all.algorithms()) {
            Slice answers =
                    all.of(label).where(row -> results.text(row, Column.STATUS).equals(Outcome.SOLVED.cell()));
            int paths = answers.where(row -> results.number(row, Column.PATH_LENGTH) >= 0)
                    .size();
            int costs = answers.where(
                            row -> !results.text(row, Column.REFERENCE).isEmpty())
                    .size();
            if (answers.size() > 0) {
                sentences.add("Of " + Numbers.count(answers.size(), "solution") + " by " + label + ", "
                        + share(paths, answers) + " came with a path, which "
                        + (paths == 0 ? "leaves its paths unchecked" : "was walked arc by arc") + ", and "
                        + share(costs, answers) + " had the cost checked.");
            }
        }
        return sentences;
    }

    private static String share(int part, Slice whole) {
        return part == 0 ? "none" : part == whole.size() ? "all" : Numbers.whole(part);
    }
}
