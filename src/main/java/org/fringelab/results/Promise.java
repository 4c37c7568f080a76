package org.fringelab.results;

import org.fringelab.search.Strategy;

/**
 * What an algorithm guarantees, and so what its answers are held to.
 *
 * @param bound the most that a path may cost, as a multiple of the optimum; it may be infinite
 * @param complete whether it finds a path whenever one exists
 */
public record Promise(double bound, boolean complete) {
    /** Returns what a strategy declares. */
    public static Promise of(Strategy strategy) {
        return new Promise(strategy.bound(), strategy.isComplete());
    }
}
