package org.fringelab.search;

import java.util.Optional;

/**
 * A directed graph whose arcs cost zero or more. A space never changes, so searchers may share one. For states of
 * more than 64 bits, see {@link WideSpace}.
 *
 * <p>Arcs are walked with a cursor, in the same order every time:
 *
 * <pre>{@code
 * for (long arc = space.firstArc(state); arc != NO_ARC; arc = space.nextArc(arc)) {
 *     long child = space.target(state, arc);
 *     long childCost = cost + space.cost(state, arc);
 * }
 * }</pre>
 *
 * <p>Only those four methods are required. The others declare what lets a search go faster.
 */
public interface Space {
    /** The cursor after a state's last arc. No arc may have this value. */
    long NO_ARC = 0;

    /** Every path that repeats no state must cost less than this many units. */
    long MAX_COST = 1L << 56;

    /** Stands for the cost of a path that does not exist. Adding a path's cost to it does not overflow. */
    long INFINITY = 1L << 61;

    /** Returns the cursor at the state's first arc, or {@link #NO_ARC}. */
    long firstArc(long state);

    /** Returns the cursor after this one, or {@link #NO_ARC}. A cursor carries all that this step needs. */
    long nextArc(long arc);

    /** Returns the state that the arc leads to. */
    long target(long state, long arc);

    /** Returns the arc's cost in units. */
    long cost(long state, long arc);

    /** Returns how many units users see as a cost of 1. With 10, an arc of 25 units is shown as 2.5. */
    default long unit() {
        return 1;
    }

    /**
     * Returns n if every state lies in {@code [0, n)}, so that arrays can be indexed by state. The default, 0, declares
     * an implicit space, whose states are hashed.
     */
    default int size() {
        return 0;
    }

    /** Returns an upper bound on any arc's cost, by which bucket queues size themselves; 0 if none is known. */
    default long maxArcCost() {
        return 0;
    }

    /** Returns a lower bound on any arc's cost, by which bidirectional searches stop sooner. */
    default long minArcCost() {
        return 0;
    }

    /**
     * Declares that a depth-first search need only avoid stepping straight back, not every state on its path. This
     * requires that every arc costs more than zero, and that {@link #provesUnreachable} finds every query with no path.
     */
    default boolean avoidingParentSuffices() {
        return false;
    }

    /**
     * Returns the cursor at the first arc of a state that was entered by the arc {@code arrival}. It may leave out arcs
     * that lead straight back, which spares a depth-first search an unpredictable branch.
     */
    default long firstOnwardArc(long state, long arrival) {
        return firstArc(state);
    }

    /** Returns true only if no path exists, where that can be told without a search, as by a puzzle's parity. */
    default boolean provesUnreachable(long start, long goal) {
        return false;
    }

    /** Returns the same states with every arc turned round: this space itself if its arcs go both ways. */
    default Optional<Space> reversed() {
        return Optional.empty();
    }

    /** Returns the space's own admissible heuristic, which configs call {@code default}. */
    default Heuristic heuristic() {
        return Heuristic.zero();
    }

    /** Spells a state as users do. */
    default String format(long state) {
        return Long.toString(state);
    }
}
