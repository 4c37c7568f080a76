package org.fringelab.algorithm;

import static org.fringelab.search.Space.MAX_COST;

import java.math.BigDecimal;
import org.fringelab.search.Estimator;

/** The {@code weight} option: ordering by g + weight × h finds a path within that factor of the optimum. */
public final class Weight {
    static final String DESCRIPTION = "multiplies h; the path costs at most this factor times the optimum";
    static final String REOPEN = "whether a cheaper path reopens an expanded node; false needs a consistent h";

    /** Below this, doubles are exact enough to multiply a cost, and to tell which cost a product came from. */
    private static final long EXACT = 1L << 50;

    private Weight() {}

    /** Refuses a weight outside 1 to a million. */
    public static void check(double weight) {
        if (!(weight >= 1 && weight <= 1e6)) {
            throw new IllegalArgumentException("weight must be from 1 to 1000000, not " + weight);
        }
    }

    /** Returns weight × cost, rounded down to a whole unit. */
    public static long times(double weight, long cost) {
        // The double nearest to 1.4 is below it, and would make 1.4 × 45 round down to 62.
        long product = (long) (Math.nextUp(weight) * cost);
        return product < EXACT ? product : exactly(weight, cost);
    }

    private static long exactly(double weight, long cost) {
        return BigDecimal.valueOf(weight)
                .multiply(BigDecimal.valueOf(cost))
                .min(BigDecimal.valueOf(4 * MAX_COST))
                .longValue();
    }

    /** Returns an estimator of weight × h, rounded down to a whole unit. It keeps the incremental update of h. */
    public static Estimator apply(double weight, Estimator h) {
        return weight == 1 ? h : new Weighted(h, weight);
    }

    private record Weighted(Estimator h, double weight) implements Estimator {
        @Override
        public long estimate(long state, long goal) {
            return times(weight, h.estimate(state, goal));
        }

        @Override
        public long update(long parent, long parentEstimate, long arc, long child, long goal) {
            return parentEstimate < EXACT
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
