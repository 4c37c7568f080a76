package org.fringelab.family.tiles;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import org.fringelab.domain.tiles.BoardFile;
import org.fringelab.domain.tiles.Boards;
import org.fringelab.domain.tiles.TileCosts;
import org.fringelab.domain.tiles.TilePuzzle;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.family.FileKind;
import org.fringelab.family.Generator;
import org.fringelab.family.GeneratorType;
import org.fringelab.family.PuzzleList;
import org.fringelab.family.SpaceRecipe;
import org.fringelab.family.SpaceSetting;
import org.fringelab.family.SweepAxis;
import org.fringelab.option.Key;
import org.fringelab.option.Section.Values;
import org.fringelab.option.Shape;
import org.fringelab.results.Schema;
import org.fringelab.search.Instance;
import org.fringelab.search.Query;

/** Lists of sliding-tile boards, from files or seeded. */
final class TileSubjects {
    static final String DOMAIN = "tiles";

    private static final Key<List<TileCosts>> COSTS = Key.withDefault(
            "tile_costs",
            Shape.choice(List.of(TileCosts.values())).oneOrMany(),
            "unit",
            "What moving tile t costs: unit (1), heavy (t), inverse (1/t) or near-unit (1 + 1/(1+t))");

    private static final Key<Integer> STEPS = Key.optional(
            "steps", Shape.count(1, 100_000), "Scrambles boards by this many moves, not uniformly at random");

    private record Puzzle(int width, int height, TileSpace.Goal layout, TileCosts costs) implements SpaceRecipe {
        @Override
        public TilePuzzle create() {
            return TilePuzzle.of(width, height, layout, costs);
        }
    }

    private TileSubjects() {}

    static SweepAxis axis() {
        return new SweepAxis(COSTS, new Schema.Axis(COSTS.name(), "tile costs", "", "{} costs", Map.of()));
    }

    static FileKind kind() {
        return PuzzleList.kind(
                DOMAIN, "Files of sliding-tile boards", BoardFile::recognises, file -> list(BoardFile.read(file)));
    }

    static GeneratorType generator() {
        return new GeneratorType(DOMAIN, DOMAIN, List.of(STEPS), (size, values) -> {
            int[] sides = GeneratorType.sides(size);
            int steps = values.find(STEPS).orElse(0);
            return new PuzzleList.Seeded(
                    DOMAIN + "-" + sides[0] + "x" + sides[1] + (steps == 0 ? "" : "-steps" + steps),
                    (seed, count) -> list(draw(sides[0], sides[1], steps, seed, count)));
        });
    }

    /** The boards are uniformly random if {@code steps} is 0. */
    private static BoardFile draw(int width, int height, int steps, long seed, int count) {
        if (count > BoardFile.MAX_BOARDS) {
            throw new IllegalArgumentException("count must be at most " + BoardFile.MAX_BOARDS + " for boards");
        }
        var puzzle = TilePuzzle.of(width, height, TileSpace.Goal.BLANK_FIRST, TileCosts.UNIT);
        var random = new Random(Generator.seed(seed, steps));
        var boards = new ArrayList<BoardFile.Board>();
        while (boards.size() < count) {
            long board = steps == 0 ? Boards.uniform(puzzle, random) : Boards.scrambled(puzzle, steps, random);
            boards.add(new BoardFile.Board(board, OptionalLong.empty()));
        }
        return new BoardFile(puzzle, boards);
    }

    private static PuzzleList list(BoardFile file) {
        return new PuzzleList(file::text, axes -> settings(file.space(), axes), space -> {
            var puzzle = (TilePuzzle) space;
            return file.boards().stream()
                    .map(board -> new Instance<>(
                            new Query(puzzle.state(file.space().tiles(board.state())), puzzle.goal()), board.length()))
                    .toList();
        });
    }

    private static List<SpaceSetting> settings(TilePuzzle read, Values axes) {
        var settings = new ArrayList<SpaceSetting>();
        for (TileCosts costs : new LinkedHashSet<>(axes.get(COSTS))) {
            var recipe = new Puzzle(read.width(), read.height(), read.layout(), costs);
            // A file's lengths count moves.
            settings.add(new SpaceSetting(
                    recipe, recipe::create, Map.of(COSTS.name(), costs.toString()), costs == TileCosts.UNIT));
        }
        return settings;
    }
}
