package org.fringelab.algorithm;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Option;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.PathStack;
import org.jspecify.annotations.Nullable;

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
        return new Deepening(space, Weight.apply(weight, h));
    }

    private static final class Deepening implements Solver {
        private final Space space;
        private final Estimator h;
        private final PathStack path;
        private long limit;
        private long nextLimit;

        Deepening(Space space, Estimator h) {
            this.space = space;
            this.h = h;
            path = new PathStack(space);
        }

        @Override
        public Optional<Route> solve(Search search) {
            path.clear();
            long start = path.start(search.start());
            long startH = h.estimate(start, search.goal());
            for (limit = startH; limit < INFINITY; limit = nextLimit) {
                search.iterate(limit);
                search.visit();
                nextLimit = INFINITY;
                Route route = searchBelow(search, start, NO_ARC, 0, startH);
                if (route != null) {
                    return Optional.of(route);
                }
            }
            return Optional.empty();
        }

        /** Returns a path to the goal through the path's last state and within the limit, or null. */
        private @Nullable Route searchBelow(Search search, long state, long arrival, long g, long stateH) {
            if (state == search.goal()) {
                return path.route(g);
            }
            search.expand(state, g);
            for (long arc = path.firstArc(state, arrival); arc != NO_ARC; arc = space.nextArc(arc)) {
                long child = space.target(state, arc);
                if (path.forbids(child)) {
                    continue;
                }
                search.generate();
                search.visit();
                long childG = g + space.cost(state, arc);
                long childH = h.update(state, stateH, arc, child, search.goal());
                if (childG + childH <= limit) {
                    search.reach(state, child, childG, childG + childH);
                    path.push(child);
                    Route route = searchBelow(search, child, arc, childG, childH);
                    if (route != null) {
                        return route;
                    }
                    path.pop();
                } else if (childG + childH < nextLimit) {
                    nextLimit = childG + childH;
                }
            }
            search.backUp(state, nextLimit);
            return null;
        }

        @Override
        public Footprint footprint() {
            return path.footprint();
        }
    }
}
