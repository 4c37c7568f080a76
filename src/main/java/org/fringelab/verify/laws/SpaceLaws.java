package org.fringelab.verify.laws;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.MAX_COST;
import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.verify.laws.Law.REPEATABILITY;
import static org.fringelab.verify.laws.Law.SPACE_CONTRACT;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;
import org.fringelab.verify.PathChecker;
import org.fringelab.verify.laws.CaseRun.Ending;
import org.fringelab.verify.samples.Sample.Input;

/** The properties of a domain: what its space declares is true, and its own heuristic is admissible. */
public final class SpaceLaws {
    private static final int STATES = 20;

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
            // Estimates that mean nothing spread the states, and rely on none of the domain's.
            Estimator scattered = (state, goal) -> ((state + query.start()) * 0x9E37_79B9_7F4A_7C15L) >>> 8;
            for (long state : new Neighbourhood(space, scattered, query, STATES).states()) {
                trial.begin(new Query(state, query.goal()));
                checkArcs(space, state);
                reversed.ifPresent(back -> {
                    checkTurned(space, back, state);
                    checkTurned(back, space, state);
                });
            }
            trial.begin(query);
            checkReachability(input, query);
        }
        trial.checked(SPACE_CONTRACT);
        if (HeuristicLaws.check(input.heuristic(), input, trial) == Ending.UNDECIDED) {
            trial.remark("no path to the goal was seen, so no estimate could be held against one.");
        }
        return Ending.PASSED;
    }

    private static void checkArcs(Space space, long state) {
        String name = space.format(state);
        SPACE_CONTRACT.require(
                !(space instanceof WideSpace wide) || wide.parse(name) == state,
                "its text does not tell states apart: %s reads back as another state",
                name);
        List<Long> children = Neighbourhood.children(space, state);
        for (long arc = space.firstArc(state); arc != NO_ARC; arc = space.nextArc(arc)) {
            long cost = space.cost(state, arc);
            SPACE_CONTRACT.require(cost >= 0 && cost < MAX_COST, "an arc from %s costs %d units", name, cost);
            SPACE_CONTRACT.require(
                    space.maxArcCost() == 0 || cost <= space.maxArcCost(),
                    "an arc from %s costs %d units, more than maxArcCost()",
                    name,
                    cost);
            SPACE_CONTRACT.require(
                    cost >= space.minArcCost(), "an arc from %s costs %d units, less than minArcCost()", name, cost);
            checkOnwardArcs(space, state, arc);
            SPACE_CONTRACT.require(
                    cost > 0 || !space.avoidingParentSuffices(),
                    "an arc from %s costs nothing, so avoidingParentSuffices() must be false",
                    name);
        }
        REPEATABILITY.require(
                children.equals(Neighbourhood.children(space, state)), "the arcs of %s change between walks", name);
    }

    private static void checkOnwardArcs(Space space, long state, long arrival) {
        long child = space.target(state, arrival);
        var missed = new HashSet<>(Neighbourhood.children(space, child));
        missed.remove(state);
        for (long arc = space.firstOnwardArc(child, arrival); arc != NO_ARC; arc = space.nextArc(arc)) {
            missed.remove(space.target(child, arc));
        }
        SPACE_CONTRACT.require(
                missed.isEmpty(),
                "firstOnwardArc leaves out an arc from %s that does not lead back",
                space.format(child));
    }

    private static void checkTurned(Space space, Space back, long state) {
        for (long child : Neighbourhood.children(space, state)) {
            SPACE_CONTRACT.require(
                    PathChecker.cheapestArc(space, state, child) == PathChecker.cheapestArc(back, child, state),
                    "%s on the arc between %s and %s",
                    space == back
                            ? "it declares that every move can be undone at the same cost, but the space and reversed() differ"
                            : "the space and reversed() differ",
                    space.format(state),
                    space.format(child));
        }
    }

    private static void checkReachability(Input input, Query query) {
        Space space = input.space();
        if (space.provesUnreachable(query.start(), query.goal())) {
            SPACE_CONTRACT.require(
                    input.oracle().cost(query.start(), query.goal()).orElse(INFINITY) == INFINITY,
                    "provesUnreachable() is true, but there is a path");
        } else if (space.avoidingParentSuffices()) {
            SPACE_CONTRACT.require(
                    input.oracle().cost(query.start(), query.goal()).orElse(0) != INFINITY,
                    "there is no path, which provesUnreachable() must tell if avoidingParentSuffices()");
        }
    }

    static void requireState(Space space, long state) {
        SPACE_CONTRACT.require(
                space.size() == 0 || (state >= 0 && state < space.size()),
                "state %d lies outside size(), which is %d",
                state,
                space.size());
    }
}
