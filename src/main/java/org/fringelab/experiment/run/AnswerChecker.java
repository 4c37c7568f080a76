package org.fringelab.experiment.run;

import static org.fringelab.search.Space.INFINITY;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.experiment.plan.PlannedQuery;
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

    /**
     * What an answer is held against.
     *
     * @param name the {@code reference} cell
     * @param optimum in units
     */
    private record Reference(String name, OptionalLong optimum) {
        static final Reference NONE = new Reference("", OptionalLong.empty());

        Reference(String name, long optimum) {
            this(name, OptionalLong.of(optimum));
        }
    }

    private final Workload workload;
    private final Space space;
    private final Optima optima;
    private @Nullable Oracle oracle;

    /** Takes the oracle's answers so far, which all checkers of the workload share. */
    AnswerChecker(Workload workload, Space space, Optima optima) {
        this.workload = workload;
        this.space = space;
        this.optima = optima;
    }

    /** Returns the space whose states the paths must be given in. */
    Space space() {
        return space;
    }

    /**
     * Fills in a row's costs, check and reference.
     *
     * @param trusted whether the search is optimal and wholly ours, so that matching a rounded length is proof enough
     * @param remarks takes what the row's message should say
     * @return the search's improving solutions that are legal
     */
    List<Incumbent> judge(int place, Answer answer, Promise promise, boolean trusted, Row row, List<String> remarks) {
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

        Double listed =
                workload.publishedApplies() ? workload.queries().get(place).published() : null;
        PublishedCost published = listed == null ? null : new PublishedCost(listed, space.unit());
        boolean matches = published != null && answer.finished() && fault.isEmpty() && published.agrees(cost);
        Reference reference = matches && trusted ? Reference.NONE : proved(place, query);
        if (reference.optimum.isEmpty() && published != null) {
            OptionalLong standing = matches ? OptionalLong.of(cost) : published.unlessRefuted(walked);
            reference = standing.isPresent() ? new Reference(PUBLISHED, standing) : Reference.NONE;
        }
        OptionalLong optimum = reference.optimum;
        Check check = fault.isPresent()
                ? Check.INVALID_PATH
                : answer.status()
                        .map(status -> Check.of(status, cost, optimum, promise))
                        .orElse(Check.UNCHECKED);
        row.set(Column.CHECK, check.toString())
                .set(Column.REFERENCE, reference.name)
                .setCost(Column.COST, shown(cost))
                .setCost(Column.OPTIMAL_COST, shown(optimum.orElse(INFINITY)));
        remarks.add(fault.orElse(published == null ? "" : published.remark(optimum.orElse(walked))));
        return solutions;
    }

    /** Returns a query with its optimum, where that is known, for a file that another program reads. */
    Listed listed(int place) {
        PlannedQuery query = workload.queries().get(place);
        if (workload.publishedApplies() && query.published() != null) {
            return new Listed(query.instance(), queryAt(place), query.published());
        }
        OptionalLong optimum = optimum(place);
        return new Listed(query.instance(), queryAt(place), optimum.isPresent() ? shown(optimum.getAsLong()) : null);
    }

    private Optional<String> fault(Query query, Route route) {
        return PathChecker.fault(space, query.start(), query.goal(), route);
    }

    Query queryAt(int place) {
        return workload.queries().get(place).in(space);
    }

    /** Asks the oracle, unless a checker has done so before. Empty means that it gave up. */
    OptionalLong optimum(int place) {
        return optima.computeIfAbsent(place, () -> {
            if (oracle == null) {
                oracle = new Oracle(space, workload.oracleBudget());
            }
            Query query = queryAt(place);
            return oracle.cost(query.start(), query.goal());
        });
    }

    private Reference proved(int place, Query query) {
        OptionalLong optimum = optimum(place);
        if (optimum.isPresent()) {
            return new Reference("oracle", optimum);
        }
        return space.provesUnreachable(query.start(), query.goal()) ? new Reference("proof", INFINITY) : Reference.NONE;
    }

    /** Returns a cost as users see it. */
    double shown(long cost) {
        return cost == INFINITY ? Double.POSITIVE_INFINITY : (double) cost / space.unit();
    }
}
