package org.fringelab.search.collect;

import java.util.Arrays;
import org.fringelab.search.Space;
import org.fringelab.search.internal.Growth;

/**
 * An exact bucket queue whose ties go to the newest. A ring of buckets covers the f values just above the least, and each bucket is a sorted list.
 * An entry outside the ring, or a bucket too mixed to keep sorted, goes to a heap beside it, so no order of f values is
 * slow. Of equal entries, one in the ring is always newer than one in the heap.
 */
final class BucketQueue extends OpenList {
    private static final int BUCKETS = 4096;

    // Walks down the lists are paid from an allowance, so that they average a few steps.
    private static final int FIRST_STEPS = 4096;
    private static final int STEPS_PER_INSERT = 6;

    private static final int WIDEST_BUCKET_BITS = 30;

    // One array holds each bucket's first entry, then a bit for each bucket that may have one, then the entries.
    private static final int FILLED = BUCKETS;
    private static final int WORDS = BUCKETS / Integer.SIZE;

    /** The entry that ends every list. Its offset is above all others. */
    private static final int END = FILLED + WORDS;

    // An entry is three places: how far its f lies into its bucket, its node, and the next entry.
    private static final int OFFSET = 0;
    private static final int NODE = 1;
    private static final int NEXT = 2;
    private static final int WIDTH = 3;

    private final int shift;
    private final int offsetMask;
    private final Heap misfits;
    private int[] memory;

    /** A bit for each pair of words under {@link #FILLED} that may have one set. */
    private long filledPairs;

    private int lastEntry;
    private int spare;

    /** The ring covers this bucket and those above it. */
    private long floor;

    private long stepsLeft;
    private long leastMisfit;

    static OpenList of(Space space, long longestStep) {
        return new BucketQueue(space, longestStep);
    }

    BucketQueue(Space space, long longestStep) {
        super(Ties.NEWEST);
        // Under a consistent heuristic on two-way arcs, a child's f is at most two steps above its parent's.
        shift = Math.min(WIDEST_BUCKET_BITS, Long.SIZE - Long.numberOfLeadingZeros(2 * longestStep / (BUCKETS - 1)));
        offsetMask = (1 << shift) - 1;
        misfits = new Heap(Ties.NEWEST, 64);
        memory = new int[END + WIDTH * Growth.firstEntries(space.size())];
        Arrays.fill(memory, 0, BUCKETS, END);
        memory[END + OFFSET] = Integer.MAX_VALUE;
    }

    @Override
    void clearQueue() {
        for (; filledPairs != 0; filledPairs &= filledPairs - 1) {
            int pair = Long.numberOfTrailingZeros(filledPairs);
            for (long bits = pair(pair); bits != 0; bits &= bits - 1) {
                memory[pair * Long.SIZE + Long.numberOfTrailingZeros(bits)] = END;
            }
            memory[FILLED + 2 * pair] = 0;
            memory[FILLED + 2 * pair + 1] = 0;
        }
        misfits.clear();
        leastMisfit = Heap.EMPTY;
        lastEntry = END;
        spare = END;
        floor = -BUCKETS;
        stepsLeft = FIRST_STEPS;
    }

    @Override
    void add(int node, long f, long g) {
        int[] memory = this.memory;
        long bucket = f >> shift;
        int slot = (int) bucket & (BUCKETS - 1);
        int offset = (int) f & offsetMask;
        int head = memory[slot];
        int entry = spare;
        if (((bucket - floor) & -BUCKETS) != 0
                || offset > memory[head + OFFSET]
                || (entry == END && lastEntry > memory.length - 2 * WIDTH)) {
            insert(node, f);
            return;
        }
        if (entry == END) {
            entry = lastEntry + WIDTH;
            lastEntry = entry;
        } else {
            spare = memory[entry + NEXT];
        }
        memory[entry + OFFSET] = offset;
        memory[entry + NODE] = node;
        memory[entry + NEXT] = head;
        memory[slot] = entry;
        if (head == END) {
            markFilled(slot);
        }
    }

    /** Takes every case that {@link #add} does not. */
    private void insert(int node, long f) {
        long bucket = f >> shift;
        floor = floor < 0 ? bucket : floor;
        if (((bucket - floor) & -BUCKETS) != 0) {
            pushMisfit(node, f);
            return;
        }
        int slot = (int) bucket & (BUCKETS - 1);
        int offset = (int) f & offsetMask;
        int link = slot;
        // An entry that came here only because the array is full earns none, or earlier queries would sway the bytes.
        stepsLeft += memory[memory[link] + OFFSET] < offset ? STEPS_PER_INSERT : 0;
        while (memory[memory[link] + OFFSET] < offset) {
            if (--stepsLeft < 0) {
                moveToHeap(bucket, slot);
                link = slot;
                break;
            }
            link = memory[link] + NEXT;
        }
        int entry = newEntry();
        memory[entry + OFFSET] = offset;
        memory[entry + NODE] = node;
        memory[entry + NEXT] = memory[link];
        memory[link] = entry;
        markFilled(slot);
    }

