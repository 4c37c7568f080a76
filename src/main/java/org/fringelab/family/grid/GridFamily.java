package org.fringelab.family.grid;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.domain.grid.GridHeuristic;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.JumpPointSearch;
import org.fringelab.family.BuiltIn;
import org.fringelab.family.Family;
import org.fringelab.family.FileKind;
import org.fringelab.family.GeneratorType;
import org.fringelab.family.InstanceFiles;
import org.fringelab.family.SweepAxis;
import org.fringelab.report.picture.Scene;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.InputKind;

/** Grid maps. */
public final class GridFamily extends Family {
    public GridFamily() {
        super(GridSubjects.DOMAIN, GridSpace.class);
    }

    @Override
    public List<FileKind> files() {
        return GridSubjects.kinds();
    }

    @Override
    public List<GeneratorType> generators() {
        return GeneratedMaps.types();
    }

    @Override
    public List<SweepAxis> axes() {
        return GridAxes.all();
    }

    @Override
    public List<BuiltIn> builtIns() {
        return List.of(
                new BuiltIn("jps", "JPS", new JumpPointSearch(), "Jump point search, on uniform 8-connected grids"),
                new BuiltIn("manhattan", GridHeuristic.MANHATTAN, "Grids: straight steps"),
                new BuiltIn("octile", GridHeuristic.OCTILE, "Grids: straight and diagonal steps"),
                new BuiltIn("chebyshev", GridHeuristic.CHEBYSHEV, "Grids: the longer side"),
                new BuiltIn("euclidean", GridHeuristic.EUCLIDEAN, "Grids: the straight line"));
    }

    @Override
    public Map<Path, Map<String, List<Path>>> companions(Map<Path, FileKind> files) {
        return GridSubjects.mapsOfScenarios(files);
    }

    @Override
    public long parse(Space space, String text) {
        return ((GridSpace) space).parse(text);
    }

    @Override
    public Optional<String> objection(Space space, Query query) {
        var grid = (GridSpace) space;
        long end = grid.passable(query.start()) ? query.goal() : query.start();
        return grid.passable(end)
                ? Optional.empty()
                : Optional.of((end == query.start() ? "the start " : "the goal ") + grid.format(end)
                        + " is on a blocked cell, '" + grid.map().terrain(grid.x(end), grid.y(end)) + "'");
    }

    @Override
    public List<String> features(Space space) {
        GridMap map = ((GridSpace) space).map();
        return Stream.of(Map.entry('S', "swamp"), Map.entry('W', "water"))
                .filter(cell -> IntStream.range(0, map.height())
                        .anyMatch(y -> map.row(y).indexOf(cell.getKey()) >= 0))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** A grid numbers spare cells too, which users would not count. */
    @Override
    public int states(Space space) {
        GridMap map = ((GridSpace) space).map();
        return map.width() * map.height();
    }

    @Override
    public Optional<Supplier<BufferedImage>> thumbnail(Space space) {
        return Optional.of(() -> MapThumbnail.draw(((GridSpace) space).map()));
    }

    @Override
    public Optional<Scene> scene(Space space) {
        return Optional.of(new GridScene((GridSpace) space));
    }

    @Override
    public InstanceFiles instanceFiles() {
        return new MovingAiFiles();
    }

    @Override
    public List<InputKind> samples() {
        return GridSamples.kinds();
    }
}
