package org.fringelab.domain.tiles;

import static org.fringelab.search.Space.NO_ARC;

import java.util.Random;
import org.fringelab.domain.permutation.PermutationSpace;

/** Random boards that can be solved. */
public final class Boards {
    private Boards() {}

    /** Draws uniformly from the solvable boards. */
    public static long uniform(TilePuzzle puzzle, Random random) {
        while (true) {
            long board = puzzle.state(PermutationSpace.shuffle(puzzle.cells(), random));
            if (!puzzle.provesUnreachable(board, puzzle.goal())) {
                return board;
            }
        }
    }

    /** Walks from the goal by random moves that never step straight back. The board needs at most that many. */
    public static long scrambled(TilePuzzle puzzle, int steps, Random random) {
        long board = puzzle.goal();
        long previous = board;
        long[] choices = new long[4];
        for (int step = 0; step < steps; step++) {
            int count = 0;
            for (long arc = puzzle.firstArc(board); arc != NO_ARC; arc = puzzle.nextArc(arc)) {
                choices[count] = puzzle.target(board, arc);
                count += choices[count] == previous ? 0 : 1;
            }
            previous = board;
            board = choices[random.nextInt(count)];
        }
        return board;
    }

    static void requireEachTileOnce(TilePuzzle puzzle, int[] tiles) {
        if (tiles.length != puzzle.cells()) {
            throw new IllegalArgumentException(
                    "a board of " + puzzle + " has " + puzzle.cells() + " tiles, not " + tiles.length);
        }
        int seen = 0;
        for (int tile : tiles) {
            if (tile < 0 || tile >= tiles.length) {
                throw new IllegalArgumentException(
                        "tiles are numbered from 0, the blank, to " + (tiles.length - 1) + "; found " + tile);
            }
            if ((seen >> tile & 1) != 0) {
                throw new IllegalArgumentException("tile " + tile + " is on the board twice");
            }
            seen |= 1 << tile;
        }
    }
}
