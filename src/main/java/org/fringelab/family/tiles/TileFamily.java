package org.fringelab.family.tiles;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fringelab.domain.tiles.LinearConflict;
import org.fringelab.domain.tiles.Manhattan;
import org.fringelab.domain.tiles.PatternDatabases;
import org.fringelab.domain.tiles.TilePuzzle;
import org.fringelab.family.BuiltIn;
import org.fringelab.family.Family;
import org.fringelab.family.FileKind;
import org.fringelab.family.GeneratorType;
import org.fringelab.family.InstanceFiles;
import org.fringelab.family.SweepAxis;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.InputKind;

/** Sliding-tile puzzles. */
public final class TileFamily extends Family {
    public TileFamily() {
        super(TileSubjects.DOMAIN, TilePuzzle.class);
    }

    @Override
    public List<FileKind> files() {
        return List.of(TileSubjects.kind());
    }

    @Override
    public List<GeneratorType> generators() {
        return List.of(TileSubjects.generator());
    }

    @Override
    public List<SweepAxis> axes() {
        return List.of(TileSubjects.axis());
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
