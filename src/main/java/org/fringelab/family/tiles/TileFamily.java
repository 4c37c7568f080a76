package org.fringelab.family.tiles;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import org.fringelab.domain.tiles.BoardFile;
import org.fringelab.domain.tiles.Boards;
import org.fringelab.domain.tiles.LinearConflict;
import org.fringelab.domain.tiles.Manhattan;
import org.fringelab.domain.tiles.PatternDatabases;
import org.fringelab.domain.tiles.TileCosts;
import org.fringelab.domain.tiles.TilePuzzle;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.family.BuiltIn;
import org.fringelab.family.Family;
import org.fringelab.family.FileKind;
import org.fringelab.family.Generator;
import org.fringelab.family.GeneratorType;
import org.fringelab.family.InstanceFiles;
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
import org.fringelab.search.Space;
import org.fringelab.verify.samples.InputKind;

/** Sliding-tile puzzles. */
public final class TileFamily extends Family {
    private static final String COSTS = "tile_costs";

    private record Puzzle(int width, int height, TileSpace.Goal layout, TileCosts costs) implements SpaceRecipe {
        @Override
        public TilePuzzle create() {
            return TilePuzzle.of(width, height, layout, costs);
        }
    }

    public TileFamily() {
        super("tiles", TilePuzzle.class);
    }

    @Override
    public List<FileKind> files() {
        return List.of(PuzzleList.kind(
                name(), "Files of sliding-tile boards", BoardFile::recognises, file -> list(BoardFile.read(file))));
    }

    @Override
    public List<GeneratorType> generators() {
        Key<Integer> scramble = Key.optional(
                "steps", Shape.count(1, 100_000), "Scrambles boards by this many moves, not uniformly at random");
        return List.of(new GeneratorType(name(), name(), List.of(scramble), (size, values) -> {
            int[] sides = GeneratorType.sides(size);
            int steps = values.find(scramble).orElse(0);
            return new PuzzleList.Seeded(
                    name() + "-" + sides[0] + "x" + sides[1] + (steps == 0 ? "" : "-steps" + steps),
                    (seed, count) -> list(draw(sides[0], sides[1], steps, seed, count)));
        }));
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
        for (TileCosts costs : new LinkedHashSet<>(axes.get(costsKey()))) {
            var recipe = new Puzzle(read.width(), read.height(), read.layout(), costs);
            // A file's lengths count moves.
            settings.add(
                    new SpaceSetting(recipe, recipe::create, Map.of(COSTS, costs.toString()), costs == TileCosts.UNIT));
        }
        return settings;
    }

    private static Key<List<TileCosts>> costsKey() {
        return Key.withDefault(
                COSTS,
                Shape.choice(List.of(TileCosts.values())).oneOrMany(),
                "unit",
                "What moving tile t costs: unit (1), heavy (t), inverse (1/t) or near-unit (1 + 1/(1+t))");
    }

    @Override
    public List<SweepAxis> axes() {
        return List.of(new SweepAxis(costsKey(), new Schema.Axis(COSTS, "tile costs", "", "{} costs", Map.of())));
    }

    @Override
    public long parse(Space space, String text) {
        return ((TilePuzzle) space).parse(text);
    }

    @Override
    public List<BuiltIn> builtIns() {
        return List.of(
                new BuiltIn("manhattan", new Manhattan(), "Tiles: each tile's steps to its place"),
                new BuiltIn("linear-conflict", new LinearConflict(), "Tiles: Manhattan, plus tiles that must pass"),
                new BuiltIn("pdb", new PatternDatabases(), "Tiles: additive pattern databases, built on first use"));
    }

    /** Beyond the 8-puzzle the oracle reaches only the easiest queries, so it gets a few milliseconds. */
    @Override
    public int oracleBudget(Space space) {
        return ((TilePuzzle) space).cells() <= 9 ? super.oracleBudget(space) : 10_000;
    }

    @Override
    public InstanceFiles instanceFiles() {
        return new InstanceFiles("boards") {
            @Override
            public Map<String, String> writeSpace(Space space, Path stem) {
                return Map.of("width", Integer.toString(((TilePuzzle) space).width()));
            }
        };
    }

    @Override
    public List<InputKind> samples() {
        return TileSample.kinds();
    }
}
