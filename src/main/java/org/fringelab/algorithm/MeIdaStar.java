package org.fringelab.algorithm;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Option;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.TranspositionTable;
import org.jspecify.annotations.Nullable;

/**
 * Memory-enhanced IDA* (Reinefeld and Marsland, 1994): {@link IdaStar} with a table of the best g of each state. It prunes a child whose g is greater,
 * or equal to one met in the same iteration.
 *
 * <p>It returns a least-cost path under any admissible heuristic, whatever the table's size. A full table keeps the
 * states that it has, and takes no more.
 *
 * @param tableSize the most states in the table, or 0 for no bound
 */
public record MeIdaStar(
        @Option("the most states in the table; 0 for no bound")
        long tableSize) implements Strategy {
    /** Refuses a negative size. */
    public MeIdaStar {
        if (tableSize < 0) {
            throw new IllegalArgumentException("table_size must be zero or more, not " + tableSize);
        }
    }

    /** ME-IDA* with no bound on its table. */
    public MeIdaStar() {
        this(0);
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return new Deepening(space, h, new TranspositionTable(space, tableSize));
    }

    private static final class Deepening implements Solver {
        private final Space space;
        private final Estimator h;
        private final TranspositionTable table;
        private long limit;
        private long nextLimit;

        Deepening(Space space, Estimator h, TranspositionTable table) {
            this.space = space;
            this.h = h;
            this.table = table;
        }

        @Override
        public Optional<Route> solve(Search search) {
            table.clear();
            long startH = h.estimate(search.start(), search.goal());
            for (limit = startH; limit < INFINITY; limit = nextLimit) {
                search.iterate(limit);
                search.visit();
                nextLimit = INFINITY;
                table.start(search.start());
                Route route = searchBelow(search, search.start(), NO_ARC, 0, startH);
                if (route != null) {
                    return Optional.of(route);
                }
            }
            return Optional.empty();
        }

        /** Returns a path to the goal through the path's last state and within the limit, or null. */
        private @Nullable Route searchBelow(Search search, long state, long arrival, long g, long stateH) {
            if (state == search.goal()) {
                return table.route(g);
            }
            search.expand(state, g);
            for (long arc = table.firstArc(state, arrival, search); arc != NO_ARC; arc = table.nextArc(arc, search)) {
                long child = space.target(state, arc);
                long childG = g + space.cost(state, arc);
                if (!table.improve(child, childG, search)) {
                    continue;
                }
                search.visit();
                long childH = h.update(state, stateH, arc, child, search.goal());
                if (childG + childH <= limit) {
                    search.reach(state, child, childG, childG + childH);
                    table.push(child);
                    Route route = searchBelow(search, child, arc, childG, childH);
                    if (route != null) {
                        return route;
                    }
                    table.pop(child);
                } else if (childG + childH < nextLimit) {
                    nextLimit = childG + childH;
                }
            }
            search.backUp(state, nextLimit);
            return null;
        }

        @Override
        public Footprint footprint() {
            return table.footprint();
        }
    }
}
