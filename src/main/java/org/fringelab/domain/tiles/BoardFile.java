package org.fringelab.domain.tiles;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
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
 * @param puzzle the size and goal of every board
 * @param boards the boards in the order written
 */
public record BoardFile(TileSpace puzzle, List<Board> boards) {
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

    /** Tells whether every board, with its length, could be meant for the blank-last goal, and some not for the other. */
    boolean suitsOnlyBlankLast() {
        return suit(Goal.BLANK_LAST) && !suit(Goal.BLANK_FIRST);
    }

    /** Each move changes the Manhattan distance by one, so a length is no less, and differs by an even number. */
    private boolean suit(Goal layout) {
        var aimed = new TileSpace(puzzle.width(), puzzle.height(), layout);
        Estimator distance = new Manhattan().estimator(aimed);
        return boards.stream().allMatch(board -> {
            long least = distance.estimate(board.state(), aimed.goal());
            long length = board.length().orElse(least);
            return !aimed.provesUnreachable(board.state(), aimed.goal())
                    && length >= least
                    && (length - least) % 2 == 0;
        });
    }

    /** Returns the text of a file that reads back as this one. Lengths are written if every board has one. */
    public String text() {
        var text = new StringBuilder(puzzle.width() == puzzle.height() ? "" : "size " + puzzle + "\n");
        text.append(
                puzzle.layout() == Goal.BLANK_LAST
                        ? "goal blank-last\n"
                        : suitsOnlyBlankLast() ? "goal blank-first\n" : "");
        boolean lengths = boards.stream().allMatch(board -> board.length().isPresent());
        // If each id equalled its board's last tile, the tiles could as well come first, with a length after them.
        boolean ids = lengths
                || IntStream.range(0, boards.size())
                        .anyMatch(i -> TileSpace.tile(boards.get(i).state(), puzzle.cells() - 1) != i + 1);
        int id = 1;
        for (Board board : boards) {
            text.append(ids ? id++ + " " : "").append(puzzle.format(board.state()));
            text.append(lengths ? " " + board.length().orElseThrow() : "").append('\n');
        }
        return text.toString();
    }
}
