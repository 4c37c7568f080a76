package org.fringelab.experiment.run;

import java.io.PrintWriter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.fringelab.io.Numbers;
import org.fringelab.results.Check;
import org.fringelab.results.Column;
import org.fringelab.results.Row;

/** Sums up what went wrong in a folder's rows, whichever run wrote them. */
final class FaultCounts {
    private final Map<String, Long> faults = new TreeMap<>();
    private final Map<String, String> examples = new TreeMap<>();
    private final Set<String> wrongLengths = new HashSet<>();
    private final Set<String> invalidQueries = new HashSet<>();

    /** For each map, its rows whose published length is too short, right, and too long. */
    private final Map<String, long[]> sides = new HashMap<>();

    void count(Row row) {
        Check check = row.check();
        String message = row.get(Column.MESSAGE);
        boolean crashed = row.get(Column.STATUS).equals(Row.ERROR);
        if (crashed || check.isWrong()) {
            String fault = row.get(Column.ALGORITHM) + ": " + (crashed ? Row.ERROR : check);
            faults.merge(fault, 1L, Long::sum);
            examples.putIfAbsent(fault, row.get(Column.QUERY) + (message.isEmpty() ? "" : " (" + message + ")"));
        }
        if (message.contains(AnswerChecker.PUBLISHED_IS_WRONG)) {
            wrongLengths.add(row.get(Column.QUERY));
        }
        // Only a domain with a choice of moves has lengths that may be right for other ones.
        if (row.has(Column.CONNECTIVITY) && row.number(Column.PUBLISHED_COST) > 0 && row.has(Column.OPTIMAL_COST)) {
            int side = (int) Math.signum(row.number(Column.PUBLISHED_COST) - row.number(Column.OPTIMAL_COST));
            sides.computeIfAbsent(row.get(Column.MAP_ID), unused -> new long[3])[
                    message.contains(AnswerChecker.PUBLISHED_IS_WRONG) ? 1 + side : 1]++;
        }
        if (row.get(Column.STATUS).equals(Row.INVALID_QUERY)) {
            invalidQueries.add(row.get(Column.QUERY));
        }
    }

    /** Returns whether no strategy crashed or gave a wrong answer. */
    boolean isClean() {
        return faults.isEmpty();
    }

    void printFaultsOfInputs(PrintWriter err) {
        if (!invalidQueries.isEmpty()) {
            err.printf(
                    Locale.ROOT,
                    "Queries that cannot be searched as their file gives them: %,d (status invalid_query).%n",
                    invalidQueries.size());
        }
        if (!wrongLengths.isEmpty()) {
            boolean otherMoves = sides.values().stream()
                    .anyMatch(rows -> rows[0] + rows[2] > rows[1] && Math.min(rows[0], rows[2]) == 0);
            err.printf(
                    Locale.ROOT,
                    "Queries whose published length is wrong: %,d. %s%n",
                    wrongLengths.size(),
                    otherMoves
                            ? "The lengths seem to assume other moves, such as 4-connected or any-angle ones."
                            : "That is the file's fault, not an algorithm's.");
        }
    }

    void printFaultsOfAlgorithms(PrintWriter err) {
        faults.forEach((fault, rows) -> err.printf(
                Locale.ROOT, "%s in %s, such as %s%n", fault, Numbers.count(rows, "row"), examples.get(fault)));
    }
}
