package org.fringelab.search.collect;

import static org.fringelab.search.collect.NodeTable.NONE;

import java.util.Arrays;
import org.fringelab.search.Space;
import org.fringelab.search.internal.Growth;

/**
 * A bucket queue whose ties go by g. Entries wait unranked until their f is the least. All of that f then become the
 * <em>run</em>, a stack that is sorted once, and on which a child with its parent's f and a higher g belongs on top. When
 * an entry belongs far down the run or before it, the run goes to a heap. Of equal entries, one in the heap is the oldest.
 */
final class RankedBuckets extends OpenList {
    private static final long NO_RUN = -1;
    private static final int LONGEST_WALK = 16;
    private static final int MOST_DIGIT_BITS = 11;

    /** It holds places in the pool, not nodes. */
    private final BucketQueue waiting;

    // The pool of waiting entries. A free place holds the next free one as its node.
    private int[] poolNodes = new int[1024];
    private long[] poolRanks = new long[1024];
    private int poolSize;
    private int free;

    private Run run = new Run();
    private Run spare = new Run();
    private long runF;
    private int size;
    private int longestRun;

    private final int[] counts = new int[1 << MOST_DIGIT_BITS];
    private final Heap heap;

    private static final class Run {
        int[] nodes = new int[1024];
        long[] ranks = new long[1024];

        void makeRoom(int index) {
            if (index >= nodes.length) {
                ranks = Arrays.copyOf(ranks, Growth.after(index));
                nodes = Arrays.copyOf(nodes, ranks.length);
            }
        }

        void set(int at, int node, long rank) {
            nodes[at] = node;
            ranks[at] = rank;
        }
    }

    static OpenList of(Space space, Ties ties, long longestStep) {
        return new RankedBuckets(space, ties, longestStep);
    }

    private RankedBuckets(Space space, Ties ties, long longestStep) {
        super(ties);
        waiting = new BucketQueue(space, longestStep);
        heap = new Heap(ties, 64);
    }

    @Override
    void clearQueue() {
        waiting.clear();
        heap.clear();
        poolSize = 0;
        free = NONE;
        runF = NO_RUN;
        size = 0;
        longestRun = 0;
    }

    @Override
    void add(int node, long f, long g) {
        long rank = rankSign * g;
        if (f < runF || (f == runF && size > LONGEST_WALK && run.ranks[size - LONGEST_WALK] < rank)) {
            spill(f);
        }
        if (f == runF) {
            run.makeRoom(size);
            sink(size++, node, rank);
            longestRun = Math.max(longestRun, size);
            return;
        }
        int place = free;
        if (place != NONE) {
            free = poolNodes[place];
        } else if ((place = poolSize++) == poolNodes.length) {
            poolRanks = Arrays.copyOf(poolRanks, Growth.after(place));
            poolNodes = Arrays.copyOf(poolNodes, poolRanks.length);
        }
        poolNodes[place] = node;
        poolRanks[place] = rank;
        waiting.add(place, f, 0);
    }

    /** Inserts an entry into the sorted places below {@code end}, as the newest. */
    private void sink(int end, int node, long rank) {
        Run run = this.run;
        int at = end;
        for (; at > 0 && run.ranks[at - 1] < rank; at--) {
            run.set(at, run.nodes[at - 1], run.ranks[at - 1]);
        }
        run.set(at, node, rank);
    }

    private void spill(long f) {
        for (int at = 0; at < size; at++) {
            heap.push(run.nodes[at], runF, run.ranks[at]);
        }
        size = 0;
        runF = f == runF ? f : NO_RUN;
    }

    @Override
    int remove() {
        if (size == 0 && heap.f() != runF) {
            takeRun();
        }
        if (size > 0 && (runF < heap.f() || (runF == heap.f() && run.ranks[size - 1] <= heap.rank()))) {
            removedF = runF;
            return run.nodes[--size];
        }
        if (heap.f() == Heap.EMPTY) {
            return NONE;
        }
        removedF = heap.f();
        return heap.pop();
    }

    private void takeRun() {
        int place = waiting.remove();
        runF = place == NONE ? NO_RUN : waiting.removedF;
        for (; place != NONE; place = waiting.hasTie() ? waiting.remove() : NONE) {
            spare.makeRoom(size);
            spare.set(size++, poolNodes[place], poolRanks[place]);
            poolNodes[place] = free;
            free = place;
        }
        longestRun = Math.max(longestRun, size);
        run.makeRoom(size);
        if (size <= LONGEST_WALK) {
            for (int at = 0; at < size; at++) {
                sink(at, spare.nodes[size - 1 - at], spare.ranks[size - 1 - at]);
            }
        } else {
            sortByDigits();
        }
    }

    /** A stable radix sort of the spare run, which has the newest first. Its last pass fills the run from the top. */
    private void sortByDigits() {
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int at = 0; at < size; at++) {
            least = Math.min(least, spare.ranks[at]);
            greatest = Math.max(greatest, spare.ranks[at]);
        }
        int bits = Math.min(MOST_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(size));
        int mask = (1 << bits) - 1;
        for (int shift = 0; ; shift += bits) {
            boolean last = (greatest - least) >>> shift <= mask;
            Arrays.fill(counts, 0, mask + 1, 0);
            for (int at = 0; at < size; at++) {
                counts[(int) ((spare.ranks[at] - least) >>> shift) & mask]++;
            }
            for (int digit = 0, before = 0; digit <= mask; digit++) {
                before += counts[digit];
                counts[digit] = before - counts[digit];
            }
            for (int at = 0; at < size; at++) {
                int to = counts[(int) ((spare.ranks[at] - least) >>> shift) & mask]++;
                run.set(last ? size - 1 - to : to, spare.nodes[at], spare.ranks[at]);
            }
            if (last) {
                return;
            }
            Run sorted = run;
            run = spare;
            spare = sorted;
        }
    }

    @Override
    int upcoming(int[] nodes) {
        int count = Math.min(size, nodes.length);
        System.arraycopy(run.nodes, size - count, nodes, 0, count);
        return count;
    }

    @Override
    void walkQueue(Visitor visitor) {
        for (int at = size - 1; at >= 0; at--) {
            visitor.visit(run.nodes[at], runF, run.ranks[at], Long.MIN_VALUE);
        }
        waiting.walkQueue((place, f, rank, turn) -> visitor.visit(
                poolNodes[place], f, poolRanks[place], turn == Long.MIN_VALUE ? turn : turn + Long.MIN_VALUE / 2));
        heap.walk(visitor);
    }

    @Override
    long queueBytes() {
        return (poolSize + 2L * longestRun) * (Integer.BYTES + Long.BYTES) + waiting.queueBytes() + heap.bytes();
    }
}
