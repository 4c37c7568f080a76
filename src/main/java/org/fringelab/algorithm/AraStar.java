package org.fringelab.algorithm;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.fringelab.search.CostFactor;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Frontier;
import org.fringelab.search.Option;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.NodeTable;
import org.fringelab.search.collect.OpenList;
import org.fringelab.search.collect.Ties;

/**
 * ARA* (Likhachev, Gordon and Thrun, 2003): a series of weighted A* searches with a falling weight, each of which goes on
 * from the last and expands no node twice. It reports each better path.
 *
 * <p>Unless a limit ends it, its last path is a least-cost one under any admissible heuristic.
 *
 * @param weight the first search's factor on h
 * @param decrement what the weight falls by after each search
 */
public record AraStar(
        @Option("the first search's factor on h") double weight,

        @Option("what the weight falls by after each search")
        double decrement)
        implements Strategy {
    private static final int MOST_SEARCHES = 10_000;

    /** Refuses a weight below 1, or a decrement that would need over 10,000 searches. */
    public AraStar {
        Weight.check(weight);
        if (!(decrement > 0 && decrement * MOST_SEARCHES >= weight - 1)) {
            throw new IllegalArgumentException(
                    "decrement must bring the weight to 1 within " + MOST_SEARCHES + " steps");
        }
    }

    /** From weight 2, in steps of 0.2. */
    public AraStar() {
        this(2, 0.2);
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return new Repairing(space, h, weight, decrement);
    }

    private static final class Repairing implements Solver {
        private final Space space;
        private final Estimator h;
        private final double firstWeight;
        private final double decrement;
        private final NodeTable nodes;
        private final OpenList open;

        /** The nodes that the current search has expanded. */
        private final BitSet closed = new BitSet();

        /** Those of them that have been improved since, by their f without the weight. */
        private final OpenList inconsistent;

        Repairing(Space space, Estimator h, double firstWeight, double decrement) {
            this.space = space;
            this.h = h;
            this.firstWeight = firstWeight;
            this.decrement = decrement;
            nodes = new NodeTable(space);
            open = OpenList.heap(space, Ties.NEWEST);
            inconsistent = OpenList.heap(space, Ties.NEWEST);
        }

        @Override
        public Optional<Route> solve(Search search) {
            open.clear();
            inconsistent.clear();
            inconsistent.push(nodes.start(search.start()), h.estimate(search.start(), search.goal()), 0);
            int goal = nodes.node(search.goal());
            Route best = null;
            for (int round = 0; ; round++) {
                var weight = new CostFactor(Math.max(1, firstWeight - round * decrement));
                inconsistent.moveTo(open, nodes, node -> nodes.g(node) + weight.times(estimate(search, node)));
                closed.clear();
                search.iterate(open.leastF(nodes));
                improvePath(search, goal, weight);
                if (nodes.g(goal) == INFINITY) {
                    return Optional.empty();
                }
                Route route = nodes.route(goal);
                if (best == null || route.cost() < best.cost()) {
                    best = route;
                    search.improve(best);
                }
                open.moveTo(inconsistent, nodes, node -> nodes.g(node) + estimate(search, node));
                if (best.cost() <= inconsistent.leastF(nodes)) {
                    return Optional.of(best);
                }
            }
        }

        private long estimate(Search search, int node) {
            return h.estimate(nodes.state(node), search.goal());
        }

        private void improvePath(Search search, int goal, CostFactor weight) {
            while (open.leastF(nodes) < nodes.g(goal)) {
                int node = open.pop(nodes);
                search.visit();
                // An entry from before the node was improved may outlive the expansion that it was pushed again for.
                if (!closed.get(node)) {
                    closed.set(node);
                    expand(search, node, weight);
                }
            }
        }

        private void expand(Search search, int node, CostFactor weight) {
            long state = nodes.state(node);
            long g = nodes.g(node);
            long stateH = h.estimate(state, search.goal());
            for (long arc = nodes.expand(node, search); arc != NO_ARC; arc = space.nextArc(arc)) {
                search.generate();
                long childState = space.target(state, arc);
                long childG = g + space.cost(state, arc);
                int child = nodes.node(childState);
                if (nodes.improve(child, childG, node)) {
                    long childH = h.update(state, stateH, arc, childState, search.goal());
                    long childF = childG + weight.times(childH);
                    if (closed.get(child)) {
                        inconsistent.push(child, childG + childH, childG);
                    } else {
                        open.push(child, childF, childG);
                    }
                    search.reach(state, childState, childG, childF);
                }
            }
        }

        @Override
        public List<Frontier> frontier(int most) {
            return List.of(open.frontier("open", nodes, most), inconsistent.frontier("inconsistent", nodes, most));
        }

        @Override
        public Footprint footprint() {
            return nodes.footprint().plusBytes(open.bytes() + inconsistent.bytes() + closed.length() / Byte.SIZE);
        }
    }
}
