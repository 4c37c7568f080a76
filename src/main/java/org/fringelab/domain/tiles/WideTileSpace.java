package org.fringelab.domain.tiles;

import java.util.Arrays;
import org.fringelab.domain.permutation.PermutationSpace;
import org.fringelab.domain.tiles.TileSpace.Goal;
import org.fringelab.search.internal.Retraceable;

/**
 * A puzzle with a side of 5. A move is where the blank goes, above its direction. A cursor holds 16 bits for each
 * remaining move: the move, where the blank is, and whether it leads to the path's last state but one or to the goal.
 */
final class WideTileSpace extends PermutationSpace implements TilePuzzle, Retraceable {
    private static final int WORDS = 4;
    private static final int ENTRY = 16;
    private static final int BLANK_SHIFT = 7;
    private static final long TO_PARENT = 1 << 12;
    private static final long TO_GOAL = 1 << 13;

    /** A move changes two positions, of five bits each. */
    private static final int BITS_OF_A_MOVE = 10;

    private final int width;
    private final int height;
    private final Goal layout;
    private final TileCosts costs;
    private final boolean unitCosts;
    private final long[] tileCosts;
    private final long unit;
    private final long goal;

    /** By the blank's position, the cursor over all moves. */
    private final long[] allArcs;

    // By move: the cursor over the moves that may follow it, and where the blank was.
    private final long[] onwardArcs = new long[MOVE + 1];
    private final byte[] blanksBefore = new byte[MOVE + 1];

    WideTileSpace(int width, int height, Goal layout, TileCosts costs) {
        super(width * height, WORDS);
        this.width = width;
        this.height = height;
        this.layout = layout;
        this.costs = costs;
        unitCosts = costs == TileCosts.UNIT;
        tileCosts = costs.byTile(cells());
        unit = costs.unit(cells());
        goal = state(layout.tiles(cells()));
        allArcs = new long[cells()];
        Arrays.setAll(allArcs, blank -> arcs(blank, blank));
        for (long first : allArcs) {
            for (long arc = first; arc != NO_ARC; arc = nextArc(arc)) {
                onwardArcs[(int) arc & MOVE] = arcs(slidesFrom(arc), slidesTo(arc));
                blanksBefore[(int) arc & MOVE] = (byte) slidesTo(arc);
            }
        }
    }

    private long arcs(int blank, int avoided) {
        int[] neighbours = {blank - width, blank - 1, blank + 1, blank + width};
        long arcs = NO_ARC;
        for (int direction = neighbours.length - 1; direction >= 0; direction--) {
            int to = neighbours[direction];
            if (to >= 0 && to < cells() && to != avoided && distance(blank, to) == 1) {
                arcs = (arcs << ENTRY) | (blank << BLANK_SHIFT) | (to << 2) | direction;
            }
        }
        return arcs;
    }

    /** Returns the cursor over all moves of a blank. */
    long arcsOfBlankAt(int position) {
        return allArcs[position];
    }

    /** Returns an arc's move, which is below 128. */
    static int move(long arc) {
        return (int) arc & MOVE;
    }

    @Override
    protected void apply(int move, long[] from, int at, long[] to, int into) {
        int source = move >> 2;
        int blank = blanksBefore[move];
        long tile = item(from, at, source);
        to[into + 3] = from[at + 3];
        to[into + 2] = from[at + 2];
        to[into + 1] = from[at + 1];
        to[into] = from[at];
        to[into + (source >> 3)] ^= tile << (source << 3);
        to[into + (blank >> 3)] ^= tile << (blank << 3);
    }

    @Override
    public long firstArc(long state) {
        if (state >= 0) {
            return allArcs[blank(state)];
        }
        int at = enter(state);
        long arcs = allArcs[blank(state)];
        return withGoalMarked(isRoot(state) ? arcs : marked(arcs, blanksBefore[move(state)], TO_PARENT), at);
    }

    @Override
    public long firstOnwardArc(long state, long arrival) {
        long arcs = onwardArcs[move(arrival)];
        return state < 0 ? withGoalMarked(arcs, enter(state)) : arcs;
    }

    @Override
    public long firstArcAwayFrom(long state, long parent) {
        return arcs(blank(state), blank(parent));
    }

    private int blank(long state) {
        int position = 0;
        while (item(state, position) != 0) {
            position++;
        }
        return position;
    }

    private long withGoalMarked(long arcs, int at) {
        long[] frames = this.frames;
        int differing = Long.bitCount(frames[at] ^ goalRow[0])
                + Long.bitCount(frames[at + 1] ^ goalRow[1])
                + Long.bitCount(frames[at + 2] ^ goalRow[2]);
        return differing > BITS_OF_A_MOVE ? arcs : markGoal(arcs, at);
    }

    private long markGoal(long arcs, int at) {
        int misplaced = 0;
        int goalBlank = 0;
        for (int position = 0; position < cells(); position++) {
            misplaced += item(frames, at, position) == item(goalRow, 0, position) ? 0 : 1;
            goalBlank = item(goalRow, 0, position) == 0 ? position : goalBlank;
        }
        // If the blank moves to its home, it is one of the two that are misplaced, and the tile there is the other.
        return misplaced == 2 ? marked(arcs, goalBlank, TO_GOAL) : arcs;
    }

    /** Marks the move that takes the blank to a position, if there is one. */
    private long marked(long arcs, int position, long mark) {
        for (int shift = 0; shift < Long.SIZE && arcs >>> shift != NO_ARC; shift += ENTRY) {
            if (slidesFrom(arcs >>> shift) == position) {
                return arcs | (mark << shift);
            }
        }
        return arcs;
    }

    @Override
    public long nextArc(long arc) {
        return arc >>> ENTRY;
    }

    @Override
    public long target(long state, long arc) {
        if (state >= 0) {
            return storedChild(state, arc);
        }
        if ((arc & (TO_GOAL | TO_PARENT)) == 0) {
            return childOnPath(state, arc);
        }
        return (arc & TO_GOAL) != 0 ? searchGoal() : parentOnPath(state);
    }

    @Override
    public long cost(long state, long arc) {
        return unitCosts ? 1 : tileCosts[movedTile(state, arc)];
    }

    int movedTile(long state, long arc) {
        return itemOfParent(state, slidesFrom(arc));
    }

    @Override
    public int slidesFrom(long arc) {
        return move(arc) >> 2;
    }

    @Override
    public int slidesTo(long arc) {
        return (int) arc >> BLANK_SHIFT & 31;
    }

    @Override
    public int tileAt(long state, int position) {
        return item(state, position);
    }

    @Override
    public long state(int... tiles) {
        Boards.requireEachTileOnce(this, tiles);
        return handle(tiles);
    }

    @Override
    public long parse(String text) {
        return TilePuzzle.super.parse(text);
    }

    @Override
    public long unit() {
        return unit;
    }

    @Override
    public long minArcCost() {
        return Math.min(tileCosts[1], tileCosts[cells() - 1]);
    }

    @Override
    public long maxArcCost() {
        return Math.max(tileCosts[1], tileCosts[cells() - 1]);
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

    /** Returns the size, such as {@code 5x5}. */
    @Override
    public String toString() {
        return width + "x" + height;
    }
}
