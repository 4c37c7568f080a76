package org.fringelab.domain.permutation;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.fringelab.search.Query;
import org.fringelab.search.WideSpace;

/**
 * Stores the states of a puzzle that permutes up to 128 items. A state is a <em>row</em>: a byte for each position, eight
 * to a word. A <em>move</em> is a number below 128, and is the low bits of its arc's cursor.
 *
 * <p>A stored handle is a row's number, below the number of the search that it belongs to. A path handle is negative, and
 * names a move from the path's state at some depth. A subclass makes that move only when the state is expanded, so a
 * child that is pruned costs no copy.
 */
public abstract class PermutationSpace implements WideSpace {
    /** The bits of a cursor, and of a path handle, that hold the move. */
    protected static final int MOVE = 127;

    // Above its move, a path handle has its depth, and then a count of expansions that tells it from earlier ones.
    private static final int DEPTH_SHIFT = 7;
    private static final int MOST_DEPTHS = 1 << 19;
    private static final long DEPTH = (MOST_DEPTHS - 1L) << DEPTH_SHIFT;
    private static final long ONE_EXPANSION = (long) MOST_DEPTHS << DEPTH_SHIFT;

    /** The row of the open search's goal. */
    protected final long[] goalRow;

    private final int items;
    private final int words;
    private final RowTable lasting;
    private RowTable current;
    private long searches;
    private long searchBits;
    private long goal;
    private long stamp;

    /** By depth, the handles of the path's states, and 0 where the open search has never been. */
    private long[] path = new long[0];

    /** How many entries of {@link #path} are known to be in use. Those in use have no gap. */
    private int counted;

    // The row last read, and its handle.
    private final long[] row;
    private final long[] parentRow;
    private long rowOwner;

    /** Makes room for states of this many items, in rows of this many words. */
    protected PermutationSpace(int items, int words) {
        this.items = items;
        this.words = words;
        goalRow = new long[words];
        row = new long[words];
        parentRow = new long[words];
        lasting = new RowTable(words);
        current = lasting;
        rowOwner = Long.MAX_VALUE;
    }

    /** Writes the row that a move leads to. The two rows do not overlap. */
    protected abstract void apply(int move, long[] from, int at, long[] to, int into);

    /** Makes a row the path's root, at depth 0. */
    protected abstract void setRoot(long[] root);

    /** Writes the row of the path's state at a depth. */
    protected abstract void readPath(int depth, long[] into);

    /** Makes room for a path of this many states, which is more than it ever held before. */
    protected abstract void growPath(int capacity);

    /** Returns the memory that each of the path's states takes. */
    protected abstract int bytesPerStep();

    /** Returns the item at a position of the row that starts at an offset. */
    protected static int item(long[] rows, int at, int position) {
        return (int) (rows[at + (position >> 3)] >>> (position << 3)) & 255;
    }

    /** Draws a permutation of 0 to n - 1 uniformly. */
    public static int[] shuffle(int count, RandomGenerator random) {
        int[] shuffled = new int[count];
        for (int at = 0; at < count; at++) {
            int other = random.nextInt(at + 1);
            shuffled[at] = shuffled[other];
            shuffled[other] = at;
        }
        return shuffled;
    }

    /** Returns the handle of a permutation of 0 to n - 1. */
    protected final long handle(int[] permutation) {
        rowOwner = Long.MAX_VALUE;
        Arrays.fill(row, 0);
        for (int position = 0; position < items; position++) {
            row[position >> 3] |= (long) permutation[position] << (position << 3);
        }
        return searchBits | current.number(row);
    }

    /** Returns a state's items by position. */
    protected final int[] items(long state) {
        int[] permutation = new int[items];
        read(state, permutation);
        return permutation;
    }

    /** Writes a state's items by position into an array, which spares a heuristic making one. */
    public final void read(long state, int[] into) {
        long[] read = row(state);
        for (int position = 0; position < items; position++) {
            into[position] = item(read, 0, position);
        }
    }

    /** Returns the item at a position of any state. */
    protected final int item(long state, int position) {
        return item(row(state), 0, position);
    }

    /** Returns the item at a position of a stored state, which is quicker. */
    protected final int storedItem(long state, int position) {
        RowTable table = table(state);
        return item(table.chunk((int) state), table.offset((int) state), position);
    }

