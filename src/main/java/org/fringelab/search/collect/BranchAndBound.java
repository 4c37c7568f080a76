package org.fringelab.search.collect;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.Optional;
import java.util.function.LongConsumer;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Space;
import org.fringelab.search.internal.Branchless;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first branch and bound under a limit on f and a budget of expansions: the step that {@code idastar-cr},
 * {@code bts} and {@code astar-idastar} repeat. It keeps the best path of a query from call to call, in linear memory.
 */
public final class BranchAndBound {
    private final Space space;
    private final Estimator h;
    private final LongConsumer cutOffs;
    private final PathStack path;

    private @Nullable Route best;
    private long limit;
    private long lowerBound;
    private long budget;
    private long expanded;
    private long greatestWithin;
    private long leastBeyond;

    /** Makes a search that tells {@code cutOffs} each f that exceeds its limit. */
    public BranchAndBound(Space space, Estimator h, LongConsumer cutOffs) {
        this.space = space;
        this.h = h;
        this.cutOffs = cutOffs;
        path = PathStack.of(space);
    }

    /** Makes a search whose cut-offs nobody watches. */
    public BranchAndBound(Space space, Estimator h) {
        this(space, h, f -> {});
    }

    /** Forgets the last query. */
    public void clear() {
        best = null;
        path.clear();
    }

    /**
     * Searches from the start for a path that costs at most the limit, and less than the best so far.
     *
     * @param lowerBound no path costs less, so one that costs this much ends the search
     * @return false if the budget ran out; otherwise any best path within the limit is optimal
     */
    public boolean search(Search search, long limit, long lowerBound, long budget) {
        return searchFrom(search, search.start(), NO_ARC, 0, limit, lowerBound, budget);
    }

    /** As {@link #search}, from a state that was reached by an arc at cost {@code g}. The best path begins there. */
    public boolean searchFrom(
            Search search, long state, long arrival, long g, long limit, long lowerBound, long budget) {
        this.limit = Math.min(limit, bestCost() - 1);
        this.lowerBound = lowerBound;
        this.budget = budget;
        expanded = 0;
        leastBeyond = INFINITY;
        long root = path.start(state);
        long rootH = h.estimate(root, search.goal());
        greatestWithin = g + rootH;
        search.visit();
        return searchBelow(search, root, arrival, g, rootH) || bestCost() <= lowerBound;
    }

    /** Returns whether to go on. */
    private boolean searchBelow(Search search, long state, long arrival, long g, long stateH) {
        if (state == search.goal()) {
            best = path.route(g);
            limit = g - 1;
            search.bound(limit, INFINITY);
            return g > lowerBound;
        }
        if (expanded == budget) {
            return false;
        }
        expanded++;
        search.expand(state, g);
        for (long arc = path.firstArc(state, arrival); arc != NO_ARC; arc = space.nextArc(arc)) {
            long child = space.target(state, arc);
            if (path.forbidsOnward(child)) {
                continue;
            }
            search.generateAndVisit();
            long childG = g + space.cost(state, arc);
            long childH = h.update(state, stateH, arc, child, search.goal());
            long childF = childG + childH;
            if (childF <= limit) {
                greatestWithin = Branchless.max(greatestWithin, childF);
                search.reach(state, child, childG, childF);
                path.push(child);
                if (!searchBelow(search, child, arc, childG, childH)) {
                    return false;
                }
                path.pop();
            } else {
                leastBeyond = Branchless.min(leastBeyond, childF);
                cutOffs.accept(childF);
            }
        }
        search.backUp(state, leastBeyond);
        return true;
    }

    /** Returns the cheapest path found in this query. */
    public Optional<Route> best() {
        return Optional.ofNullable(best);
    }

    /** Returns that path's cost, or infinity. */
    public long bestCost() {
        return best == null ? INFINITY : best.cost();
    }

    /** Returns the expansions of the last call. */
    public long expanded() {
        return expanded;
    }

    /** Returns the greatest f that the last call entered. */
    public long greatestWithin() {
        return greatestWithin;
    }

    /** Returns the least f that the last call cut off, or infinity. */
    public long leastBeyond() {
        return leastBeyond;
    }

    /** Returns the longest path held in this query. */
    public Footprint footprint() {
        return path.footprint();
    }
}
