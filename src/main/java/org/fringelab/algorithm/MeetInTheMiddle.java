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
import org.fringelab.search.collect.NodeTable;
import org.fringelab.search.collect.OpenList;
import org.fringelab.search.collect.Ties;
import org.fringelab.search.collect.TwoWayTable;
import org.fringelab.search.collect.TwoWayTable.Side;

/**
 * MM (Holte, Felner, Sharon, Sturtevant and Chen, 2017): searches from both ends, and always expands the node with the
 * least priority max(f, 2g + ε), where ε is the space's {@linkplain Space#minArcCost() least arc cost}.
 *
 * <p>Neither side passes the middle of a least-cost path. It returns such a path under any admissible heuristic.
 */
public record MeetInTheMiddle() implements Strategy {
    @Override
    public Optional<String> objection(Space space) {
        return TwoWayTable.objection(space);
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return new Meeting(space, h);
    }

    /** One side's open nodes. The orders by f and g serve only to stop sooner, so they begin when the sides have met. */
    private record OpenOrders(OpenList byPriority, OpenList byF, OpenList byG) {
        OpenOrders(Space space) {
            this(
                    OpenList.buckets(space, Ties.NEWEST),
                    OpenList.buckets(space, Ties.NEWEST),
                    OpenList.buckets(space, Ties.NEWEST));
        }

        void clear() {
            byPriority.clear();
            byF.clear();
            byG.clear();
        }

        void orderAll(Side side) {
            NodeTable nodes = side.nodes();
            byPriority.copyTo(byF, nodes, node -> nodes.g(node) + side.estimate(nodes.state(node)));
            byPriority.copyTo(byG, nodes, nodes::g);
        }

        long bytes() {
            return byPriority.bytes() + byF.bytes() + byG.bytes();
        }
    }

    private static final class Meeting implements Solver {
        private final long epsilon;
        private final TwoWayTable table;
        private final OpenOrders forward;
        private final OpenOrders backward;
        private boolean met;

        Meeting(Space space, Estimator h) {
            epsilon = space.minArcCost();
            table = new TwoWayTable(space, h, this::open);
            forward = new OpenOrders(space);
            backward = new OpenOrders(space);
        }

        @Override
        public Optional<Route> solve(Search search) {
            forward.clear();
            backward.clear();
            met = false;
            table.start(search);
            NodeTable fromStart = table.forward().nodes();
            NodeTable fromGoal = table.backward().nodes();
            while (true) {
                long forwardPriority = forward.byPriority.leastF(fromStart);
                long backwardPriority = backward.byPriority.leastF(fromGoal);
                long lowerBound = Math.min(forwardPriority, backwardPriority);
                if (!met && table.bestCost() < INFINITY) {
                    met = true;
                    forward.orderAll(table.forward());
                    backward.orderAll(table.backward());
                }
                if (met) {
                    long leastF = Math.max(forward.byF.leastF(fromStart), backward.byF.leastF(fromGoal));
                    long leastG = forward.byG.leastF(fromStart) + backward.byG.leastF(fromGoal) + epsilon;
                    lowerBound = Math.max(lowerBound, Math.max(leastF, leastG));
                }
                if (table.bestCost() <= lowerBound || Math.max(forwardPriority, backwardPriority) == INFINITY) {
                    return table.best();
                }
                search.lowerBound(lowerBound);
                search.visit();
                Side side = forwardPriority <= backwardPriority ? table.forward() : table.backward();
                side.expand(side.pick(forward, backward).byPriority.pop(side.nodes()), search);
            }
        }

        private long open(Side side, int node, long g, long h) {
            OpenOrders open = side.pick(forward, backward);
            long priority = Math.max(g + h, 2 * g + epsilon);
            open.byPriority.push(node, priority, g);
            if (met) {
                open.byF.push(node, g + h, g);
                open.byG.push(node, g, g);
            }
            return priority;
        }

        @Override
        public List<Frontier> frontier(int most) {
            return List.of(
                    forward.byPriority.frontier("forward", table.forward().nodes(), most),
                    backward.byPriority.frontier("backward", table.backward().nodes(), most));
        }

        @Override
        public Footprint footprint() {
            return table.footprint().plusBytes(forward.bytes() + backward.bytes());
        }
    }
}
