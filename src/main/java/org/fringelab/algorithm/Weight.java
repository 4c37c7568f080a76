package org.fringelab.algorithm;

import static org.fringelab.search.Space.MAX_COST;

import org.fringelab.search.Estimator;

/** The {@code weight} option: ordering by g + weight × h finds a path within that factor of the optimum. */
final class Weight {
    static final String DESCRIPTION = "multiplies h; the path costs at most this factor times the optimum";

    private Weight() {}

    static void check(double weight) {
        if (!(weight >= 1 && weight <= 1e6)) {
            throw new IllegalArgumentException("weight must be from 1 to 1000000, not " + weight);
        }
    }

    /** Returns an estimator of weight × h, rounded down to a whole unit. */
    static Estimator apply(double weight, Estimator h) {
        return weight == 1 ? h : new Weighted(h, weight);
    }

    /** The double nearest to 1.4 is below it, and would make 1.4 × 45 round down to 62. */
    static long times(double weight, long cost) {
        return Math.min((long) (Math.nextUp(weight) * cost), 4 * MAX_COST);
    }

    private record Weighted(Estimator h, double weight) implements Estimator {
        /** Below this, doubles are exact enough to tell which estimate a weighted one came from. */
        private static final long INVERTIBLE = 1L << 50;

        @Override
        public long estimate(long state, long goal) {
            return times(weight, h.estimate(state, goal));
        }

        @Override
        public long update(long parent, long parentEstimate, long arc, long child, long goal) {
            return parentEstimate < INVERTIBLE
                    ? times(weight, h.update(parent, unweighted(parentEstimate), arc, child, goal))
                    : estimate(child, goal);
        }

        /** No two estimates have the same weighted one, since the weight is at least 1. */
        private long unweighted(long weighted) {
            long below = (long) (weighted / Math.nextUp(weight));
            return times(weight, below) < weighted ? below + 1 : below;
        }
    }
}
