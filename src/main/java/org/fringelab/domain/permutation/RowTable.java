package org.fringelab.domain.permutation;

import java.util.Arrays;

/** Numbers rows of equal length in the order met, so that equal rows get one number. */
final class RowTable {
    // Rows lie in chunks, so growing copies none of them.
    private static final int CHUNK_BITS = 9;
    private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;
    private static final int FIRST_SLOTS = 16;
    private static final int MOST_SLOTS = 1 << 30;
    private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

    private final int words;
    private long[][] chunks = new long[1][];
    private int size;

    /** Open addressing. A slot holds a row's hash above its number plus one, so most probes touch no row. */
    private long[] slots = new long[FIRST_SLOTS];

    RowTable(int words) {
        this.words = words;
    }

    int size() {
        return size;
    }

    /** Returns the array that holds a row. */
    long[] chunk(int number) {
        return chunks[number >>> CHUNK_BITS];
    }

    /** Returns where a row starts in its chunk. */
    int offset(int number) {
        return (number & CHUNK_MASK) * words;
    }

    int number(long[] row) {
        long mixed = 0;
        for (long word : row) {
            mixed = (mixed ^ word) * GOLDEN_RATIO;
            mixed ^= mixed >>> Integer.SIZE;
        }
        int hash = (int) ((mixed * GOLDEN_RATIO) >>> Integer.SIZE);
        int at = home(hash, slots);
        for (; slots[at] != 0; at = (at + 1) & (slots.length - 1)) {
            int known = (int) slots[at] - 1;
            if ((int) (slots[at] >>> Integer.SIZE) == hash
                    && Arrays.equals(row, 0, words, chunk(known), offset(known), offset(known) + words)) {
                return known;
            }
        }
        append(row);
        slots[at] = (long) hash << Integer.SIZE | size;
        if (size > slots.length / 4 * 3) {
            doubleSlots();
        }
        return size - 1;
    }

    private void append(long[] row) {
        if ((size & CHUNK_MASK) == 0) {
            int chunk = size >>> CHUNK_BITS;
            chunks = chunk < chunks.length ? chunks : Arrays.copyOf(chunks, 2 * chunk);
            chunks[chunk] = new long[words << CHUNK_BITS];
        }
        System.arraycopy(row, 0, chunk(size), offset(size), words);
        size++;
    }

    private static int home(int hash, long[] table) {
        return hash >>> Integer.numberOfLeadingZeros(table.length - 1);
    }

    private void doubleSlots() {
        if (slots.length == MOST_SLOTS) {
            throw new OutOfMemoryError("too many states for one table");
        }
        long[] doubled = new long[2 * slots.length];
        for (long slot : slots) {
            if (slot != 0) {
                int at = home((int) (slot >>> Integer.SIZE), doubled);
                while (doubled[at] != 0) {
                    at = (at + 1) & (doubled.length - 1);
                }
                doubled[at] = slot;
            }
        }
        slots = doubled;
    }

    long bytes() {
        return Long.BYTES * ((long) size * words + slots.length);
    }
}
