package org.fringelab.algorithm;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.MAX_COST;

import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Option;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.BranchAndBound;

/**
 * Budgeted Tree Search (Helmert, Lattimore, Lelis, Orseau and Sturtevant, 2019): IDA* for as long as each iteration grows
 * enough. When one does not, an exponential and then a binary search find a limit under which it does.
 *
 * <p>It returns a least-cost path under any admissible heuristic, in linear memory. Its expansions exceed those of the
 * last iteration of IDA* by a logarithmic factor at worst.
 *
 * @param minGrowth the least factor by which an iteration must grow
 * @param maxGrowth the factor at which a trial is abandoned
 */
public record BudgetedTreeSearch(
        @Option("the least factor by which an iteration must grow")
        int minGrowth,

        @Option("the factor at which a trial limit is abandoned")
        int maxGrowth)
        implements Strategy {
    /** Refuses factors outside 2 to 1000, or in the wrong order. */
    public BudgetedTreeSearch {
        if (minGrowth < 2 || maxGrowth < minGrowth || maxGrowth > 1000) {
            throw new IllegalArgumentException("min_growth and max_growth must be from 2 to 1000, in that order");
        }
    }

    /** Growth from 2 to 8, as published. */
    public BudgetedTreeSearch() {
        this(2, 8);
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return new Budgeting(space, h, minGrowth, maxGrowth);
    }

    private static final class Budgeting implements Solver {
        private final long unit;
        private final Estimator h;
        private final long minGrowth;
        private final long maxGrowth;
        private final BranchAndBound depthFirst;

        // No path costs less than `lower`, and a search under `upper` exceeds the budget.
        private long lower;
        private long upper;

        Budgeting(Space space, Estimator h, long minGrowth, long maxGrowth) {
            this.h = h;
            this.minGrowth = minGrowth;
            this.maxGrowth = maxGrowth;
            unit = space.unit();
            depthFirst = new BranchAndBound(space, h);
        }

        @Override
        public Optional<Route> solve(Search search) {
            depthFirst.clear();
            lower = h.estimate(search.start(), search.goal());
            for (long budget = 0; lower < depthFirst.bestCost(); ) {
                long enough = minGrowth * budget;
                long most = maxGrowth * budget;
                upper = INFINITY;
                long nodes = query(search, lower, Long.MAX_VALUE);
                if (nodes < enough) {
                    for (long step = 2 * unit;
                            isUndecided() && upper == INFINITY && nodes < enough;
                            step = Math.min(2 * step, MAX_COST)) {
                        nodes = query(search, lower + step, most);
                    }
                    while (isUndecided() && (nodes < enough || nodes >= most)) {
                        nodes = query(search, (lower + upper) / 2, most);
                    }
                }
                budget = Math.max(nodes, enough);
            }
            return depthFirst.best();
        }

        private boolean isUndecided() {
            return lower < Math.min(upper, depthFirst.bestCost());
        }

        /** Searches under a limit and a budget, narrows the interval, and returns the expansions. */
        private long query(Search search, long limit, long budget) {
            search.iterate(limit);
            if (depthFirst.search(search, limit, lower, budget)) {
                lower = Math.min(depthFirst.leastBeyond(), depthFirst.bestCost());
                upper = depthFirst.expanded() < budget ? upper : lower;
            } else {
                upper = depthFirst.greatestWithin();
            }
            return depthFirst.expanded();
        }

        @Override
        public Footprint footprint() {
            return depthFirst.footprint();
        }
    }
}
