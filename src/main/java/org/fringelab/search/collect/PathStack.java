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
public sealed class PathStack permits HashedPath {
    private static final int FIRST_DEPTHS = 512;

    /** A step takes its state here, and an arc, g and h in the recursion's frame. */
    private static final long BYTES_PER_STEP = 4 * Long.BYTES;

    private final Space space;
    private final @Nullable WideSpace wide;
    private final boolean checksOnward;

    /** The path is from 1 to {@link #length}. The start also stands at 0, as its own parent. */
    long[] states = new long[FIRST_DEPTHS];

    int length;
    private int longest;

    PathStack(Space space, @Nullable WideSpace wide, boolean checksOnward) {
        this.space = space;
        this.wide = wide;
        this.checksOnward = checksOnward;
    }

    /** Returns the path of a search that holds no other states than the path's and their children. */
    public static PathStack of(Space space) {
        return of(space, !space.avoidingParentSuffices(), space instanceof WideSpace able ? able : null);
    }

    static PathStack of(Space space, boolean avoidsWholePath, @Nullable WideSpace wide) {
        return avoidsWholePath
                ? new HashedPath(space, wide)
                : new PathStack(space, wide, !(space instanceof Retraceable));
    }

    /** Forgets the last query's peak. Call it before each query. */
    public final void clear() {
        longest = 0;
    }

    /** Leaves only this state on the path. Search on from the state that it returns, which stands for the same one. */
    public final long start(long state) {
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
    }

    /** Takes the last state off the path. */
    public void pop() {
        length--;
    }

    /**
     * Returns the cursor at the first arc of the path's last state. It may leave out the arc that leads straight back.
     *
     * @param arrival the arc that led to the state, or {@link Space#NO_ARC} at the start
     */
    public final long firstArc(long state, long arrival) {
        return arrival == NO_ARC ? space.firstArc(state) : space.firstOnwardArc(state, arrival);
    }

    /** Tells whether the rule against cycles leaves out this child of the path's last state. */
    public boolean forbids(long child) {
        return child == states[length - 1];
    }

    /** As {@link #forbids}, but quicker, for a child along the arcs that {@link #firstArc} gives. */
    public final boolean forbidsOnward(long child) {
        return checksOnward && forbids(child);
    }

    /** Tells whether {@link #forbidsOnward} can be true, as it cannot where the arcs leave out all that is forbidden. */
    public final boolean checksOnward() {
        return checksOnward;
    }

    /** Returns the path, which costs this much. */
    public final Route route(long cost) {
        long[] path = Arrays.copyOfRange(states, 1, length + 1);
        return new Route(cost, wide == null ? path : wide.settle(path));
    }

    /** Returns the longest path held since the stack was cleared. */
    public final Footprint footprint() {
        return new Footprint(longest, longest * bytesPerStep());
    }

    long bytesPerStep() {
        return BYTES_PER_STEP;
    }

    private void lengthen() {
        longest = length;
        if (length == states.length) {
            grow();
        }
    }

    void grow() {
        states = Arrays.copyOf(states, Growth.after(length));
    }
}
