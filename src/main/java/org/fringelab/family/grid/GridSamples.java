package org.fringelab.family.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.domain.grid.Cell;
import org.fringelab.domain.grid.Diagonal;
import org.fringelab.domain.grid.GridHeuristic;
import org.fringelab.domain.grid.MapGenerator;
import org.fringelab.domain.grid.Movement;
import org.fringelab.domain.grid.Terrain;
import org.fringelab.family.grid.GridSample.Trip;
import org.fringelab.search.Heuristic;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample;

/** Draws maps under every rule of movement, with water, priced terrain and ends that may not be connected. */
public final class GridSamples {
    private static final int LEAST_GENERATED = 12;
    private static final int HUGE_SIDE = 512;

    private GridSamples() {}

    static List<InputKind> kinds() {
        return List.of(
                new InputKind("small grids", 2000, random -> upTo(5, random)),
                new InputKind("large grids", 300, random -> upTo(random.nextInt(4) == 0 ? 64 : 20, random)),
                new InputKind("long corridors", 4, GridSamples::corridor),
                new InputKind("huge maps", 2, GridSamples::huge));
    }

    public static Sample upTo(int side, Random random) {
        int width = 1 + Math.max(random.nextInt(side), random.nextInt(side));
        int height = 1 + Math.max(random.nextInt(side), random.nextInt(side));
        // Scans by machine word go wrong where a row crosses one.
        if (side >= Long.SIZE && random.nextInt(4) == 0) {
            boolean wide = random.nextBoolean();
            width = wide ? 60 + random.nextInt(140) : 1 + width / 4;
            height = wide ? 1 + height / 4 : 60 + random.nextInt(140);
        }
        Movement movement = random.nextInt(4) == 0 ? Movement.EIGHT : movement(random);
        var trips = new ArrayList<Trip>();
        do {
            trips.add(new Trip(cell(width, height, random), cell(width, height, random)));
        } while (trips.size() < 3 && random.nextInt(3) == 0);
        Heuristic heuristic = GridHeuristic.defaultFor(movement);
        if (random.nextInt(3) == 0) {
            List<GridHeuristic> distances = GridHeuristic.values();
            heuristic = random.nextInt(3) == 0 ? Heuristic.zero() : any(distances, random);
        }
        return new GridSample(rows(width, height, random), movement, heuristic, trips);
    }

    /** Returns a path that is too long for a usual stack, and for any small buffer. */
    static Sample corridor(Random random) {
        int length = 20_000 + random.nextInt(5000);
        var trip = new Trip(new Cell(0, 0), new Cell(length - 1, 0));
        Movement movement = random.nextBoolean() ? Movement.FOUR : Movement.EIGHT;
        return new GridSample(List.of(".".repeat(length)), movement, GridHeuristic.defaultFor(movement), List.of(trip));
    }

    /**
     * Returns a map of the benchmarks' size, strewn with short walls that punish a greedy step. One trip crosses it, with
     * estimates of hundreds of steps. The other's goal lies behind a long wall, so a search expands most of the cells.
     */
    private static Sample huge(Random random) {
        int side = HUGE_SIDE;
        int wall = side * 3 / 4;
        char[] cells = ".".repeat(side * side).toCharArray();
        for (int strewn = 0; strewn < 2000; strewn++) {
            int at = (4 + random.nextInt(side - 28)) * side + 4 + random.nextInt(side - 28);
            int step = random.nextBoolean() ? 1 : side;
            IntStream.range(0, random.nextInt(20)).forEach(cell -> cells[at + cell * step] = '@');
        }
        IntStream.range(0, side - 40).forEach(y -> cells[y * side + wall] = '@');
        List<String> rows = IntStream.range(0, side)
                .mapToObj(y -> new String(cells, y * side, side))
                .toList();
        var trips = List.of(
                new Trip(new Cell(wall / 2, 0), new Cell(wall / 2, side - 1)),
                new Trip(new Cell(0, 0), new Cell(wall + 64, 0)));
        Movement movement = random.nextBoolean() ? Movement.FOUR : Movement.EIGHT;
        return new GridSample(rows, movement, GridHeuristic.defaultFor(movement), trips);
    }

    private static Movement movement(Random random) {
        return new Movement(
                any(List.of(4, 4, 8, 8, 8, 16, 32), random),
                Diagonal.parse(any(List.of("sqrt2", "sqrt2", "sqrt2", "1", "1.4", "1.5", "2"), random)),
                random.nextInt(3) == 0,
                random.nextInt(3) > 0
                        ? Terrain.USUAL
                        : Terrain.parse(any(List.of("S=3", "S=0.5", "T=10 S=2.5", "W=2 @=7", ".=4 G=1.1"), random)));
    }

    private static List<String> rows(int width, int height, Random random) {
        if (Math.min(width, height) >= LEAST_GENERATED && random.nextInt(3) == 0) {
            MapGenerator generator = any(List.of(MapGenerator.values()), random);
            return generator
                    .generate(width, height, random.nextLong())
                    .toString()
                    .lines()
                    .toList();
        }
        String others = any(List.of("@", "@", "@T", "@WWW", "@OTWSSG"), random);
        double density = random.nextInt(6) * 0.09;
        return Stream.generate(() -> {
                    var row = new StringBuilder();
                    while (row.length() < width) {
                        row.append(
                                random.nextDouble() < density ? others.charAt(random.nextInt(others.length())) : '.');
                    }
                    return row.toString();
                })
                .limit(height)
                .toList();
    }

    private static Cell cell(int width, int height, Random random) {
        return new Cell(random.nextInt(width), random.nextInt(height));
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
