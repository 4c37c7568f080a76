package org.fringelab.search.collect;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.collect.NodeTable.NONE;

import java.util.Arrays;
import org.fringelab.search.Search;
import org.fringelab.search.internal.Branchless;
import org.fringelab.search.internal.Growth;

/** A {@link FringeList} cut into blocks that know their least f, so that a pass steps over those with nothing to do. */
final class BlockFringe {
    private static final int BLOCK_SIZE = 32;

    // An entry is four places in `links`, and one in `fs`. Entries lie in a pool no larger than the list, not by node,
    // so that they stay in the cache.
    private static final int NEXT = 0;
    private static final int PREVIOUS = 1;
    private static final int NODE = 2;
    private static final int BLOCK = 3;
    private static final int WIDTH = 4;

    // A block is a ring of entries through a header. A header holds the complements of the block's size and least f,
    // which makes it negative: no node, and below every limit.
    private static final int SIZE = NODE;

    /** The least f of a block that must be scanned, because its least entry was unlinked. */
    private static final long UNKNOWN = 0;

    /** A header that is in no list, and always full. */
    private static final int NO_BLOCK = 0;

    private final NodeTable table;

    /** By node, and never cleared: a value counts only if that entry names the node. */
    private int[] entryOf;

    private int[] links;
    private long[] fs;
    private int lastEntry;
    private int spare;

    // From left to right, the list is: the blocks behind, of which the last may be `filling`; what remains of the block
    // `reading`; and the blocks ahead.
    private int[] behind;
    private int[] ahead;
    private int behindCount;
    private int aheadAt;
    private int aheadCount;
    private int filling;
    private int reading;

    private int insertAfter;
    private long leastSkipped;
    private long f;

    BlockFringe(NodeTable table) {
        this.table = table;
        entryOf = new int[(int) table.room()];
        fs = new long[Growth.firstEntries(table.room())];
        links = new int[WIDTH * fs.length];
        behind = new int[fs.length / WIDTH];
        ahead = new int[behind.length];
        links[NO_BLOCK + SIZE] = ~BLOCK_SIZE;
    }

    void clear() {
        lastEntry = NO_BLOCK;
        spare = NO_BLOCK;
        behindCount = 0;
        aheadAt = 0;
        aheadCount = 0;
        filling = NO_BLOCK;
        reading = newBlock();
        insertAfter = reading;
        leastSkipped = INFINITY;
    }

    int next(long limit, Search search) {
        long bound = Math.max(limit, -1);
        do {
            int entry = links[reading + NEXT];
            if (fs[entry >> 2] > bound) {
                entry = skipFrom(entry, bound, search);
            }
            if (entry != reading) {
                search.visit();
                f = fs[entry >> 2];
                int node = links[entry + NODE];
                link(reading, links[entry + NEXT]);
                release(entry);
                insertAfter = reading;
                return node;
            }
        } while (readNextBlock(bound, search));
        resetInsertion();
        return NONE;
    }

    /** Makes the next node go in before all that the pass has yet to read. */
    void resetInsertion() {
        insertAfter = reading;
    }

    boolean isPassOver() {
        return links[reading + NEXT] == reading && aheadAt == aheadCount;
    }

    long f() {
        return f;
    }

    void insert(int node, long f) {
        int entry = newEntry();
        int[] links = this.links;
        links[entry + NEXT] = links[insertAfter + NEXT];
        links[entry + BLOCK] = reading;
        links[entry + NODE] = node;
        link(entry, links[entry + NEXT]);
        link(insertAfter, entry);
        insertAfter = entry;
        fs[entry >> 2] = f;
        if (node >= entryOf.length) {
            entryOf = Arrays.copyOf(entryOf, Growth.after(node));
        }
        entryOf[node] = entry;
    }

    void unlink(int node) {
        int entry = node < entryOf.length ? entryOf[node] : NO_BLOCK;
        if (entry > lastEntry || links[entry + NODE] != node) {
            return;
        }
        int block = links[entry + BLOCK];
        if (block != reading) {
            links[block + SIZE]++;
            if (fs[entry >> 2] == ~fs[block >> 2]) {
                fs[block >> 2] = ~UNKNOWN;
            }
        } else if (entry == insertAfter) {
            insertAfter = links[entry + PREVIOUS];
        }
        link(links[entry + PREVIOUS], links[entry + NEXT]);
        release(entry);
    }

    long rewind() {
        int[] passed = behind;
        behind = ahead;
        ahead = passed;
        aheadAt = 0;
        aheadCount = behindCount;
        behindCount = 0;
        filling = NO_BLOCK;
        long least = leastSkipped;
        leastSkipped = INFINITY;
        for (int at = 0; at < aheadCount; at++) {
            if (size(ahead[at]) > 0) {
                return least;
            }
        }
        return INFINITY;
    }

