package org.fringelab.search.collect;

import java.util.Arrays;
import org.fringelab.search.internal.Growth;

/**
 * A four-way heap of entries ordered by f, then rank, then stamp. A stamp holds a node below a count that falls with
 * each push, so the newest entry has the least.
 */
final class Heap {
    /** What a stamp falls by. */
    private static final long TICK = 1L << 31;

    /** The f of every place past the last entry, so that choosing among four children needs no count. */
    static final long EMPTY = Long.MAX_VALUE >> 1;

    private static final int WAYS = 4;

    private final boolean ranked;
    private long[] entries = new long[0];
    private int end;
    private int peak;
    private long clock;

    Heap(Ties ties, int room) {
        ranked = ties != Ties.NEWEST;
        grow(width() * room);
    }

    /** An entry is f, its stamp and, unless all ranks are 0, its rank. The JIT compiler makes this a constant. */
    private int width() {
        return ranked ? 3 : 2;
    }

    /** Returns -1 if the first entry goes before the second, and otherwise 0, without a branch. */
    private static long before(long f, long rank, long stamp, long otherF, long otherRank, long otherStamp) {
        return (f - otherF + ((rank - otherRank + ((stamp - otherStamp) >> 63)) >> 63)) >> 63;
    }

    void clear() {
        Arrays.fill(entries, 0, end, EMPTY);
        end = 0;
        peak = 0;
        clock = 0;
    }

    /** Returns the least f, or {@link #EMPTY}. */
    long f() {
        return entries[0];
    }

    long rank() {
        return rankAt(0);
    }

    private long rankAt(int at) {
        return ranked ? entries[at + 2] : 0;
    }

    void push(int node, long f, long rank) {
        if (end + (WAYS + 1) * width() > entries.length) {
            grow(Growth.after(entries.length));
        }
        int hole = end;
        end += width();
        peak = Math.max(peak, end);
        clock -= TICK;
        rise(hole, f, rank, clock | node);
    }

    /** Removes the least entry, and returns its node. The hole sinks to the bottom first, since the last entry mostly belongs there. */
    int pop() {
        int node = (int) (entries[1] & (TICK - 1));
        end -= width();
        long f = entries[end];
        long stamp = entries[end + 1];
        long rank = rankAt(end);
        entries[end] = EMPTY;
        if (end == 0) {
            return node;
        }
        int hole = 0;
        for (long first = width(); first < end; first = (long) hole * WAYS + width()) {
            hole = moveUpLeast((int) first, hole);
        }
        rise(hole, f, rank, stamp);
        return node;
    }

    /** Copies the least of four siblings into the hole, and returns where it was. Each is read once, with no branch. */
    private int moveUpLeast(int a, int hole) {
        long[] entries = this.entries;
        int b = a + width();
        int c = b + width();
        int d = c + width();
        long takeD = before(entries[d], rankAt(d), entries[d + 1], entries[c], rankAt(c), entries[c + 1]);
        long takeB = before(entries[b], rankAt(b), entries[b + 1], entries[a], rankAt(a), entries[a + 1]);
        long leftF = pick(takeB, entries[b], entries[a]);
        long leftRank = pick(takeB, rankAt(b), rankAt(a));
        long leftStamp = pick(takeB, entries[b + 1], entries[a + 1]);
        long rightF = pick(takeD, entries[d], entries[c]);
        long rightRank = pick(takeD, rankAt(d), rankAt(c));
        long rightStamp = pick(takeD, entries[d + 1], entries[c + 1]);
        long right = before(rightF, rightRank, rightStamp, leftF, leftRank, leftStamp);
        put(hole, pick(right, rightF, leftF), pick(right, rightRank, leftRank), pick(right, rightStamp, leftStamp));
        return a + (2 * width() & (int) right) + (width() & (int) pick(right, takeD, takeB));
    }

    /** Returns the first value where the mask is -1, and the second where it is 0. */
    private static long pick(long mask, long first, long second) {
        return second + ((first - second) & mask);
    }

    private void rise(int from, long f, long rank, long stamp) {
        int hole = from;
        while (hole > 0) {
            int parent = ranked ? (hole - 3) / (3 * WAYS) * 3 : (hole - 2) >> 3 << 1;
            if (before(f, rank, stamp, entries[parent], rankAt(parent), entries[parent + 1]) == 0) {
                break;
            }
            put(hole, entries[parent], rankAt(parent), entries[parent + 1]);
            hole = parent;
        }
        put(hole, f, rank, stamp);
    }

    private void put(int at, long f, long rank, long stamp) {
        entries[at] = f;
        entries[at + 1] = stamp;
        if (ranked) {
            entries[at + 2] = rank;
        }
    }

    private void grow(int length) {
        int old = entries.length;
        entries = Arrays.copyOf(entries, length);
        Arrays.fill(entries, old, length, EMPTY);
    }

    long bytes() {
        return (long) peak * Long.BYTES;
    }

    void walk(OpenList.Visitor visitor) {
        for (int at = 0; at < end; at += width()) {
            visitor.visit((int) (entries[at + 1] & (TICK - 1)), entries[at], rankAt(at), entries[at + 1]);
        }
    }
}
