package org.fringelab.algorithm;

import static org.fringelab.search.Space.INFINITY;

import java.util.List;
import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Frontier;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.OpenList;
import org.fringelab.search.collect.Ties;
import org.fringelab.search.collect.TwoWayTable;
import org.fringelab.search.collect.TwoWayTable.Side;

/**
 * BAE* (Sadhukhan, 2013; as DIBBS, Sewell and Jacobson, 2021): searches from both ends in turn, each by b = f + d, where
 * d is how far a node's g exceeds the opposite heuristic's estimate of it.
 *
 * <p>No path costs less than the mean of the two least b, so it returns a least-cost path. That needs a consistent
 * heuristic; at an arc that shows another, it stops with an error.
 */
public record BaeStar() implements Strategy {
    @Override
    public boolean needsConsistency() {
        return true;
    }

    @Override
    public Optional<String> objection(Space space) {
        return TwoWayTable.objection(space);
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return new Alternation(space, h);
    }

    private static final class Alternation implements Solver {
        private final TwoWayTable table;
        private final OpenList forward;
        private final OpenList backward;
        private long parentB;

        Alternation(Space space, Estimator h) {
            table = new TwoWayTable(space, h, this::open);
            // Along an arc, b rises twice as fast as f.
            long step = 2 * OpenList.longestStep(space);
            forward = OpenList.buckets(space, Ties.HIGH_G, step);
            backward = OpenList.buckets(space, Ties.HIGH_G, step);
        }

        @Override
        public Optional<Route> solve(Search search) {
            forward.clear();
            backward.clear();
            parentB = 0;
            table.start(search);
            for (Side side = table.forward(); ; side = side.opposite()) {
                long forwardB = forward.leastF(table.forward().nodes());
                long backwardB = backward.leastF(table.backward().nodes());
                long lowerBound = (forwardB + backwardB + 1) / 2;
                if (Math.max(forwardB, backwardB) == INFINITY || table.bestCost() <= lowerBound) {
                    return table.best();
                }
                search.lowerBound(lowerBound);
                search.visit();
                OpenList open = side.pick(forward, backward);
                int node = open.pop(side.nodes());
                parentB = open.f();
                if (side.mayHelp(node)) {
                    side.expand(node, search);
                } else {
                    side.nodes().close(node);
                }
            }
        }

        private long open(Side side, int node, long g, long h) {
            long b = g + h + (g - side.opposite().estimate(side.nodes().state(node)));
            if (b < parentB) {
                throw new IllegalArgumentException(
                        "BAE* needs a consistent heuristic, but this one changes along an arc"
                                + " by more than the arc's cost; let its isConsistent return false");
            }
            side.pick(forward, backward).push(node, b, g);
            return b;
        }

        @Override
        public List<Frontier> frontier(int most) {
            return List.of(
                    forward.frontier("forward", table.forward().nodes(), most),
                    backward.frontier("backward", table.backward().nodes(), most));
        }

        @Override
        public Footprint footprint() {
            return table.footprint().plusBytes(forward.bytes() + backward.bytes());
        }
    }
}
