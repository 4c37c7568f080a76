package org.fringelab.verify.laws;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.MAX_COST;
import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.verify.laws.Law.REPEATABILITY;
import static org.fringelab.verify.laws.Law.SPACE_CONTRACT;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.verify.Oracle;
import org.fringelab.verify.PathChecker;
import org.fringelab.verify.laws.CaseRun.Ending;
import org.fringelab.verify.samples.Sample.Input;

/** The properties of a domain: what its space declares is true, and its own heuristic is admissible. */
public final class SpaceLaws {
    private SpaceLaws() {}

    public static Ending check(Input input, CaseRun trial) {
        Space space = input.space();
        SPACE_CONTRACT.require(space.unit() >= 1, "unit() is %d, but must be 1 or more", space.unit());
        Optional<String> objection = input.heuristic().objection(space);
        SPACE_CONTRACT.require(objection.isEmpty(), "its own heuristic objects: %s", objection.orElse(""));
        Optional<Space> reversed = space.reversed();
        for (Query query : input.queries()) {
            requireState(space, query.start());
            requireState(space, query.goal());
            for (long state : Neighbourhood.of(space, query)) {
                trial.begin(new Query(state, query.goal()));
                checkArcs(space, state);
                reversed.ifPresent(back -> {
                    checkTurned(space, back, state);
                    checkTurned(back, space, state);
                });
            }
            trial.begin(query);
            checkReachability(space, query);
        }
        return HeuristicLaws.check(input.heuristic(), input, trial);
    }

    private static void checkArcs(Space space, long state) {
        String name = space.format(state);
        List<Long> children = Neighbourhood.children(space, state);
        for (long arc = space.firstArc(state); arc != NO_ARC; arc = space.nextArc(arc)) {
            requireState(space, space.target(state, arc));
            long cost = space.cost(state, arc);
            SPACE_CONTRACT.require(cost >= 0 && cost < MAX_COST, "an arc from %s costs %d units", name, cost);
            SPACE_CONTRACT.require(
                    space.maxArcCost() == 0 || cost <= space.maxArcCost(),
                    "an arc from %s costs %d units, more than maxArcCost()",
                    name,
                    cost);
            SPACE_CONTRACT.require(
                    cost > 0 || !space.avoidingParentSuffices(),
                    "an arc from %s costs nothing, so avoidingParentSuffices() must be false",
                    name);
        }
        REPEATABILITY.require(
                children.equals(Neighbourhood.children(space, state)), "the arcs of %s change between walks", name);
    }

    private static void checkTurned(Space space, Space back, long state) {
        for (long child : Neighbourhood.children(space, state)) {
            SPACE_CONTRACT.require(
                    PathChecker.cheapestArc(space, state, child) == PathChecker.cheapestArc(back, child, state),
                    "the space and reversed() differ on the arc between %s and %s",
                    space.format(state),
                    space.format(child));
        }
    }

    private static void checkReachability(Space space, Query query) {
        OptionalLong optimum = new Oracle(space, CaseRun.ORACLE_BUDGET).cost(query.start(), query.goal());
        if (space.provesUnreachable(query.start(), query.goal())) {
            SPACE_CONTRACT.require(
                    optimum.orElse(INFINITY) == INFINITY, "provesUnreachable() is true, but there is a path");
        } else {
            SPACE_CONTRACT.require(
                    optimum.orElse(0) != INFINITY || !space.avoidingParentSuffices(),
                    "there is no path, which provesUnreachable() must tell if avoidingParentSuffices()");
        }
    }

    private static void requireState(Space space, long state) {
        SPACE_CONTRACT.require(
                space.size() == 0 || (state >= 0 && state < space.size()),
                "state %d lies outside size(), which is %d",
                state,
                space.size());
    }
}
