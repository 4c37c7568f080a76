package org.fringelab.domain.grid;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;

/**
 * Distances on an empty grid, priced at the map's cheapest terrain. Each is a norm, so it is admissible and consistent
 * exactly where it exceeds the cost of no single move.
 */
public final class GridHeuristic implements Heuristic {
    /** Straight steps only. */
    public static final GridHeuristic MANHATTAN = new GridHeuristic("manhattan");

    /** Straight and diagonal steps, at the space's own diagonal cost. */
    public static final GridHeuristic OCTILE = new GridHeuristic("octile");

    /** The straight line. */
    public static final GridHeuristic EUCLIDEAN = new GridHeuristic("euclidean");

    /** The longer of the two sides. */
    public static final GridHeuristic CHEBYSHEV = new GridHeuristic("chebyshev");

    private final String name;

    private GridHeuristic(String name) {
        this.name = name;
    }

    /** Returns all four. */
    public static List<GridHeuristic> values() {
        return List.of(MANHATTAN, OCTILE, EUCLIDEAN, CHEBYSHEV);
    }

    /** Returns the heuristic that {@code default} stands for. */
    public static GridHeuristic defaultFor(Movement movement) {
        if (movement.connectivity() <= 8) {
            return movement.connectivity() == 4 ? MANHATTAN : OCTILE;
        }
        return EUCLIDEAN.objection(movement).isEmpty() ? EUCLIDEAN : CHEBYSHEV;
    }

    @Override
    public Optional<String> objection(Space space) {
        return space instanceof GridSpace grid
                ? objection(grid.movement())
                : Optional.of(this + " distance applies only to grids");
    }

    /** Says which move this distance overestimates, if any. */
    public Optional<String> objection(Movement movement) {
        Distance distance = distance(movement, 1, Layout.of(1, 1));
        for (Move move : Move.of(movement.connectivity())) {
            int dx = Math.abs(move.dx());
            int dy = Math.abs(move.dy());
            if (distance.exceeds(dx, dy, move.length(movement))) {
                double unit = (double) movement.straightUnits();
                return Optional.of(String.format(
                        Locale.ROOT,
                        "%s overestimates: it gives %.4f for a move of %d,%d that costs %s",
                        this,
                        distance.of(dx, dy) / unit,
                        dx,
                        dy,
                        move.reach() == 1
                                ? movement.diagonal()
                                : String.format(Locale.ROOT, "%.4f", move.length(movement) / unit)));
            }
        }
        return Optional.empty();
    }

    @Override
    public Estimator estimator(Space space) {
        var grid = (GridSpace) space;
        return distance(grid.movement(), grid.leastFactor(), grid.layout());
    }

    private Distance distance(Movement movement, long factor, Layout layout) {
        long straight = movement.straightUnits() * factor;
        if (this == EUCLIDEAN) {
            return new Line(layout, straight);
        }
        long diagonal =
                this == MANHATTAN ? 2 * straight : this == OCTILE ? movement.diagonalUnits() * factor : straight;
        return new Steps(layout, straight, diagonal);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }

    private abstract static class Distance implements Estimator {
        private final int stride;
        private final long reciprocal;

        Distance(Layout layout) {
            stride = layout.stride();
            reciprocal = layout.reciprocal();
        }

        @Override
        public long estimate(long state, long goal) {
            int dy = Layout.row(state, reciprocal) - Layout.row(goal, reciprocal);
            return of((int) (state - goal) - dy * stride, dy);
        }

        @Override
        public Estimator reversed() {
            return this;
        }

        abstract long of(int dx, int dy);

        boolean exceeds(int dx, int dy, long cost) {
            return of(dx, dy) > cost;
        }
    }

    /** The cheapest mix of straight and diagonal steps. */
    private static final class Steps extends Distance {
        private final long straight;
        private final long diagonalExtra;

        Steps(Layout layout, long straight, long diagonal) {
            super(layout);
            this.straight = straight;
            diagonalExtra = diagonal - straight;
        }

        @Override
        long of(int dx, int dy) {
            int across = Math.abs(dx);
            int down = Math.abs(dy);
            return straight * Math.max(across, down) + diagonalExtra * Math.min(across, down);
        }
    }

    private static final class Line extends Distance {
        private final double straight;

        Line(Layout layout, long straight) {
            super(layout);
            this.straight = (double) straight;
        }

        @Override
        long of(int dx, int dy) {
            return (long) length(dx, dy);
        }

        @Override
        boolean exceeds(int dx, int dy, long cost) {
            return length(dx, dy) > (double) cost;
        }

        private double length(int dx, int dy) {
            return Math.sqrt(dx * dx + dy * dy) * straight;
        }
    }
}
