package org.fringelab.search.collect;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.MAX_COST;

import java.util.Arrays;
import java.util.OptionalLong;
import org.fringelab.search.Footprint;
import org.fringelab.search.Search;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;
import org.fringelab.search.internal.Growth;
import org.fringelab.search.internal.Retraceable;
import org.fringelab.search.internal.Sieve;
import org.jspecify.annotations.Nullable;

/**
 * The best known cost of each state that a query has reached. A <em>node</em> is a state's number here: the state itself
 * in a dense space, and found by hashing in an implicit one.
 *
 * <p>A node's cell holds the query's base, plus g above two flags. Each query's base lies a whole span below the last
 * one's, so what earlier queries left reads as worse than any path, and nothing needs clearing until the bases run out.
 */
class CostTable {
    /** Stands for no node. */
    static final int NONE = -1;

    private static final int FLAG_BITS = Sieve.FLAG_BITS;
    static final long OPEN = 1;
    static final long NEVER_EXPANDED = 2;
    static final long FLAGS = OPEN | NEVER_EXPANDED;
    private static final int CLEARED_AT_ONCE = 128;

    final Space space;
    final @Nullable Retraceable retraceable;
    final @Nullable Sieve sieve;
    long[] cells;

    final @Nullable StateIndex index;
    private final long span;

    /** In a hashed table, how many cells have been cleared for this query. */
    private int cleared;

    private long base;

    /** The greatest cell of cost 0: open, and never expanded. */
    private long zeroCostCell;

    private long lastBase;
    private long reached;
    private long reexpanded;
    private int prefetchAbove;
    private @Nullable Prefetcher prefetcher;

    /** Unless it is hashed, a table has a cell for every state of a dense space. */
    CostTable(Space space, boolean hashed) {
        this.space = space;
        retraceable = space instanceof Retraceable able ? able : null;
        prefetchAbove = space instanceof WideSpace ? Integer.MAX_VALUE : Prefetcher.LEAST_STATES;
        int size = hashed ? 0 : space.size();
        index = size > 0 ? null : !hashed && space instanceof WideSpace ? HandleIndex.create() : new StateIndex();
        sieve = size > 0 && space instanceof Sieve.Owner grid ? grid.sieve() : null;
        cells = new long[size == 0 ? CLEARED_AT_ONCE : size];
        long longestArc = space.maxArcCost();
        boolean bounded = size > 0 && longestArc > 0 && longestArc <= MAX_COST / size;
        span = (bounded ? (size + 1L) * longestArc : 2 * MAX_COST) << FLAG_BITS;
    }

    /** Forgets the last query. */
    void clear() {
        if (index != null) {
            index.clear();
            cleared = 0;
            base = 0;
        } else if (base < -32 * MAX_COST) {
            Arrays.fill(cells, 0);
            base = 0;
        }
        lastBase = base;
        lowerBase(span);
        reached = 0;
        reexpanded = 0;
    }

    /** Returns the state's node. */
    int node(long state) {
        return index == null ? (int) state : hashedNode(index, state);
    }

    private int hashedNode(StateIndex index, long state) {
        int node = index.number(state, true);
        if (node >= cleared) {
            clearMore(node);
        }
        return node;
    }

    private void clearMore(int node) {
        int end = node + CLEARED_AT_ONCE;
        if (end > cells.length) {
            grow(Growth.after(end));
        }
        Arrays.fill(cells, cleared, end, 0);
        cleared = end;
    }

    /** Makes room for this many nodes. */
    void grow(int length) {
        cells = Arrays.copyOf(cells, length);
    }

    /** Returns the state's node, or {@link #NONE} where that would make the table grow. */
    int find(long state) {
        return index == null ? (int) state : index.number(state, false);
    }

    /** Returns the node's state. */
    long state(int node) {
        return index == null ? node : index.state(node);
    }

    /** Returns the best known cost of the node, or {@link Space#INFINITY} if this query has not reached it. */
    long g(int node) {
        return cells[node] < lastBase ? (cells[node] - base) >> FLAG_BITS : INFINITY;
    }

    /** If {@code g} beats the node's cost, records it, opens the node, and returns true. */
    boolean lower(int node, long g) {
        long old = cells[node];
        long cell = worstCell(g);
        if (cell >= old) {
            return false;
        }
        long known = (old - lastBase) >> 63;
        reached += known + 1;
        cells[node] = cell ^ (known & ~old & NEVER_EXPANDED);
        return true;
    }

    /** Returns the greatest cell of this cost: open, and never expanded. */
    private long worstCell(long g) {
        return zeroCostCell + (g << FLAG_BITS);
    }

    /** Adds one unit to every known cost, in constant time. */
    void raiseAll() {
        lowerBase(1L << FLAG_BITS);
    }

    private void lowerBase(long by) {
        base -= by;
        zeroCostCell = base + FLAGS;
    }

    /** Tells whether the node has been improved since it was last closed. */
    boolean isOpen(int node) {
        // Both signs are set if this query wrote the cell, and its lowest bit, OPEN, is set.
        return ((cells[node] - lastBase) & (cells[node] << 63)) < 0;
    }

    /** Closes an open node because it is being expanded, and counts a re-expansion if it was closed before. */
    void close(int node) {
        cells[node] = closing(cells[node]);
    }

    /** Does what {@link #close} does to an open cell, and returns the new one. */
    long closing(long cell) {
        reexpanded += (~cell & NEVER_EXPANDED) >> 1;
        return cell & ~FLAGS;
    }

    /** In a large hashed table, fetches what expanding this state and the next few will read. */
    void prefetch(long state, long arcs, Prefetcher.@Nullable Source list, Search search) {
        if (index != null && index.size() > prefetchAbove && retraceable != null) {
            if (prefetcher == null) {
                prefetcher = new Prefetcher(space, retraceable);
            }
            if (prefetcher.isDue(state)) {
                prefetcher.fetch(this, index, list, state, arcs, search.goal());
            }
        }
    }

    /** Puts prefetching off until the table holds more states than this, for a search that gains less by it. */
    void prefetchOnlyAbove(int states) {
        prefetchAbove = Math.max(prefetchAbove, states);
    }

    /** Returns the number of nodes that this query has reached. */
    long size() {
        return reached;
    }

    /** Returns the nodes reached, the table's size, and the re-expansions of this query. */
    Footprint footprint() {
        long bytes = slots() * Long.BYTES + (index == null ? 0 : index.bytes());
        return new Footprint(reached, bytes, OptionalLong.of(reexpanded));
    }

    /** Returns the number of nodes that this query needs room for. */
    long slots() {
        return index == null ? cells.length : index.size();
    }
}
