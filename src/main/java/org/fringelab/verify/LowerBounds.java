package org.fringelab.verify;

import static org.fringelab.search.Space.INFINITY;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.fringelab.search.Space;

/**
 * The oracle's own estimates on a dense space. They follow by the triangle inequality from exact costs that the oracle
 * found from a few roots, so they are consistent, and rest on nothing but the space's arcs.
 */
final class LowerBounds {
    private static final int MOST_ROOTS = 8;

    /** The tables take 64 MB at most. */
    private static final int MOST_CELLS = 8 << 20;

    /** @param twoWay whether a fall in the cost from the root is a bound too, as it is where arcs go both ways */
    @SuppressWarnings("ArrayRecordComponent")
    private record Root(long[] costs, boolean twoWay) {
        long bound(int state, long goalCost) {
            long rise = goalCost - costs[state];
            return twoWay ? Math.abs(rise) : Math.max(0, rise);
        }
    }

    private final Space space;
    private final List<Root> roots = new ArrayList<>();

    LowerBounds(Space space) {
        this.space = space;
    }

    /** Tells whether searches have settled enough states for another root, which settles them all, to pay. */
    boolean wantRoot(long settled) {
        long next = roots.size() + 1L;
        return space.size() > 0
                && next <= Math.min(MOST_ROOTS, MOST_CELLS / space.size())
                && settled > next * (next + 5) / 5 * space.size();
    }

    /** Returns the state farthest from the roots that reach the start, or the start if there are none. */
    int nextRoot(int start) {
        Root[] near =
                roots.stream().filter(root -> root.costs[start] < INFINITY).toArray(Root[]::new);
        int farthest = start;
        long greatest = 0;
        for (int state = 0; state < space.size(); state++) {
            long least = INFINITY;
            for (Root root : near) {
                least = Math.min(least, root.costs[state]);
            }
            if (least > greatest && least < INFINITY) {
                greatest = least;
                farthest = state;
            }
        }
        return farthest;
    }

    /** Takes over the exact costs from a root to every state. */
    void add(long[] costs, boolean twoWay) {
        roots.add(new Root(costs, twoWay));
    }

    /** Tells whether a root reaches the start but not the goal, so that no path joins them. */
    boolean separate(int start, int goal) {
        return roots.stream().anyMatch(root -> root.costs[start] < INFINITY && root.costs[goal] == INFINITY);
    }

    /** Returns estimates for the states that the start reaches, from the three roots that say most about it. */
    IntToLongFunction towards(int start, int goal) {
        List<Root> best = roots.stream()
                .filter(root -> root.costs[start] < INFINITY && root.costs[goal] < INFINITY)
                .sorted(Comparator.comparingLong(root -> -root.bound(start, root.costs[goal])))
                .toList();
        if (best.isEmpty()) {
            return state -> 0;
        }
        Root a = best.get(0);
        Root b = best.get(1 % best.size());
        Root c = best.get(2 % best.size());
        long toA = a.costs[goal];
        long toB = b.costs[goal];
        long toC = c.costs[goal];
        return state -> Math.max(a.bound(state, toA), Math.max(b.bound(state, toB), c.bound(state, toC)));
    }
}
