package org.fringelab.algorithm;

import java.util.List;
import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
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
 * NBS (Chen, Holte, Zilles and Sturtevant, 2017): always expands both nodes of the pair (u, v) with the least lower bound
 * max(f(u), f(v), g(u) + g(v) + ε), where ε is the space's {@linkplain Space#minArcCost() least arc cost}.
 *
 * <p>It returns a least-cost path under any admissible heuristic. Under a consistent one, its necessary expansions are at
 * most twice those of the best front-to-end search.
 */
public record NearOptimalBidirectional() implements Strategy {
    @Override
    public Optional<String> objection(Space space) {
        return TwoWayTable.objection(space);
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return new PairExpansion(space, h);
    }

    /** One side's open nodes. They wait by f until the lower bound reaches it, and are then ready by g. */
    private record WaitingAndReady(Side side, OpenList waiting, OpenList ready) {
        WaitingAndReady(Side side, Space space) {
            this(side, OpenList.buckets(space, Ties.NEWEST), OpenList.buckets(space, Ties.NEWEST));
        }

        long leastWaitingF() {
            return waiting.leastF(side.nodes());
        }

        long leastReadyG() {
            return ready.leastF(side.nodes());
        }

        /** Makes the first waiting node ready if its f is within the bound. */
        boolean promote(long bound) {
            if (leastWaitingF() > bound) {
                return false;
            }
            int node = waiting.pop(side.nodes());
            ready.push(node, side.nodes().g(node), 0);
            return true;
        }

        void expandFirst(Search search) {
            search.visit();
            side.expand(ready.pop(side.nodes()), search);
        }
    }

    private static final class PairExpansion implements Solver {
        private final long epsilon;
        private final TwoWayTable table;
        private final WaitingAndReady forward;
        private final WaitingAndReady backward;
        private long lowerBound;

        PairExpansion(Space space, Estimator h) {
            epsilon = space.minArcCost();
            table = new TwoWayTable(space, h, this::open);
            forward = new WaitingAndReady(table.forward(), space);
            backward = new WaitingAndReady(table.backward(), space);
        }

        @Override
        public Optional<Route> solve(Search search) {
            for (WaitingAndReady open : List.of(forward, backward)) {
                open.waiting.clear();
                open.ready.clear();
            }
            lowerBound = 0;
            table.start(search);
            while (prepareBestPair()) {
                search.lowerBound(lowerBound);
                forward.expandFirst(search);
                backward.expandFirst(search);
            }
            return table.best();
        }

        /** Raises the lower bound until the first ready nodes are a pair within it. Returns false if none can help. */
        private boolean prepareBestPair() {
            while (lowerBound < table.bestCost()) {
                long pairG = forward.leastReadyG() + backward.leastReadyG() + epsilon;
                if (pairG <= lowerBound) {
                    return true;
                }
                boolean promoted = forward.promote(lowerBound);
                if (!backward.promote(lowerBound) && !promoted) {
                    lowerBound = Math.min(pairG, Math.min(forward.leastWaitingF(), backward.leastWaitingF()));
                }
            }
            return false;
        }

        private long open(Side side, int node, long g, long h) {
            WaitingAndReady open = side.pick(forward, backward);
            if (g + h < lowerBound) {
                open.ready.push(node, g, 0);
            } else {
                open.waiting.push(node, g + h, g);
            }
            return g + h;
        }

        @Override
        public Footprint footprint() {
            return table.footprint()
                    .plusBytes(forward.waiting.bytes() + forward.ready.bytes())
                    .plusBytes(backward.waiting.bytes() + backward.ready.bytes());
        }
    }
}
