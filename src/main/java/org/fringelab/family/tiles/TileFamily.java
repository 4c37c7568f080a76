package org.fringelab.family.tiles;

import java.util.List;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.family.Family;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.InputKind;

/** Sliding-tile puzzles. */
public final class TileFamily implements Family {
    @Override
    public String name() {
        return "tiles";
    }

    @Override
    public boolean owns(Space space) {
        return space instanceof TileSpace;
    }

    /** Beyond the 8-puzzle the oracle reaches only the easiest queries, so it gets a few milliseconds. */
    @Override
    public int oracleBudget(Space space) {
        boolean small = space instanceof TileSpace board && board.width() * board.height() <= 9;
        return small ? Family.super.oracleBudget(space) : 10_000;
    }

    @Override
    public List<InputKind> samples() {
        return TileSample.kinds();
    }
}
