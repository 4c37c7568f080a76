package org.fringelab.domain.grid;

import java.util.ArrayList;
import java.util.List;

/** A straight line from one cell's centre to another's. */
record Move(int dx, int dy) {
    /** The order of arcs: north, east, south, west; then north-east and on, clockwise; then the longer moves. */
    private static final List<Move> ALL = new ArrayList<>();

    /** Every move is cut into this many equal parts, each of which lies in one cell. */
    static final int PARTS = 12;

    static {
        int[][] firstQuadrant = {{0, 1}, {1, 1}, {1, 2}, {2, 1}, {1, 3}, {2, 3}, {3, 2}, {3, 1}};
        for (int[] step : firstQuadrant) {
            var move = new Move(step[0], -step[1]);
            for (int turn = 0; turn < 4; turn++) {
                ALL.add(move);
                move = new Move(-move.dy, move.dx);
            }
        }
    }

    static List<Move> of(int connectivity) {
        return ALL.subList(0, connectivity);
    }

    /** Returns the place in that order of the move that undoes another: two quarter turns on. */
    static int opposite(int move) {
        return move ^ 2;
    }

    int reach() {
        return Math.max(Math.abs(dx), Math.abs(dy));
    }

    /** Returns the length in units, rounded up so that Euclidean distance stays admissible. */
    long length(Movement movement) {
        if (reach() > 1) {
            return (long) Math.ceil(Math.hypot(dx, dy) * movement.straightUnits());
        }
        return dx == 0 || dy == 0 ? movement.straightUnits() : movement.diagonalUnits();
    }

    /** Returns the cell that holds one of the move's parts, relative to where it starts. */
    Move cellOfPart(int part) {
        double along = (part + 0.5) / PARTS;
        return new Move((int) Math.round(dx * along), (int) Math.round(dy * along));
    }

    /** Returns the cells that must be free: those crossed and, unless corners may be cut, those touched at a corner. */
    List<Move> cellsNeeded(boolean cornerCutting) {
        var cells = new ArrayList<Move>();
        Move last = cellOfPart(0);
        for (int part = 0; part < PARTS; part++) {
            Move cell = cellOfPart(part);
            cells.add(cell);
            if (!cornerCutting) {
                cells.add(new Move(last.dx, cell.dy));
                cells.add(new Move(cell.dx, last.dy));
            }
            last = cell;
        }
        return cells;
    }
}
