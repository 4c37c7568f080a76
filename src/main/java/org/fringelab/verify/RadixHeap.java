package org.fringelab.verify;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The oracle's queue: a radix heap (Ahuja, Mehlhorn, Orlin and Tarjan), for keys that are never below the last one
 * popped. An id may be in it several times. Among equal keys the newest comes first.
 */
final class RadixHeap {
    // Bucket b holds pairs of a key and an id, whose keys first differ from `least` in bit b - 1.
    private final long[][] buckets = new long[Long.SIZE + 1][0];
    private final int[] sizes = new int[Long.SIZE + 1];
    private long least;

    /** Empties the heap, and tells of each id that was in it. */
    void clear(IntConsumer dropped) {
        for (int bucket = 0; bucket < sizes.length; bucket++) {
            for (; sizes[bucket] > 0; sizes[bucket] -= 2) {
                dropped.accept((int) buckets[bucket][sizes[bucket] - 1]);
            }
        }
        least = 0;
    }

    void push(long key, int id) {
        int bucket = Long.SIZE - Long.numberOfLeadingZeros(key ^ least);
        int size = sizes[bucket];
        if (size == buckets[bucket].length) {
            buckets[bucket] = Arrays.copyOf(buckets[bucket], 2 * size + 16);
        }
        buckets[bucket][size] = key;
        buckets[bucket][size + 1] = id;
        sizes[bucket] = size + 2;
    }

    /** Returns the least key, or {@link Long#MAX_VALUE} if the heap is empty. */
    long leastKey() {
        for (int bucket = 1; sizes[0] == 0; bucket++) {
            if (bucket == sizes.length) {
                return Long.MAX_VALUE;
            }
            if (sizes[bucket] > 0) {
                spread(bucket);
            }
        }
        return least;
    }

    /** Removes an id with the key that {@link #leastKey} has just returned. */
    int pop() {
        sizes[0] -= 2;
        return (int) buckets[0][sizes[0] + 1];
    }

    private void spread(int bucket) {
        long[] pairs = buckets[bucket];
        int size = sizes[bucket];
        sizes[bucket] = 0;
        long lowest = Long.MAX_VALUE;
        for (int at = 0; at < size; at += 2) {
            lowest = Math.min(lowest, pairs[at]);
        }
        least = lowest;
        for (int at = 0; at < size; at += 2) {
            push(pairs[at], (int) pairs[at + 1]);
        }
    }
}
