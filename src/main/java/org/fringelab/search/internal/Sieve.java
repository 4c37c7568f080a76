package org.fringelab.search.internal;

/**
 * Tests all the neighbours of a grid cell against a table at once. A walk over the arcs would mispredict a branch every
 * few of them.
 */
public final class Sieve {
    /** A dense space whose cursor has a bit for each remaining move, in the order of its sieve's moves. */
    public interface Owner {
        /** Returns the space's sieve. */
        Sieve sieve();
    }

    /** A table's cell holds its cost above this many flags. */
    public static final int FLAG_BITS = 2;

    /** The moves to a cell's eight neighbours. */
    public static final long NEAR_MOVES = 0xFF;

    private final int stride;
    private final long straight;
    private final long diagonal;
    private final int[] offsets;
    private final long[] rises;

    /**
     * The moves are north, east, south and west; then, if there are more, north-east and on clockwise; then any others.
     * Every cell with a legal move must have its eight neighbours within the space.
     *
     * @param offsets what each move adds to a state
     * @param leastCosts what each move costs at least
     */
    public Sieve(int[] offsets, long[] leastCosts) {
        this.offsets = offsets.clone();
        rises = new long[leastCosts.length];
        for (int move = 0; move < rises.length; move++) {
            rises[move] = leastCosts[move] << FLAG_BITS;
        }
        stride = offsets[2];
        straight = rises[0];
        diagonal = rises.length > 4 ? rises[4] : 0;
    }

    /** Returns those of a node's legal moves that may improve their target. {@code cell} is the node's own, with its flags set. */
    public long improving(long[] cells, int node, long cell, long legal) {
        int north = node - stride;
        int south = node + stride;
        long moved = cell + straight;
        long mask = (moved - cells[north]) >>> 63
                | (moved - cells[node + 1]) >>> 63 << 1
                | (moved - cells[south]) >>> 63 << 2
                | (moved - cells[node - 1]) >>> 63 << 3;
        if (diagonal != 0) {
            moved = cell + diagonal;
            mask |= (moved - cells[north + 1]) >>> 63 << 4
                    | (moved - cells[south + 1]) >>> 63 << 5
                    | (moved - cells[south - 1]) >>> 63 << 6
                    | (moved - cells[north - 1]) >>> 63 << 7;
            for (long far = legal & ~NEAR_MOVES; far != 0; far &= far - 1) {
                int move = Long.numberOfTrailingZeros(far);
                mask |= (cell + rises[move] - cells[node + offsets[move]]) >>> 63 << move;
            }
        }
        return mask & legal;
    }

    /** Returns a bit for each of the near moves whose target's cell is odd. */
    public long odd(long[] cells, int node) {
        int north = node - stride;
        int south = node + stride;
        long mask =
                (cells[north] & 1) | (cells[node + 1] & 1) << 1 | (cells[south] & 1) << 2 | (cells[node - 1] & 1) << 3;
        return diagonal == 0
                ? mask
                : mask
                        | (cells[north + 1] & 1) << 4
                        | (cells[south + 1] & 1) << 5
                        | (cells[south - 1] & 1) << 6
                        | (cells[north - 1] & 1) << 7;
    }
}
