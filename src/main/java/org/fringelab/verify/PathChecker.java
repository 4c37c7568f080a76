package org.fringelab.verify;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.fringelab.search.Query;
import org.fringelab.search.Route;
import org.fringelab.search.Space;

/** Walks a path arc by arc and sums its cost, trusting nothing that its finder says. */
public final class PathChecker {
    /** Choosing among parallel arcs is subset sum, so past this many totals any cost within their range counts. */
    private static final int MOST_TOTALS = 4096;

    private PathChecker() {}

    /** Says what is wrong with the route, or returns empty if it leads from start to goal at the cost that it claims. */
    public static Optional<String> fault(Space space, long start, long goal, Route route) {
        long[] states = route.states();
        if (states.length == 0) {
            return Optional.of("the path holds no state");
        }
        if (states[0] != start) {
            return Optional.of("the path begins at " + Spelling.state(space, states[0]) + ", not at "
                    + Spelling.state(space, start));
        }
        long sum = 0;
        for (int i = 1; i < states.length; i++) {
            long step = Oracle.inSearch(
                    space, new Query(states[i - 1], states[i]), arc -> cheapestArc(space, arc.start(), arc.goal()));
            if (step == INFINITY) {
                return Optional.of("no arc leads from " + Spelling.state(space, states[i - 1]) + " to "
                        + Spelling.state(space, states[i]));
            }
            sum = Math.min(INFINITY, sum + step);
        }
        long end = states[states.length - 1];
        if (end != goal) {
            return Optional.of(
                    "the path ends at " + Spelling.state(space, end) + ", not at " + Spelling.state(space, goal));
        }
        if (sum != route.cost() && !parallelArcsAdd(space, states, route.cost() - sum)) {
            return Optional.of("the path costs " + Spelling.cost(space, sum) + ", but "
                    + Spelling.cost(space, route.cost()) + " is reported");
        }
        return Optional.empty();
    }

    /** Returns the least cost of an arc between two states, or {@link Space#INFINITY}. */
    public static long cheapestArc(Space space, long from, long to) {
        long least = INFINITY;
        for (long arc = space.firstArc(from); arc != NO_ARC; arc = space.nextArc(arc)) {
            if (space.target(from, arc) == to) {
                least = Math.min(least, space.cost(from, arc));
            }
        }
        return least;
    }

    /** A path that takes a dearer one of parallel arcs is legal, though not the cheapest. */
    private static boolean parallelArcsAdd(Space space, long[] states, long excess) {
        Set<Long> totals = Set.of(0L);
        long most = 0;
        for (int i = 1; i < states.length; i++) {
            long from = states[i - 1];
            long least = cheapestArc(space, from, states[i]);
            long dearest = 0;
            var next = new HashSet<>(totals);
            for (long arc = space.firstArc(from); arc != NO_ARC; arc = space.nextArc(arc)) {
                long extra = space.target(from, arc) == states[i] ? space.cost(from, arc) - least : 0;
                dearest = Math.max(dearest, extra);
                if (extra > 0 && next.size() < MOST_TOTALS) {
                    totals.stream().filter(total -> total + extra <= excess).forEach(total -> next.add(total + extra));
                }
            }
            totals = next;
            most = Math.min(INFINITY, most + dearest);
        }
        return totals.size() < MOST_TOTALS ? totals.contains(excess) : excess <= most;
    }
}
