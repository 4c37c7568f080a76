package org.fringelab.verify.laws;

import static org.fringelab.search.Space.NO_ARC;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.fringelab.search.Estimator;
import org.fringelab.search.Query;
import org.fringelab.search.Space;

/**
 * The states at which a heuristic or a space is examined: those nearest the goal, those where the estimate climbs
 * fastest from it, and those of a greedy search from the start. Any path among them refutes a greater estimate, however
 * far it leads beyond the oracle's reach.
 */
final class Neighbourhood {
    private static final int MOST_ARCS = 1_000_000;

    private record Keyed(long key, long state) {}

    private final Space space;
    private final long goal;
    private final Set<Long> expanded = new LinkedHashSet<>();

    /** For each state, the parents that were expanded, with their arcs' costs. */
    private final Map<Long, List<Keyed>> parents = new HashMap<>();

    /** Expands up to {@code each} states of each of the three sorts. */
    Neighbourhood(Space space, Estimator h, Query query, int each) {
        this.space = space;
        goal = query.goal();
        long[] order = {0};
        explore(goal, each, state -> order[0]++);
        explore(goal, each, state -> -h.estimate(state, goal));
        explore(query.start(), each, state -> h.estimate(state, goal));
    }

    Set<Long> states() {
        return expanded;
    }

    /** Returns the cost of the cheapest path to the goal that was seen from each state, the least first. */
    Map<Long, Long> costsToGoal() {
        var costs = new LinkedHashMap<Long, Long>();
        for (PriorityQueue<Keyed> open = queue(goal); !open.isEmpty(); ) {
            Keyed next = open.remove();
            if (costs.putIfAbsent(next.state, next.key) == null) {
                for (Keyed parent : parents.getOrDefault(next.state, List.of())) {
                    open.add(new Keyed(next.key + parent.key, parent.state));
                }
            }
        }
        return costs;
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

    private void explore(long root, int most, LongUnaryOperator key) {
        var seen = new HashSet<>(Set.of(root));
        PriorityQueue<Keyed> open = queue(root);
        for (int count = 0; count < most && !open.isEmpty(); count++) {
            long state = open.remove().state;
            boolean isNew = expanded.add(state);
            List<Long> children = children(space, state);
            long arc = space.firstArc(state);
            for (long child : children) {
                if (isNew && arc != NO_ARC) {
                    parents.computeIfAbsent(child, none -> new ArrayList<>())
                            .add(new Keyed(space.cost(state, arc), state));
                    arc = space.nextArc(arc);
                }
                if (seen.add(child)) {
                    SpaceLaws.requireState(space, child);
                    open.add(new Keyed(key.applyAsLong(child), child));
                }
            }
        }
    }

    private static PriorityQueue<Keyed> queue(long first) {
        var queue = new PriorityQueue<>(Comparator.comparingLong(Keyed::key));
        queue.add(new Keyed(0, first));
        return queue;
    }
}
