package org.fringelab.verify.laws;

import static org.fringelab.search.Space.NO_ARC;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.fringelab.search.Query;
import org.fringelab.search.Space;

/** Picks the states at which a heuristic or a space is examined. */
public final class Neighbourhood {
    private static final int NEAREST = 30;
    private static final int WALK = 30;
    private static final int MOST_ARCS = 1_000_000;

    private Neighbourhood() {}

    /** Returns the states nearest each end, and those on a walk from it. The goal's lie within the oracle's reach. */
    static Set<Long> of(Space space, Query query) {
        var states = new LinkedHashSet<Long>();
        for (long end : new long[] {query.goal(), query.start()}) {
            states.addAll(nearest(space, end));
            states.addAll(walk(space, end, WALK, new Random(query.start() ^ query.goal())));
        }
        return states;
    }

    /** Returns the states of a random walk, which a state with no arcs ends early. */
    public static List<Long> walk(Space space, long from, int steps, Random random) {
        var states = new ArrayList<>(List.of(from));
        for (List<Long> next = children(space, from); !next.isEmpty() && states.size() <= steps; ) {
            long state = next.get(random.nextInt(next.size()));
            states.add(state);
            next = children(space, state);
        }
        return states;
    }

    static List<Long> children(Space space, long state) {
        var children = new ArrayList<Long>();
        for (long arc = space.firstArc(state); arc != NO_ARC; arc = space.nextArc(arc)) {
            children.add(space.target(state, arc));
            if (children.size() == MOST_ARCS) {
                throw Law.TERMINATION.broken("the arcs of %s never come to NO_ARC", space.format(state));
            }
        }
        return children;
    }

    private static Set<Long> nearest(Space space, long from) {
        var seen = new LinkedHashSet<>(List.of(from));
        var queue = new ArrayDeque<>(seen);
        while (!queue.isEmpty() && seen.size() < NEAREST) {
            children(space, queue.remove()).stream().filter(seen::add).forEach(queue::add);
        }
        return seen;
    }
}