    /** Returns a state's row, which the next use of this space may overwrite. */
    protected final long[] row(long state) {
        if (state == rowOwner) {
            return row;
        }
        if (state >= 0) {
            RowTable table = table(state);
            if ((int) state >= table.size() || (table != lasting && state >>> Integer.SIZE != searches)) {
                throw new IllegalArgumentException(state + " is no state of this space, or only of an earlier search");
            }
            System.arraycopy(table.chunk((int) state), table.offset((int) state), row, 0, words);
        } else if (depth(state) == 0) {
            readPath(0, row);
        } else {
            readPath(depth(state) - 1, parentRow);
            apply((int) state & MOVE, parentRow, 0, row, 0);
        }
        rowOwner = state;
        return row;
    }

    private RowTable table(long stored) {
        return stored >>> Integer.SIZE == 0 ? lasting : current;
    }

    /** Returns the number of moves from the path's root to a path handle. */
    protected static int depth(long pathHandle) {
        return ((int) pathHandle >>> DEPTH_SHIFT) & (MOST_DEPTHS - 1);
    }

    /** Notes a path handle as the path's last state, and returns its depth. The caller makes its move. */
    protected final int enter(long state) {
        int depth = depth(state);
        if (depth >= path.length) {
            deepen(depth);
        }
        stamp += ONE_EXPANSION;
        path[depth] = state;
        return depth;
    }

    private void deepen(int depth) {
        if (depth == MOST_DEPTHS - 1) {
            throw new OutOfMemoryError("the path is too long");
        }
        int capacity = Math.min(Math.max(256, 2 * depth), MOST_DEPTHS - 1);
        growPath(capacity);
        path = Arrays.copyOf(path, capacity);
    }

    /** Returns the most states that the open search's path has held. */
    private int longestPath() {
        while (counted < path.length && path[counted] != 0) {
            counted++;
        }
        return counted;
    }

    /** Returns a path handle for a path handle's child that is neither the goal nor its parent. */
    protected final long childOnPath(long state, long arc) {
        return stamp | ((state & (Long.MIN_VALUE | DEPTH)) + (1 << DEPTH_SHIFT)) | (arc & MOVE);
    }

    /** Returns the handle of the path's state at a depth. */
    protected final long onPath(int depth) {
        return path[depth];
    }

    /** Returns the open search's goal. */
    protected final long searchGoal() {
        return goal;
    }

    /** Stores a child of a stored state, and returns its handle. */
    protected final long storedChild(long state, long arc) {
        RowTable table = table(state);
        rowOwner = Long.MAX_VALUE;
        apply((int) arc & MOVE, table.chunk((int) state), table.offset((int) state), row, 0);
        rowOwner = searchBits | current.number(row);
        return rowOwner;
    }

    @Override
    public final Query open(Query query) {
        System.arraycopy(row(query.goal()), 0, goalRow, 0, words);
        long[] start = row(query.start());
        current = new RowTable(words);
        searchBits = ++searches << Integer.SIZE;
        Arrays.fill(path, 0, longestPath(), 0);
        counted = 0;
        goal = searchBits | current.number(goalRow);
        return new Query(searchBits | current.number(start), goal);
    }

    @Override
    public final long[] keep(long[] states) {
        return Arrays.stream(states).map(state -> lasting.number(row(state))).toArray();
    }

    @Override
    public final long bytes() {
        return current.bytes() + (long) longestPath() * (Long.BYTES + bytesPerStep());
    }

    @Override
    public final void close() {
        current = lasting;
        searchBits = 0;
    }

    @Override
    public final long beginPath(long state) {
        if (state == goal) {
            return goal;
        }
        long[] root = row(state);
        if (path.length == 0) {
            deepen(0);
        }
        setRoot(root);
        stamp += ONE_EXPANSION;
        path[0] = Long.MIN_VALUE | stamp;
        return path[0];
    }

    @Override
    public final long[] settle(long[] states) {
        return Arrays.stream(states)
                .map(state -> searchBits | current.number(row(state)))
                .toArray();
    }

    /** Spells the items by position, split by spaces. */
    @Override
    public final String format(long state) {
        return NumberLine.text(items(state));
    }

    @Override
    public final boolean avoidingParentSuffices() {
        return true;
    }
}
