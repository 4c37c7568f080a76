package org.fringelab.domain.pancake;

import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.fringelab.domain.permutation.NumberLine;
import org.fringelab.domain.permutation.PermutationSpace;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;
import org.fringelab.search.internal.Retraceable;

/**
 * Stacks of pancakes. A move flips the top 2, 3 and so on up to all of them, in that order, and costs 1. Pancake 0 is the
 * smallest, and position 0 the top. It is a {@link org.fringelab.search.WideSpace}, whose states hold for this one object.
 */
public final class PancakeSpace extends PermutationSpace implements Retraceable {
    /** The most pancakes in a stack. */
    public static final int MAX_PANCAKES = 128;

    // A move is the deepest position that it flips. A cursor has a byte each for its move, the move to leave out, the
    // one
    // back to the path's last state but one, and the one to the goal. Move 0 flips nothing, and stands for none.
    private static final int LEFT_OUT = 8;
    private static final int TO_PARENT = 16;
    private static final int TO_GOAL = 24;

    private final int pancakes;
    private final int words;
    private final long goal;

    /** Makes the puzzle of 2 to 128 pancakes. */
    public PancakeSpace(int pancakes) {
        super(pancakes, words(pancakes));
        this.pancakes = pancakes;
        words = words(pancakes);
        goal = state(IntStream.range(0, pancakes).toArray());
    }

    private static int words(int pancakes) {
        if (pancakes < 2 || pancakes > MAX_PANCAKES) {
            throw new IllegalArgumentException("a stack must have 2 to " + MAX_PANCAKES + " pancakes, not " + pancakes);
        }
        return (pancakes + 7) / 8;
    }

    /** Returns the number of pancakes in a stack. */
    public int pancakes() {
        return pancakes;
    }

    /** Returns the sorted stack. */
    public long goal() {
        return goal;
    }

    /**
     * Returns the state of a stack, from the top, whose pancakes are numbered from 0 or from 1.
     *
     * @throws IllegalArgumentException unless each pancake is given once
     */
    public long state(int... stack) {
        if (stack.length != pancakes) {
            throw new IllegalArgumentException("a stack has " + pancakes + " pancakes, not " + stack.length);
        }
        int smallest = Arrays.stream(stack).anyMatch(pancake -> pancake == 0) ? 0 : 1;
        boolean[] seen = new boolean[pancakes];
        for (int pancake : stack) {
            if (pancake < smallest || pancake - smallest >= pancakes) {
                throw new IllegalArgumentException("pancakes are numbered from 0 to " + (pancakes - 1)
                        + " or from 1 to " + pancakes + "; found " + pancake + (smallest == 0 ? " beside 0" : ""));
            }
            if (seen[pancake - smallest]) {
                throw new IllegalArgumentException("pancake " + pancake + " is in the stack twice");
            }
            seen[pancake - smallest] = true;
        }
        return handle(Arrays.stream(stack).map(pancake -> pancake - smallest).toArray());
    }

    /** Draws a stack uniformly. */
    public long shuffled(RandomGenerator random) {
        return handle(shuffle(pancakes, random));
    }

    /** Returns the pancakes from the top. */
    public int[] stack(long state) {
        return items(state);
    }

    /** Returns the pancake at a position. */
    public int pancakeAt(long state, int position) {
        return item(state, position);
    }

    /** Returns how many pancakes an arc flips. */
    public static int flipped(long arc) {
        return ((int) arc & MOVE) + 1;
    }

    int pancakeOfParent(long state, int position) {
        return itemOfParent(state, position);
    }

    @Override
    public long parse(String text) {
        return state(NumberLine.numbers(text));
    }

    /** Each word of the flipped part is eight pancakes in reverse, which lie across two words of the old row. */
    @Override
    protected void apply(int move, long[] from, int at, long[] to, int into) {
        int last = move >> 3;
        int kept = (7 - (move & 7)) << 3;
        for (int word = 0; word < last; word++) {
            long lower = from[at + last - word - 1] >>> 1 >>> (Long.SIZE - 1 - kept);
            to[into + word] = Long.reverseBytes((from[at + last - word] << kept) | lower);
        }
        to[into + last] = Long.reverseBytes(from[at] << kept) | (from[at + last] & ~(-1L >>> kept));
        for (int word = last + 1; word < words; word++) {
            to[into + word] = from[at + word];
        }
    }

    @Override
    public long firstArc(long state) {
        return state >= 0 ? 1 : 1 | (state & MOVE) << TO_PARENT | flipToGoal(enter(state)) << TO_GOAL;
    }

    @Override
    public long firstOnwardArc(long state, long arrival) {
        return nextArc((arrival & MOVE) << LEFT_OUT | (state >= 0 ? 0 : flipToGoal(enter(state)) << TO_GOAL));
    }

    @Override
    public long firstArcAwayFrom(long state, long parent) {
        // A flip changes the deepest position that it reaches, and none below.
        int move = pancakes - 1;
        while (move > 0 && itemOfParent(state, move) == itemOfParent(parent, move)) {
            move--;
        }
        return nextArc((long) move << LEFT_OUT);
    }

    /** Returns the move that turns the path's row at an offset into the goal, or 0. */
    private long flipToGoal(int at) {
        int word = words - 1;
        while (word > 0 && frames[at + word] == goalRow[word]) {
            word--;
        }
        int move = word * 8 + 7 - (Long.numberOfLeadingZeros((frames[at + word] ^ goalRow[word]) | 1) >> 3);
        for (int position = 0; position <= move; position++) {
            if (item(frames, at, position) != item(goalRow, 0, move - position)) {
                return 0;
            }
        }
        return move;
    }

    @Override
    public long nextArc(long arc) {
        long next = arc + 1;
        // Where the move to leave out comes is unpredictable, so there is no branch on it.
        next += (((next ^ (arc >> LEFT_OUT)) & 255) - 1) >>> 63;
        return (next & 255) < pancakes ? next : NO_ARC;
    }

    @Override
    public long target(long state, long arc) {
        if (state >= 0) {
            return storedChild(state, arc);
        }
        if ((byte) arc == (byte) (arc >> TO_GOAL)) {
            return searchGoal();
        }
        return (byte) arc == (byte) (arc >> TO_PARENT) ? parentOnPath(state) : childOnPath(state, arc);
    }

    @Override
    public long cost(long state, long arc) {
        return 1;
    }

    @Override
    public long minArcCost() {
        return 1;
    }

    @Override
    public long maxArcCost() {
        return 1;
    }

    @Override
    public Optional<Space> reversed() {
        return Optional.of(this);
    }

    @Override
    public Heuristic heuristic() {
        return new Gap();
    }

    @Override
    public String toString() {
        return pancakes + " pancakes";
    }
}
