package org.fringelab.experiment.run;

import static org.fringelab.search.Space.INFINITY;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.experiment.run.worker.Answer;
import org.fringelab.family.Families;
import org.fringelab.io.InputException;
import org.fringelab.io.Numbers;
import org.fringelab.results.Check;
import org.fringelab.results.Column;
import org.fringelab.results.Promise;
import org.fringelab.results.Row;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.fringelab.verify.PathChecker;

/** Puts an outside program's claim, whose cost is rounded and whose path may be missing, through the checks of an answer. */
record ClaimChecker(AnswerChecker checker, Promise promise) {
    /** Fills in the check and the reference of a row that has the claim's cells. */
    void judge(int place, List<String> path, Row row) {
        double cost = row.number(Column.COST);
        if (!path.isEmpty()) {
            walk(place, path, cost, row);
        } else if (Double.isNaN(cost)) {
            judge(place, row.status(), Optional.empty(), row);
        } else {
            // With no answer, the checker only fills in the reference.
            judge(place, Optional.empty(), Optional.empty(), row);
            double optimum = row.has(Column.OPTIMAL_COST) || !row.has(Column.REFERENCE)
                    ? row.number(Column.OPTIMAL_COST)
                    : Double.POSITIVE_INFINITY;
            Check check = !isExact(cost)
                    ? Check.ofRounded(Status.SOLVED, cost, optimum, promise)
                    : cost < optimum
                            ? Check.INVALID_PATH
                            : Double.isNaN(optimum) ? Check.UNCHECKED : Check.of(Status.SOLVED, cost, optimum, promise);
            row.set(Column.CHECK, check.toString()).setCost(Column.COST, cost);
            AnswerChecker.remark(
                    row, check == Check.INVALID_PATH ? "no path costs as little as " + Numbers.exact(cost) : "");
        }
    }

    /** Where all costs are whole, one cannot have been rounded unless that to six digits explains its last zero. */
    private boolean isExact(double cost) {
        return checker.space().unit() == 1 && cost == Math.rint(cost) && (cost < 1e6 || cost % 10 != 0);
    }

    /** Gives the path its exact cost, unless the reported one is further from that than rounding explains. */
    private void walk(int place, List<String> path, double reported, Row row) {
        Space space = checker.space();
        long[] states = {};
        try {
            states = Families.of(space)
                    .instanceFiles()
                    .readPath(space, checker.queryAt(place).start(), path);
        } catch (InputException | IllegalArgumentException unreadable) {
            AnswerChecker.remark(row, String.valueOf(unreadable.getMessage()));
        }
        long walked = 0;
        for (int at = 1; at < states.length; at++) {
            walked = Math.min(INFINITY, walked + PathChecker.cheapestArc(space, states[at - 1], states[at]));
        }
        long cost = Check.differ(reported, checker.shown(walked)) ? Math.round(reported * space.unit()) : walked;
        String message = row.get(Column.MESSAGE);
        var route = new Route(cost, states);
        row.set(Column.PATH_LENGTH, Math.max(0, route.moves()));
        judge(place, row.status(), Optional.of(route), row);
        if (states.length == 0) {
            // The checker's objection to an empty path would add nothing.
            row.set(Column.MESSAGE, message);
        }
    }

    private void judge(int place, Optional<Status> status, Optional<Route> route, Row row) {
        var answer = new Answer(0, status, route, List.of(), Optional.empty(), OptionalLong.empty(), "");
        checker.judge(place, answer, promise, false, row);
    }
}
