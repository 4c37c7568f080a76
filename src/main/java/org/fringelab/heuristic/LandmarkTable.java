package org.fringelab.heuristic;

import org.fringelab.search.Estimator;
import org.fringelab.search.internal.Branchless;

/**
 * A row of potentials per state. No potential falls along an arc by more than the arc's cost, so each column's fall
 * from a state to the goal is a consistent estimate. Where arcs go both ways, so is its rise.
 *
 * <p>An entry is an unsigned 32-bit count of grains. The grain is one unit unless some potential is too large for that.
 */
final class LandmarkTable implements Estimator {
    private final int columns;
    private final boolean symmetric;
    private final int[] entries;
    private int grainBits;

    LandmarkTable(int states, int columns, boolean symmetric) {
        this.columns = columns;
        this.symmetric = symmetric;
        entries = new int[Math.multiplyExact(states, columns)];
    }

    /** Returns the power of two that every potential must be a multiple of. */
    long grain() {
        return 1L << grainBits;
    }

    /** Coarsens the grain if this potential would not fit, and tells whether it did. Every entry is then void. */
    boolean coarsenFor(long potential) {
        int before = grainBits;
        grainBits = Math.max(grainBits, Long.SIZE - Long.numberOfLeadingZeros(potential) - Integer.SIZE);
        return grainBits > before;
    }

    void set(int state, int column, long potential) {
        entries[state * columns + column] = (int) (potential >> grainBits);
    }

    @Override
    public long estimate(long state, long goal) {
        int from = (int) state * columns;
        int to = (int) goal * columns;
        long best = 0;
        for (int column = 0; column < columns; column++) {
            long fall = Integer.toUnsignedLong(entries[from + column]) - Integer.toUnsignedLong(entries[to + column]);
            // Which column wins is unpredictable, so the maximum is taken without a branch.
            best = Branchless.max(best, symmetric ? Math.abs(fall) : fall);
        }
        return best << grainBits;
    }

    @Override
    public Estimator reversed() {
        return symmetric ? this : Estimator.super.reversed();
    }

    @Override
    public long bytes() {
        return (long) entries.length * Integer.BYTES;
    }
}
