package org.fringelab.domain.tiles;

import java.io.Serializable;
import java.util.stream.IntStream;
import org.fringelab.search.internal.Retraceable;

/**
 * A {@linkplain TilePuzzle sliding-tile puzzle} whose states are the boards themselves, at four bits per position. So 64
 * bits limit it to 4 by 4.
 *
 * <p>An arc cursor holds one byte for each remaining move: where the blank is, and where it goes.
 */
public final class TileSpace implements TilePuzzle, Retraceable, Serializable {
    /** The most rows or columns. */
    public static final int MAX_SIDE = 4;

    private static final long serialVersionUID = 1;
    private static final long LOW_BIT_OF_EACH = 0x1111_1111_1111_1111L;

    /** The two usual goals. */
    public enum Goal {
        /** 0 1 2 and so on, as in Korf's boards. */
        BLANK_FIRST,
        /** 1 2 3 and so on, then 0. */
        BLANK_LAST;

        /** Returns the solved board's tiles by position. */
        int[] tiles(int cells) {
            return IntStream.range(0, cells)
                    .map(at -> this == BLANK_FIRST ? at : (at + 1) % cells)
                    .toArray();
        }
    }

    private final int width;
    private final int height;
    private final Goal layout;
    private final TileCosts costs;
    private final boolean unitCosts;
    private final long[] tileCosts;
    private final long goal;

    /** By an arc's byte, the cursor over the moves that may follow it. A blank that stays put may go anywhere. */
    private final long[] onwardArcs = new long[256];

    /** Makes the puzzle of this size, from 2 by 2 to 4 by 4, in which every move costs 1. */
    public TileSpace(int width, int height, Goal layout) {
        this(width, height, layout, TileCosts.UNIT);
    }

    /** Makes the puzzle of this size, from 2 by 2 to 4 by 4. {@link TilePuzzle#of} makes larger ones too. */
    public TileSpace(int width, int height, Goal layout, TileCosts costs) {
        if (Math.min(width, height) < 2 || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "a packed board must be from 2x2 to 4x4, which fills a state's 64 bits, not " + width + "x" + height
                            + "; TilePuzzle.of goes up to 5x5");
        }
        this.width = width;
        this.height = height;
        this.layout = layout;
        this.costs = costs;
        unitCosts = costs == TileCosts.UNIT;
        tileCosts = costs.byTile(cells());
        goal = state(layout.tiles(cells()));
        for (int arrival = 0; arrival < onwardArcs.length; arrival++) {
            int blank = arrival & 15;
            for (int to = cells() - 1; to >= 0; to--) {
                if (distance(blank, to) == 1 && to != arrival >> 4) {
                    onwardArcs[arrival] = (onwardArcs[arrival] << Byte.SIZE) | (blank << 4) | to;
                }
            }
        }
    }

    @Override
    public long firstArc(long state) {
        return onwardArcs[blank(state) * 0x11];
    }

    @Override
    public long firstOnwardArc(long state, long arrival) {
        return onwardArcs[(int) arrival & 255];
    }

    /** Serves the node table. It is not API. */
    @Override
    public long firstArcAwayFrom(long state, long parent) {
        return onwardArcs[(blank(parent) << 4) | blank(state)];
    }

    @Override
    public long nextArc(long arc) {
        return arc >>> Byte.SIZE;
    }

    @Override
    public long target(long state, long arc) {
        long tile = movedTile(state, arc);
        // Shifts use only their low six bits, which picks one half of the arc's byte.
        return state ^ (tile << (arc << 2)) ^ (tile << ((arc >>> 4) << 2));
    }

    @Override
    public long cost(long state, long arc) {
        return unitCosts ? 1 : tileCosts[(int) movedTile(state, arc)];
    }

    @Override
    public boolean avoidingParentSuffices() {
        return true;
    }

    @Override
    public long state(int... tiles) {
        Boards.requireEachTileOnce(this, tiles);
        long state = 0;
        for (int at = 0; at < tiles.length; at++) {
            state |= (long) tiles[at] << (4 * at);
        }
        return state;
    }

    @Override
    public long goal() {
        return goal;
    }

    @Override
    public Goal layout() {
        return layout;
    }

    @Override
    public TileCosts costs() {
        return costs;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int slidesFrom(long arc) {
        return (int) arc & 15;
    }

    @Override
    public int slidesTo(long arc) {
        return (int) arc >> 4 & 15;
    }

    @Override
    public int tileAt(long state, int position) {
        return tile(state, position);
    }

    /** Returns the tile at a position. */
    public static int tile(long state, int position) {
        return (int) (state >>> (4 * position)) & 15;
    }

    /** Returns where a tile lies on a board. */
    static int position(long state, int tile) {
        return blank(state ^ (tile * LOW_BIT_OF_EACH));
    }

    static long movedTile(long state, long arc) {
        return (state >>> (arc << 2)) & 15;
    }

    /** Subtracting 1 from every position borrows first at the lowest one that holds 0. */
    private static int blank(long state) {
        return Long.numberOfTrailingZeros((state - LOW_BIT_OF_EACH) & ~state & (LOW_BIT_OF_EACH << 3)) >>> 2;
    }

    /** Returns the size, such as {@code 4x4}. */
    @Override
    public String toString() {
        return width + "x" + height;
    }
}
