package org.fringelab.domain.tiles;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fringelab.domain.permutation.NumberLine;
import org.fringelab.domain.tiles.BoardFile.Board;
import org.fringelab.domain.tiles.TileSpace.Goal;
import org.fringelab.io.TextFile;
import org.jspecify.annotations.Nullable;

/** Reads boards in three forms: one a line, in rows as they look, and as the solvers of Burns et al. take them. */
final class BoardReader {
    private static final Pattern SIZE = Pattern.compile("size (\\d{1,3}) ?[x× ] ?(\\d{1,3})");
    private static final String STARTING = "starting positions for each tile";
    private static final String ENDING = "goal positions";

    private final List<NumberLine> lines = new ArrayList<>();
    private @Nullable TilePuzzle sized;
    private @Nullable Goal goal;

    private BoardReader() {}

    static boolean recognises(Path file) {
        List<NumberLine> head = NumberLine.head(file);
        if (head.isEmpty()) {
            return false;
        }
        NumberLine first = head.get(0);
        return words(first).matches(SIZE + "|goal blank.(first|last)")
                || hasPositions(head)
                || sideInRows(head) > 0
                || (first.fields().size() >= 4
                        && first.fields().stream().skip(1).allMatch(NumberLine::isWhole));
    }

    static BoardFile read(Path file) {
        var reader = new BoardReader();
        try (var text = new TextFile(file)) {
            for (String line = text.next(); line != null; line = text.next()) {
                reader.accept(new NumberLine(file, text.line(), NumberLine.split(line)));
            }
            if (reader.lines.isEmpty()) {
                throw text.error("the file has no boards");
            }
        }
        return hasPositions(reader.lines) ? reader.fromPositions() : reader.fromTiles();
    }

