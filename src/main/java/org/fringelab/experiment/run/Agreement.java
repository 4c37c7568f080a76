package org.fringelab.experiment.run;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fringelab.results.Check;
import org.fringelab.results.Column;
import org.fringelab.results.Promise;
import org.fringelab.results.Row;
import org.fringelab.search.Status;

/**
 * Checks the answers that had no other reference against each other. A cost counts as the optimum when no legal path is
 * cheaper and two different optimal algorithms give it. A cheaper legal path proves an answer wrong all by itself.
 */
final class Agreement {
    private static final String NAME = "agreement";

    private static final class Evidence {
        double least = Double.POSITIVE_INFINITY;
        final Set<String> witnesses = new HashSet<>();
    }

    private final Map<List<String>, Evidence> byQuery = new HashMap<>();

    /** Takes a row as evidence. */
    void add(Row row) {
        if (!isOpen(row)) {
            return;
        }
        Evidence evidence = byQuery.computeIfAbsent(key(row), unused -> new Evidence());
        if (hasAnswer(row)) {
            if (cost(row, Column.COST) < evidence.least) {
                evidence.least = cost(row, Column.COST);
                evidence.witnesses.clear();
            }
            if (cost(row, Column.COST) == evidence.least && row.number(Column.BOUND) == 1) {
                evidence.witnesses.add(row.get(Column.STRATEGY));
            }
        }
    }

    boolean isNeeded() {
        return !byQuery.isEmpty();
    }

    /** Sets a row's check anew, once all rows have been added. */
    Row judge(Row row) {
        Evidence evidence = byQuery.get(key(row));
        if (evidence == null || !(isOpen(row) || refutesPublished(evidence, row))) {
            return row;
        }
        boolean agreed = evidence.witnesses.size() >= 2;
        var promise = new Promise(row.number(Column.BOUND), false);
        Check check = row.status()
                .map(status -> Check.of(status, cost(row, Column.COST), evidence.least, promise))
                .filter(verdict -> agreed || verdict.isWrong())
                .orElse(Check.UNCHECKED);
        return row.set(Column.CHECK, check.toString())
                .set(Column.REFERENCE, agreed || check.isWrong() ? NAME : "")
                .setCost(Column.OPTIMAL_COST, agreed ? evidence.least : Double.NaN);
    }

    private static double cost(Row row, Column column) {
        return row.has(column) ? row.number(column) : Double.POSITIVE_INFINITY;
    }

    private static boolean isOpen(Row row) {
        return (row.get(Column.REFERENCE).isEmpty() || row.get(Column.REFERENCE).equals(NAME))
                && !row.get(Column.CHECK).equals(Check.INVALID_PATH.toString())
                && !row.get(Column.STATUS).equals(Row.INVALID_QUERY);
    }

    /** A row that matched its file's length, or did not undercut it, was judged without the other rows' paths. */
    private static boolean refutesPublished(Evidence evidence, Row row) {
        return row.get(Column.REFERENCE).equals(AnswerChecker.PUBLISHED)
                && !row.get(Column.CHECK).equals(Check.INVALID_PATH.toString())
                && evidence.least < cost(row, Column.OPTIMAL_COST);
    }

    private static boolean hasAnswer(Row row) {
        String status = row.get(Column.STATUS);
        return status.equals(Row.spell(Status.SOLVED)) || status.equals(Row.spell(Status.UNREACHABLE));
    }

    /** Only implicit spaces are beyond the oracle, and they have no movement to tell apart. */
    private static List<String> key(Row row) {
        return List.of(row.get(Column.MAP_ID), row.get(Column.QUERY));
    }
}
