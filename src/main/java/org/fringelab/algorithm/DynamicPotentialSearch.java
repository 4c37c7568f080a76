package org.fringelab.algorithm;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.search.collect.NodeTable.NONE;

import java.util.Optional;
import org.fringelab.search.CostFactor;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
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
 * Dynamic Potential Search (Gilon, Felner and Stern, 2016): always expands the open node with the greatest potential
 * (weight × fmin − g) / h, which is the likeliest to lead to a path within the bound. When the least f rises, so do all
 * potentials, and the open list is ordered anew.
 *
 * <p>Under any admissible heuristic, its path costs at most the weight times the optimum.
 *
 * @param weight the bound on the path's cost
 */
public record DynamicPotentialSearch(
        @Option("the path costs at most this factor times the optimum")
        double weight) implements Strategy {
    /** Refuses a weight below 1. */
    public DynamicPotentialSearch {
        Weight.check(weight);
    }

    /** Within twice the optimum. */
    public DynamicPotentialSearch() {
        this(2);
    }

    @Override
    public double bound() {
        return weight;
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return new ByPotential(space, h, weight);
    }

    private static final class ByPotential implements Solver {
        /** The key of a potential of 1, which is the least of a node whose f is within the bound. */
        private static final long ONE = 1L << 52;

        private final Space space;
        private final Estimator h;
        private final CostFactor weight;
        private final NodeTable nodes;
        private final OpenList byF;
        private final OpenList byPotential;
        private long costBound;

        ByPotential(Space space, Estimator h, double weight) {
            this.space = space;
            this.h = h;
            this.weight = new CostFactor(weight);
            nodes = new NodeTable(space);
            byF = OpenList.buckets(space, Ties.NEWEST);
            byPotential = OpenList.heap(space, Ties.NEWEST);
        }

        @Override
        public Optional<Route> solve(Search search) {
            byF.clear();
            byPotential.clear();
            costBound = -1;
            open(nodes.start(search.start()), 0, h.estimate(search.start(), search.goal()));
            while (byF.peek(nodes) != NONE) {
                long newBound = weight.times(byF.f());
                if (newBound > costBound) {
                    costBound = newBound;
                    search.bound(costBound, INFINITY);
                    byPotential.moveTo(
                            byPotential,
                            nodes,
                            node -> key(nodes.g(node), h.estimate(nodes.state(node), search.goal())));
                }
                int node = byPotential.pop(nodes);
                search.visit();
                if (nodes.state(node) == search.goal()) {
                    return Optional.of(nodes.route(node));
                }
                expand(search, node);
            }
            return Optional.empty();
        }

        /** Returns the inverse of the potential, so that the least goes first. */
        private long key(long g, long stateH) {
            if (g + stateH > costBound) {
                return ONE + 1;
            }
            return stateH == 0 ? 0 : (long) ((double) stateH / (costBound - g) * ONE);
        }

        private void open(int node, long g, long stateH) {
            byF.push(node, g + stateH, g);
            byPotential.push(node, key(g, stateH), g);
        }

        private void expand(Search search, int node) {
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
                    open(child, childG, childH);
                    search.reach(state, childState, childG, childG + childH);
                }
            }
        }

        @Override
        public Footprint footprint() {
            return nodes.footprint().plusBytes(byF.bytes() + byPotential.bytes());
        }
    }
}
