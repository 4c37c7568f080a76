package org.fringelab.domain.tiles;

import org.fringelab.search.Estimator;

/** Linear conflicts on any puzzle, under any costs and towards any board. A move changes those of at most one line. */
final class ConflictSum implements Estimator {
    private static final int TILE_BITS = 5;

    private final TilePuzzle puzzle;
    private final Estimator manhattan;
    private final long[] costs;
    private final int[] rows;
    private final int[] columns;

    /** Threads may race to replace it, since an aim never changes. */
    private Aim last;

    /** Each tile's row and column in a goal. The blank has none. */
    static final class Aim {
        final long goal;
        final int[] rows = new int[1 << TILE_BITS];
        final int[] columns = new int[1 << TILE_BITS];

        Aim(TilePuzzle puzzle, long goal) {
            this.goal = goal;
            for (int at = 0; at < puzzle.cells(); at++) {
                int tile = puzzle.tileAt(goal, at);
                rows[tile] = tile == 0 ? -1 : at / puzzle.width();
                columns[tile] = tile == 0 ? -1 : at % puzzle.width();
            }
        }
    }

    ConflictSum(TilePuzzle puzzle) {
        this.puzzle = puzzle;
        manhattan = new Manhattan().estimator(puzzle);
        costs = puzzle.costs().byTile(puzzle.cells());
        rows = new int[puzzle.cells()];
        columns = new int[puzzle.cells()];
        for (int at = 0; at < puzzle.cells(); at++) {
            rows[at] = at / puzzle.width();
            columns[at] = at % puzzle.width();
        }
        last = new Aim(puzzle, puzzle.goal());
    }

    private Aim aimAt(long goal) {
        Aim aim = last;
        if (aim.goal != goal) {
            aim = new Aim(puzzle, goal);
            last = aim;
        }
        return aim;
    }

    @Override
    public long estimate(long state, long goal) {
        Aim aim = aimAt(goal);
        long sum = manhattan.estimate(state, goal);
        for (int row = 0; row < puzzle.height(); row++) {
            sum += detours(state, aim, true, row, -1, 0);
        }
        for (int column = 0; column < puzzle.width(); column++) {
            sum += detours(state, aim, false, column, -1, 0);
        }
        return sum;
    }

    @Override
    public long update(long parent, long parentEstimate, long arc, long child, long goal) {
        Aim aim = aimAt(goal);
        long sum = manhattan.update(parent, parentEstimate, arc, child, goal);
        int from = puzzle.slidesFrom(arc);
        int to = puzzle.slidesTo(arc);
        int tile = puzzle.tileAt(parent, from);
        boolean betweenRows = columns[from] == columns[to];
        int[] lines = betweenRows ? rows : columns;
        int home = betweenRows ? aim.rows[tile] : aim.columns[tile];
        if (home != lines[from] && home != lines[to]) {
            return sum;
        }
        boolean enters = home == lines[to];
        return sum
                + detours(parent, aim, betweenRows, home, enters ? to : from, enters ? tile : 0)
                - detours(parent, aim, betweenRows, home, -1, 0);
    }

    /** Returns the cost for tiles to leave a line and come back, with one position's tile replaced. */
    private long detours(long state, Aim aim, boolean isRow, int line, int replaced, int replacement) {
        int[] homeLines = isRow ? aim.rows : aim.columns;
        int step = isRow ? 1 : puzzle.width();
        int first = isRow ? line * puzzle.width() : line;
        int tiles = 0;
        long all = 0;
        for (int at = first + step * ((isRow ? puzzle.width() : puzzle.height()) - 1); at >= first; at -= step) {
            int tile = at == replaced ? replacement : puzzle.tileAt(state, at);
            if (homeLines[tile] == line) {
                tiles = (tiles << TILE_BITS) | tile;
                all += costs[tile];
            }
        }
        return 2 * (all - dearestInOrder(tiles, isRow ? aim.columns : aim.rows, -1));
    }

    /** Returns the greatest cost of some listed tiles that may all stay: their places rise, from above a given one. */
    private long dearestInOrder(int tiles, int[] places, int above) {
        if (tiles == 0) {
            return 0;
        }
        int tile = tiles & ((1 << TILE_BITS) - 1);
        int rest = tiles >>> TILE_BITS;
        long without = dearestInOrder(rest, places, above);
        return places[tile] > above
                ? Math.max(without, costs[tile] + dearestInOrder(rest, places, places[tile]))
                : without;
    }

    /** The estimates are the same both ways, but each direction keeps its own aim. */
    @Override
    public Estimator reversed() {
        return new ConflictSum(puzzle);
    }

    @Override
    public long bytes() {
        return manhattan.bytes();
    }
}
