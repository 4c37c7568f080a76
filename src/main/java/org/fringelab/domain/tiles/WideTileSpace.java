package org.fringelab.domain.tiles;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.fringelab.domain.permutation.PermutationSpace;
import org.fringelab.domain.tiles.TileSpace.Goal;
import org.fringelab.search.internal.Retraceable;

/**
 * A puzzle with a side of 5. A move is where the blank goes, above its direction. A cursor holds 16 bits for each
 * remaining move: the move, the tile that it slides, and whether it leads back along the path.
 *
 * <p>Colour the positions as on a chessboard. The blank's neighbours are all of one colour, and that colour's tiles fit in
 * a word, at five bits each. A path keeps this word for each of its states, so a step writes one word, and going back
 * writes none.
 */
sealed class WideTileSpace extends PermutationSpace implements TilePuzzle, Retraceable {
    static final int ENTRY = 16;
    static final int TILE_SHIFT = 7;
    private static final int WORDS = 4;
    private static final int TILE_AND_MOVE = (1 << 12) - 1;
    private static final int TILE_BITS = 5;
    static final long TILE = (1 << TILE_BITS) - 1;

    /** Marks a move that may lead to anything but a new path handle. */
    private static final long UNUSUAL = 1 << 12;

    /** The last position of a 5 by 5 board is the 13th of its colour, so a word has no room for its tile's top bit. */
    static final int CORNER = 24;

    private static final long TOP_BITS = 0x0842_1084_2108_4210L;

    private final int width;
    private final int height;
    private final Goal layout;
    private final TileCosts costs;
    private final long goal;

    /** A bit for each position's colour. */
    private final int colourBits;

    /** By the blank's position, the cursor over all moves, without their tiles. */
    private final long[] allArcs;

    /** By move, where the blank was. */
    private final byte[] blanksBefore = new byte[MOVE + 1];

    /** By move. */
    private final Slide[] slides = new Slide[MOVE + 1];

    /**
     * Entry d + 2 is the word beside the blank at depth d, and entry 1 is the root's other word. Entry 0 repeats entry 2, so
     * that making the move into the root again changes nothing.
     */
    private long[] colours = new long[0];

    private int rootBlank;

    // The goal's word of its blank's colour, and a mask of all but the blank there.
    private long goalColour;
    private long goalTiles;

    private WideTileSpace(int width, int height, Goal layout, TileCosts costs) {
        super(width * height, WORDS);
        this.width = width;
        this.height = height;
        this.layout = layout;
        this.costs = costs;
        goal = state(layout.tiles(cells()));
        colourBits = IntStream.range(0, cells())
                .map(at -> (distance(at, 0) & 1) << at)
                .sum();
        allArcs = new long[cells()];
        Arrays.setAll(allArcs, blank -> arcs(blank, blank));
        for (int blank = 0; blank < cells(); blank++) {
            for (long arc = allArcs[blank]; arc != NO_ARC; arc = nextArc(arc)) {
                blanksBefore[(int) arc & MOVE] = (byte) blank;
                slides[(int) arc & MOVE] = new Slide(blank, arcs(slidesFrom(arc), blank));
            }
        }
    }

    static WideTileSpace of(int width, int height, Goal layout, TileCosts costs) {
        return costs == TileCosts.UNIT
                ? new WideTileSpace(width, height, layout, costs)
                : new UnequalTiles(width, height, layout, costs);
    }

    /** Returns where a position's tile lies in the word of its colour. */
    static int place(int position) {
        return TILE_BITS * (position >> 1);
    }

    private long arcs(int blank, int avoided) {
        int[] neighbours = {blank - width, blank - 1, blank + 1, blank + width};
        long arcs = NO_ARC;
        for (int direction = neighbours.length - 1; direction >= 0; direction--) {
            int to = neighbours[direction];
            if (to >= 0 && to < cells() && to != avoided && distance(blank, to) == 1) {
                // The direction is stored inverted, so that no move is 0.
                arcs = (arcs << ENTRY) | (to << 2) | (3 - direction);
            }
        }
        return arcs;
    }

    /** Returns the cursor over all moves of a blank, without their tiles. */
    long arcsOfBlankAt(int position) {
        return allArcs[position];
    }

    /** Returns an arc's tile times 128, plus its move. */
    static int tileAndMove(long arc) {
        return (int) arc & TILE_AND_MOVE;
    }

    static int blankAfter(long arc) {
        return ((int) arc & MOVE) >> 2;
    }

    static int movedTile(long arc) {
        return tileAndMove(arc) >> TILE_SHIFT;
    }

    @Override
    protected void apply(int move, long[] from, int at, long[] to, int into) {
        System.arraycopy(from, at, to, into, WORDS);
        long tile = item(from, at, slidesFrom(move));
        put(to, into, slidesFrom(move), 0);
        put(to, into, slidesTo(move), tile);
    }

    private static void put(long[] rows, int at, int position, long tile) {
        rows[at + (position >> 3)] ^= (item(rows, at, position) ^ tile) << (position << 3);
    }