    /** Moves a run of entries above the limit to the block being filled, and returns the entry after them. */
    private int skipFrom(int first, long limit, Search search) {
        if (size(filling) >= BLOCK_SIZE) {
            beginBlock();
        }
        int[] links = this.links;
        int block = filling;
        long least = INFINITY;
        int count = 0;
        int last;
        int entry = first;
        long entryF = fs[entry >> 2];
        do {
            links[entry + BLOCK] = block;
            least = Branchless.min(least, entryF);
            count++;
            putOff(entry, search);
            last = entry;
            entry = links[entry + NEXT];
            entryF = fs[entry >> 2];
        } while (entryF > limit);
        link(links[block + PREVIOUS], first);
        link(last, block);
        link(reading, entry);
        links[block + SIZE] -= count;
        fs[block >> 2] = ~Branchless.min(~fs[block >> 2], least);
        leastSkipped = Branchless.min(leastSkipped, least);
        search.visit(count);
        return entry;
    }

    /** Steps over the blocks with nothing to do, and begins to read the next one, if there is one. */
    private boolean readNextBlock(long limit, Search search) {
        long least = leastSkipped;
        long visits = 0;
        int room = BLOCK_SIZE - size(filling);
        int at = aheadAt;
        // A block that fits into the one before it is read too, which keeps blocks half full on average.
        for (; at < aheadCount && ~fs[ahead[at] >> 2] > limit && size(ahead[at]) > room; at++) {
            least = Branchless.min(least, ~fs[ahead[at] >> 2]);
            visits += size(ahead[at]);
            putOffAll(ahead[at], search);
            room = BLOCK_SIZE - size(ahead[at]);
        }
        if (at > aheadAt) {
            makeRoomBehind(at - aheadAt);
            System.arraycopy(ahead, aheadAt, behind, behindCount, at - aheadAt);
            behindCount += at - aheadAt;
            filling = ahead[at - 1];
            leastSkipped = least;
            search.visit(visits);
        }
        if (at == aheadCount) {
            aheadAt = at;
            return false;
        }
        release(reading);
        reading = ahead[at];
        aheadAt = at + 1;
        return true;
    }

    private void putOff(int entry, Search search) {
        if (search.isTraced()) {
            search.putOff(table.state(links[entry + NODE]), fs[entry >> 2]);
        }
    }

    private void putOffAll(int block, Search search) {
        if (search.isTraced()) {
            for (int entry = links[block + NEXT]; entry != block; entry = links[entry + NEXT]) {
                putOff(entry, search);
            }
        }
    }

    private void beginBlock() {
        makeRoomBehind(1);
        filling = newBlock();
        behind[behindCount++] = filling;
    }

    private void makeRoomBehind(int blocks) {
        if (behindCount + blocks > behind.length) {
            behind = Arrays.copyOf(behind, Growth.after(behindCount + blocks));
        }
    }

    private int size(int block) {
        return ~links[block + SIZE];
    }

    private void link(int left, int right) {
        links[left + NEXT] = right;
        links[right + PREVIOUS] = left;
    }

    private int newBlock() {
        int header = newEntry();
        link(header, header);
        links[header + SIZE] = ~0;
        fs[header >> 2] = ~INFINITY;
        return header;
    }

    private int newEntry() {
        int entry = spare;
        if (entry == NO_BLOCK) {
            return extend();
        }
        spare = links[entry + NEXT];
        return entry;
    }

    private int extend() {
        if (lastEntry + 2 * WIDTH > links.length) {
            links = Arrays.copyOf(links, Growth.after(lastEntry + 2 * WIDTH));
            fs = Arrays.copyOf(fs, links.length / WIDTH);
        }
        lastEntry += WIDTH;
        return lastEntry;
    }

    private void release(int entry) {
        links[entry + NODE] = NONE;
        links[entry + NEXT] = spare;
        spare = entry;
    }

    long bytes() {
        return (long) lastEntry / WIDTH * (Long.BYTES + WIDTH * Integer.BYTES) + table.room() * Integer.BYTES;
    }

    void list(Listing now, Listing later) {
        list(reading, now);
        for (int at = aheadAt; at < aheadCount; at++) {
            list(ahead[at], now);
        }
        for (int at = 0; at < behindCount; at++) {
            list(behind[at], later);
        }
    }

    private void list(int block, Listing listing) {
        for (int entry = links[block + NEXT]; entry != block; entry = links[entry + NEXT]) {
            listing.append(links[entry + NODE], fs[entry >> 2]);
        }
    }
}
