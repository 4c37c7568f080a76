package org.fringelab.domain.tiles;

import static org.fringelab.search.Space.NO_ARC;

import org.fringelab.search.Estimator;
import org.fringelab.search.Space;

/**
 * The sum of each tile's distance from its place in the goal, times its cost. It is consistent, aims at any board, and is
 * updated from the parent in one lookup.
 */
public record Manhattan() implements TileHeuristic {
    @Override
    public String name() {
        return "manhattan";
    }

    @Override
    public Estimator estimator(Space space) {
        return space instanceof WideTileSpace wide ? new WideSum(wide) : new PackedSum((TileSpace) space);
    }

    private static final class PackedSum implements Estimator {
        private final long[] costs;
        private final long ownGoal;

        /** By a tile's home, and then by the arc's byte: what the move adds to its distance. */
        private final byte[] steps = new byte[16 * 256];

        /** By the arc's byte, and then by tile: what the move adds to the sum towards the puzzle's own goal. */
        private final int[] changes = new int[16 * 256];

        PackedSum(TileSpace puzzle) {
            costs = puzzle.costs().byTile(puzzle.cells());
            ownGoal = puzzle.goal();
            for (int home = 0; home < puzzle.cells(); home++) {
                int tile = TileSpace.tile(ownGoal, home);
                for (int arc = 0; arc < 256; arc++) {
                    steps[home * 256 + arc] =
                            (byte) (puzzle.distance(arc >> 4, home) - puzzle.distance(arc & 15, home));
                    changes[arc * 16 + tile] = Math.toIntExact(costs[tile] * steps[home * 256 + arc]);
                }
            }
        }

        @Override
        public long estimate(long state, long goal) {
            long sum = 0;
            for (int at = 0; at < costs.length; at++) {
                // As if the tile had slid here from its home.
                int tile = TileSpace.tile(state, at);
                int home = TileSpace.position(goal, tile);
                sum += costs[tile] * steps[home * 256 + at * 16 + home];
            }
            return sum;
        }

        @Override
        public long update(long parent, long parentEstimate, long arc, long child, long goal) {
            int tile = (int) TileSpace.movedTile(parent, arc);
            if (goal == ownGoal) {
                return parentEstimate + changes[((int) arc & 255) << 4 | tile];
            }
            return parentEstimate + costs[tile] * steps[TileSpace.position(goal, tile) << 8 | ((int) arc & 255)];
        }

        @Override
        public Estimator reversed() {
            return this;
        }

        @Override
        public long bytes() {
            return steps.length + (long) Integer.BYTES * changes.length;
        }
    }

    /** It keeps its table aimed at the last goal, which is safe because one thread uses a wide space at a time. */
    private static final class WideSum implements Estimator {
        private static final int MOVES = 128;

        private final WideTileSpace puzzle;
        private final long[] costs;
        private final int[] homes;
        private long aim = Long.MAX_VALUE;

        /** By two positions, the steps between them. */
        private final byte[][] distances;

        /** By tile, and then by move: what the move adds to the sum. */
        private final long[] changes;

        WideSum(WideTileSpace puzzle) {
            this.puzzle = puzzle;
            int cells = puzzle.cells();
            costs = puzzle.costs().byTile(cells);
            homes = new int[cells];
            changes = new long[cells * MOVES];
            distances = new byte[cells][cells];
            for (int pair = 0; pair < cells * cells; pair++) {
                distances[pair / cells][pair % cells] = (byte) puzzle.distance(pair / cells, pair % cells);
            }
            for (int tile = 1; tile < cells; tile++) {
                moveHome(tile, 0);
            }
        }

        private void aimAt(long goal) {
            for (int home = 0; home < homes.length; home++) {
                int tile = puzzle.tileAt(goal, home);
                if (homes[tile] != home) {
                    moveHome(tile, home);
                }
            }
            aim = goal;
        }

        private void moveHome(int tile, int home) {
            homes[tile] = home;
            for (int blank = 0; blank < homes.length; blank++) {
                for (long arc = puzzle.arcsOfBlankAt(blank); arc != NO_ARC; arc = puzzle.nextArc(arc)) {
                    changes[tile * MOVES + WideTileSpace.tileAndMove(arc)] =
                            costs[tile] * (distances[home][blank] - distances[home][puzzle.slidesFrom(arc)]);
                }
            }
        }

        @Override
        public long estimate(long state, long goal) {
            if (goal != aim) {
                aimAt(goal);
            }
            long sum = 0;
            for (int at = 0; at < homes.length; at++) {
                int tile = puzzle.tileAt(state, at);
                sum += costs[tile] * distances[homes[tile]][at];
            }
            return sum;
        }

        @Override
        public long update(long parent, long parentEstimate, long arc, long child, long goal) {
            if (goal != aim) {
                aimAt(goal);
            }
            return parentEstimate + changes[WideTileSpace.tileAndMove(arc)];
        }

        /** The estimates are the same both ways, but each direction keeps its own aim. */
        @Override
        public Estimator reversed() {
            return new WideSum(puzzle);
        }

        @Override
        public long bytes() {
            return (long) Long.BYTES * changes.length;
        }
    }
}
