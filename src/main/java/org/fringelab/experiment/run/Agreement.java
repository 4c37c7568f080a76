package org.fringelab.experiment.run;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.fringelab.results.Check;
import org.fringelab.results.Column;
import org.fringelab.results.ForeignRuns;
import org.fringelab.results.Promise;
import org.fringelab.results.Row;
import org.fringelab.search.Status;

/**
 * Checks the answers that had no other reference against each other. A cost counts as the optimum when no legal path is
 * cheaper and two independent optimal searches give it. A cheaper legal path proves an answer wrong all by itself.
 */
final class Agreement {
    private static final String NAME = "agreement";
    private static final int FEWEST_DIGITS_KEPT = 8;

    /**
     * The search that gave a row.
     *
     * @param space is the same for rows on one space under the same costs
     * @param strategy the algorithm's class, or that of all plug-ins: users copy one variant to make the next
     * @param usersHeuristic whether a user wrote any part of the heuristic, which may then overestimate
     */
    record Witness(String space, Class<?> strategy, boolean usersHeuristic, Promise promise) {
        boolean isIndependentOf(Witness other) {
            return !strategy.equals(other.strategy) && !(usersHeuristic && other.usersHeuristic);
        }
    }

    private static final class Evidence {
        double least = Double.POSITIVE_INFINITY;
        final Set<Witness> witnesses = new HashSet<>();

        boolean isAgreed() {
            return witnesses.stream().anyMatch(one -> witnesses.stream().anyMatch(one::isIndependentOf));
        }
    }

    private final Function<Row, Witness> witnessOf;
    private final Map<List<String>, Evidence> byQuery = new HashMap<>();

    Agreement(Function<Row, Witness> witnessOf) {
        this.witnessOf = witnessOf;
    }

    /** Takes a row as evidence. The best path at a limit is no answer, but it refutes any dearer one. */
    void add(Row row) {
        if (!isOpen(row)) {
            return;
        }
        Evidence evidence = byQuery.computeIfAbsent(key(row), unused -> new Evidence());
        if (lacksPath(row)) {
            return;
        }
        double cost = cost(row, Column.COST, evidence.least);
        if (cost < evidence.least) {
            evidence.least = cost;
            evidence.witnesses.clear();
        }
        Witness witness = witnessOf.apply(row);
        Status status = row.status().orElse(null);
        if (cost == evidence.least
                && witness.promise.bound() == 1
                && (status == Status.SOLVED || status == Status.UNREACHABLE)) {
            evidence.witnesses.add(witness);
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
        boolean agreed = evidence.isAgreed();
        Check check = against(evidence.least, row);
        boolean settled = agreed || (check.isWrong() && check != Check.INVALID_PATH);
        return row.set(Column.CHECK, (settled ? check : against(Double.NaN, row)).toString())
                .set(Column.REFERENCE, settled ? NAME : "")
                .setCost(Column.OPTIMAL_COST, agreed ? evidence.least : Double.NaN);
    }

    private Check against(double optimum, Row row) {
        Promise promise = witnessOf.apply(row).promise;
        return row.status()
                .map(status -> lacksPath(row)
                        ? Check.ofRounded(status, row.number(Column.COST), optimum, promise)
                        : Check.of(status, cost(row, Column.COST, optimum), optimum, promise))
                .orElse(Check.UNCHECKED);
    }

    /** An outside program may give a cost alone, which is rounded and proves nothing. */
    private static boolean lacksPath(Row row) {
        return row.get(Column.STRATEGY).startsWith(ForeignRuns.PROGRAM)
                && row.has(Column.COST)
                && !row.has(Column.PATH_LENGTH);
    }

    /** Returns a cost, or the other if they differ only in digits that a spreadsheet has cut from one of them. */
    private static double cost(Row row, Column column, double other) {
        double cost = row.has(column) ? row.number(column) : Double.POSITIVE_INFINITY;
        if (cost == other || !Double.isFinite(cost + other)) {
            return cost;
        }
        BigDecimal one = BigDecimal.valueOf(cost).stripTrailingZeros();
        BigDecimal two = BigDecimal.valueOf(other).stripTrailingZeros();
        int decimals = Math.min(one.scale(), two.scale());
        boolean cut = decimals > 0 && Math.min(one.precision(), two.precision()) >= FEWEST_DIGITS_KEPT;
        return cut && one.subtract(two).abs().compareTo(BigDecimal.valueOf(1, decimals)) < 0 ? other : cost;
    }

    private static boolean isOpen(Row row) {
        return (!row.has(Column.REFERENCE) || row.get(Column.REFERENCE).equals(NAME))
                && row.check() != Check.INVALID_PATH
                && !row.get(Column.STATUS).equals(Row.INVALID_QUERY);
    }

    /** A row that matched its file's length, or did not undercut it, was judged without the other rows' paths. */
    private static boolean refutesPublished(Evidence evidence, Row row) {
        return row.get(Column.REFERENCE).equals(AnswerChecker.PUBLISHED)
                && row.check() != Check.INVALID_PATH
                && evidence.least < cost(row, Column.OPTIMAL_COST, evidence.least);
    }

    private List<String> key(Row row) {
        return List.of(witnessOf.apply(row).space, row.get(Column.INSTANCE));
    }
}
