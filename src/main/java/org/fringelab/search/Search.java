package org.fringelab.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One query in progress. A {@link Solver} reads its ends here and reports its steps, which feed the {@link Counters},
 * the {@link Limits} and the {@link Trace}.
 */
public sealed class Search permits TracedSearch {
    private static final long NANOS_BETWEEN_CHECKS = 1_000_000;
    private static final int FIRST_STRIDE = 64;

    private final long start;
    private final long goal;
    private final Limits limits;
    private final Solver solver;
    private final @Nullable WideSpace wide;

    private long generated;
    private long visited;
    private long generatedAndVisited;
    private long iterations;
    private @Nullable OwnCounters own;
    private @Nullable List<Incumbent> incumbents;

    // The greatest lower bound reported, and the expansions made before it was.
    private long lowerBound = -1;
    private long expandedBelow;

    // Reading the clock costs as much as an expansion, so it is read every `stride` expansions. They are counted down.
    private long nextCheck;
    private long untilCheck;
    private long stride = FIRST_STRIDE;
    private final long began = System.nanoTime();
    private long lastCheck = began;

    Search(long start, long goal, Limits limits, Solver solver, Space space) {
        this.start = start;
        this.goal = goal;
        this.limits = limits;
        this.solver = solver;
        this.wide = space instanceof WideSpace able ? able : null;
        planCheck();
    }

    /** Returns the state to search from. */
    public long start() {
        return start;
    }

    /** Returns the state to reach. */
    public long goal() {
        return goal;
    }

    /** Reports that an iteration begins under this limit on f. */
    public void iterate(long limit) {
        iterations++;
    }

    /** Reports that a node is taken up and its f compared or ordered. */
    public void visit() {
        visited++;
    }

    /** Reports several visits. */
    public void visit(long count) {
        visited += count;
    }

    /** Reports that the state's arcs are about to be walked. At a limit it does not return, and the query ends. */
    public void expand(long state, long g) {
        if (untilCheck == 0) {
            checkLimits();
        }
        untilCheck--;
    }

    /** Reports that a child is produced, whether or not it is kept. */
    public void generate() {
        generated++;
    }

    /** Reports several children. */
    public void generate(long count) {
        generated += count;
    }

    /** Reports a child whose f is compared at once. It is quicker than {@link #generate()} and then {@link #visit()}. */
    public void generateAndVisit() {
        generatedAndVisited++;
    }

    /** Adds to a counter of the solver's own, which becomes a column of the results. A literal name is fastest. */
    public void count(String name, long count) {
        if (own == null) {
            own = new OwnCounters();
        }
        own.add(name, count);
    }

    /** Reports, before an expansion, that no path costs less than this. It gives the counter {@link Counters#NECESSARY}. */
    public void lowerBound(long cost) {
        if (cost > lowerBound) {
            lowerBound = cost;
            expandedBelow = expanded();
        }
    }

    /** Reports a path that is cheaper than any reported before. The last one survives a limit. */
    public void improve(Route route) {
        long nanos = System.nanoTime() - began;
        if (incumbents == null) {
            incumbents = new ArrayList<>();
        }
        incumbents.add(new Incumbent(lasting(route), nanos, expanded()));
    }

    /**
     * Ends the query with no claim that there is no path. It never returns, so write {@code return search.giveUp()}.
     * Only a strategy that is not {@linkplain Strategy#isComplete complete} may call it.
     */
    @SuppressWarnings("DoNotCallSuggester")
    public Optional<Route> giveUp() {
        throw new LimitReached(Status.GAVE_UP);
    }

    /** Tells whether anyone watches the reports that only pictures use. A solver may skip preparing them if not. */
    public boolean isTraced() {
        return false;
    }

    /** Reports that a child is kept. Only pictures of the search use this. */
    public void reach(long parent, long child, long g, long f) {}

    /** Reports that a depth-first search leaves the state with a backed-up f. Only pictures of the search use this. */
    public void backUp(long state, long f) {}

    /** Reports that a node is put off until a later iteration. Only pictures of the search use this. */
    public void putOff(long state, long f) {}

    /** Reports the bound on f now in force, and the best alternative's f or infinity. Only pictures of the search use this. */
    public void bound(long bound, long alternative) {}

    /** Reports that the steps which follow search from the goal, or from the start. Only pictures of the search use this. */
    public void turn(boolean backward) {}

    /** Reports that two searches meet in a state, on the best path so far. Only pictures of the search use this. */
    public void meet(long state, long cost) {}

    /** Reports that the costs which follow are multiplied by a factor. Only pictures of the search use this. */
    public void scale(long factor) {}

    private long expanded() {
        return nextCheck - untilCheck;
    }

    private void checkLimits() {
        if (expanded() == limits.expansions()) {
            throw new LimitReached(Status.NODE_LIMIT);
        }
        long now = System.nanoTime();
        if (now - began > limits.seconds() * 1e9) {
            throw new LimitReached(Status.TIME_LIMIT);
        }
        if (limits.memoryBytes() < Long.MAX_VALUE && footprint().bytes() > limits.memoryBytes()) {
            throw new LimitReached(Status.MEMORY_LIMIT);
        }
        stride = now - lastCheck < NANOS_BETWEEN_CHECKS ? 2 * stride : Math.max(1, stride / 2);
        lastCheck = now;
        planCheck();
    }

    private void planCheck() {
        untilCheck = Math.min(stride, limits.expansions() - nextCheck);
        nextCheck += untilCheck;
    }

    /** Returns what the solver holds, with the states that a wide space stores for it. */
    private Footprint footprint() {
        return wide == null ? solver.footprint() : solver.footprint().plusBytes(wide.bytes());
    }

    Route lasting(Route route) {
        return wide == null ? route : new Route(route.cost(), wide.keep(route.states()));
    }

    /** Takes the path that the solver returned, in lasting handles, and the bytes of a wide space's states. */
    Result result(Status status, @Nullable Route found, long stateBytes, long unit) {
        Route route = found;
        if (incumbents != null) {
            Route last = incumbents.get(incumbents.size() - 1).route();
            if (found != null && found.cost() != last.cost()) {
                incumbents.add(new Incumbent(found, System.nanoTime() - began, expanded()));
            }
            route = status == Status.SOLVED || status == Status.UNREACHABLE ? found : last;
        }
        if (lowerBound >= 0) {
            // At a limit, only the expansions below the last bound are known to be necessary.
            boolean allBelow = found == null ? status == Status.UNREACHABLE : lowerBound < found.cost();
            count(Counters.NECESSARY, allBelow ? expanded() : expandedBelow);
        }
        Footprint held = solver.footprint();
        var counters = new Counters(
                expanded(),
                held.reexpanded(),
                generated + generatedAndVisited,
                visited + generatedAndVisited,
                Math.max(1, iterations),
                held.peakNodes(),
                held.bytes() + stateBytes,
                own == null ? Map.of() : own.toMap());
        return new Result(
                status,
                Optional.ofNullable(route),
                counters,
                unit,
                incumbents == null ? List.of() : List.copyOf(incumbents));
    }

    /** Unwinds a solver. It is no {@code Exception}, so that a solver's own catch clauses let it pass. */
    static final class LimitReached extends Error {
        private static final long serialVersionUID = 1;
        final Status status;

        LimitReached(Status status) {
            super(null, null, false, false);
            this.status = status;
        }
    }
}
