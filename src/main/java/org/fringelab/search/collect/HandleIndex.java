package org.fringelab.search.collect;

import static org.fringelab.search.collect.NodeTable.NONE;

import org.fringelab.search.WideSpace;

/** Numbers the states of a {@link WideSpace} as its handles already do, which spares each a second hashing. */
final class HandleIndex extends StateIndex {
    private long upperHalf;
    private int size;

    /** Until this is called, the JIT compiler knows of no other kind of index. */
    static StateIndex create() {
        return new HandleIndex();
    }

    @Override
    void clear() {
        size = 0;
    }

    @Override
    int size() {
        return size;
    }

    @Override
    long state(int number) {
        return upperHalf | number;
    }

    @Override
    int number(long state, boolean add) {
        int number = (int) state;
        if (state - number != upperHalf) {
            if (size > 0 || state < 0) {
                throw new IllegalArgumentException("a table cannot hold this state of a wide space: it belongs to a"
                        + " PathStack, or to another search");
            }
            upperHalf = state - number;
        }
        if (number >= size) {
            if (!add) {
                return NONE;
            }
            size = number + 1;
        }
        return number;
    }

    @Override
    long bytes() {
        return 0;
    }
}
