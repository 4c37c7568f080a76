package org.fringelab.domain.tiles;

import static org.fringelab.search.Space.NO_ARC;

/**
 * The moves of a {@link WideTileSpace}. A move is where the blank goes, above its direction. A cursor holds 16 bits for
 * each remaining move: the move, the tile that it slides, and a mark. The cursors here are without their tiles.
 */
final class WideMoves {
    static final int ENTRY = 16;
    static final int TILE_SHIFT = 7;
    static final long TILE = 31;

    /** The last position of a 5 by 5 board is the 13th of its colour, so a word has no room for its tile's top bit. */
    static final int CORNER = 24;

    // What the table of onward moves holds for each move.
    /** The cursor over the moves that may follow. */
    static final int ARCS = 0;
    /** A mask of where their tiles go in it. */
    static final int TILE_MASK = 1;
    /** A byte for the {@linkplain #place place} of each of those three tiles, and then for that of the move's own. */
    static final int PLACES = 2;
    /** The cursor's bit for the top bit of the corner's tile, if that is among them. */
    static final int CORNER_BIT = 3;

    static final int PER_MOVE = 4;

    private static final int MOVES = 1 << TILE_SHIFT;

    /** By the blank's position, the cursor over all moves. */
    final long[] all;

    /** By move, where the blank was. */
    final byte[] blanksBefore = new byte[MOVES];

    final long[] onward = new long[PER_MOVE * MOVES];

    private final TilePuzzle puzzle;

    WideMoves(TilePuzzle puzzle) {
        this.puzzle = puzzle;
        all = new long[puzzle.cells()];
        for (int blank = 0; blank < all.length; blank++) {
            all[blank] = arcs(blank, blank);
            for (long arc = all[blank]; arc != NO_ARC; arc >>>= ENTRY) {
                tabulate((int) arc & (MOVES - 1), blank);
            }
        }
    }

    /** Returns where a cursor's first move takes the blank. */
    static int destination(long arc) {
        return ((int) arc & (MOVES - 1)) >> 2;
    }

    /** Returns where a position's tile lies in the word of its colour. */
    static int place(int position) {
        return 5 * (position >> 1);
    }

    private long arcs(int blank, int avoided) {
        int[] neighbours = {blank - puzzle.width(), blank - 1, blank + 1, blank + puzzle.width()};
        long arcs = NO_ARC;
        for (int direction = neighbours.length - 1; direction >= 0; direction--) {
            int to = neighbours[direction];
            if (to >= 0 && to < puzzle.cells() && to != avoided && puzzle.distance(blank, to) == 1) {
                // The direction is stored inverted, so that no move is 0.
                arcs = (arcs << ENTRY) | (to << 2) | (3 - direction);
            }
        }
        return arcs;
    }

    private void tabulate(int move, int blank) {
        blanksBefore[move] = (byte) blank;
        int at = PER_MOVE * move;
        long arcs = arcs(destination(move), blank);
        onward[at + ARCS] = arcs;
        onward[at + PLACES] = (long) place(blank) << (3 * Byte.SIZE);
        for (int entry = 0; arcs != NO_ARC; entry++, arcs >>>= ENTRY) {
            onward[at + TILE_MASK] |= TILE << (ENTRY * entry + TILE_SHIFT);
            onward[at + PLACES] |= (long) place(destination(arcs)) << (Byte.SIZE * entry);
            onward[at + CORNER_BIT] |= destination(arcs) == CORNER ? 16L << (ENTRY * entry + TILE_SHIFT) : 0;
        }
    }
}