    @Override
    protected void setRoot(long[] root) {
        rootBlank = blank(root);
        colours[1] = colour(root, rootBlank, 0);
        colours[2] = colour(root, rootBlank, 1);
        colours[0] = colours[2];
        goalColour = colour(goalRow, blank(goalRow), 0);
        goalTiles = ~(TILE << place(blank(goalRow)));
    }

    /** Returns a row's word of a position's colour, or of the other one. */
    private long colour(long[] row, int position, int other) {
        long word = 0;
        for (int at = 0; at < cells(); at++) {
            word |= otherColour(at, position) == other ? (long) item(row, 0, at) << place(at) : 0;
        }
        return word;
    }

    /** Returns 1 if two positions differ in colour, and else 0. */
    private int otherColour(int one, int other) {
        return ((colourBits >> one) ^ (colourBits >> other)) & 1;
    }

    @Override
    protected void readPath(int depth, long[] into) {
        int blank = depth == 0 ? rootBlank : slidesFrom(onPath(depth));
        Arrays.fill(into, 0);
        for (int position = 0; position < cells(); position++) {
            long tile = (colours[depth + 1 + otherColour(position, blank)] >>> place(position)) & TILE;
            into[position >> 3] |= tile << (position << 3);
        }
        put(into, 0, blank, 0);
        if (cells() > CORNER && blank != CORNER) {
            into[CORNER >> 3] |= cornerTopBit(depth, blank) << 4;
        }
    }

    /** Nine tiles have their top bit set, so the corner's is set if an even number of the others are. */
    private long cornerTopBit(int depth, int blank) {
        long withoutBlank = colours[depth + 1] & ~(TILE << place(blank));
        return ~Long.bitCount((withoutBlank ^ colours[depth + 2]) & TOP_BITS) & 1;
    }

    @Override
    protected void growPath(int capacity) {
        colours = Arrays.copyOf(colours, capacity + 2);
    }

    @Override
    protected int bytesPerStep() {
        return Long.BYTES;
    }

    @Override
    public long firstOnwardArc(long state, long arrival) {
        if (state >= 0) {
            return withTiles(state, slides[(int) arrival & MOVE].onward);
        }
        int depth = enter(state);
        Slide slide = slides[(int) arrival & MOVE];
        long before = colours[depth];
        long colour = slide.fill(before, movedTile(arrival));
        colours[depth + 2] = colour;
        if ((colour & goalTiles) == goalColour) {
            // A child may be the goal.
            return withTiles(state, slide.onward);
        }
        if (slide.cornerBit != 0) {
            return slide.arcs(before) | (slide.cornerBit * cornerTopBit(depth, slidesFrom(arrival)));
        }
        return slide.arcs(before);
    }

    @Override
    public long firstArc(long state) {
        long arcs = withTiles(state, allArcs[blank(row(state))]);
        if (state < 0 && depth(state) == 0) {
            enter(state);
        } else if (state < 0) {
            firstOnwardArc(state, (long) item(state, slidesTo(state)) << TILE_SHIFT | (state & MOVE));
        }
        return arcs;
    }

    @Override
    public long firstArcAwayFrom(long state, long parent) {
        long arcs = firstArc(state);
        int back = 0;
        while (back < Long.SIZE && storedItem(parent, slidesFrom(arcs >>> back)) != 0) {
            back += ENTRY;
        }
        long before = (1L << back) - 1;
        return back == Long.SIZE ? arcs : (arcs & before) | ((arcs >>> ENTRY) & ~before);
    }

    private long withTiles(long state, long moves) {
        long arcs = moves;
        for (int shift = 0; shift < Long.SIZE && moves >>> shift != NO_ARC; shift += ENTRY) {
            arcs |= ((long) item(state, slidesFrom(moves >>> shift)) << TILE_SHIFT | UNUSUAL) << shift;
        }
        return arcs;
    }

    private static int blank(long[] row) {
        int position = 0;
        while (item(row, 0, position) != 0) {
            position++;
        }
        return position;
    }

    @Override
    public long nextArc(long arc) {
        return arc >>> ENTRY;
    }

    @Override
    public long target(long state, long arc) {
        return (arc & UNUSUAL) == 0 ? childOnPath(state, arc) : unusualTarget(state, arc);
    }

    private long unusualTarget(long state, long arc) {
        if (state >= 0) {
            return storedChild(state, arc);
        }
        if (depth(state) > 0 && slidesFrom(arc) == slidesTo(state)) {
            return onPath(depth(state) - 1);
        }
        long child = childOnPath(state, arc);
        return Arrays.equals(row(child), goalRow) ? searchGoal() : child;
    }

    @Override
    public long cost(long state, long arc) {
        return 1;
    }

    @Override
    public int slidesFrom(long arc) {
        return blankAfter(arc);
    }

    @Override
    public int slidesTo(long arc) {
        return blanksBefore[(int) arc & MOVE];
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

    /** A puzzle whose tiles differ in cost. As a class of its own, it spares the usual one a look-up for each child. */
    private static final class UnequalTiles extends WideTileSpace {
        private final long[] tileCosts;

        UnequalTiles(int width, int height, Goal layout, TileCosts costs) {
            super(width, height, layout, costs);
            tileCosts = costs.byTile(cells());
        }

        @Override
        public long cost(long state, long arc) {
            return tileCosts[movedTile(arc)];
        }
    }
}
