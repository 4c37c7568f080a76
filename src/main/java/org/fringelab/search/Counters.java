package org.fringelab.search;

import java.util.Map;
import java.util.OptionalLong;

/**
 * The work of one query. Each count means the same for every algorithm, and is the same on every run unless a time or
 * memory limit ends it.
 *
 * @param expanded each time a node's arcs are walked; the goal is not expanded
 * @param reexpanded expansions of a state that was expanded before; empty for an algorithm that keeps no table
 * @param generated each child produced, even if then found no better, but no step that a rule against cycles leaves out
 * @param visited each time a node is taken up and its f compared or ordered
 * @param iterations limits tried; 1 for algorithms without them
 * @param peakNodes the most nodes held at once
 * @param memoryBytes the size of the searcher's own structures
 * @param own the solver's {@linkplain Search#count own counters}, in the order of their names; one that it did not touch
 *     in this query is missing, and counts as 0
 */
public record Counters(
        long expanded,
        OptionalLong reexpanded,
        long generated,
        long visited,
        long iterations,
        long peakNodes,
        long memoryBytes,
        Map<String, Long> own) {
    /** Names the counter of the expansions made while the {@linkplain Search#lowerBound lower bound} was below the cost. */
    public static final String NECESSARY = "necessary";

    /** The counters of a solver that has none of its own. */
    public Counters(
            long expanded,
            OptionalLong reexpanded,
            long generated,
            long visited,
            long iterations,
            long peakNodes,
            long memoryBytes) {
        this(expanded, reexpanded, generated, visited, iterations, peakNodes, memoryBytes, Map.of());
    }
}
