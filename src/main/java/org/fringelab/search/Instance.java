package org.fringelab.search;

import java.util.OptionalLong;

/**
 * One problem in a file that a {@link Domain} reads.
 *
 * @param <P> what states the problem: a {@link Query}, or a start
 * @param problem the problem
 * @param optimum its least cost in units, if the file gives it
 */
public record Instance<P>(P problem, OptionalLong optimum) {
    /** A problem whose optimum is not known. */
    public Instance(P problem) {
        this(problem, OptionalLong.empty());
    }

    /** A problem with its least cost in units. */
    public Instance(P problem, long optimum) {
        this(problem, OptionalLong.of(optimum));
    }
}
