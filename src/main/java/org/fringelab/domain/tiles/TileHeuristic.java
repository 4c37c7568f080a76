package org.fringelab.domain.tiles;

import java.util.Optional;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;

/** A heuristic that applies to every {@link TilePuzzle}, and to nothing else. */
interface TileHeuristic extends Heuristic {
    @Override
    default Optional<String> objection(Space space) {
        return space instanceof TilePuzzle ? Optional.empty() : Optional.of(name() + " applies only to sliding tiles");
    }
}
