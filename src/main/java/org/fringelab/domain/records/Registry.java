package org.fringelab.domain.records;

/** Numbers states in the order met, so that equal states get one number. */
final class Registry<S> {
    private static final int MOST_BITS = 30;
    private static final int FIRST_BITS = 6;

    private final StateStore<S> states;

    /** Open addressing. A slot holds a state's hash above its number plus one, so most probes touch no state. */
    private long[] slots = new long[1 << FIRST_BITS];

    private int shift = Integer.SIZE - FIRST_BITS;

    /** Keeps the JIT compiler from dropping the reads of {@link #touch}. */
    @SuppressWarnings("unused")
    private long touched;

    Registry(StateStore<S> states) {
        this.states = states;
    }

    /** Spreads the bits of {@code hashCode}, which for small records differ little. */
    static int hash(Object state) {
        return state.hashCode() * 0x9E37_79B9;
    }

    int size() {
        return states.size();
    }

    S state(int number) {
        return states.get(number);
    }

    /** Reads the slots of these hashes. All at once, they wait for memory no longer than one would. */
    void touch(int[] hashes, int count) {
        long sum = 0;
        for (int at = 0; at < count; at++) {
            sum += slots[hashes[at] >>> shift];
        }
        touched = sum;
    }

    int number(S state) {
        return number(state, hash(state));
    }

    int number(S state, int hash) {
        int at = hash >>> shift;
        for (long slot = slots[at]; slot != 0; slot = slots[at]) {
            if ((int) (slot >> Integer.SIZE) == hash && states.holds((int) slot - 1, state)) {
                return (int) slot - 1;
            }
            at = (at + 1) & (slots.length - 1);
        }
        int number = states.add(state);
        slots[at] = (long) hash << Integer.SIZE | (number + 1);
        if (number >= slots.length / 4 * 3) {
            grow();
        }
        return number;
    }

    /** Slots lie in the order of their hashes, so this reads and writes memory in sequence. */
    private void grow() {
        if (slots.length == 1 << MOST_BITS) {
            throw new OutOfMemoryError("too many states for one table");
        }
        long[] wider = new long[2 * slots.length];
        shift--;
        for (long slot : slots) {
            if (slot != 0) {
                int at = (int) (slot >> Integer.SIZE) >>> shift;
                while (wider[at] != 0) {
                    at = (at + 1) & (wider.length - 1);
                }
                wider[at] = slot;
            }
        }
        slots = wider;
    }

    /** Returns the memory taken, given that of a state as an object. */
    long bytes(long perObject) {
        return (long) Long.BYTES * slots.length + states.bytes(perObject);
    }
}
