package org.fringelab.domain.tiles;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fringelab.search.Estimator;
import org.fringelab.search.Space;

/**
 * Additive pattern databases (Korf and Felner): the moves that each of a few disjoint groups of tiles needs, summed. A 4
 * by 4 board has groups of 6, 6 and 3; a square one is also looked up in its mirror image, and the larger sum counts.
 *
 * <p>It is admissible but not consistent. The larger tables are built on first use and cached.
 */
public record PatternDatabases() implements TileHeuristic {
    @Override
    public String name() {
        return "pdb";
    }

    @Override
    public boolean isConsistent(Space space) {
        return false;
    }

    @Override
    public java.util.Optional<String> objection(Space space) {
        return space instanceof TileSpace packed && packed.costs() == TileCosts.UNIT
                ? java.util.Optional.empty()
                : java.util.Optional.of("pdb applies only to sliding tiles up to 4x4 at unit costs");
    }

    @Override
    public Estimator estimator(Space space) {
        return new Tables((TileSpace) space);
    }

    /**
     * The tables take the blank's home to be position 0, and name a tile by its home. The other goal is the same puzzle
     * turned half round, so it shares them.
     */
    private static final class Tables implements Estimator {
        private final TileSpace puzzle;
        private final int[][] groups;
        private final byte[][] moves;

        // For each byte of a state and each value there: the positions of its two tiles, each at the tile's place in
        // the key. The key lists positions group by group, so its pieces index the tables.
        private final long[] keys;
        private final long[] mirroredKeys;

        Tables(TileSpace puzzle) {
            this.puzzle = puzzle;
            groups = groups(puzzle.cells());
            moves = new byte[groups.length][];
            for (int group = 0; group < groups.length; group++) {
                moves[group] = PatternCache.load(new TileGroup(puzzle.width(), puzzle.height(), groups[group]));
            }
            keys = keys(false);
            mirroredKeys = puzzle.width() == puzzle.height() ? keys(true) : keys;
        }

        private static int[][] groups(int cells) {
            if (cells == 16) {
                return new int[][] {{4, 5, 8, 9, 12, 13}, {6, 7, 10, 11, 14, 15}, {1, 2, 3}};
            }
            return new int[][] {
                IntStream.range(1, cells / 2 + 1).toArray(),
                IntStream.range(cells / 2 + 1, cells).toArray()
            };
        }

        private long[] keys(boolean mirrored) {
            List<Integer> homes =
                    Arrays.stream(groups).flatMapToInt(Arrays::stream).boxed().toList();
            long[] table = new long[Long.BYTES * 256];
            for (int at = 0; at < puzzle.cells(); at++) {
                for (int value = 0; value < 256; value++) {
                    int tile = TileSpace.tile(value, at % 2);
                    if (tile != 0 && tile < puzzle.cells()) {
                        int place = homes.indexOf(view(puzzle.home(tile), mirrored));
                        table[at / 2 * 256 + value] |= (long) view(at, mirrored) << (4 * place);
                    }
                }
            }
            return table;
        }

        private int view(int position, boolean mirrored) {
            int at = puzzle.layout() == TileSpace.Goal.BLANK_FIRST ? position : puzzle.cells() - 1 - position;
            return mirrored ? at % puzzle.width() * puzzle.width() + at / puzzle.width() : at;
        }

        @Override
        public long estimate(long state, long goal) {
            puzzle.requireGoal(goal);
            long key = 0;
            long mirroredKey = 0;
            for (int at = 0; at < Long.BYTES; at++) {
                int index = at * 256 + ((int) (state >>> (Byte.SIZE * at)) & 255);
                key |= keys[index];
                mirroredKey |= mirroredKeys[index];
            }
            int sum = 0;
            int mirroredSum = 0;
            for (byte[] table : moves) {
                sum += table[(int) key & (table.length - 1)];
                mirroredSum += table[(int) mirroredKey & (table.length - 1)];
                key >>>= Integer.numberOfTrailingZeros(table.length);
                mirroredKey >>>= Integer.numberOfTrailingZeros(table.length);
            }
            return Math.max(sum, mirroredSum);
        }

        @Override
        public long bytes() {
            return Arrays.stream(moves).mapToLong(table -> table.length).sum() + 2L * Long.BYTES * keys.length;
        }
    }
}
