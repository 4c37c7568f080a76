package org.fringelab.algorithm;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.MAX_COST;
import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.search.collect.NodeTable.NONE;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Frontier;
import org.fringelab.search.Option;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.FringeList;
import org.fringelab.search.collect.NodeTable;

/**
 * Fringe Search (Björnsson, Enzenberger, Holte and Schaeffer): sweeps an unsorted list from left to right, expands the
 * nodes whose f is within a limit, and raises the limit to the least f that it skipped.
 *
 * <p>At weight 1 it returns a least-cost path under any admissible heuristic. At step 0 it expands nodes in exactly the
 * order of the published pseudocode. With a larger step it makes fewer passes, and may meet the goal by a dearer path
 * first; it then finishes the pass below that path's cost, which proves the best one optimal.
 *
 * @param step the least rise of the limit per pass, as users see costs
 * @param weight the factor on h, and the bound on the path's cost
 * @param reopen whether a cheaper path reopens an expanded node; if not, the bound needs a consistent heuristic
 */
public record FringeSearch(
        @Option("the limit rises by at least this much per iteration")
        double step,

        @Option(Weight.DESCRIPTION) double weight,
        @Option(Weight.REOPEN) boolean reopen)
        implements Strategy {

    /** Refuses a negative step, a weight below 1, or a step without reopening. */
    public FringeSearch {
        Weight.check(weight);
        if (!(step >= 0)) {
            throw new IllegalArgumentException("step must be zero or more, not " + step);
        }
        if (step > 0 && !reopen) {
            throw new IllegalArgumentException(
                    "with a step, the bound holds only if nodes are reopened; set step to 0");
        }
    }

    /** Fringe Search that reopens nodes. */
    public FringeSearch(double step, double weight) {
        this(step, weight, true);
    }

    /** The algorithm as published. */
    public FringeSearch() {
        this(0, 1);
    }

    /** Returns Fringe Search with a step that suits grids with √2 diagonals. */
    public static FringeSearch stepped() {
        return new FringeSearch(1.2, 1);
    }

    @Override
    public double bound() {
        return weight;
    }

    @Override
    public boolean needsConsistency() {
        return !reopen;
    }

    @Override
    public Optional<String> objection(Space space) {
        return reopen ? Optional.empty() : FinerUnits.objection(weight, space);
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return reopen ? weighted(space, Weight.apply(weight, h)) : FinerUnits.of(weight, space, h, this::weighted);
    }

    private Solver weighted(Space space, Estimator h) {
        var nodes = new NodeTable(space);
        return new Sweep(space, h, rise(space.unit()), nodes, new FringeList(nodes), reopen);
    }

    /** Returns the step in units, rounded up. In floating point, 0.07 × 100 would round up to 8. */
    private long rise(long unit) {
        return step * unit >= MAX_COST
                ? MAX_COST
                : BigDecimal.valueOf(step)
                        .multiply(BigDecimal.valueOf(unit))
                        .setScale(0, RoundingMode.CEILING)
                        .longValueExact();
    }

    private record Sweep(Space space, Estimator h, long rise, NodeTable nodes, FringeList fringe, boolean reopen)
            implements Solver {
        @Override
        public Optional<Route> solve(Search search) {
            long leastF = h.estimate(search.start(), search.goal());
            fringe.start(nodes.start(search.start()), leastF);
            for (long limit = leastF; leastF < INFINITY; limit = Math.max(leastF, limit + rise)) {
                search.iterate(limit);
                int goal = pass(search, limit, leastF);
                if (goal != NONE) {
                    return Optional.of(nodes.route(goal));
                }
                leastF = fringe.rewind();
            }
            return Optional.empty();
        }

        /** Sweeps the list once. No path costs less than {@code leastF}. */
        private int pass(Search search, long passLimit, long leastF) {
            long limit = passLimit;
            int goal = NONE;
            for (int node = fringe.next(limit, search); node != NONE; node = fringe.next(limit, search)) {
                if (nodes.state(node) != search.goal()) {
                    expand(search, node, fringe.f());
                } else if (nodes.g(node) <= leastF) {
                    return node;
                } else {
                    goal = node;
                    limit = nodes.g(node) - 1;
                    search.bound(limit, INFINITY);
                }
            }
            return goal;
        }

        private void expand(Search search, int node, long f) {
            Space space = this.space;
            NodeTable nodes = this.nodes;
            long state = nodes.state(node);
            long g = nodes.g(node);
            for (long arc = nodes.expand(node, search); arc != NO_ARC; arc = space.nextArc(arc)) {
                search.generate();
                long childState = space.target(state, arc);
                long childG = g + space.cost(state, arc);
                int child = nodes.node(childState);
                if ((reopen || !nodes.isClosed(child)) && nodes.improve(child, childG, node)) {
                    long childF = childG + h.update(state, f - g, arc, childState, search.goal());
                    // This also takes the child from its old place in the list.
                    fringe.insert(child, childF);
                    search.reach(state, childState, childG, childF);
                }
            }
        }

        @Override
        public List<Frontier> frontier(int most) {
            return fringe.frontier(most);
        }

        @Override
        public Footprint footprint() {
            return nodes.footprint().plusBytes(fringe.bytes());
        }
    }
}