    private void accept(NumberLine line) {
        String words = words(line);
        if (words.startsWith("size") && sized == null && lines.isEmpty()) {
            Matcher size = SIZE.matcher(words);
            if (!size.matches()) {
                throw line.error("the size is written as in 'size 4x3', the width first");
            }
            sized = puzzle(line, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)), Goal.BLANK_FIRST);
        } else if (words.startsWith("goal") && goal == null && lines.isEmpty()) {
            goal = switch (words.replace('-', ' ').replace('_', ' ')) {
                case "goal blank first" -> Goal.BLANK_FIRST;
                case "goal blank last" -> Goal.BLANK_LAST;
                default -> throw line.error("expected 'goal blank-first' or 'goal blank-last'");
            };
        } else if (words.startsWith("size") || (words.startsWith("goal") && !words.startsWith(ENDING))) {
            throw line.error("the size and the goal are given once, before the first board");
        } else if (lines.size() == BoardFile.MAX_BOARDS) {
            throw line.error("a file may have at most " + BoardFile.MAX_BOARDS + " boards");
        } else if (!words.isEmpty()) {
            lines.add(line);
        }
    }

    private static String words(NumberLine line) {
        return String.join(" ", line.fields()).toLowerCase(Locale.ROOT);
    }

    private static TilePuzzle puzzle(NumberLine line, int width, int height, Goal goal) {
        return line.withLine(() -> TilePuzzle.of(width, height, goal, TileCosts.UNIT));
    }

    private BoardFile fromTiles() {
        NumberLine first = lines.get(0);
        int count = first.fields().size();
        int inRows = sized == null ? sideInRows(lines) : count == sized.width() ? count : 0;
        int side = inRows > 0 ? inRows : (int) Math.sqrt(count);
        if (sized == null && inRows == 0 && (side < 2 || count > side * side + 2)) {
            throw first.error("expected the tiles of a square board, perhaps with an id before and a length after, but"
                    + " found " + count + " fields; a board that is not square needs a first line such as 'size 4x3',"
                    + " and stacks of pancakes need the format 'pancakes'");
        }
        // A first line with the side is the form of Princeton's 8-puzzle assignment, whose goal has the blank last.
        Goal layout = goal != null ? goal : count == 1 ? Goal.BLANK_LAST : Goal.BLANK_FIRST;
        TilePuzzle puzzle =
                puzzle(first, sized == null ? side : sized.width(), sized == null ? side : sized.height(), layout);
        if (inRows > 0) {
            if (goal == null && count > 1) {
                throw first.error("boards in rows are used with both goals; start the file with the line"
                        + " 'goal blank-last' for 1 2 ... 0, or 'goal blank-first' for 0 1 2 ...");
            }
            return new BoardFile(puzzle, fromRows(puzzle));
        }
        if (count < puzzle.cells() || count > puzzle.cells() + 2) {
            throw first.error("a board of " + puzzle + " has " + puzzle.cells() + " tiles, not " + count);
        }
        var file = new BoardFile(puzzle, NumberLine.read(lines, puzzle.cells(), puzzle::state, Board::new));
        if (goal == null && file.suitsOnlyBlankLast()) {
            throw first.error("these boards suit the goal 1 2 ... 0, and not the default 0 1 2 ...; start the file"
                    + " with the line 'goal blank-last', or with 'goal blank-first' if that is meant");
        }
        if (goal == null && file.hasOnlyImpossibleLengths()) {
            throw first.error("no board can be solved in its length; if these are pancakes, read the file as such,"
                    + " and otherwise start it with the line 'goal blank-first' or 'goal blank-last'");
        }
        return file;
    }

    /** Returns the side of a square board that is written in rows, perhaps below a line with that side; or else 0. */
    private static int sideInRows(List<NumberLine> lines) {
        List<String> first = lines.get(0).fields();
        if (first.size() == 1 && lines.size() > 1) {
            int side = lines.get(1).fields().size();
            return side > 1 && first.get(0).equals(String.valueOf(side)) ? side : 0;
        }
        int side = first.size();
        List<String> tiles = lines.stream()
                .limit(side)
                .flatMap(line -> line.fields().stream())
                .toList();
        // Two rows of two are more likely arcs, and a board on one line has each tile in every line.
        boolean allTiles = side > 2
                && tiles.size() == side * side
                && IntStream.range(0, side * side).allMatch(tile -> tiles.contains(String.valueOf(tile)));
        return allTiles ? side : 0;
    }

    private List<Board> fromRows(TilePuzzle puzzle) {
        var boards = new ArrayList<Board>();
        int[] tiles = new int[puzzle.cells()];
        int filled = 0;
        for (NumberLine line : lines) {
            if (filled == 0 && line.fields().equals(List.of(String.valueOf(puzzle.width())))) {
                continue;
            }
            if (line.fields().size() != puzzle.width()) {
                throw line.error("a row of this board has " + puzzle.width() + " tiles, not "
                        + line.fields().size());
            }
            System.arraycopy(line.numbers(0, puzzle.width()), 0, tiles, filled, puzzle.width());
            filled = (filled + puzzle.width()) % tiles.length;
            if (filled == 0) {
                boards.add(new Board(line.withLine(() -> puzzle.state(tiles)), OptionalLong.empty()));
            }
        }
        if (filled > 0) {
            throw lines.get(lines.size() - 1).error("the file ends before the last row of a board of " + puzzle);
        }
        return boards;
    }

    private static boolean hasPositions(List<NumberLine> lines) {
        return lines.size() > 1 && words(lines.get(1)).startsWith(STARTING);
    }

    /** The width and height, and then each tile's position at the start and in the goal. */
    private BoardFile fromPositions() {
        NumberLine first = lines.get(0);
        int[] sides = first.numbers(0, 3);
        if (sides.length != 2) {
            throw first.error("expected the board's width and height");
        }
        int ending = IntStream.range(2, lines.size())
                .filter(at -> words(lines.get(at)).startsWith(ENDING))
                .findFirst()
                .orElseThrow(() -> lines.get(lines.size() - 1).error("the line '" + ENDING + ":' is missing"));
        int cells = puzzle(first, sides[0], sides[1], Goal.BLANK_FIRST).cells();
        int[] start = tilesAt(lines.subList(1, ending), STARTING, cells);
        int[] solved = tilesAt(lines.subList(ending, lines.size()), ENDING, cells);
        TilePuzzle puzzle = puzzle(first, sides[0], sides[1], solved[0] == 0 ? Goal.BLANK_FIRST : Goal.BLANK_LAST);
        if (puzzle.state(solved) != puzzle.goal()) {
            throw lines.get(ending).error("the goal must have the tiles in order, with the blank first or last");
        }
        return new BoardFile(puzzle, List.of(new Board(puzzle.state(start), OptionalLong.empty())));
    }

    /** Turns the positions after a heading, which are listed by tile, into the tiles by position. */
    private static int[] tilesAt(List<NumberLine> section, String heading, int cells) {
        int[] tiles = new int[cells];
        Arrays.fill(tiles, -1);
        int tile = 0;
        int skipped = NumberLine.split(heading).size();
        for (NumberLine line : section) {
            for (int position : line.numbers(skipped, Integer.MAX_VALUE)) {
                if (position >= cells || tiles[position] >= 0) {
                    throw line.error("each position from 0 to " + (cells - 1) + " is given once; found " + position);
                }
                tiles[position] = tile++;
            }
            skipped = 0;
        }
        if (tile < cells) {
            throw section.get(0).error("expected " + cells + " positions below this line, but found " + tile);
        }
        return tiles;
    }
}
