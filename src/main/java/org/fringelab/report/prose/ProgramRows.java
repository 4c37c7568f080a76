package org.fringelab.report.prose;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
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
        var sentences = new ArrayList<>(List.of("The times and counters of " + Words.list(all.algorithms())
                + " are each outside program's own report, from processes that took turns with the other algorithms."));
        var alike = new LinkedHashMap<String, List<String>>();
        all.algorithms()
                .forEach(label -> checked(results, all.of(label))
                        .ifPresent(words -> alike.computeIfAbsent(words, unused -> new ArrayList<>())
                                .add(label)));
        alike.forEach((words, labels) -> sentences.add("Of the solutions of " + Words.list(labels) + ", " + words));
        return sentences;
    }

    private static Optional<String> checked(Results results, Slice rows) {
        Slice solved = rows.where(Column.STATUS, Outcome.SOLVED.cell());
        int paths = solved.where(row -> results.number(row, Column.PATH_LENGTH) >= 0)
                .size();
        int costs = solved.size() - solved.where(Column.REFERENCE, "").size();
        return solved.size() == 0
                ? Optional.empty()
                : Optional.of(share(costs, solved) + " had the cost checked, and " + share(paths, solved)
                        + " came with a path" + (paths == 0 ? " to check." : ", which was walked arc by arc."));
    }

    private static String share(int part, Slice whole) {
        return part == 0
                ? "none"
                : part == whole.size() ? "all" : Numbers.whole(part) + " of " + Numbers.whole(whole.size());
    }
}
