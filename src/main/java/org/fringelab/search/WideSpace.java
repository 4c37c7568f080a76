package org.fringelab.search;

import java.util.Arrays;
import java.util.List;

/**
 * A space whose states do not fit in 64 bits. It stores them, and hands out a {@code long} <em>handle</em> for each, so
 * algorithms treat it as any other implicit space. A handle never stands for two different states.
 *
 * <ul>
 *   <li>Outside a search, handles are <em>lasting</em>, and equal states have equal handles.
 *   <li>Between {@link #open} and {@link #close}, which a {@link Searcher} calls, the same holds of the search's own
 *       handles. They and their states are forgotten at its end. In both cases a handle's lower 32 bits number the states
 *       from 0, and the rest of it is the same for all.
 *   <li>Below {@link #beginPath}, only the current path and its children are stored.
 * </ul>
 *
 * <p>A handle means nothing to another copy of the space. There, and in files, a state is its {@linkplain #format text}.
 * One thread uses a wide space at a time: searchers that share one take turns.
 */
public interface WideSpace extends Space {
    /**
     * Returns the handle of a state that {@link #format} spelt.
     *
     * @throws IllegalArgumentException if the text is no state
     */
    long parse(String text);

    /** Begins a search between two lasting handles, and returns the search's own handles for them. */
    Query open(Query query);

    /** Returns lasting handles for some of the open search's own. */
    long[] keep(long[] states);

    /** Returns the most memory that the open search's states have needed. It does not depend on earlier searches. */
    long bytes();

    /** Ends the search, and frees its states. It must work when the heap is full. */
    void close();

    /**
     * Returns a <em>path handle</em> for a state of the open search, as the root of a depth-first search; the goal stays
     * as it is. It ends any earlier path.
     *
     * <p>Asking for a path handle's first arc makes it the path's last state, and the handles below its siblings void.
     * {@link #target} then gives the search's goal for a child that is the goal, a path state's own handle for a child
     * that the {@linkplain #avoidingParentSuffices rule against cycles} forbids, and otherwise a new path handle.
     */
    long beginPath(long state);

    /** Returns the open search's own handles for the current path, from its root to a child of its last state. */
    long[] settle(long[] path);

    /** Spells a path's states for a reader. Where the goal is a test, the last is the state that passed it. */
    default List<String> describe(Route route) {
        return Arrays.stream(route.states()).mapToObj(this::format).toList();
    }
}
