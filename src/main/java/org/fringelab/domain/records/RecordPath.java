package org.fringelab.domain.records;

import java.util.Arrays;
import org.fringelab.search.internal.Growth;

/**
 * The states of a depth-first search: its path, and the children of each state on it. A handle is negative, and holds the
 * state's place among them below the number of the expansion that listed it.
 */
final class RecordPath<S> {
    private static final int PLACE_BITS = 24;
    private static final int CHAIN_BITS = 12;
    private static final int END = -1;

    /** What a step takes here, besides its moves. */
    static final int BYTES_PER_STEP = 2 * Long.BYTES + 3 * Integer.BYTES;

    private static final class Step {
        long handle;
        long expansion;
        int hash;
        int colliding;
        int end;
    }

    final Moves<S> moves = new Moves<>();
    private final RecordDomain<S> domain;
    private final int[] chains = new int[1 << CHAIN_BITS];
    private Step[] steps = new Step[0];
    private int length;
    private int longest;
    private long expansions;

    /** Numbers its expansions on from an earlier path's, so that no handle is used twice. */
    RecordPath(RecordDomain<S> domain, long expansions) {
        this.domain = domain;
        this.expansions = expansions;
        Arrays.fill(chains, END);
    }

    long begin(S root) {
        while (length > 0) {
            pop();
        }
        moves.clear();
        moves.add(root, 0);
        return handle(++expansions, 0);
    }

    private static long handle(long expansion, int place) {
        return Long.MIN_VALUE | expansion << PLACE_BITS | place;
    }

    private static int place(long handle) {
        return (int) handle & ((1 << PLACE_BITS) - 1);
    }

    S state(long handle) {
        return moves.child(place(handle));
    }

    /** Makes the state the path's last, and returns the cursor at its first move. */
    long expand(long handle) {
        int place = place(handle);
        // The last step is the state's parent once its moves begin at or before the state.
        while (length > 0 && place < (length == 1 ? 1 : steps[length - 2].end)) {
            pop();
        }
        S state = moves.child(place);
        long arcs = moves.list(domain, state, length == 0 ? 1 : steps[length - 1].end);
        if (moves.size() >= 1 << PLACE_BITS) {
            throw new OutOfMemoryError("too many states along one path");
        }
        push(handle, moves.hashes[place]);
        return arcs;
    }

    /** Returns the handle of a path state's child: that of the equal state on the path, if there is one. */
    long child(long parent, int place, int hash) {
        while (steps[length - 1].handle != parent) {
            pop();
        }
        S child = moves.child(place);
        for (int at = chains[hash >>> -CHAIN_BITS]; at != END; at = steps[at].colliding) {
            if (steps[at].hash == hash && state(steps[at].handle).equals(child)) {
                return steps[at].handle;
            }
        }
        return handle(steps[length - 1].expansion, place);
    }

    private void push(long handle, int hash) {
        if (length == longest) {
            steps = longest < steps.length ? steps : Arrays.copyOf(steps, Growth.after(longest));
            steps[longest++] = new Step();
        }
        Step step = steps[length];
        step.handle = handle;
        step.expansion = ++expansions;
        step.end = moves.size();
        step.hash = hash;
        step.colliding = chains[hash >>> -CHAIN_BITS];
        chains[hash >>> -CHAIN_BITS] = length++;
    }

    private void pop() {
        Step step = steps[--length];
        chains[step.hash >>> -CHAIN_BITS] = step.colliding;
    }

    long expansions() {
        return expansions;
    }

    int longest() {
        return longest;
    }
}
