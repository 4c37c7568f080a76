package org.fringelab.family.tiles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import org.fringelab.domain.tiles.BoardFile;
import org.fringelab.domain.tiles.Boards;
import org.fringelab.domain.tiles.TileCosts;
import org.fringelab.domain.tiles.TilePuzzle;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.experiment.catalog.Digests;
import org.fringelab.family.Generator;
import org.fringelab.family.GeneratorType;
import org.fringelab.family.Item;
import org.fringelab.family.Subject;
import org.fringelab.option.Key;
import org.fringelab.option.Shape;

/** Seeded boards of one size: uniformly random if {@code steps} is 0. */
record GeneratedBoards(int width, int height, int steps) implements Generator {
    static GeneratorType type() {
        Key<Integer> steps = Key.optional(
                "steps", Shape.count(1, 100_000), "Scrambles boards by this many moves, not uniformly at random");
        return new GeneratorType(
                TileSubjects.DOMAIN,
                List.of(steps),
                (size, values) -> new GeneratedBoards(
                        GeneratorType.sides(size)[0],
                        GeneratorType.sides(size)[1],
                        values.find(steps).orElse(0)));
    }

    /** A larger count extends the same list. */
    private BoardFile make(long seed, int count) {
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

    @Override
    public String stem() {
        return "tiles-" + width + "x" + height + (steps == 0 ? "" : "-steps" + steps);
    }

    @Override
    public boolean makesList() {
        return true;
    }

    @Override
    public Subject subject(Item item, int count) {
        return Subject.generated(
                TileSubjects.DOMAIN,
                TileSubjects.DOMAIN,
                stem(),
                () -> TileSubjects.contents(
                        make(item.seed(), count), stem(), () -> Digests.of(stem(), item.seed()), item));
    }

    @Override
    public List<String> endings() {
        return List.of(".txt");
    }

    @Override
    public void write(List<Path> files, long seed, int count, int pairs) throws IOException {
        String text = make(seed, count).text();
        Files.writeString(Generator.inFolder(files.get(0)), text);
    }
}
