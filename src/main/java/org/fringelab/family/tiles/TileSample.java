package org.fringelab.family.tiles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.domain.tiles.BoardFile;
import org.fringelab.domain.tiles.Boards;
import org.fringelab.domain.tiles.TileCosts;
import org.fringelab.domain.tiles.TilePuzzle;
import org.fringelab.domain.tiles.TileSpace.Goal;
import org.fringelab.search.Query;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample;

/**
 * A sliding-tile board, scrambled few enough steps for the oracle to solve.
 *
 * @param unsolvable whether two tiles are then swapped
 */
public record TileSample(int width, int height, Goal layout, TileCosts costs, long seed, int steps, boolean unsolvable)
        implements Sample {
    static List<InputKind> kinds() {
        return List.of(
                new InputKind("tile boards", 150, TileSample::draw),
                new InputKind("4x4 boards", 30, random -> draw(4, 4, 12, random)),
                new InputKind("5x5 boards", 20, random -> draw(5, 5, 10, random)));
    }

    public static Sample draw(Random random) {
        int width = 2 + random.nextInt(2);
        int height = 2 + random.nextInt(2);
        return draw(width, height, width * height <= 6 ? 30 : 14, random);
    }

    private static Sample draw(int width, int height, int mostSteps, Random random) {
        Goal layout = random.nextBoolean() ? Goal.BLANK_FIRST : Goal.BLANK_LAST;
        List<TileCosts> all = List.of(TileCosts.values());
        TileCosts costs = random.nextBoolean() ? TileCosts.UNIT : all.get(random.nextInt(all.size()));
        // The oracle proves a board unsolvable only by exhausting half of the states.
        boolean unsolvable = width * height <= 6 && random.nextInt(6) == 0;
        long seed = random.nextLong();
        // Where some tiles are cheap, a few steps with dear ones can lead beyond the oracle's reach.
        for (int steps = random.nextInt(mostSteps); ; steps /= 2) {
            var sample = new TileSample(width, height, layout, costs, seed, steps, unsolvable);
            if (costs == TileCosts.UNIT || isDecided(sample.input())) {
                return sample;
            }
        }
    }

    private static boolean isDecided(Input input) {
        return input.queries().stream()
                .allMatch(query ->
                        input.oracle().cost(query.start(), query.goal()).isPresent());
    }

    @Override
    public Input input() {
        TilePuzzle puzzle = TilePuzzle.of(width, height, layout, costs);
        long board = Boards.scrambled(puzzle, steps, new Random(seed));
        long nearer = Boards.scrambled(puzzle, steps / 2, new Random(seed + 1));
        if (unsolvable) {
            board = puzzle.state(Arrays.stream(puzzle.tiles(board))
                    .map(tile -> tile == 1 || tile == 2 ? 3 - tile : tile)
                    .toArray());
        }
        var queries = List.of(new Query(board, puzzle.goal()), new Query(nearer, puzzle.goal()));
        return new Input(puzzle, puzzle.heuristic(), queries);
    }

    @Override
    public Stream<Sample> smaller() {
        return IntStream.rangeClosed(0, steps)
                .boxed()
                .flatMap(fewer -> Stream.of(
                        new TileSample(2, 2, layout, costs, seed, fewer, unsolvable),
                        new TileSample(width, height, layout, TileCosts.UNIT, seed, fewer, unsolvable),
                        new TileSample(width, height, layout, costs, seed, fewer, unsolvable)));
    }

    @Override
    public long[] size() {
        return new long[] {(long) width * height, costs == TileCosts.UNIT ? 0 : 1, steps};
    }

    @Override
    public String picture(Shown shown) {
        var text = new StringBuilder("tile board at " + costs + " costs, 0 being the blank\n");
        int[] tiles = ((TilePuzzle) shown.space()).tiles(shown.query().start());
        for (int position = 0; position < tiles.length; position++) {
            text.append(String.format(Locale.ROOT, "%3d", tiles[position]));
            text.append((position + 1) % width == 0 ? "\n" : "");
        }
        return text.toString();
    }

    @Override
    public List<String> save(Path stem, Shown shown) throws IOException {
        var puzzle = (TilePuzzle) shown.space();
        if (shown.query().goal() != puzzle.goal()) {
            return List.of();
        }
        Path file = Path.of(stem + ".txt");
        var board = new BoardFile.Board(shown.query().start(), OptionalLong.empty());
        Files.writeString(file, new BoardFile(puzzle, List.of(board)).text());
        return costs == TileCosts.UNIT
                ? List.of(file.toString())
                : List.of(file.toString(), "--tile-costs", costs.toString());
    }
}
