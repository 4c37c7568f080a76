package org.fringelab.domain.tiles;

import org.fringelab.search.Estimator;
import org.fringelab.search.Space;

/**
 * Manhattan distance, plus two moves for each of the cheapest tiles that must leave their home row or column so that the
 * others there can pass. It is consistent, and aims at any board.
 */
public record LinearConflict() implements TileHeuristic {
    @Override
    public String name() {
        return "linear-conflict";
    }

    @Override
    public Estimator estimator(Space space) {
        return space instanceof TileSpace packed && packed.costs() == TileCosts.UNIT
                ? new LineTables(packed)
                : new ConflictSum((TilePuzzle) space);
    }

    /** The usual case, a packed board at unit costs towards its own goal, takes one lookup for each line. */
    private static final class LineTables implements Estimator {
        private final TileSpace puzzle;
        private final Estimator towardsOthers;

        // By line, and then by its tiles: their distances across the line, and their conflicts along it.
        private final byte[][] rows;
        private final byte[][] columns;

        LineTables(TileSpace puzzle) {
            towardsOthers = new ConflictSum(puzzle);
            this.puzzle = puzzle;
            var homes = new ConflictSum.Aim(puzzle, puzzle.goal());
            rows = tabulate(puzzle.height(), puzzle.width(), homes.rows, homes.columns);
            columns = tabulate(puzzle.width(), puzzle.height(), homes.columns, homes.rows);
        }

        private static byte[][] tabulate(int lines, int length, int[] homeLine, int[] homePlace) {
            byte[][] tables = new byte[lines][1 << (4 * length)];
            for (int line = 0; line < tables.length; line++) {
                for (int tiles = 0; tiles < tables[line].length; tiles++) {
                    tables[line][tiles] = (byte) cost(tiles, line, homeLine, homePlace);
                }
            }
            return tables;
        }

        private static int cost(int tiles, int line, int[] homeLine, int[] homePlace) {
            int cost = 0;
            // Patience sorting, a bit for the top of each pile: as many tiles may stay as there are piles.
            int piles = 0;
            for (int rest = tiles; rest != 0; rest >>>= 4) {
                int tile = rest & 15;
                if (tile != 0 && homeLine[tile] == line) {
                    int covered = Integer.lowestOneBit(piles & (-1 << homePlace[tile]));
                    piles = (piles ^ covered) | (1 << homePlace[tile]);
                    cost += 2;
                } else if (tile != 0) {
                    cost += Math.abs(homeLine[tile] - line);
                }
            }
            return cost - 2 * Integer.bitCount(piles);
        }

        @Override
        public long estimate(long state, long goal) {
            if (goal != puzzle.goal()) {
                return towardsOthers.estimate(state, goal);
            }
            int rowBits = 4 * columns.length;
            long sum = 0;
            for (int row = 0; row < rows.length; row++) {
                sum += rows[row][(int) (state >>> (row * rowBits)) & (rows[row].length - 1)];
            }
            for (int column = 0; column < columns.length; column++) {
                long from = state >>> (4 * column);
                long tiles = (from & 0xF)
                        | (from >>> (rowBits - 4) & 0xF0)
                        | (from >>> (2 * rowBits - 8) & 0xF00)
                        | (from >>> (3 * rowBits - 12) & 0xF000);
                sum += columns[column][(int) tiles];
            }
            return sum;
        }

        @Override
        public long update(long parent, long parentEstimate, long arc, long child, long goal) {
            return goal == puzzle.goal()
                    ? estimate(child, goal)
                    : towardsOthers.update(parent, parentEstimate, arc, child, goal);
        }

        @Override
        public Estimator reversed() {
            return towardsOthers.reversed();
        }

        @Override
        public long bytes() {
            return (long) rows.length * rows[0].length + (long) columns.length * columns[0].length;
        }
    }
}
