package org.fringelab.search.collect;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.Arrays;
import org.fringelab.search.Footprint;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Space;
import org.fringelab.search.internal.Growth;
import org.fringelab.search.internal.Sieve;
import org.jspecify.annotations.Nullable;

/**
 * The best known cost and the parent of each state that a query has reached. A <em>node</em> is a state's number here,
 * which {@link #node} gives.
 *
 * <p>A node is <em>open</em> from when it is improved until it is closed. Every operation but {@link #route} takes
 * constant time, amortised.
 */
public final class NodeTable extends CostTable {
    /** Stands for no node. */
    public static final int NONE = CostTable.NONE;

    private Prefetcher.@Nullable Source list;
    private int[] parents;
    /** Has room for the paths of a large maze, since growing it makes the JIT compiler begin the search anew. */
    private int[] backwards = new int[1 << 13];

    /** Makes a table for the space, with a cell for every state if the space is dense. */
    public NodeTable(Space space) {
        this(space, false);
    }

    private NodeTable(Space space, boolean hashed) {
        super(space, hashed);
        parents = new int[cells.length];
    }

    /** Makes a table that holds only the states met, even in a dense space, and numbers them from 0 as they come. */
    public static NodeTable hashed(Space space) {
        return new NodeTable(space, true);
    }

    /** Forgets every node. */
    @Override
    public void clear() {
        super.clear();
    }

    /** Forgets the last query, and returns the node of the next one's start: open, at cost 0. */
    public int start(long state) {
        clear();
        int node = node(state);
        improve(node, 0, NONE);
        return node;
    }

    /** Returns the state's node. A state that is new to a hashed table gets one, which is not yet reached. */
    @Override
    public int node(long state) {
        return super.node(state);
    }

    /**
     * Returns the state's node, or {@link #NONE} where {@link #node} would make one. In a dense space every state has a
     * node, so ask {@link #reached} whether the search has been there.
     */
    @Override
    public int find(long state) {
        return super.find(state);
    }

    /** Tells whether this query has found a path to the state. */
    public boolean reached(long state) {
        int node = find(state);
        return node != NONE && g(node) < INFINITY;
    }

    /** Returns the node's state. */
    @Override
    public long state(int node) {
        return super.state(node);
    }

    /** Returns the best known cost of the node, or {@link Space#INFINITY} if this query has not reached it. */
    @Override
    public long g(int node) {
        return super.g(node);
    }

    /** Tells whether the node has been improved since it was last closed. */
    @Override
    public boolean isOpen(int node) {
        return super.isOpen(node);
    }

    /** Tells whether the node has been expanded, and not improved since. */
    public boolean isClosed(int node) {
        return g(node) < INFINITY && !isOpen(node);
    }

    /** Closes an open node because it is being expanded, and counts a re-expansion if it was closed before. */
    @Override
    public void close(int node) {
        super.close(node);
    }

    /** Returns the number of nodes that this query has reached. */
    @Override
    public long size() {
        return super.size();
    }

    /** Returns the parent that the node's cost came through; {@link #NONE} for the start. */
    public int parent(int node) {
        return parents[node];
    }

    /** If {@code g} beats the node's cost, records it with the parent, opens the node, and returns true. */
    public boolean improve(int node, long g, int parent) {
        if (!lower(node, g)) {
            return false;
        }
        parents[node] = parent;
        return true;
    }

    /**
     * Begins to expand an open node: reports that to the search, closes the node, and returns the cursor at its first
     * arc. The cursor may leave out arcs that improve nothing, which are then already reported as generated.
     *
     * <p>It assumes that a child costs its parent's g plus one arc. A search that links a node to a farther ancestor
     * must call {@link Search#expand}, {@link #close} and {@link Space#firstArc} itself.
     */
    public long expand(int node, Search search) {
        long state = state(node);
        long g = g(node);
        if (sieve != null) {
            return sift(sieve, node, g, search);
        }
        search.expand(state, g);
        close(node);
        if (retraceable == null || parents[node] == NONE) {
            return space.firstArc(state);
        }
        search.generate();
        long arcs = retraceable.firstArcAwayFrom(state, state(parents[node]));
        prefetch(state, arcs, list, search);
        return arcs;
    }

    /** Notes the list that this table's nodes come from, if it may prefetch. */
    void follow(Prefetcher.Source source) {
        if (retraceable != null && list != source) {
            list = source;
        }
    }

    /** All that this reads comes before the report to the search, after which the JIT compiler would read it anew. */
    private long sift(Sieve sieve, int node, long g, Search search) {
        long[] cells = this.cells;
        long cell = cells[node];
        long arcs = space.firstArc(node);
        long useful = arcs == NO_ARC ? NO_ARC : sieve.improving(cells, node, cell | FLAGS, arcs);
        search.expand(node, g);
        cells[node] = closing(cell);
        search.generate(Long.bitCount(arcs ^ useful));
        return useful;
    }

    /** Returns the path along the parents from the start to a reached node, with that path's true cost. */
    public Route route(int node) {
        long cost = g(node);
        // Each parent is a cache miss that the next must wait for, so they are followed only once.
        int length = 0;
        for (int at = node, child = NONE; at != NONE; child = at, at = parents[at]) {
            if (length == backwards.length) {
                backwards = Arrays.copyOf(backwards, Growth.after(length));
            }
            backwards[length++] = at;
            if ((cells[at] & FLAGS) == OPEN && child != NONE) {
                cost -= gainNotPassedOn(at, child);
            }
        }
        long[] states = new long[length];
        for (int step = 0; step < length; step++) {
            states[step] = state(backwards[length - 1 - step]);
        }
        return new Route(cost, states);
    }

    /** A weighted search may stop while a reopened node's saving has yet to reach its child. */
    private long gainNotPassedOn(int parent, int child) {
        long from = state(parent);
        long gain = 0;
        for (long arc = space.firstArc(from); arc != NO_ARC; arc = space.nextArc(arc)) {
            if (space.target(from, arc) == state(child)) {
                gain = Math.max(gain, g(child) - g(parent) - space.cost(from, arc));
            }
        }
        return gain;
    }

    /** Returns the nodes reached, the table's size, and the re-expansions of this query. */
    @Override
    public Footprint footprint() {
        return super.footprint().plusBytes(slots() * Integer.BYTES);
    }

    @Override
    void grow(int length) {
        parents = Arrays.copyOf(parents, length);
        super.grow(length);
    }

    /** Returns a value that falls whenever the node is improved or closed. */
    long cell(int node) {
        return cells[node];
    }

    /** Returns the number of nodes that this query needs room for. */
    long room() {
        return slots();
    }
}
