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

    // A move is the deepest position that it flips; 0 flips nothing. A cursor has a byte for its move, and one for
    // where counting stops: at the move to leave out, or else after the last. Then comes the move to the goal, if
    // there is one, and for a state of the path, where it lies in the array of stacks.
    private static final int STOP = 8;
    private static final int TO_GOAL = 16;
    private static final int PLACE = 32;

    /** Marks a cursor that may lead to anything but a new path handle. */
    private static final long UNUSUAL = 1 << 24;

    private final int pancakes;
    private final int words;
    private final long goal;

    /** The path's states by depth, each followed by its plate, which is numbered after the largest pancake. */
    private byte[] stacks = new byte[0];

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

    /** Returns a pancake, or the plate, of the state that an arc leaves. It is quicker than {@link #pancakeAt}. */
    int pancakeBefore(long state, long arc, int position) {
        if (state < 0) {
            return stacks[(int) (arc >>> PLACE) + position] & 255;
        }
        return position == pancakes ? pancakes : storedItem(state, position);
    }

    @Override
    protected void setRoot(long[] root) {
        for (int position = 0; position <= pancakes; position++) {
            stacks[position] = (byte) (position == pancakes ? pancakes : item(root, 0, position));
        }
    }

    @Override
    protected void readPath(int depth, long[] into) {
        Arrays.fill(into, 0);
        for (int position = 0; position < pancakes; position++) {
            into[position >> 3] |= (long) stacks[depth * bytesPerStep() + position] << (position << 3);
        }
    }

    @Override
    protected void growPath(int capacity) {
        stacks = Arrays.copyOf(stacks, capacity * bytesPerStep());
    }

    @Override
    protected int bytesPerStep() {
        return pancakes + 1;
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
        return firstOnwardArc(state, 0) | UNUSUAL;
    }

    @Override
    public long firstOnwardArc(long state, long arrival) {
        int leftOut = (int) arrival & MOVE;
        return nextArc((leftOut == 0 ? pancakes : leftOut) << STOP | (state >= 0 ? UNUSUAL : flipOnPath(state)));
    }

    @Override
    public long firstArcAwayFrom(long state, long parent) {
        // A flip changes the deepest position that it reaches, and none below.
        int move = pancakes - 1;
        while (move > 0 && storedItem(state, move) == storedItem(parent, move)) {
            move--;
        }
        return firstOnwardArc(state, move);
    }

    /** Makes a path handle the path's last state, and returns what its cursors hold about it. */
    private long flipOnPath(long state) {
        int at = enter(state) * bytesPerStep();
        byte[] stacks = this.stacks;
        if (at > 0) {
            int move = (int) state & MOVE;
            int parent = at - bytesPerStep();
            System.arraycopy(stacks, parent, stacks, at, bytesPerStep());
            for (int position = 0; position <= move; position++) {
                stacks[at + position] = stacks[parent + move - position];
            }
        }
        long toGoal = flipToGoal(at);
        return (long) at << PLACE | (toGoal == 0 ? 0 : toGoal << TO_GOAL | UNUSUAL);
    }

    /** Returns the move that turns one of the path's stacks into the goal, or 0. */
    private int flipToGoal(int at) {
        int move = pancakes - 1;
        while (move > 0 && stacks[at + move] == item(goalRow, 0, move)) {
            move--;
        }
        for (int position = 0; position <= move; position++) {
            if (stacks[at + position] != item(goalRow, 0, move - position)) {
                return 0;
            }
        }
        return move;
    }

    @Override
    public long nextArc(long arc) {
        long next = arc + 1;
        if ((byte) next != (byte) (arc >> STOP)) {
            return next;
        }
        return (next & 255) + 1 >= pancakes ? NO_ARC : ((next + 1) & ~(255L << STOP)) | (pancakes << STOP);
    }

    @Override
    public long target(long state, long arc) {
        if ((arc & UNUSUAL) == 0) {
            return childOnPath(state, arc);
        }
        if (state >= 0) {
            return storedChild(state, arc);
        }
        if ((byte) arc == (byte) (arc >> TO_GOAL)) {
            return searchGoal();
        }
        return (arc & MOVE) == (state & MOVE) ? onPath(depth(state) - 1) : childOnPath(state, arc);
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
