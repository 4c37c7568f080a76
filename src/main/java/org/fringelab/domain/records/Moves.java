package org.fringelab.domain.records;

import static org.fringelab.search.Space.MAX_COST;
import static org.fringelab.search.Space.NO_ARC;

import java.util.Arrays;
import org.fringelab.search.internal.Growth;

/** A stack of the moves that a domain has listed. A cursor holds where its state's moves end, above the next one's place. */
final class Moves<S> implements Successors<S> {
    private Object[] children = new Object[64];
    private long[] costs = new long[64];
    int[] hashes = new int[64];
    private int size;
    private int peak;

    static long next(long arc) {
        return (int) arc + 1 == (int) (arc >> Integer.SIZE) ? NO_ARC : arc + 1;
    }

    /** Replaces the moves from a place on by those of the state, and returns the cursor at the first. */
    long list(RecordDomain<S> domain, S state, int from) {
        size = from;
        domain.successors(state, this);
        peak = Math.max(peak, size);
        return size == from ? NO_ARC : (long) size << Integer.SIZE | from;
    }

    @Override
    public void add(S child, long cost) {
        if (cost < 0 || cost >= MAX_COST) {
            throw new IllegalArgumentException("a move must cost from 0 to " + (MAX_COST - 1) + " units, not " + cost);
        }
        if (size == costs.length) {
            costs = Arrays.copyOf(costs, Growth.after(size));
            children = Arrays.copyOf(children, costs.length);
            hashes = Arrays.copyOf(hashes, costs.length);
        }
        children[size] = child;
        hashes[size] = Registry.hash(child);
        costs[size++] = cost;
    }

    @SuppressWarnings("unchecked") // Only states are stored.
    S child(int place) {
        return (S) children[place];
    }

    long cost(int place) {
        return costs[place];
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    /** Returns the most moves held at once. */
    int peak() {
        return peak;
    }
}