    private void markFilled(int slot) {
        memory[FILLED + (slot >> 5)] |= 1 << slot;
        filledPairs |= 1L << (slot >> 6);
    }

    private long pair(int pair) {
        return (long) memory[FILLED + 2 * pair + 1] << Integer.SIZE | Integer.toUnsignedLong(memory[FILLED + 2 * pair]);
    }

    private int newEntry() {
        int entry = spare;
        if (entry == END) {
            entry = lastEntry + WIDTH;
            if (entry > memory.length - WIDTH) {
                memory = Arrays.copyOf(memory, Growth.after(entry + WIDTH));
            }
            lastEntry = entry;
        } else {
            spare = memory[entry + NEXT];
        }
        return entry;
    }

    /** Empties a bucket, its last entry first so that the heap keeps the order of equals. */
    private void moveToHeap(long bucket, int slot) {
        int count = 0;
        for (; memory[slot] != END; count++) {
            release(slot);
        }
        for (int entry = spare; count > 0; count--, entry = memory[entry + NEXT]) {
            pushMisfit(memory[entry + NODE], (bucket << shift) + memory[entry + OFFSET]);
        }
    }

    private void release(int slot) {
        int entry = memory[slot];
        memory[slot] = memory[entry + NEXT];
        memory[entry + NEXT] = spare;
        spare = entry;
    }

    private void pushMisfit(int node, long f) {
        misfits.push(node, f, 0);
        leastMisfit = misfits.f();
    }

    @Override
    int remove() {
        int slot = (int) floor & (BUCKETS - 1);
        if (memory[slot] == END) {
            slot = advance(slot);
        }
        int entry = memory[slot];
        long f = (floor << shift) + memory[entry + OFFSET];
        if (f <= leastMisfit) {
            removedF = f;
            int node = memory[entry + NODE];
            release(slot);
            return node;
        }
        if (leastMisfit == Heap.EMPTY) {
            return NodeTable.NONE;
        }
        removedF = leastMisfit;
        int node = misfits.pop();
        leastMisfit = misfits.f();
        return node;
    }

    /** Tells whether another entry has the f last removed. */
    boolean hasTie() {
        int entry = memory[(int) floor & (BUCKETS - 1)];
        return leastMisfit == removedF || (entry != END && (floor << shift) + memory[entry + OFFSET] == removedF);
    }

    @Override
    int upcoming(int[] nodes) {
        int count = 0;
        for (int entry = memory[(int) floor & (BUCKETS - 1)];
                entry != END && count < nodes.length;
                entry = memory[entry + NEXT]) {
            nodes[count++] = memory[entry + NODE];
        }
        return count;
    }

    /** Leaves the floor's empty bucket for that of the least f that waits, and returns its slot. */
    private int advance(int slot) {
        memory[FILLED + (slot >> 5)] &= ~(1 << slot);
        int pair = slot >> 6;
        long bits = pair(pair) & (-1L << slot);
        if (bits == 0) {
            filledPairs &= ~((pair(pair) == 0 ? 1L : 0L) << pair);
            pair += 1 + Long.numberOfTrailingZeros(Long.rotateRight(filledPairs, pair + 1));
            bits = pair(pair & (Long.SIZE - 1));
        }
        long inRing = floor + (long) pair * Long.SIZE + Long.numberOfTrailingZeros(bits) - slot;
        floor = bits == 0 ? leastMisfit >> shift : Math.max(floor, Math.min(inRing, leastMisfit >> shift));
        return (int) floor & (BUCKETS - 1);
    }

    @Override
    long queueBytes() {
        return (long) Integer.BYTES * lastEntry + misfits.bytes();
    }

    @Override
    void walkQueue(Visitor visitor) {
        for (long pairs = filledPairs; pairs != 0; pairs &= pairs - 1) {
            int pair = Long.numberOfTrailingZeros(pairs);
            for (long bits = pair(pair); bits != 0; bits &= bits - 1) {
                int slot = pair * Long.SIZE + Long.numberOfTrailingZeros(bits);
                long bucket = floor + ((slot - floor) & (BUCKETS - 1));
                for (int entry = memory[slot]; entry != END; entry = memory[entry + NEXT]) {
                    visitor.visit(memory[entry + NODE], (bucket << shift) + memory[entry + OFFSET], 0, Long.MIN_VALUE);
                }
            }
        }
        misfits.walk(visitor);
    }
}
