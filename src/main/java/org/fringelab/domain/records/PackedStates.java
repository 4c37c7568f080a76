package org.fringelab.domain.records;

import java.util.Arrays;
import org.fringelab.io.Fields;
import org.fringelab.search.internal.Growth;

/**
 * A list of states, held as bytes and made again when they are asked for. Those last added or made are at hand as
 * objects too. The bytes lie in pages of so many states, each of which has room for the longest so far.
 */
final class PackedStates {
    /** A state of more bytes probably shares its parts with others, so a copy would waste time and memory. */
    static final int LONGEST = 160;

    private static final int PAGE_BITS = 12;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final int RECENT = 1 << 8;

    private final Tape tape;
    private final byte[] scratch = new byte[LONGEST];
    private byte[][] pages = new byte[0][];
    private int size;
    private long bytes;

    private final Object[] recent = new Object[RECENT];
    private final int[] recentNumbers = new int[RECENT];

    PackedStates(Codec codec) {
        tape = new Tape(codec);
    }

    long bytes() {
        return bytes;
    }

    /** Adds a state, or returns false if it cannot be packed. */
    boolean add(Object state) {
        if (size % PAGE == 0) {
            replaceLastPage(size == 0 ? 0 : room(size - 1));
        }
        int length = tape.write(state, page(size), offset(size));
        if (length > room(size)) {
            if (length > LONGEST) {
                return false;
            }
            replaceLastPage(length);
            tape.write(state, page(size), offset(size));
        }
        bytes += room(size);
        remember(size++, state);
        return true;
    }

    /** A page ends in spare bytes, so that its last state can be written before its length is known. */
    private void replaceLastPage(int room) {
        int last = size >> PAGE_BITS;
        pages = last < pages.length ? pages : Arrays.copyOf(pages, Growth.after(last));
        byte[] page = new byte[(room << PAGE_BITS) + LONGEST];
        for (int number = size & -PAGE; number < size; number++) {
            System.arraycopy(page(number), offset(number), page, number % PAGE * room, room(number));
        }
        pages[last] = page;
    }

    private byte[] page(int number) {
        return pages[number >> PAGE_BITS];
    }

    private int room(int number) {
        return page(number).length >> PAGE_BITS;
    }

    private int offset(int number) {
        return (number & (PAGE - 1)) * room(number);
    }

    private void remember(int number, Object state) {
        recent[number & (RECENT - 1)] = state;
        recentNumbers[number & (RECENT - 1)] = number;
    }

    private boolean isRecent(int number) {
        return recentNumbers[number & (RECENT - 1)] == number;
    }

    Object get(int number) {
        if (!isRecent(number)) {
            remember(number, remake(number));
        }
        return recent[number & (RECENT - 1)];
    }

    /** Makes a copy of the state from its bytes. */
    Object remake(int number) {
        Object state = tape.read(page(number), offset(number));
        if (!hasBytesOf(number, state)) {
            throw new IllegalArgumentException("a record made from another's components must have the same ones, but"
                    + " a constructor changed them, and gave " + Fields.quote(state.toString()));
        }
        return state;
    }

    /** Tells whether the state of this number equals the one given. An {@code equals} may pass over some components. */
    boolean holds(int number, Object state) {
        return (!isRecent(number) && hasBytesOf(number, state)) || get(number).equals(state);
    }

    private boolean hasBytesOf(int number, Object state) {
        int length = tape.write(state, scratch, 0);
        int from = offset(number);
        return length <= room(number) && Arrays.equals(scratch, 0, length, page(number), from, from + length);
    }
}
