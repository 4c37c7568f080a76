package org.fringelab.domain.tiles;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.fringelab.domain.permutation.NumberLine;
import org.fringelab.domain.tiles.TileSpace.Goal;
import org.fringelab.io.InputException;
import org.fringelab.search.Estimator;

/**
 * A file of boards, one a line: perhaps an id, the tiles by position, and perhaps the optimal length. The lines
 * {@code size 4x3} and {@code goal blank-last} may come first, and {@code #} starts a comment. Boards
 * may also be written in rows, or as the solvers of Burns et al. read them.
 *
 * @param space the size and goal of every board, and the puzzle to which their states belong
 * @param boards the boards in the order written
 */
public record BoardFile(TilePuzzle space, List<Board> boards) {
    /** The most boards in one file. */
    public static final int MAX_BOARDS = NumberLine.MAX_LINES;

    /**
     * One line of the file.
     *
     * @param state the board
     * @param length the optimal number of moves, where the file gives it
     */
    public record Board(long state, OptionalLong length) {}

    /**
     * Reads a file.
     *
     * @throws InputException naming the line and the cause
     */
    public static BoardFile read(Path file) {
        return BoardReader.read(file);
    }

    /** Tells whether a file starts as a file of boards does, whatever its name. */
    public static boolean recognises(Path file) {
        return BoardReader.recognises(file);
    }

    /**
     * Returns the puzzle of a file of boards up to 4 by 4.
     *
     * @throws IllegalStateException if they are larger; {@link #space} serves for all
     */
    public TileSpace puzzle() {
        if (space instanceof TileSpace packed) {
            return packed;
        }
        throw new IllegalStateException("a board of " + space + " is too large for a TileSpace; use space()");
    }

    /** Tells whether every board, with its length, could be meant for the blank-last goal, and some not for the other. */
    boolean suitsOnlyBlankLast() {
        return boards.stream().allMatch(suits(Goal.BLANK_LAST))
                && !boards.stream().allMatch(suits(Goal.BLANK_FIRST));
    }

    boolean hasOnlyImpossibleLengths() {
        return boards.size() > 2
                && boards.get(0).length().isPresent()
                && boards.stream().noneMatch(suits(Goal.BLANK_FIRST));
    }

    /** Each move changes the Manhattan distance by one, so a length is no less, and differs by an even number. */
    private Predicate<Board> suits(Goal layout) {
        var unit = TilePuzzle.of(space.width(), space.height(), layout, TileCosts.UNIT);
        Estimator distance = new Manhattan().estimator(unit);
        return board -> {
            long state = unit.state(space.tiles(board.state()));
            long least = distance.estimate(state, unit.goal());
            long length = board.length().orElse(least);
            return !unit.provesUnreachable(state, unit.goal()) && length >= least && (length - least) % 2 == 0;
        };
    }

    /** Returns the text of a file that reads back as this one. Lengths are written if every board has one. */
    public String text() {
        var text = new StringBuilder(space.width() == space.height() ? "" : "size " + space + "\n");
        text.append(
                space.layout() == Goal.BLANK_LAST
                        ? "goal blank-last\n"
                        : suitsOnlyBlankLast() || hasOnlyImpossibleLengths() ? "goal blank-first\n" : "");
        boolean lengths = boards.stream().allMatch(board -> board.length().isPresent());
        // If each id equalled its board's last tile, the tiles could as well come first, with a length after them.
        boolean ids = lengths
                || IntStream.range(0, boards.size())
                        .anyMatch(i -> space.tileAt(boards.get(i).state(), space.cells() - 1) != i + 1);
        int id = 1;
        for (Board board : boards) {
            text.append(ids ? id++ + " " : "").append(space.format(board.state()));
            text.append(lengths ? " " + board.length().orElseThrow() : "").append('\n');
        }
        return text.toString();
    }
}
