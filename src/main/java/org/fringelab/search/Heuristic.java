package org.fringelab.search;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * A way to estimate the cost of reaching a goal. Write it as a record to give it {@linkplain Option options}.
 *
 * <p>It must be admissible on every space that it has no {@linkplain #objection objection} to. It need not be
 * {@linkplain #isConsistent consistent}.
 */
@FunctionalInterface
public interface Heuristic {
    /** Returns the heuristic that estimates every cost as zero. */
    static Heuristic zero() {
        return new ZeroHeuristic();
    }

    /** Does any preprocessing, and returns the estimates for one space. */
    Estimator estimator(Space space);

    /**
     * Builds any tables that the heuristic keeps on disk, unless they are there. A sweep calls it before it times anything,
     * so that {@link #estimator} only loads them.
     *
     * @return the nanoseconds that building took, whenever that was; empty if nothing is kept on disk
     */
    default OptionalLong buildCache(Space space) {
        return OptionalLong.empty();
    }

    /** Says why this heuristic does not apply to the space, or overestimates there. A sweep leaves such a pair out. */
    default Optional<String> objection(Space space) {
        return Optional.empty();
    }

    /**
     * Tells whether no arc lowers the estimate by more than its cost. Return false if one may: a sweep then leaves out the
     * algorithms that {@linkplain Strategy#needsConsistency need it}, which otherwise stop with an error at such an arc.
     */
    default boolean isConsistent(Space space) {
        return true;
    }

    /** Returns the name that results show. */
    default String name() {
        return getClass().getSimpleName();
    }
}
