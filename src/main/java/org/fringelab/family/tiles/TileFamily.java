package org.fringelab.family.tiles;

import java.util.List;
import org.fringelab.domain.tiles.LinearConflict;
import org.fringelab.domain.tiles.Manhattan;
import org.fringelab.domain.tiles.PatternDatabases;
import org.fringelab.domain.tiles.TilePuzzle;
import org.fringelab.experiment.catalog.BuiltIn;
import org.fringelab.family.Family;
import org.fringelab.family.FileKind;
import org.fringelab.family.GeneratorType;
import org.fringelab.family.SweepAxis;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.InputKind;

/** Sliding-tile puzzles. */
public final class TileFamily implements Family {
    @Override
    public String name() {
        return TileSubjects.DOMAIN;
    }

    @Override
    public boolean owns(Space space) {
        return space instanceof TilePuzzle;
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
        boolean small = space instanceof TilePuzzle board && board.cells() <= 9;
        return small ? Family.super.oracleBudget(space) : 10_000;
    }

    @Override
    public List<InputKind> samples() {
        return TileSample.kinds();
    }
}
