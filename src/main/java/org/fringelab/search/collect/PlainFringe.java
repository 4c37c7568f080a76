package org.fringelab.search.collect;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.collect.NodeTable.NONE;

import java.util.Arrays;
import org.fringelab.search.Search;
import org.fringelab.search.internal.Growth;

/**
 * A {@link FringeList} as one array with a gap where the pass has got to. What the pass skips moves to the left of the
 * gap, and children go to its right. Nothing is unlinked: an entry holds the node's cell in the table, and is stale once
 * that has changed.
 */
final class PlainFringe {
    private static final int F = 0;
    private static final int CELL = 1;
    private static final int NODE = 2;
    private static final int WIDTH = 3;

    /** The f of the entry after the last, which is within every limit. */
    private static final long END = Long.MIN_VALUE;

    /** Made ahead, because a call that is ever taken in the loop over arcs makes the whole search a sixth slower. */
    private static final int ROOM_FOR_CHILDREN = 34 * WIDTH;

    private static final int FIRST_ROOM = 4 * ROOM_FOR_CHILDREN;

    private final NodeTable table;
    private long[] entries = new long[FIRST_ROOM + WIDTH];

    // "Later" is [0, gapStart), and "now" is [gapEnd, end). Children enter "now" last first, up to `childrenEnd`.
    private int gapStart;
    private int gapEnd;
    private int childrenEnd;
    private int end;

    private long leastSkipped;
    private long f;

    PlainFringe(NodeTable table) {
        this.table = table;
    }

    void clear() {
        endAt(FIRST_ROOM);
        leastSkipped = INFINITY;
        gapStart = 0;
        gapEnd = end;
        childrenEnd = end;
    }

    int next(long limit, Search search) {
        long[] entries = this.entries;
        int read = gapEnd;
        for (int left = read, right = childrenEnd - WIDTH; left < right; left += WIDTH, right -= WIDTH) {
            swap(entries, left, right);
        }
        int write = gapStart;
        long entryF;
        long node;
        while (true) {
            node = entries[read + NODE];
            entryF = entries[read + F];
            long cell = entries[read + CELL];
            read += WIDTH;
            if (table.cell((int) node) < cell) {
                continue;
            }
            if (entryF <= limit) {
                break;
            }
            search.visit();
            if (search.isTraced()) {
                search.putOff(table.state((int) node), entryF);
            }
            if (entryF < leastSkipped) {
                leastSkipped = entryF;
            }
            entries[write + NODE] = node;
            entries[write + F] = entryF;
            entries[write + CELL] = cell;
            write += WIDTH;
        }
        gapStart = write;
        if (entryF == END) {
            gapEnd = end;
            childrenEnd = end;
            return NONE;
        }
        search.visit();
        f = entryF;
        gapEnd = read;
        childrenEnd = read;
        if (read - write < ROOM_FOR_CHILDREN) {
            widenGap();
        }
        return (int) node;
    }

    private static void swap(long[] entries, int left, int right) {
        long node = entries[left + NODE];
        long f = entries[left + F];
        long cell = entries[left + CELL];
        entries[left + NODE] = entries[right + NODE];
        entries[left + F] = entries[right + F];
        entries[left + CELL] = entries[right + CELL];
        entries[right + NODE] = node;
        entries[right + F] = f;
        entries[right + CELL] = cell;
    }

    long f() {
        return f;
    }

    void insert(int node, long f) {
        long cell = table.cell(node);
        if (gapEnd == gapStart) {
            widenGap();
        }
        int entry = gapEnd - WIDTH;
        gapEnd = entry;
        entries[entry + NODE] = node;
        entries[entry + F] = f;
        entries[entry + CELL] = cell;
    }

    private void widenGap() {
        int more = Growth.steadily(end) / WIDTH * WIDTH - end;
        if (end + more + WIDTH > entries.length) {
            entries = Arrays.copyOf(entries, end + more + WIDTH);
        }
        System.arraycopy(entries, gapEnd, entries, gapEnd + more, end - gapEnd);
        gapEnd += more;
        childrenEnd += more;
        endAt(end + more);
    }

    private void endAt(int entry) {
        end = entry;
        entries[end + F] = END;
        entries[end + CELL] = Long.MIN_VALUE / 2;
        entries[end + NODE] = 0;
    }

    /** Returns the number of entries skipped in this pass, of which some may be stale by now. */
    int skipped() {
        return gapStart / WIDTH;
    }

    boolean isPassOver() {
        return gapEnd == end;
    }

    long rewind() {
        int length = gapStart;
        int first = 0;
        while (first < length && isStale(first)) {
            first += WIDTH;
        }
        long least = first < length ? leastSkipped : INFINITY;
        leastSkipped = INFINITY;
        System.arraycopy(entries, 0, entries, end - length, length);
        gapStart = 0;
        gapEnd = end - length;
        childrenEnd = gapEnd;
        return least;
    }

    private boolean isStale(int entry) {
        return table.cell((int) entries[entry + NODE]) < entries[entry + CELL];
    }

    /** Copies a list that has just been rewound. */
    void copyTo(BlockFringe blocks) {
        blocks.clear();
        for (int entry = gapEnd; entry < end; entry += WIDTH) {
            if (!isStale(entry)) {
                blocks.insert((int) entries[entry + NODE], entries[entry + F]);
            }
        }
        blocks.resetInsertion();
    }

    long bytes() {
        return (long) end * Long.BYTES;
    }

    void list(Listing now, Listing later) {
        for (int entry = childrenEnd - WIDTH; entry >= gapEnd; entry -= WIDTH) {
            list(entry, now);
        }
        for (int entry = childrenEnd; entry < end; entry += WIDTH) {
            list(entry, now);
        }
        for (int entry = 0; entry < gapStart; entry += WIDTH) {
            list(entry, later);
        }
    }

    private void list(int entry, Listing listing) {
        if (!isStale(entry)) {
            listing.append((int) entries[entry + NODE], entries[entry + F]);
        }
    }

    /** Fills the array with the next nodes whose f is within that of the node last returned, and returns how many. */
    int upcoming(int[] nodes) {
        int count = 0;
        int last = Math.min(end, gapEnd + 8 * nodes.length * WIDTH);
        for (int entry = gapEnd; entry < last && count < nodes.length; entry += WIDTH) {
            nodes[count] = (int) entries[entry + NODE];
            count += entries[entry + F] <= f ? 1 : 0;
        }
        return count;
    }
}
