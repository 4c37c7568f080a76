package org.fringelab.verify.laws;

import static org.fringelab.verify.laws.Law.COUNTERS;
import static org.fringelab.verify.laws.Law.TERMINATION;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.fringelab.search.Counters;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.search.Trace;
import org.fringelab.verify.samples.ForwardingSpace;

/** Holds what a search reports against the calls that its space saw. */
final class CounterAudit implements Trace {
    /** A longer search is not audited, as that costs far more than the search itself. */
    private static final int MOST_AUDITED = 3000;

    private static final long MOST_SILENT_CALLS = 1_000_000;

    private final CaseRun trial;
    private final Map<Long, Node> nodes = new HashMap<>();
    private boolean searching;
    private boolean searchesBackwards;
    private long goal;
    private long silentCalls;
    private long mostSilentCalls = MOST_SILENT_CALLS;

    private long expansions;
    private long repeats;
    private long walks;
    private long separateWalks;
    private long lastWalked;
    private long children;
    private long certainChildren;
    private long goalSightings;

    /** What has happened to a state since it was last reported as expanded. */
    private static final class Node {
        int walks;
        long lastArc = Space.NO_ARC;
    }

    CounterAudit(CaseRun trial) {
        this.trial = trial;
    }

    /** Returns a view of the space that reports every call here. */
    Space watch(Space space) {
        mostSilentCalls = MOST_SILENT_CALLS + 100L * space.size();
        return new View(space);
    }

    void begin(Query query) {
        nodes.clear();
        goal = query.goal();
        searching = true;
        silentCalls = expansions = repeats = walks = separateWalks = children = certainChildren = goalSightings = 0;
    }

    @Override
    public void iterate(long limit) {
        call();
    }

    @Override
    public void expand(long state, long g) {
        silentCalls = 0;
        if (++expansions <= MOST_AUDITED && nodes.put(state, new Node()) != null) {
            repeats++;
        }
    }

    /** Checks the counters of a search that ran to its end. */
    void check(Result result, boolean watched) {
        Counters said = result.counters();
        long expanded = said.expanded();
        COUNTERS.require(
                said.visited() >= expanded, "it reports %d expanded but only %d visited", expanded, said.visited());
        COUNTERS.require(
                expanded == 0 || (said.peakNodes() > 0 && said.memoryBytes() > 0),
                "its footprint is empty, so no memory limit can apply");
        if (expansions > MOST_AUDITED) {
            return;
        }
        if (!searchesBackwards) {
            COUNTERS.require(!nodes.containsKey(goal), "it reports the goal as expanded");
            long reexpanded = said.reexpanded().orElse(repeats);
            COUNTERS.require(
                    reexpanded == repeats,
                    "it reports %d reexpanded, but %d expansions were repeats",
                    reexpanded,
                    repeats);
        }
        if (watched) {
            // Summing the cost of a path to the goal walks its states' arcs, and is no expansion.
            long summing = goalSightings * result.route().map(Route::moves).orElse(0);
            COUNTERS.require(
                    expanded <= walks && separateWalks <= expanded + summing,
                    "it reports %d expanded, but the space saw %d walks of a state's arcs",
                    expanded,
                    walks);
            COUNTERS.require(
                    certainChildren <= said.generated() && said.generated() <= children,
                    "it reports %d generated, but the space produced %d children",
                    said.generated(),
                    children);
        }
    }

    private void call() {
        trial.stopIfCancelled();
        if (searching && ++silentCalls > mostSilentCalls) {
            throw TERMINATION.broken(
                    "it begins an iteration or calls the space %d times without reporting an expansion",
                    mostSilentCalls);
        }
    }

    private boolean audits() {
        return searching && expansions <= MOST_AUDITED;
    }

    private void walk(long state) {
        // Walking the same arcs twice in a row, as to turn their order round, is one expansion.
        separateWalks += walks++ == 0 || state != lastWalked ? 1 : 0;
        lastWalked = state;
        Node node = nodes.get(state);
        if (node != null) {
            node.walks++;
        }
    }

    private void produce(long state, long arc, long child) {
        children++;
        Node node = nodes.get(state);
        if (child == goal) {
            goalSightings++;
        } else if (node != null && node.walks <= 1 && node.lastArc != arc && !nodes.containsKey(child)) {
            // A rule against cycles can leave out only a child that has been expanded.
            certainChildren++;
            node.lastArc = arc;
        }
    }

    private final class View extends ForwardingSpace {
        View(Space inner) {
            super(inner);
        }

        @Override
        public long firstArc(long state) {
            call();
            if (audits()) {
                walk(state);
            }
            return inner.firstArc(state);
        }

        @Override
        public long target(long state, long arc) {
            call();
            long child = inner.target(state, arc);
            if (audits()) {
                produce(state, arc, child);
            }
            return child;
        }

        @Override
        public long cost(long state, long arc) {
            return inner.cost(state, arc);
        }

        @Override
        public int size() {
            return inner.size();
        }

        @Override
        public long maxArcCost() {
            return inner.maxArcCost();
        }

        @Override
        public boolean provesUnreachable(long start, long end) {
            return inner.provesUnreachable(start, end);
        }

        @Override
        public Optional<Space> reversed() {
            searchesBackwards = true;
            return inner.reversed().map(back -> back == inner ? this : new View(back));
        }

        @Override
        public Heuristic heuristic() {
            return unused -> inner.heuristic().estimator(inner);
        }

        @Override
        public String format(long state) {
            return inner.format(state);
        }
    }
}
