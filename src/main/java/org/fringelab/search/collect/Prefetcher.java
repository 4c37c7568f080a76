package org.fringelab.search.collect;

import static org.fringelab.search.Space.MAX_COST;
import static org.fringelab.search.Space.NO_ARC;

import java.util.Arrays;
import org.fringelab.search.Estimator;
import org.fringelab.search.Space;
import org.fringelab.search.internal.Retraceable;
import org.jspecify.annotations.Nullable;

/**
 * Brings into the cache what a large hashed table is about to be asked, since one read at a time waits for memory twenty
 * times as long as each of many at once. It guesses that the search takes up the list's next nodes, and goes on through
 * the moves that keep f under the space's own heuristic. A wrong guess costs only time.
 */
final class Prefetcher {
    /** Enough of a smaller table stays in the cache by itself. */
    static final int LEAST_STATES = 3 << 19;

    private static final int MOST_NODES = 16;
    private static final int MOST_STATES = 128;
    private static final int MOST_CHILDREN = 4 * MOST_STATES;
    private static final int RECENT_BITS = 14;

    /** This bounds the time lost where the search goes otherwise, as under another heuristic. */
    private static final int GUESSES_PER_EXPANSION = 2;

    /** A list that can tell which nodes it will give next. */
    abstract static class Source {
        /** Fills the array with some of those nodes, and returns how many. */
        int upcoming(int[] nodes) {
            return 0;
        }
    }

    /** The states to fetch, and the index's room to work on them. */
    static final class Lookups {
        static final int NO_PARENT = MOST_CHILDREN;

        final long[] states = new long[MOST_CHILDREN];

        /** The place here of each state's parent. */
        final int[] parents = new int[MOST_CHILDREN];

        final int[] numbers = new int[MOST_CHILDREN];

        /** The bits of each state's mark that its chain lacks, above that chain's newest state. */
        final long[] words = new long[NO_PARENT + 1];

        Lookups() {
            words[NO_PARENT] = -1;
        }
    }

    private final Space space;
    private final Retraceable moves;
    private final Estimator h;

    /** The states whose children were fetched lately, by their hash. */
    private final long[] recent = new long[1 << RECENT_BITS];

    private final int[] nodes = new int[MOST_NODES];
    private final long[] states = new long[1 + MOST_NODES + MOST_CHILDREN];
    private final long[] arcs = new long[states.length];

    /** Where among the lookups each of those states lies. */
    private final int[] places = new int[states.length];

    private final Lookups lookups = new Lookups();
    private long credit;

    /** Takes a space with at most four moves from a state, whose heuristic's update adds to the parent's estimate. */
    Prefetcher(Space space, Retraceable moves) {
        this.space = space;
        this.moves = moves;
        h = space.heuristic().estimator(space);
    }

    private static int slot(long state) {
        return (int) ((state * 0x9E37_79B9_7F4A_7C15L) >>> -RECENT_BITS);
    }

    /** Counts an expansion, and tells whether to fetch for it. */
    boolean isDue(long state) {
        credit += GUESSES_PER_EXPANSION;
        return !hasFetched(state) && credit > 0;
    }

    private boolean hasFetched(long state) {
        return recent[slot(state)] == state;
    }

    /** Fetches the entries of the state's children, and of the children of the states likely to be expanded after it. */
    void fetch(CostTable table, StateIndex index, @Nullable Source list, long state, long firstArc, long goal) {
        states[0] = state;
        arcs[0] = firstArc;
        int end = list != null && table instanceof NodeTable listed ? addUpcoming(listed, list) : 1;
        int count = 0;
        Arrays.fill(places, 0, end, Lookups.NO_PARENT);
        for (int next = 0; next < end && next < MOST_STATES; next++) {
            long parent = states[next];
            if (hasFetched(parent)) {
                continue;
            }
            recent[slot(parent)] = parent;
            for (long arc = arcs[next]; arc != NO_ARC; arc = space.nextArc(arc)) {
                long child = space.target(parent, arc);
                lookups.parents[count] = places[next];
                places[end] = count;
                lookups.states[count++] = child;
                states[end] = child;
                arcs[end] = space.firstOnwardArc(child, arc);
                long rise = space.cost(parent, arc) + h.update(parent, MAX_COST, arc, child, goal) - MAX_COST;
                end += (int) ((rise - 1) >>> 63);
            }
        }
        credit = Math.min(credit, 4 * MOST_STATES) - Math.min(end, MOST_STATES);
        index.touch(lookups, count, table.cells);
    }

    private int addUpcoming(NodeTable table, Source list) {
        int count = list.upcoming(nodes);
        for (int at = 0; at < count; at++) {
            states[1 + at] = table.state(nodes[at]);
            arcs[1 + at] = table.state(Math.max(0, table.parent(nodes[at])));
            lookups.words[at] = table.cell(nodes[at]);
        }
        // A node that has been closed since it was listed gets no arcs.
        for (int at = 1; at <= count; at++) {
            arcs[at] = moves.firstArcAwayFrom(states[at], arcs[at]) & -(lookups.words[at - 1] & CostTable.OPEN);
        }
        return 1 + count;
    }
}
