package org.fringelab.search;

import java.util.List;

/**
 * One of a solver's lists of waiting nodes, for pictures of the search.
 *
 * @param name what the list is called, such as {@code open} or {@code later}
 * @param size the number of nodes in it
 * @param first its first nodes, in the order in which the solver will take them up
 */
public record Frontier(String name, int size, List<Entry> first) {
    /**
     * A waiting node.
     *
     * @param state its state
     * @param f the value that it is ordered or compared by
     */
    public record Entry(long state, long f) {}
}
