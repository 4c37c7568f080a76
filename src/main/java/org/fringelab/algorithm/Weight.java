package org.fringelab.algorithm;

import org.fringelab.search.CostFactor;
import org.fringelab.search.Estimator;

/** The {@code weight} option: ordering by g + weight × h finds a path within that factor of the optimum. */
public final class Weight {
    static final String DESCRIPTION = "multiplies h; the path costs at most this factor times the optimum";
    static final String REOPEN = "whether a cheaper path reopens an expanded node; false needs a consistent h";

    private Weight() {}

    /** Refuses a weight outside 1 to a million. */
    public static void check(double weight) {
        if (!(weight >= 1 && weight <= 1e6)) {
            throw new IllegalArgumentException("weight must be from 1 to 1000000, not " + weight);
        }
    }

    /** Returns an estimator of weight × h, rounded down to a whole unit. It keeps the incremental update of h. */
    public static Estimator apply(double weight, Estimator h) {
        return weight == 1 ? h : new Weighted(h, new CostFactor(weight));
    }

    private record Weighted(Estimator h, CostFactor weight) implements Estimator {
        @Override
        public long estimate(long state, long goal) {
            return weight.times(h.estimate(state, goal));
        }

        @Override
        public long update(long parent, long parentEstimate, long arc, long child, long goal) {
            return parentEstimate < CostFactor.INVERTIBLE
                    ? weight.times(h.update(parent, weight.undo(parentEstimate), arc, child, goal))
                    : estimate(child, goal);
        }
    }
}
