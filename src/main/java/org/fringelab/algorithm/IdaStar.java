package org.fringelab.algorithm;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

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
import org.fringelab.search.collect.PathStack;

/**
 * IDA* (Korf, 1985): depth-first searches under a limit on f, which rises each time to the least f that exceeded it.
 *
 * <p>At weight 1 it returns a least-cost path under any admissible heuristic. It keeps only the current path and never
 * steps onto it, so memory is linear; time is exponential where many paths lead to one state, as on grids.
 *
 * @param weight the factor on h, and the bound on the path's cost
 */
public record IdaStar(@Option(Weight.DESCRIPTION) double weight) implements Strategy {
    /** Refuses a weight below 1. */
    public IdaStar {
        Weight.check(weight);
    }

    /** Optimal IDA*. */
    public IdaStar() {
        this(1);
    }

    @Override
    public double bound() {
        return weight;
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        if (weight == 1) {
            return new Deepening(space, h);
        }
        var factor = new CostFactor(weight);
        return new Deepening(space, h) {
            @Override
            long f(long g, long stateH) {
                return g + factor.times(stateH);
            }
        };
    }

    private static class Deepening implements Solver {
        private final Space space;
        private final Estimator h;
        private final PathStack path;

        @SuppressWarnings("NullAway.Init") // Each query sets it.
        private Search search;

        private long goal;
        private long goalG;
        private long limit;
        private long nextLimit;

        Deepening(Space space, Estimator h) {
            this.space = space;
            this.h = h;
            path = PathStack.of(space);
        }

        @Override
        public Optional<Route> solve(Search search) {
            this.search = search;
            goal = search.goal();
            path.clear();
            long start = path.start(search.start());
            long startH = h.estimate(start, goal);
            for (limit = f(0, startH); limit < INFINITY; limit = nextLimit) {
                search.iterate(limit);
                search.visit();
                nextLimit = INFINITY;
                if (start == goal) {
                    return Optional.of(path.route(0));
                }
                search.expand(start, 0);
                if (searchBelow(start, space.firstArc(start), 0, startH)) {
                    return Optional.of(path.route(goalG));
                }
            }
            return Optional.empty();
        }

        /** Tries the children of the path's last state. If one leads to the goal within the limit, the path ends there. */
        private boolean searchBelow(long state, long firstArc, long g, long stateH) {
            Space space = this.space;
            for (long arc = firstArc; arc != NO_ARC; arc = space.nextArc(arc)) {
                long child = space.target(state, arc);
                if (path.forbidsOnward(child)) {
                    continue;
                }
                search.generate();
                search.visit();
                long childH = h.update(state, stateH, arc, child, goal);
                long childG = g + space.cost(state, arc);
                long childF = f(childG, childH);
                if (childF > limit) {
                    if (childF < nextLimit) {
                        nextLimit = childF;
                    }
                    continue;
                }
                search.reach(state, child, childG, childF);
                path.push(child);
                if (child == goal) {
                    goalG = childG;
                    return true;
                }
                search.expand(child, childG);
                if (searchBelow(child, space.firstOnwardArc(child, arc), childG, childH)) {
                    return true;
                }
                path.pop();
            }
            search.backUp(state, nextLimit);
            return false;
        }

        /** Weighted IDA* overrides this, so that optimal IDA* pays nothing for the option. */
        long f(long g, long stateH) {
            return g + stateH;
        }

        @Override
        public Footprint footprint() {
            return path.footprint();
        }
    }
}
