package org.fringelab.search.collect;

import static org.fringelab.search.Space.NO_ARC;

import org.fringelab.search.Footprint;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Space;
import org.fringelab.search.internal.Sieve;
import org.jspecify.annotations.Nullable;

/**
 * The current path of an iterative-deepening search, with the best g of each state met. A full table keeps the states
 * that it has, and takes no more.
 */
public final class TranspositionTable extends CostTable {
    private final PathStack path;
    private final long capacity;
    private final @Nullable Sieve pathSieve;

    /** A table with no bound holds the whole path, as its closed nodes, and so is the rule against cycles at no cost. */
    private final boolean holdsPath;

    /** The node of the start, or of the child last improved; {@code NONE} if the table had no room for it. */
    private int last;

    /** Makes a table for at most so many states, or any number if that is 0. */
    public TranspositionTable(Space space, long capacity) {
        super(space, capacity > 0);
        this.capacity = capacity == 0 ? Long.MAX_VALUE : capacity;
        holdsPath = capacity == 0 && !space.avoidingParentSuffices();
        pathSieve = holdsPath ? sieve : null;
        // Most look-ups repeat those of the last iteration, in order, which the processor foresees by itself.
        prefetchOnlyAbove(4 * Prefetcher.LEAST_STATES);
        path = PathStack.of(space, !holdsPath && !space.avoidingParentSuffices(), null);
    }

    /** Forgets the last query. */
    @Override
    public void clear() {
        super.clear();
        path.clear();
    }

    /** Begins an iteration, with only the start on the path. A cost from an earlier one may now be equalled, once. */
    public void start(long state) {
        if (size() > 0) {
            // Costs are whole numbers. Each iteration meets every node of the last one again, so no cost stays raised.
            raiseAll();
        }
        path.start(state);
        last = node(state);
        lower(last, 0);
    }

    /**
     * Closes the state that has just joined the path, given the cursor at its first arc. The cursor returned may leave out
     * arcs that improve nothing, which {@link #nextArc} reports as generated when their turn comes.
     */
    public long expand(long arcs, Search search) {
        if (last != NONE) {
            close(last);
            prefetch(state(last), arcs, null, search);
        }
        if (pathSieve == null || arcs == NO_ARC) {
            return arcs;
        }
        // Arcs that improve nothing and do not lead onto the path move to the cursor's upper half.
        long near = arcs & Sieve.NEAR_MOVES;
        long useless = near ^ pathSieve.improving(cells, last, cells[last] | FLAGS, near);
        return skip((arcs ^ useless) | (useless & pathSieve.odd(cells, last)) << Integer.SIZE, search);
    }

    /** Returns the cursor after one from this table. */
    public long nextArc(long arc, Search search) {
        return pathSieve == null ? space.nextArc(arc) : skip(arc & (arc - 1), search);
    }

    private static long skip(long cursor, Search search) {
        long passed = cursor & (long) (Integer.lowestOneBit((int) cursor) - 1) << Integer.SIZE;
        search.generate(Long.bitCount(passed));
        return cursor ^ passed;
    }

    /**
     * Tells whether a child of the path's last state is worth a visit: the rule against cycles allows it, and {@code g}
     * beats its cost or equals one from an earlier iteration. It records that g, and reports an allowed child as generated.
     */
    public boolean improve(long child, long g, Search search) {
        if (holdsPath) {
            last = node(child);
            if (lower(last, g)) {
                search.generate();
                return true;
            }
            search.generate(cells[last] & OPEN);
            return false;
        }
        if (path.forbidsOnward(child)) {
            return false;
        }
        search.generate();
        last = size() < capacity ? node(child) : find(child);
        return last == NONE || lower(last, g);
    }

    /** Extends the path by the child last improved. */
    public void push(long child) {
        path.push(child);
    }

    /** Takes this state off the path's end. */
    public void pop(long state) {
        path.pop();
        if (holdsPath) {
            cells[node(state)] |= OPEN;
        }
    }

    /** Returns the path, which costs this much. */
    public Route route(long cost) {
        return path.route(cost);
    }

    /** Returns what this query has held. Once the table is full, nothing counts the re-expansions of other states. */
    @Override
    public Footprint footprint() {
        Footprint table = super.footprint().plusBytes(path.footprint().bytes());
        return size() < capacity
                ? table
                : new Footprint(table.peakNodes() + path.footprint().peakNodes(), table.bytes());
    }
}
