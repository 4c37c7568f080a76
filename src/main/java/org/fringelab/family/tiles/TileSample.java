package org.fringelab.family.tiles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.domain.tiles.BoardFile;
import org.fringelab.domain.tiles.Boards;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.search.Query;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample;

/**
 * A sliding-tile board, scrambled few enough steps for the oracle to solve. It is the one input whose heuristic is
 * updated from the parent's value, and whose space declares that avoiding the parent suffices.
 *
 * @param unsolvable whether two tiles are then swapped
 */
public record TileSample(TileSpace puzzle, long seed, int steps, boolean unsolvable) implements Sample {

    static List<InputKind> kinds() {
        return List.of(
                new InputKind("tile boards", 150, TileSample::draw),
                new InputKind(
                        "4x4 boards",
                        30,
                        random -> new TileSample(
                                new TileSpace(4, 4, TileSpace.Goal.BLANK_FIRST),
                                random.nextLong(),
                                4 + random.nextInt(8),
                                false)));
    }

    public static Sample draw(Random random) {
        int width = 2 + random.nextInt(2);
        int height = 2 + random.nextInt(2);
        var layouts = List.of(TileSpace.Goal.values());
        var puzzle = new TileSpace(width, height, layouts.get(random.nextInt(layouts.size())));
        // The oracle proves a board unsolvable only by exhausting half of the states.
        boolean small = width * height <= 6;
        return new TileSample(
                puzzle, random.nextLong(), random.nextInt(small ? 30 : 14), small && random.nextInt(6) == 0);
    }

    @Override
    public Input input() {
        long board = Boards.scrambled(puzzle, steps, new Random(seed));
        long nearer = Boards.scrambled(puzzle, steps / 2, new Random(seed + 1));
        var queries = List.of(
                new Query(unsolvable ? swapped(board) : board, puzzle.goal()), new Query(nearer, puzzle.goal()));
        return new Input(puzzle, puzzle.heuristic(), queries);
    }

    private long swapped(long board) {
        return puzzle.state(IntStream.range(0, puzzle.width() * puzzle.height())
                .map(position -> TileSpace.tile(board, position))
                .map(tile -> tile == 1 || tile == 2 ? 3 - tile : tile)
                .toArray());
    }

    @Override
    public Stream<Sample> smaller() {
        return Stream.of(new TileSpace(2, 2, puzzle.layout()), puzzle)
                .flatMap(size -> IntStream.rangeClosed(0, steps)
                        .mapToObj(fewer -> new TileSample(size, seed, fewer, unsolvable)));
    }

    @Override
    public long[] size() {
        return new long[] {(long) puzzle.width() * puzzle.height(), steps};
    }

    @Override
    public String picture(Shown shown) {
        var text = new StringBuilder("tile board, 0 being the blank\n");
        for (int position = 0; position < puzzle.width() * puzzle.height(); position++) {
            text.append(String.format(
                    Locale.ROOT, "%3d", TileSpace.tile(shown.query().start(), position)));
            text.append((position + 1) % puzzle.width() == 0 ? "\n" : "");
        }
        return text.toString();
    }

    @Override
    public Optional<Replay> save(Path stem, Query query) throws IOException {
        Path file = Path.of(stem + ".txt");
        var board = new BoardFile.Board(query.start(), OptionalLong.empty());
        Files.writeString(file, new BoardFile(puzzle, List.of(board)).text());
        return Optional.of(new Replay(List.of(file.toString()), Optional.empty()));
    }
}
