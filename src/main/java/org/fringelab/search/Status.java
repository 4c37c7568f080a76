package org.fringelab.search;

/** How a search ended. A limit says nothing about whether a path exists. */
public enum Status {
    /** A path was found. */
    SOLVED,
    /** No path exists. */
    UNREACHABLE,
    /** The limit on expansions was reached. */
    NODE_LIMIT,
    /** The limit on time was reached. */
    TIME_LIMIT,
    /** The limit on memory was reached, or the heap ran out. */
    MEMORY_LIMIT,
    /** An incomplete search stopped, with no claim that there is no path. */
    GAVE_UP
}
