package org.fringelab.report.picture;

import static org.fringelab.report.picture.TraceStep.NONE;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * The f and the parent with which each node was reached, since its expansion tells neither. A node is a state with a g:
 * RBFS may hold one state twice.
 */
final class Reaches {
    private final Long2LongOpenHashMap fs = new Long2LongOpenHashMap();
    private final Long2IntOpenHashMap parents = new Long2IntOpenHashMap();

    // When a depth-first search backs up, the nodes reached since the matching expansion are forgotten.
    private final LongArrayList reached = new LongArrayList();
    private final LongArrayList expanded = new LongArrayList();
    private final IntArrayList reachedBefore = new IntArrayList();

    Reaches() {
        fs.defaultReturnValue(NONE);
        parents.defaultReturnValue(NONE);
    }

    /** Returns a node's key. Two nodes of a search share one with a chance too small to matter to a picture. */
    static long key(long state, long g, boolean backward) {
        return HashCommon.murmurHash3(state) + 2 * g + (backward ? 1 : 0);
    }

    void reach(long key, int parent, long f) {
        fs.put(key, f);
        reached.add(key);
        if (parent != NONE) {
            parents.put(key, parent);
        }
    }

    /** Notes an expansion, and returns the node's f. */
    long expand(long key) {
        expanded.add(key);
        reachedBefore.add(reached.size());
        return fs.remove(key);
    }

    int parent(long key) {
        return parents.get(key);
    }

    /** The search leaves the node last expanded, whose f becomes this unless that is {@link TraceStep#NONE}. */
    void backUp(long f) {
        if (expanded.isEmpty()) {
            return;
        }
        for (int keep = reachedBefore.popInt(); reached.size() > keep; ) {
            long key = reached.popLong();
            fs.remove(key);
            parents.remove(key);
        }
        long key = expanded.popLong();
        if (f != NONE) {
            fs.put(key, f);
        }
    }
}
