package org.fringelab.experiment.run;

import static org.fringelab.search.Space.INFINITY;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.experiment.plan.Workload;
import org.fringelab.experiment.run.worker.Answer;
import org.fringelab.family.QueryList.Listed;
import org.fringelab.results.Check;
import org.fringelab.results.Column;
import org.fringelab.results.Promise;
import org.fringelab.results.PublishedCost;
import org.fringelab.results.Row;
import org.fringelab.search.Incumbent;
import org.fringelab.search.Query;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.verify.Oracle;
import org.fringelab.verify.PathChecker;
import org.jspecify.annotations.Nullable;

/** Checks the answers on one space. A verdict depends on that one answer only, so the order of runs cannot change it. */
final class AnswerChecker {
    static final String PUBLISHED = "published";

    private final Workload workload;
    private final Space space;
    private final Map<Integer, OptionalLong> optima;
    private @Nullable Oracle oracle;

    /** Makes its own copy of the space. Takes the oracle's answers so far, which all checkers of the workload share. */
    AnswerChecker(Workload workload, Map<Integer, OptionalLong> optima) {
        this.workload = workload;
        this.space = workload.space().create();
        this.optima = optima;
    }

    /** Returns the space whose states the paths must be given in. */
    Space space() {
        return space;
    }

    /**
     * Fills in a row's costs, check and reference, and adds to its message.
     *
     * @param trusted whether the search is optimal and wholly ours, so that matching a rounded length is proof enough
     * @return the search's improving solutions that are legal
     */
    List<Incumbent> judge(int place, Answer answer, Promise promise, boolean trusted, Row row) {
        Query query = queryAt(place);
        long cost = answer.route().map(Route::cost).orElse(INFINITY);
        Optional<String> fault = answer.route().flatMap(route -> fault(query, route));
        long walked = fault.isEmpty() ? cost : INFINITY;
        var solutions = new ArrayList<Incumbent>();
        for (Incumbent solution : answer.solutions()) {
            Optional<String> own = fault(query, solution.route());
            if (own.isPresent()) {
                fault = fault.or(() -> Optional.of("in an improving solution, " + own.get()));
            } else if (solutions.isEmpty()
                    || solution.route().cost()
                            < solutions.get(solutions.size() - 1).route().cost()) {
                solutions.add(solution);
            }
        }

        Double listed = workload.published(place);
        PublishedCost published = listed == null ? null : new PublishedCost(listed, space.unit());
        boolean matches = published != null && answer.finished() && fault.isEmpty() && published.agrees(cost);
        OptionalLong optimum = OptionalLong.empty();
        String reference = "oracle";
        if (!(matches && trusted)) {
            optimum = optimum(place);
            if (optimum.isEmpty() && space.provesUnreachable(query.start(), query.goal())) {
                optimum = OptionalLong.of(INFINITY);
                reference = "proof";
            }
        }
        if (optimum.isEmpty() && published != null) {
            optimum = matches ? OptionalLong.of(cost) : published.unlessRefuted(walked);
            reference = PUBLISHED;
        }
        Check check = answer.status().isEmpty()
                ? Check.UNCHECKED
                : Check.of(answer.status().get(), cost, optimum, promise);
        row.set(Column.CHECK, (fault.isPresent() ? Check.INVALID_PATH : check).toString())
                .set(Column.REFERENCE, optimum.isPresent() ? reference : "")
                .setCost(Column.COST, shown(cost))
                .setCost(Column.OPTIMAL_COST, shown(optimum.orElse(INFINITY)));
        remark(row, fault.orElse(published == null ? "" : published.remark(optimum.orElse(walked))));
        return solutions;
    }

    static void remark(Row row, String remark) {
        String message = row.get(Column.MESSAGE);
        row.set(Column.MESSAGE, message + (message.isEmpty() || remark.isEmpty() ? "" : "; ") + remark);
    }

    /** Returns a query with its optimum, where that is known, for a file that another program reads. */
    Listed listed(int place) {
        Double cost = workload.published(place);
        if (cost == null && optimum(place).isPresent()) {
            cost = shown(optimum(place).getAsLong());
        }
        return new Listed(workload.queries().get(place).instance(), queryAt(place), cost);
    }

    private Optional<String> fault(Query query, Route route) {
        return PathChecker.fault(space, query.start(), query.goal(), route);
    }

    Query queryAt(int place) {
        return workload.queries().get(place).in(space);
    }

    /** Asks the oracle, unless a checker has done so before. Empty means that it gave up. */
    OptionalLong optimum(int place) {
        // Not computeIfAbsent, which would hold up other threads for the whole search.
        OptionalLong optimum = optima.get(place);
        if (optimum == null) {
            if (oracle == null) {
                oracle = new Oracle(space, workload.oracleBudget());
            }
            Query query = queryAt(place);
            optimum = oracle.cost(query.start(), query.goal());
            optima.put(place, optimum);
        }
        return optimum;
    }

    /** Returns a cost as users see it. */
    double shown(long cost) {
        return cost == INFINITY ? Double.POSITIVE_INFINITY : (double) cost / space.unit();
    }
}
