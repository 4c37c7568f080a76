package org.fringelab.domain.tiles;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fringelab.domain.permutation.NumberLine;
import org.fringelab.domain.tiles.TileSpace.Goal;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;

/**
 * The sliding-tile puzzle, from 2 by 2 to 5 by 5. Positions are numbered row by row, tile 0 is the blank, and the blank
 * moves up, left, right, down.
 *
 * <p>Up to 4 by 4 it is a {@link TileSpace}, whose states are the boards themselves. A larger one is a
 * {@link org.fringelab.search.WideSpace}, whose states hold for that one object.
 */
public sealed interface TilePuzzle extends Space permits TileSpace, WideTileSpace {
    /** The most rows or columns. */
    int LARGEST_SIDE = 5;

    /**
     * Returns the puzzle of this size.
     *
     * @throws IllegalArgumentException if a side is out of range
     */
    static TilePuzzle of(int width, int height, Goal layout, TileCosts costs) {
        if (Math.min(width, height) < 2 || Math.max(width, height) > LARGEST_SIDE) {
            throw new IllegalArgumentException("a board must be from 2x2 to 5x5, not " + width + "x" + height);
        }
        return Math.max(width, height) <= TileSpace.MAX_SIDE
                ? new TileSpace(width, height, layout, costs)
                : WideTileSpace.of(width, height, layout, costs);
    }

    /** Returns the number of columns. */
    int width();

    /** Returns the number of rows. */
    int height();

    /** Returns where the goal has its blank. */
    Goal layout();

    /** Returns what moves cost. */
    TileCosts costs();

    /** Returns the solved board. */
    long goal();

    /**
     * Returns the state with these tiles, by position.
     *
     * @throws IllegalArgumentException unless each tile is given once
     */
    long state(int... tiles);

    /** Returns the tile at a position. */
    int tileAt(long state, int position);

    /** Returns the position of the tile that an arc moves, which is where the blank goes. */
    int slidesFrom(long arc);

    /** Returns the position that an arc moves its tile to, which is where the blank was. */
    int slidesTo(long arc);

    /** Returns the number of positions. */
    default int cells() {
        return width() * height();
    }

    /** Returns the tiles by position. */
    default int[] tiles(long state) {
        return IntStream.range(0, cells())
                .map(position -> tileAt(state, position))
                .toArray();
    }

    /** Spells the tiles by position, split by spaces. */
    @Override
    default String format(long state) {
        return NumberLine.text(tiles(state));
    }

    /** Returns the state that {@link #format} spelt, or throws an {@link IllegalArgumentException}. */
    default long parse(String text) {
        return state(NumberLine.numbers(text));
    }

    /** Returns the number of steps between two positions. */
    default int distance(int from, int to) {
        return Math.abs(from / width() - to / width()) + Math.abs(from % width() - to % width());
    }

    /** A move swaps two tiles and shifts the blank by one, so it keeps the sum of those two parities. */
    @Override
    default boolean provesUnreachable(long start, long goal) {
        return parity(start) != parity(goal);
    }

    private int parity(long state) {
        int sum = 0;
        int seen = 0;
        for (int at = 0; at < cells(); at++) {
            int tile = tileAt(state, at);
            sum += Integer.bitCount(seen >>> tile) + (tile == 0 ? distance(at, 0) : 0);
            seen |= 1 << tile;
        }
        return sum & 1;
    }

    @Override
    default long unit() {
        return costs().unit(cells());
    }

    @Override
    default long minArcCost() {
        return Arrays.stream(costs().byTile(cells()), 1, cells()).min().orElseThrow();
    }

    @Override
    default long maxArcCost() {
        return Arrays.stream(costs().byTile(cells())).max().orElseThrow();
    }

    @Override
    default Optional<Space> reversed() {
        return Optional.of(this);
    }

    @Override
    default Heuristic heuristic() {
        return new Manhattan();
    }
}
