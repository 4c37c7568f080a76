package org.fringelab.search;

import java.util.List;
import java.util.Optional;

/**
 * The answer to one query.
 *
 * @param status how the search ended
 * @param route the path if the status is {@link Status#SOLVED}; otherwise the best that an anytime search had found
 * @param counters the work done, up to the limit if one was reached
 * @param unit the space's {@linkplain Space#unit() unit}
 * @param solutions each path that an anytime search reported, in order; empty for other searches
 */
public record Result(Status status, Optional<Route> route, Counters counters, long unit, List<Incumbent> solutions) {
    /** The result of a search that reported no paths on its way. */
    public Result(Status status, Optional<Route> route, Counters counters, long unit) {
        this(status, route, counters, unit, List.of());
    }

    /**
     * Returns the path's cost as users see it, a straight step on a grid being 1.
     *
     * @throws IllegalStateException if no path was found
     */
    public double cost() {
        return (double) route.orElseThrow(() -> new IllegalStateException("no path: " + status))
                        .cost()
                / unit;
    }
}
