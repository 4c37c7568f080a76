package org.fringelab.family.grid;

import java.io.IOException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.MapFile;
import org.fringelab.domain.grid.MapGenerator;
import org.fringelab.domain.grid.Movement;
import org.fringelab.domain.grid.RandomPairs;
import org.fringelab.domain.grid.Scenario;
import org.fringelab.domain.grid.ScenarioFile;
import org.fringelab.family.Generator;
import org.fringelab.family.GeneratorType;
import org.fringelab.family.Item;
import org.fringelab.family.SpaceRecipe;
import org.fringelab.family.Subject.Contents;
import org.fringelab.option.Key;
import org.fringelab.option.Shape;
import org.fringelab.search.Query;
import org.fringelab.verify.Oracle;

/** Seeded maps of one style and size. */
record GeneratedMaps(MapGenerator kind, int width, int height, double density, int scale)
        implements Generator, Serializable {
    private record OneMap(GeneratedMaps maps, long seed, int index, Movement movement) implements SpaceRecipe {
        @Override
        public GridSpace create() {
            return new GridSpace(maps.make(seed, index), movement);
        }
    }

    static List<GeneratorType> types() {
        Key<Double> density = Key.optional(
                "density",
                Shape.DECIMAL.map(BigDecimal::doubleValue),
                "The share of blocked cells (random, caves) or of shut spare doors (rooms)");
        Key<Integer> scale = Key.optional(
                "scale", Shape.count(1, Integer.MAX_VALUE), "The width of a room (rooms) or corridor (maze)");
        return Stream.of(MapGenerator.values())
                .map(kind -> new GeneratorType(
                        kind.toString(),
                        GridSubjects.DOMAIN,
                        switch (kind) {
                            case ROOMS -> List.of(density, scale);
                            case MAZE -> List.of(scale);
                            default -> List.of(density);
                        },
                        (size, values) -> new GeneratedMaps(
                                kind,
                                GeneratorType.sides(size)[0],
                                GeneratorType.sides(size)[1],
                                values.find(density).orElse(kind.defaultDensity()),
                                values.find(scale).orElse(kind.defaultScale()))))
                .toList();
    }

    private GridMap make(long seed, int index) {
        return kind.generate(width, height, density, scale, Generator.seed(seed, index));
    }

    @Override
    public String stem() {
        return kind + "-" + (width == height ? "" + width : width + "x" + height)
                + (density == kind.defaultDensity() ? "" : "-density" + density)
                + (scale == kind.defaultScale() ? "" : "-scale" + scale);
    }

    @Override
    public Contents contents(Item item, int index) {
        return GridSubjects.contents(
                make(item.seed(), index), item, moves -> new OneMap(this, item.seed(), index, moves));
    }

    @Override
    public List<String> endings() {
        return List.of(".map", ".map.scen");
    }

    @Override
    public void write(List<Path> files, long seed, int index, int pairs) throws IOException {
        GridMap map = make(seed, index);
        var space = new GridSpace(map);
        var oracle = new Oracle(space);
        var rows = new ArrayList<Scenario>();
        for (var pair : pairs == 0 ? List.<RandomPairs.Pair>of() : GridSubjects.pairs(map, pairs, seed)) {
            Query query = GridSubjects.query(space, pair.start(), pair.goal());
            double cost = (double) oracle.cost(query.start(), query.goal()).orElseThrow() / space.unit();
            rows.add(new Scenario(rows.size(), rows.size() + 2L, files.get(0), pair.start(), pair.goal(), cost));
        }
        MapFile.write(map, Generator.inFolder(files.get(0)));
        if (pairs > 0) {
            ScenarioFile.write(rows, map, files.get(1));
        }
    }
}
