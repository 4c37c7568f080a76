package org.fringelab.search;

import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.search.internal.DeepStack;
import org.jspecify.annotations.Nullable;

/**
 * Answers queries with one algorithm and heuristic on one space. It reuses its memory, so keep it for many queries, and
 * give each thread its own.
 *
 * <p>A solver may recurse along its path. If that overflows the caller's stack, the query starts again on a deep one.
 */
public final class Searcher {
    private final Strategy strategy;
    private final Space space;
    private final Estimator estimator;

    // Dropped when the heap runs out, which frees its tables; the next query makes another.
    private @Nullable Solver solver;

    private boolean needsDeepStack;

    /**
     * Makes a searcher from estimates that several may share. {@link Strategy#searcher} is the shorter way.
     *
     * @throws IllegalArgumentException if the algorithm objects to the space
     */
    public Searcher(Strategy strategy, Space space, Estimator estimator) {
        refuse(strategy.objection(space));
        this.strategy = strategy;
        this.space = space;
        this.estimator = estimator;
        this.solver = strategy.solver(space, estimator);
    }

    /** Searches under {@link Limits#DEFAULT}. */
    public Result search(long start, long goal) {
        return search(start, goal, Limits.DEFAULT);
    }

    /** Searches until it finds a path, proves that there is none, or reaches a limit. */
    public Result search(long start, long goal, Limits limits) {
        return search(start, goal, limits, null);
    }

    /** Searches, and tells the trace of each step. */
    public Result search(long start, long goal, Limits limits, @Nullable Trace trace) {
        requireState(start);
        requireState(goal);
        if (space instanceof WideSpace) {
            synchronized (space) {
                return onEnoughStack(start, goal, limits, trace);
            }
        }
        return onEnoughStack(start, goal, limits, trace);
    }

    /** A trace must not see a query begin twice, so it gets the deep stack at once. */
    private Result onEnoughStack(long start, long goal, Limits limits, @Nullable Trace trace) {
        if (DeepStack.isCurrent()) {
            return run(start, goal, limits, trace);
        }
        if (trace == null && !needsDeepStack) {
            try {
                return run(start, goal, limits, null);
            } catch (StackOverflowError tooDeep) {
                solver = null;
                needsDeepStack = true;
            }
        }
        return DeepStack.call(() -> run(start, goal, limits, trace));
    }

    private Result run(long start, long goal, Limits limits, @Nullable Trace trace) {
        if (space.provesUnreachable(start, goal)) {
            var none = new Counters(0, OptionalLong.empty(), 0, 0, 1, 0, 0);
            return new Result(Status.UNREACHABLE, Optional.empty(), none, space.unit());
        }
        if (solver == null) {
            solver = strategy.solver(space, estimator);
        }
        Solver running = solver;
        WideSpace wide = space instanceof WideSpace able ? able : null;
        Query ends = wide == null ? new Query(start, goal) : wide.open(new Query(start, goal));
        Search search = trace == null
                ? new Search(ends.start(), ends.goal(), limits, running, space)
                : TracedSearch.of(ends.start(), ends.goal(), limits, running, space, trace);
        Route route = null;
        Status status;
        long stateBytes = 0;
        try {
            Optional<Route> found = running.solve(search);
            route = found.isPresent() ? search.lasting(found.get()) : null;
            status = found.isPresent() ? Status.SOLVED : Status.UNREACHABLE;
        } catch (Search.LimitReached limit) {
            status = limit.status;
        } catch (OutOfMemoryError full) {
            solver = null;
            status = Status.MEMORY_LIMIT;
        } finally {
            if (wide != null) {
                stateBytes = wide.bytes();
                wide.close();
            }
        }
        return search.result(status, route, stateBytes, space.unit());
    }

    private void requireState(long state) {
        if (space.size() > 0 && (state < 0 || state >= space.size())) {
            throw new IllegalArgumentException("state " + state + " is outside 0 to " + (space.size() - 1));
        }
    }

    static void refuse(Optional<String> objection) {
        if (objection.isPresent()) {
            throw new IllegalArgumentException(objection.get());
        }
    }
}
