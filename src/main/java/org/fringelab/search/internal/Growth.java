package org.fringelab.search.internal;

/** How arrays grow: by doubling while that is cheap, then by a quarter, so that little memory lies unused. */
public final class Growth {
    private static final int SMALL = 1 << 20;
    private static final long SMALL_FOR_THE_HEAP =
            Math.max(SMALL, Runtime.getRuntime().maxMemory() / 512);
    private static final int LONGEST = Integer.MAX_VALUE - 16;

    private Growth() {}

    /**
     * Returns how many entries a list starts with room for: more than nearly any query needs. Once the loop over arcs
     * has grown an array, the JIT compiler keeps that call in it, and spills the loop's registers around it.
     */
    public static int firstEntries(long states) {
        return (int) Math.min(1 << 15, states == 0 ? 1 << 10 : 64 + 8 * states);
    }

    /** Returns a new length for an array that must hold the given index. */
    public static int after(int index) {
        return after(index, SMALL_FOR_THE_HEAP);
    }

    /** Tells whether an array of this length takes little of the heap. */
    public static boolean isSmall(long length) {
        return length < SMALL_FOR_THE_HEAP;
    }

    /** As {@link #after}, but the same in every heap, for a length that counts in a footprint. */
    public static int steadily(int index) {
        return after(index, SMALL);
    }

    private static int after(int index, long doubledBelow) {
        if (index < 0 || index >= LONGEST) {
            throw new OutOfMemoryError("too many nodes for one array");
        }
        return (int) Math.min(LONGEST, index < doubledBelow ? 2L * index + 2 : index + index / 4L);
    }
}
