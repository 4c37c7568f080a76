package org.fringelab.domain.records;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fringelab.search.internal.Growth;
import org.jspecify.annotations.Nullable;

/**
 * A list of states. Millions of small objects would keep the garbage collector busier than the search, so those after the
 * first few thousand are {@linkplain PackedStates packed}, until one cannot be.
 */
final class StateStore<S> {
    static final int FIRST_PACKED = 1 << 14;

    /** So many states are held against their copies before packing begins. */
    private static final int TRIALS = 64;

    private final RecordDomain<S> domain;
    private final @Nullable Codec codec;

    /** The states before the packed ones, and then those after them. */
    private Object[] objects = new Object[64];

    private @Nullable PackedStates packed;
    private int packedSize;
    private int size;

    /** With no codec, all states stay objects. */
    StateStore(RecordDomain<S> domain, @Nullable Codec codec) {
        this.domain = domain;
        this.codec = codec;
    }

    int size() {
        return size;
    }

    /** Adds a state, and returns its number. */
    int add(Object state) {
        if (size == FIRST_PACKED && codec != null && copiesServe(codec)) {
            packed = new PackedStates(codec);
        }
        int loose = size - packedSize;
        if (packed != null && loose == FIRST_PACKED && packed.add(state)) {
            packedSize++;
        } else {
            objects = loose < objects.length ? objects : Arrays.copyOf(objects, Growth.after(loose));
            objects[loose] = state;
        }
        return size++;
    }

    /**
     * Tells whether copies can stand for the states. They cannot if a constructor changes its arguments, nor if states
     * share parts or come from a table, since the domain might compare those by {@code ==}.
     */
    @SuppressWarnings("unchecked") // A codec makes states.
    private boolean copiesServe(Codec codec) {
        var copies = new PackedStates(codec);
        var met = new ArrayList<S>();
        try {
            for (int trial = 0; trial < TRIALS; trial++) {
                S state = get(size - 1 - trial * (size / TRIALS - 1));
                if (!copies.add(state)) {
                    return false;
                }
                List<S> family = family(state);
                List<S> again = family((S) copies.remake(trial));
                if (!family.equals(again)) {
                    return false;
                }
                met.addAll(family);
                met.addAll(again);
            }
            return !Parts.areShared(met);
        } catch (RuntimeException needsTheOriginal) {
            return false;
        }
    }

    private List<S> family(S parent) {
        var family = new ArrayList<S>(List.of(parent));
        domain.successors(parent, (child, cost) -> family.add(child));
        return family;
    }

    private boolean isPacked(int number) {
        return number >= FIRST_PACKED && number < FIRST_PACKED + packedSize;
    }

    @SuppressWarnings("unchecked") // Only states are asked for.
    S get(int number) {
        return (S)
                (isPacked(number)
                        ? requireNonNull(packed).get(number - FIRST_PACKED)
                        : objects[number < FIRST_PACKED ? number : number - packedSize]);
    }

    /** Tells whether the state of this number equals the one given. */
    boolean holds(int number, S state) {
        return isPacked(number)
                ? requireNonNull(packed).holds(number - FIRST_PACKED, state)
                : get(number).equals(state);
    }

    /** Returns the memory taken, given that of a state as an object. */
    long bytes(long perObject) {
        return (size - packedSize) * (Long.BYTES + perObject) + (packed == null ? 0 : packed.bytes());
    }
}
