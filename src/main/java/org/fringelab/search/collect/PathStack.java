package org.fringelab.search.collect;

import static org.fringelab.search.Space.NO_ARC;

import java.util.Arrays;
import org.fringelab.search.Footprint;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;
import org.fringelab.search.internal.Growth;
import org.fringelab.search.internal.Retraceable;
import org.jspecify.annotations.Nullable;

/**
 * The current path of a depth-first search, with its rule against cycles: never step onto the path or, where the space
 * says that it suffices, straight back. Memory is linear in the path's length, in a {@link WideSpace} too.
 */
public final class PathStack {
    private static final int FIRST_DEPTHS = 512;
    private static final int CHAINS_PER_DEPTH = 8;
    private static final int END = -1;
    private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

    /** A step takes its state here, and an arc, g and h in the recursion's frame. */
    private static final long BYTES_PER_STEP = 4 * Long.BYTES;

    private final Space space;
    private final @Nullable WideSpace wide;
    private final boolean neverLeadsBack;

    /** The path is from 1 to {@link #length}. The start also stands at 0, as its own parent. */
    private long[] states = new long[FIRST_DEPTHS];

    private int length;
    private int longest;

    // Chained hashing of the path's states, unless only the parent is avoided. The last state always heads its chain,
    // so leaving it needs no search.
    private int @Nullable [] chains;
    private int[] colliding = new int[FIRST_DEPTHS];
    private int hashShift;

    /** Makes the path of a search that holds no other states than the path's and their children. */
    public PathStack(Space space) {
        this(space, !space.avoidingParentSuffices(), space instanceof WideSpace able ? able : null);
    }

    PathStack(Space space, boolean avoidsWholePath, @Nullable WideSpace wide) {
        this.space = space;
        this.wide = wide;
        neverLeadsBack = !avoidsWholePath && space instanceof Retraceable;
        if (avoidsWholePath) {
            rehash();
        }
    }

    /** Forgets the last query's peak. Call it before each query. */
    public void clear() {
        longest = 0;
    }

    /** Leaves only this state on the path. Search on from the state that it returns, which stands for the same one. */
    public long start(long state) {
        while (length > 0) {
            pop();
        }
        long root = wide == null ? state : wide.beginPath(state);
        states[0] = root;
        push(root);
        return root;
    }

    /** Extends the path by a child of its last state. */
    public void push(long state) {
        int last = ++length;
        if (last > longest) {
            lengthen();
        }
        states[last] = state;
        if (chains != null) {
            link(chains, last);
        }
    }

    /** Takes the last state off the path. */
    public void pop() {
        if (chains != null) {
            chains[chain(states[length])] = colliding[length];
        }
        length--;
    }

    /**
     * Returns the cursor at the first arc of the path's last state. It may leave out the arc that leads straight back.
     *
     * @param arrival the arc that led to the state, or {@link Space#NO_ARC} at the start
     */
    public long firstArc(long state, long arrival) {
        return arrival == NO_ARC ? space.firstArc(state) : space.firstOnwardArc(state, arrival);
    }

    /** Tells whether the rule against cycles leaves out this child of the path's last state. */
    public boolean forbids(long child) {
        if (chains == null) {
            return child == states[length - 1];
        }
        for (int at = chains[chain(child)]; at != END; at = colliding[at]) {
            if (states[at] == child) {
                return true;
            }
        }
        return false;
    }

    /** As {@link #forbids}, but quicker, for a child along the arcs that {@link #firstArc} gives. */
    public boolean forbidsOnward(long child) {
        return !neverLeadsBack && forbids(child);
    }

    /** Returns the path, which costs this much. */
    public Route route(long cost) {
        long[] path = Arrays.copyOfRange(states, 1, length + 1);
        return new Route(cost, wide == null ? path : wide.settle(path));
    }

    /** Returns the longest path held since the stack was cleared. */
    public Footprint footprint() {
        long perStep = BYTES_PER_STEP + (chains == null ? 0 : (1 + CHAINS_PER_DEPTH) * Integer.BYTES);
        return new Footprint(longest, longest * perStep);
    }

    private void lengthen() {
        longest = length;
        if (length == states.length) {
            colliding = Arrays.copyOf(colliding, Growth.after(length));
            states = Arrays.copyOf(states, colliding.length);
            if (chains != null) {
                rehash();
            }
        }
    }

    /** Links all but the last state, which is on its way in. */
    private void rehash() {
        int[] heads = new int[Integer.highestOneBit(Math.min(states.length, 1 << 26)) * CHAINS_PER_DEPTH];
        Arrays.fill(heads, END);
        hashShift = Long.numberOfLeadingZeros(heads.length - 1L);
        for (int at = 1; at < length; at++) {
            link(heads, at);
        }
        chains = heads;
    }

    private void link(int[] heads, int at) {
        int chain = chain(states[at]);
        colliding[at] = heads[chain];
        heads[chain] = at;
    }

    private int chain(long state) {
        return (int) ((state * GOLDEN_RATIO) >>> hashShift);
    }
}
