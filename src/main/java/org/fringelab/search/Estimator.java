package org.fringelab.search;

/** A heuristic's estimates for one space, in that space's units. The same arguments always give the same estimate. */
@FunctionalInterface
public interface Estimator {
    /** Returns a lower bound on the cost from the state to the goal: zero or more, and below {@link Space#MAX_COST}. */
    long estimate(long state, long goal);

    /** Returns {@code estimate(child, goal)}. Override it where the parent's estimate makes that cheaper. */
    default long update(long parent, long parentEstimate, long arc, long child, long goal) {
        return estimate(child, goal);
    }

    /**
     * Returns the estimates for the {@linkplain Space#reversed() reversed space}, where a backward search has the start
     * as its goal. An estimator that gives the same both ways returns itself, which is faster.
     */
    default Estimator reversed() {
        return (state, start) -> estimate(start, state);
    }

    /** Returns the size of the tables that preprocessing built. */
    default long bytes() {
        return 0;
    }
}
