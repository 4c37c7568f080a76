package org.fringelab.search;

import java.util.List;
import java.util.Optional;

/** An algorithm at work on one space. It owns its memory and reuses it, but no query may affect the next one's answer. */
public interface Solver {
    /**
     * Returns a path from the search's start to its goal, or empty if none exists.
     *
     * <p>Report each step to {@code search}. It ends the query at a limit by throwing through this method, so reset
     * your structures on entry, not on exit.
     */
    Optional<Route> solve(Search search);

    /** Returns what the last query held at its peak. It is also asked during a query, to apply the memory limit. */
    Footprint footprint();

    /** Returns the solver's lists, each with at most so many nodes. Only pictures ask, as it expands or iterates. */
    default List<Frontier> frontier(int most) {
        return List.of();
    }
}
