package org.fringelab.search.collect;

import java.util.Arrays;
import java.util.Random;
import org.fringelab.search.internal.Growth;

/**
 * Numbers the states of an implicit space in the order met. Each query starts in a small corner of the table and doubles
 * it as needed, so a small query stays cheap after a large one.
 *
 * <p>States are chained, and each chain's head shares a word with a small Bloom filter of its states. So a new state
 * mostly costs one cache miss, and no unpredictable branch.
 */
sealed class StateIndex permits HandleIndex {
    private static final int FIRST_BITS = 6;
    private static final int CACHED_BITS = 21;
    private static final int MOST_BITS = 29;

    /** The table grows once its chains hold this many states on average. */
    private static final int LOAD = 3;

    private static final int END = -1;
    private static final long EMPTY = Integer.toUnsignedLong(END);
    private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

    private static final int BITS_SET_BY_A_STATE = 3;
    private static final int MARK_BITS = 10;

    /** The upper bits of a product are the best mixed. The highest pick the chain, and the next ones the mark. */
    private static final int MARK_SHIFT = Long.SIZE - MOST_BITS - MARK_BITS;

    /** By some bits of a state's hash, the bits that it sets in a filter. */
    private static final int[] MARKS = marks();

    private long[] states = new long[LOAD << FIRST_BITS];
    private int[] older = new int[states.length];
    private int size;

    /** For each chain, its filter above its newest state's number. */
    private long[] chains = new long[1 << FIRST_BITS];

    private int shift;

    /** The size at which an array or the table must grow. */
    private int room;

    /** The number after the last one found: a search in iterations meets old states in the order of their numbers. */
    private int expected;

    private static int[] marks() {
        var random = new Random(1);
        int[] marks = new int[1 << MARK_BITS];
        for (int at = 0; at < marks.length; at++) {
            while (Integer.bitCount(marks[at]) < BITS_SET_BY_A_STATE) {
                marks[at] |= 1 << random.nextInt(Integer.SIZE);
            }
        }
        return marks;
    }

    void clear() {
        size = 0;
        rebuild(FIRST_BITS);
        room = LOAD << FIRST_BITS;
    }

    int size() {
        return size;
    }

    long state(int number) {
        return states[number];
    }

    /** Returns the state's number, or -1 if it has none and {@code add} is false. */
    int number(long state, boolean add) {
        long hash = hash(state);
        long chain = chains[(int) (hash >>> shift)];
        if ((mark(hash) & ~chain) == 0) {
            int known = find(state, (int) chain);
            if (known != END) {
                return known;
            }
        }
        if (!add) {
            return END;
        }
        int number = size++;
        states[number] = state;
        link(number, hash, chain);
        if (size == room) {
            makeRoom();
        }
        return number;
    }

    /**
     * Reads most of what these lookups will read, in loops whose reads do not wait for each other. What they read
     * is stored, so that the JIT compiler keeps them.
     */
    void touch(Prefetcher.Lookups lookups, int count, long[] cells) {
        long[] wanted = lookups.states;
        long[] words = lookups.words;
        int[] numbers = lookups.numbers;
        for (int at = 0; at < count; at++) {
            long hash = hash(wanted[at]);
            long chain = chains[(int) (hash >>> shift)];
            words[at] = (mark(hash) & ~chain) | (chain & EMPTY);
        }
        // Keep the states that the filter lets through, unless their parent is known too, and so may not be expanded.
        int hits = 0;
        for (int at = 0; at < count; at++) {
            long missing = words[at] >>> Integer.SIZE;
            long parentMissing = words[lookups.parents[at]] >>> Integer.SIZE;
            numbers[hits] = (int) words[at];
            wanted[hits] = wanted[at];
            hits += (int) (((missing - 1) & -parentMissing) >>> 63);
        }
        // Read each chain's newest state, and then the next one where that was another state.
        for (int at = 0; at < hits; at++) {
            int newest = numbers[at];
            long difference = states[newest] ^ wanted[at];
            words[at] = cells[newest];
            numbers[at] = Math.max(0, older[newest]) & (int) ((difference | -difference) >> 63);
        }
        for (int at = 0; at < hits; at++) {
            int second = numbers[at];
            wanted[at] = states[second] + cells[second] + older[second];
        }
    }

    private int find(long state, int newest) {
        if (expected < size && states[expected] == state) {
            return expected++;
        }
        int number = newest;
        while (number != END && states[number] != state) {
            number = older[number];
        }
        expected = number == END ? expected : number + 1;
        return number;
    }

    private void link(int number, long hash, long chain) {
        older[number] = (int) chain;
        chains[(int) (hash >>> shift)] = (chain & ~EMPTY) | mark(hash) | number;
    }

    private void makeRoom() {
        int bits = Long.SIZE - shift;
        if (size == LOAD << bits) {
            bits = Math.max(bits + 1, Math.min(bits + doublings(bits), MOST_BITS));
            rebuild(bits);
        }
        if (size == states.length) {
            older = Arrays.copyOf(older, Growth.after(size));
            states = Arrays.copyOf(states, older.length);
        }
        room = Math.min(states.length, LOAD << bits);
    }

    /**
     * Skips doublings where an earlier query has left room. Once the table has outgrown the cache, its size matters little
     * and each rebuilding much, so it skips more.
     */
    private int doublings(int bits) {
        int spare = Integer.numberOfTrailingZeros(chains.length) - bits;
        if (bits < CACHED_BITS) {
            return spare >= 2 ? 2 : 1;
        }
        return Math.max(Growth.isSmall(4L << bits) ? 2 : 1, Math.min(spare, 4));
    }

    private void rebuild(int bits) {
        if (bits > MOST_BITS) {
            throw new OutOfMemoryError("too many states for one table");
        }
        if (chains.length < 1 << bits) {
            chains = new long[1 << bits];
        }
        Arrays.fill(chains, 0, 1 << bits, EMPTY);
        shift = Long.SIZE - bits;
        for (int number = 0; number < size; number++) {
            long hash = hash(states[number]);
            link(number, hash, chains[(int) (hash >>> shift)]);
        }
    }

    private static long hash(long state) {
        return state * GOLDEN_RATIO;
    }

    private static long mark(long hash) {
        return (long) MARKS[(int) (hash >>> MARK_SHIFT) & ((1 << MARK_BITS) - 1)] << Integer.SIZE;
    }

    /** Returns the size of the least table that would hold this query. */
    long bytes() {
        int needed = FIRST_BITS;
        while (size >= LOAD << needed && needed < MOST_BITS) {
            needed++;
        }
        return (long) (Long.BYTES + Integer.BYTES) * size + ((long) Long.BYTES << needed);
    }
}
