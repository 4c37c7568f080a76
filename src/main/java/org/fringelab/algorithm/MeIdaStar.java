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
        return new DeepeningWithTable(space, h, new TranspositionTable(space, tableSize));
    }

    private static final class DeepeningWithTable implements Solver {
        private final Space space;
        private final Estimator h;
        private final TranspositionTable table;
        private long goal;
        private long goalG;
        private long limit;
        private long nextLimit;

        DeepeningWithTable(Space space, Estimator h, TranspositionTable table) {
            this.space = space;
            this.h = h;
            this.table = table;
        }

        @Override
        public Optional<Route> solve(Search search) {
            long start = search.start();
            goal = search.goal();
            table.clear();
            long startH = h.estimate(start, goal);
            for (limit = startH; limit < INFINITY; limit = nextLimit) {
                search.iterate(limit);
                search.visit();
                nextLimit = INFINITY;
                table.start(start);
                if (start == goal) {
                    return Optional.of(table.route(0));
                }
                search.expand(start, 0);
                if (searchBelow(search, start, table.expand(space.firstArc(start), search), 0, startH)) {
                    return Optional.of(table.route(goalG));
                }
            }
            return Optional.empty();
        }

        /** Tries the children of the path's last state. If one leads to the goal within the limit, the path ends there. */
        private boolean searchBelow(Search search, long state, long firstArc, long g, long stateH) {
            for (long arc = firstArc; arc != NO_ARC; arc = table.nextArc(arc, search)) {
                long child = space.target(state, arc);
                long childG = g + space.cost(state, arc);
                if (!table.improve(child, childG, search)) {
                    continue;
                }
                search.visit();
                long childH = h.update(state, stateH, arc, child, goal);
                if (childG + childH > limit) {
                    if (childG + childH < nextLimit) {
                        nextLimit = childG + childH;
                    }
                    continue;
                }
                search.reach(state, child, childG, childG + childH);
                table.push(child);
                if (child == search.goal()) {
                    goalG = childG;
                    return true;
                }
                search.expand(child, childG);
                long onward = table.expand(space.firstOnwardArc(child, arc), search);
                if (searchBelow(search, child, onward, childG, childH)) {
                    return true;
                }
                table.pop(child);
            }
            search.backUp(state, nextLimit);
            return false;
        }

        @Override
        public Footprint footprint() {
            return table.footprint();
        }
    }
}
