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

        /** The path knows this too, but asking it for each child is slower. */
        private final boolean mayCycle;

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
            mayCycle = path.checksOnward();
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
                if (searchBelow(start, 0, startH, space.firstArc(start))) {
                    path.push(goal);
                    return Optional.of(path.route(goalG));
                }
            }
            return Optional.empty();
        }

        /** Tries the children of the path's last state. If the goal is within the limit, the path ends just before it. */
        private boolean searchBelow(long state, long g, long stateH, long firstArc) {
            Space space = this.space;
            for (long arc = firstArc; arc != NO_ARC; arc = space.nextArc(arc)) {
                long child = space.target(state, arc);
                if (mayCycle && path.forbids(child)) {
                    continue;
                }
                long childG = g + space.cost(state, arc);
                long childH = h.update(state, stateH, arc, child, goal);
                search.generateAndVisit();
                long childF = f(childG, childH);
                if (childF <= limit) {
                    search.reach(state, child, childG, childF);
                    if (child == goal) {
                        goalG = childG;
                        return true;
                    }
                    path.push(child);
                    search.expand(child, childG);
                    if (searchBelow(child, childG, childH, space.firstOnwardArc(child, arc))) {
                        return true;
                    }
                    path.pop();
                } else if (childF < nextLimit) {
                    nextLimit = childF;
                }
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
