package org.fringelab.search.collect;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.search.collect.NodeTable.NONE;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Space;

/**
 * The two node tables of a bidirectional search, and the cheapest path on which they meet. The forward side searches the
 * space from the start, and the backward side its {@linkplain Space#reversed() reverse} from the goal.
 */
public final class TwoWayTable {
    /** Takes each node that a side has opened, to put it on the algorithm's lists. */
    public interface Opener {
        /** Takes a node with its cost and its estimate towards the side's target, and returns the f to show for it. */
        long open(Side side, int node, long g, long h);
    }

    private final Side forward;
    private final Side backward;
    private final Opener opener;
    private long bestCost;
    private long meeting;

    /** Makes the tables for a space that has no {@link #objection}. */
    public TwoWayTable(Space space, Estimator h, Opener opener) {
        this.opener = opener;
        forward = new Side(space, h, false);
        backward = new Side(space.reversed().orElseThrow(), h.reversed(), true);
    }

    /** Says why a space cannot be searched from both ends, for {@link org.fringelab.search.Strategy#objection(Space)}. */
    public static Optional<String> objection(Space space) {
        return space.reversed().isPresent()
                ? Optional.empty()
                : Optional.of("a bidirectional search needs one goal, and a space that offers its reverse arcs");
    }

    /** Forgets the last query, and opens the two ends. Clear the lists first. */
    public void start(Search search) {
        meeting = search.start();
        bestCost = search.start() == search.goal() ? 0 : INFINITY;
        forward.target = search.goal();
        backward.target = search.start();
        if (backward.estimate(search.start()) != 0) {
            throw new IllegalArgumentException("the heuristic ignores its goal, so it cannot aim at the start, as a"
                    + " bidirectional search needs: it gives more than 0 from the start to itself");
        }
        forward.start(search.start());
        backward.start(search.goal());
    }

    /** Returns the side that searches from the start. */
    public Side forward() {
        return forward;
    }

    /** Returns the side that searches from the goal. */
    public Side backward() {
        return backward;
    }

    /** Returns the cost of the cheapest path found, or infinity. */
    public long bestCost() {
        return bestCost;
    }

    /** Returns the cheapest path found. */
    public Optional<Route> best() {
        if (bestCost == INFINITY) {
            return Optional.empty();
        }
        Route there = forward.nodes.route(forward.nodes.find(meeting));
        Route back = backward.nodes.route(backward.nodes.find(meeting));
        long[] states = Arrays.copyOf(there.states(), there.moves() + back.moves() + 1);
        int at = states.length;
        for (long state : back.states()) {
            states[--at] = state;
        }
        return Optional.of(new Route(there.cost() + back.cost(), states));
    }

    /** Returns what both tables have held. A state that both sides expand is no re-expansion. */
    public Footprint footprint() {
        Footprint one = forward.nodes.footprint();
        Footprint other = backward.nodes.footprint();
        return new Footprint(
                one.peakNodes() + other.peakNodes(),
                one.bytes() + other.bytes(),
                OptionalLong.of(one.reexpanded().orElse(0) + other.reexpanded().orElse(0)));
    }

    /** The search in one direction. */
    public final class Side {
        private final Space space;
        private final Estimator h;
        private final NodeTable nodes;
        private final boolean isBackward;
        private long target;

        private Side(Space space, Estimator h, boolean isBackward) {
            this.space = space;
            this.h = h;
            this.isBackward = isBackward;
            nodes = new NodeTable(space);
            nodes.prefetchOnlyAbove(Integer.MAX_VALUE);
        }

        private void start(long origin) {
            opener.open(this, nodes.start(origin), 0, estimate(origin));
        }

        /** Returns this side's table. */
        public NodeTable nodes() {
            return nodes;
        }

        /** Returns the other side. */
        public Side opposite() {
            return isBackward ? forward : backward;
        }

        /** Returns the first value on the forward side, and the second on the backward side. */
        public <T> T pick(T ifForward, T ifBackward) {
            return isBackward ? ifBackward : ifForward;
        }

        /** Returns a lower bound on the cost between the state and the end that this side heads for. */
        public long estimate(long state) {
            return h.estimate(state, target);
        }

        /**
         * Tells whether a cheaper path than the best may lead through the node: its f is below that cost, and the other side
         * has not expanded it. The second test is sound only under a consistent heuristic.
         */
        public boolean mayHelp(int node) {
            if (bestCost == INFINITY) {
                return true;
            }
            long state = nodes.state(node);
            int twin = opposite().nodes.find(state);
            return nodes.g(node) + estimate(state) < bestCost
                    && (twin == NONE || !opposite().nodes.isClosed(twin));
        }

        /** Expands an open node. It opens each child that it improves, and notes where one meets the other side. */
        public void expand(int node, Search search) {
            NodeTable others = opposite().nodes;
            long state = nodes.state(node);
            long g = nodes.g(node);
            long stateH = estimate(state);
            search.turn(isBackward);
            for (long arc = nodes.expand(node, search); arc != NO_ARC; arc = space.nextArc(arc)) {
                search.generate();
                long childState = space.target(state, arc);
                long childG = g + space.cost(state, arc);
                int child = nodes.node(childState);
                if (nodes.improve(child, childG, node)) {
                    long childH = h.update(state, stateH, arc, childState, target);
                    search.reach(state, childState, childG, opener.open(this, child, childG, childH));
                    int twin = others.find(childState);
                    if (twin != NONE && childG + others.g(twin) < bestCost) {
                        bestCost = childG + others.g(twin);
                        meeting = childState;
                        search.meet(meeting, bestCost);
                    }
                }
            }
        }
    }
}
