package org.fringelab.search.collect;

import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;
import org.jspecify.annotations.Nullable;

/**
 * A path that forbids every state on it, and finds them by chained hashing. The last state always heads its chain, so
 * leaving it needs no search.
 */
final class HashedPath extends PathStack {
    private static final int CHAINS_PER_DEPTH = 8;
    private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

    /** No state is linked at 0, so 0 ends a chain. */
    private static final int END = 0;

    private int[] heads;
    private int[] colliding;
    private int hashShift;

    HashedPath(Space space, @Nullable WideSpace wide) {
        super(space, wide, true);
        rehash();
    }

    @Override
    public void push(long state) {
        super.push(state);
        link(length, state);
    }

    @Override
    public void pop() {
        heads[chain(states[length])] = colliding[length];
        super.pop();
    }

    @Override
    public boolean forbids(long child) {
        for (int at = heads[chain(child)]; at != END; at = colliding[at]) {
            if (states[at] == child) {
                return true;
            }
        }
        return false;
    }

    @Override
    long bytesPerStep() {
        return super.bytesPerStep() + (1 + CHAINS_PER_DEPTH) * Integer.BYTES;
    }

    @Override
    void grow() {
        super.grow();
        rehash();
    }

    /** Links all but the last state, which is on its way in. */
    private void rehash() {
        heads = new int[Integer.highestOneBit(Math.min(states.length, 1 << 26)) * CHAINS_PER_DEPTH];
        colliding = new int[states.length];
        hashShift = Long.numberOfLeadingZeros(heads.length - 1L);
        for (int at = 1; at < length; at++) {
            link(at, states[at]);
        }
    }

    private void link(int at, long state) {
        int chain = chain(state);
        colliding[at] = heads[chain];
        heads[chain] = at;
    }

    private int chain(long state) {
        return (int) ((state * GOLDEN_RATIO) >>> hashShift);
    }
}
