package org.fringelab.verify.laws;

import java.util.HashSet;
import java.util.OptionalLong;
import java.util.Set;
import org.fringelab.search.Space;

/**
 * Tells an endless search from an exponential one. No budget can do that alone: IDA* on an open map is correct, and
 * outlasts any. So a search is endless if it goes round in a circle, or if it outlasts what the slowest tree search
 * could need on a space with few paths.
 */
public final class Termination {
    private static final int MOST_PATHS = 400;
    private static final int WINDOW = 1024;
    private static final int LEAST_ROUNDS = 16;

    private final long[] latest = new long[WINDOW];
    private long count;

    /** Returns the expansions that a first attempt gets. Searches that detect duplicates need far fewer. */
    static long firstBudget(int states) {
        return 2L * WINDOW + 10L * states;
    }

    /** Returns expansions that are enough for any correct search from this start, or empty if there are too many paths. */
    public static OptionalLong sureBudget(Space space, long start, int states) {
        // An iteration enters each path once at most, and there is at most one iteration per path.
        long paths = countPaths(space, start, new HashSet<>(), 0);
        return paths > MOST_PATHS ? OptionalLong.empty() : OptionalLong.of(firstBudget(states) + 4 * paths * paths);
    }

    /** Adds the paths that go on through this state and repeat none, until there are too many. */
    private static long countPaths(Space space, long state, Set<Long> onPath, long counted) {
        if (counted > MOST_PATHS || !onPath.add(state)) {
            return counted;
        }
        long paths = counted + 1;
        for (long child : Neighbourhood.children(space, state)) {
            paths = countPaths(space, child, onPath, paths);
        }
        onPath.remove(state);
        return paths;
    }

    void expand(long state) {
        latest[(int) (count++ % WINDOW)] = state;
    }

    /** Returns whether the latest expansions repeat one short sequence. Each of a correct search's passes adds a node. */
    boolean circles() {
        for (int period = 1; period <= WINDOW / LEAST_ROUNDS && count >= WINDOW; period++) {
            int same = period;
            while (same < WINDOW && at(same) == at(same - period)) {
                same++;
            }
            if (same == WINDOW) {
                return true;
            }
        }
        return false;
    }

    private long at(int index) {
        return latest[(int) ((count + index) % WINDOW)];
    }
}
