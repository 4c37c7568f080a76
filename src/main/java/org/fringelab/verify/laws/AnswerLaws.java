package org.fringelab.verify.laws;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.verify.laws.Law.COMPLETENESS;
import static org.fringelab.verify.laws.Law.IMPROVING_SOLUTIONS;
import static org.fringelab.verify.laws.Law.LEGAL_PATHS;
import static org.fringelab.verify.laws.Law.OPTIMALITY;

import java.util.OptionalLong;
import org.fringelab.results.Check;
import org.fringelab.results.Promise;
import org.fringelab.search.Incumbent;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.fringelab.verify.PathChecker;
import org.fringelab.verify.Spelling;

/** Holds one answer to what its algorithm promises. */
record AnswerLaws(Space space, Promise promise, CaseRun trial) {
    /** Checks every path of a result, whether or not a limit ended the search. */
    void checkPaths(Query query, Result result) {
        long best = INFINITY;
        for (Incumbent each : result.solutions()) {
            Route route = each.route();
            requireLegal(query, route);
            if (route.cost() >= best) {
                throw IMPROVING_SOLUTIONS.broken(
                        "it gives a path of cost %s after one of cost %s",
                        Spelling.cost(space, route.cost()), Spelling.cost(space, best));
            }
            best = route.cost();
            trial.checked(IMPROVING_SOLUTIONS);
        }
        result.route().ifPresent(route -> requireLegal(query, route));
    }

    /** Checks the outcome of a search that ended by itself. */
    void checkOutcome(Result result, OptionalLong optimum) {
        COMPLETENESS.require(
                result.status() != Status.GAVE_UP || !promise.complete(), "it gives up, but isComplete() is true");
        Check check = Check.of(result.status(), result.route().map(Route::cost).orElse(INFINITY), optimum, promise);
        COMPLETENESS.require(
                check != Check.MISSED_PATH,
                "it finds no path, but there is one%s",
                promise.complete() ? "" : ". A search that has dropped nodes must call search.giveUp()");
        OPTIMALITY.require(
                check != Check.SUBOPTIMAL,
                "its path costs more than %sthe optimum",
                promise.bound() == 1 ? "" : "the declared " + promise.bound() + " times ");
        if (result.status() == Status.SOLVED && Double.isFinite(promise.bound())) {
            trial.checked(OPTIMALITY);
        }
        if (promise.complete()) {
            trial.checked(COMPLETENESS);
        }
    }

    private void requireLegal(Query query, Route route) {
        trial.found(route);
        PathChecker.fault(space, query.start(), query.goal(), route).ifPresent(fault -> {
            throw LEGAL_PATHS.broken("%s", fault);
        });
        trial.checked(LEGAL_PATHS);
    }
}
