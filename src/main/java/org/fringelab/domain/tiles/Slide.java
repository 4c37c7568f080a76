package org.fringelab.domain.tiles;

import static org.fringelab.domain.tiles.WideTileSpace.CORNER;
import static org.fringelab.domain.tiles.WideTileSpace.ENTRY;
import static org.fringelab.domain.tiles.WideTileSpace.TILE;
import static org.fringelab.domain.tiles.WideTileSpace.TILE_SHIFT;
import static org.fringelab.domain.tiles.WideTileSpace.place;
import static org.fringelab.search.Space.NO_ARC;

/**
 * One move of a {@link WideTileSpace}: what it does to the word of the colour that the blank leaves, and where the three
 * moves that may follow it find their tiles in that word.
 */
final class Slide {
    /** The cursor over the moves that may follow, without their tiles. */
    final long onward;

    /** If one of them slides the corner's tile, the cursor's bit for that tile's top bit. */
    final long cornerBit;

    // The place that the move fills, and a mask of the other places.
    private final int filled;
    private final long others;

    // For each entry of the cursor, the rotation of the word that brings its tile there, and a mask of the tile.
    private final int firstRotation;
    private final int secondRotation;
    private final int thirdRotation;
    private final long firstMask;
    private final long secondMask;
    private final long thirdMask;

    Slide(int blankBefore, long onward) {
        this.onward = onward;
        filled = place(blankBefore);
        others = ~(TILE << filled);
        int[] rotations = new int[3];
        long[] masks = new long[3];
        long missing = 0;
        for (int entry = 0; onward >>> (ENTRY * entry) != NO_ARC; entry++) {
            int position = WideTileSpace.blankAfter(onward >>> (ENTRY * entry));
            int shift = ENTRY * entry + TILE_SHIFT;
            rotations[entry] = shift - place(position);
            masks[entry] = (position == CORNER ? TILE >> 1 : TILE) << shift;
            missing |= masks[entry] ^ (TILE << shift);
        }
        cornerBit = missing;
        firstRotation = rotations[0];
        secondRotation = rotations[1];
        thirdRotation = rotations[2];
        firstMask = masks[0];
        secondMask = masks[1];
        thirdMask = masks[2];
    }

    /** Returns the word once the tile has slid into it. */
    long fill(long word, int tile) {
        return (word & others) | ((long) tile << filled);
    }

    /**
     * Returns the cursor over the moves that may follow, with their tiles, but for the {@link #cornerBit}. None of them
     * reads the place that this move fills, so the word from before it will do.
     */
    long arcs(long word) {
        return onward
                | (Long.rotateLeft(word, firstRotation) & firstMask)
                | (Long.rotateLeft(word, secondRotation) & secondMask)
                | (Long.rotateLeft(word, thirdRotation) & thirdMask);
    }
}
