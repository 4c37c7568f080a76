package org.fringelab.verify;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import org.fringelab.search.Query;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;

/**
 * An exact search that answers are held against. It shares no queue or table with any strategy, uses no heuristic of
 * anyone else's, and trusts nothing that a space declares but its arcs and size. It is Dijkstra's algorithm, which on a
 * dense space with many queries goes on to guide itself by exact costs that it has found.
 *
 * <p>It stops at the goal and reuses its memory, so keep it for many queries, and give each thread its own. A query with
 * the same start as the one before goes on where that one stopped, except in a wide space, where it leaves no states behind.
 */
public final class Oracle {
    /** The states of an implicit space that one query may hold by default. They take about 100 MB. */
    private static final int DEFAULT_BUDGET = 2_000_000;

    private final Space space;
    private final int budget;
    private final StateIds ids;
    private final RadixHeap open = new RadixHeap();
    private final LowerBounds bounds;
    private IntToLongFunction h = id -> 0;

    // By id. An id has a cost below INFINITY exactly when it is settled or open.
    private long[] costs;
    private int[] settled = new int[16];
    private int settledCount;
    private long settledEver;
    private long start;

    /** Whether no arc seen from the latest root lowers the cost from that root by more than its own. */
    private boolean twoWay;

    /** Makes an oracle that gives up on an implicit space beyond 2 million states. */
    public Oracle(Space space) {
        this(space, DEFAULT_BUDGET);
    }

    /** Makes an oracle that gives up on an implicit space beyond {@code budget} states, and never on a dense one. */
    public Oracle(Space space, int budget) {
        this.space = space;
        this.budget = budget;
        this.ids = new StateIds(space.size() > 0);
        this.bounds = new LowerBounds(space);
        this.costs = new long[Math.max(16, space.size())];
        Arrays.fill(costs, INFINITY);
    }

    /** Returns the least cost in units: {@link Space#INFINITY} if no path exists, and empty if the budget ran out. */
    public OptionalLong cost(long from, long goal) {
        return inSearch(space, new Query(from, goal), this::cost);
    }

    /** Returns a least-cost path, or empty if none exists or the budget ran out. */
    public Optional<Route> route(long from, long goal) {
        return inSearch(space, new Query(from, goal), this::route);
    }

    /** Does work on a query's ends. A wide space forgets the states that it meets meanwhile. */
    static <T> T inSearch(Space space, Query query, Function<Query, T> work) {
        if (!(space instanceof WideSpace wide)) {
            return work.apply(query);
        }
        synchronized (wide) {
            try {
                return work.apply(wide.open(query));
            } finally {
                wide.close();
            }
        }
    }

    private OptionalLong cost(Query query) {
        long from = query.start();
        long goal = query.goal();
        if (settledCount == 0 || from != start || space instanceof WideSpace) {
            if (bounds.wantRoot(settledEver)) {
                addRoot(bounds.nextRoot((int) from));
            }
            if (bounds.separate((int) from, (int) goal)) {
                return OptionalLong.of(INFINITY);
            }
            restart(from, bounds.towards((int) from, (int) goal));
        }
        // Any consistent estimates settle each state at its least cost, even those made for an earlier goal.
        int target = idOf(goal);
        long targetH = h.applyAsLong(target);
        while (open.leastKey() < costs[target] + targetH) {
            if (ids.hashed() > budget) {
                return OptionalLong.empty();
            }
            settleNext();
        }
        return OptionalLong.of(costs[target]);
    }

    private Optional<Route> route(Query query) {
        long from = query.start();
        long goal = query.goal();
        long cost = cost(query).orElse(INFINITY);
        if (cost == INFINITY) {
            return Optional.empty();
        }
        // A state's parent was settled before it, so one backward pass finds the path with no table of parents.
        var path = new ArrayDeque<>(List.of(goal));
        long state = goal;
        int last = settledCount - 1;
        for (int i = 0; i < settledCount; i++) {
            last = ids.state(settled[i]) == goal ? i - 1 : last;
        }
        for (int i = last; state != from; i--) {
            long parent = ids.state(settled[i]);
            long step = costs[idOf(state)] - costs[settled[i]];
            if (PathChecker.cheapestArc(space, parent, state) == step) {
                path.push(parent);
                state = parent;
            }
        }
        long[] states = path.stream().mapToLong(Long::longValue).toArray();
        return Optional.of(new Route(cost, space instanceof WideSpace wide ? wide.keep(states) : states));
    }

    private void settleNext() {
        long f = open.leastKey();
        int id = open.pop();
        long cost = costs[id];
        if (f > cost + h.applyAsLong(id)) {
            return;
        }
        if (settledCount == settled.length) {
            settled = Arrays.copyOf(settled, settledCount + settledCount / 2);
        }
        settled[settledCount++] = id;
        long state = ids.state(id);
        for (long arc = space.firstArc(state); arc != NO_ARC; arc = space.nextArc(arc)) {
            int child = idOf(space.target(state, arc));
            long step = space.cost(state, arc);
            long childCost = cost + step;
            twoWay &= cost <= step + costs[child];
            if (childCost < costs[child]) {
                costs[child] = childCost;
                open.push(childCost + h.applyAsLong(child), child);
            }
        }
    }

    private void addRoot(int root) {
        restart(root, id -> 0);
        twoWay = true;
        while (open.leastKey() < INFINITY) {
            settleNext();
        }
        bounds.add(costs.clone(), twoWay);
    }

    private void restart(long from, IntToLongFunction estimates) {
        for (int i = 0; i < settledCount; i++) {
            costs[settled[i]] = INFINITY;
        }
        settledEver += settledCount;
        settledCount = 0;
        open.clear(id -> costs[id] = INFINITY);
        ids.clear();
        start = from;
        h = estimates;
        int id = idOf(from);
        costs[id] = 0;
        open.push(h.applyAsLong(id), id);
    }

    private int idOf(long state) {
        int id = ids.of(state);
        if (id == costs.length) {
            costs = Arrays.copyOf(costs, 2 * id);
            Arrays.fill(costs, id, costs.length, INFINITY);
        }
        return id;
    }
}
