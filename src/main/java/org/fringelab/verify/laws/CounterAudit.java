package org.fringelab.verify.laws;

import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.verify.laws.Law.COUNTERS;
import static org.fringelab.verify.laws.Law.TERMINATION;
import static org.fringelab.verify.laws.Law.UPDATE;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.fringelab.search.Counters;
import org.fringelab.search.Estimator;
import org.fringelab.search.Result;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Trace;
import org.fringelab.search.WideSpace;
import org.fringelab.verify.samples.ArcWatcher;

/**
 * Holds what a search reports against the calls that its space and its estimator saw.
 *
 * <p>On a space whose class is hidden, a search can only go arc by arc. One that knows the class may read the map, or
 * jump as JPS does, so it is held to every rule only when it is seen to go arc by arc.
 */
class CounterAudit implements ArcWatcher, Trace {
    /** Past this many expansions only the totals are audited, since a record of each state costs more than the search. */
    private static final int MOST_RECORDED = 3000;

    /** A search that jumps does not expand this many states in a row that lie one arc from an earlier one. */
    private static final int SURELY_ARC_BY_ARC = 64;

    private static final int LONG_PATH = 8;
    private static final long MOST_SILENT_CALLS = 1_000_000;

    /** An expanded state, with what has happened to it since its latest expansion. */
    private record Expansion(int directions, int walks, long lastArc) {}

    private final CaseRun trial;
    private final Space space;
    private final boolean hidden;
    private final Map<Long, Expansion> expandedStates = new HashMap<>();
    private final Set<Long> produced = new HashSet<>();
    private final Set<Long> estimated = new HashSet<>();
    private boolean searching;
    private long start;
    private long goal;
    private long silentCalls;

    boolean backward;
    private boolean turns;
    private boolean bidirectional;
    private boolean jumps;
    private long expansions;
    private long repeats;
    private long repeatsOneWay;

    private long walks;
    private long separateWalks;
    private long lastWalked;
    private long pendingArc = NO_ARC;
    private long offered;
    private long certainChildren;
    private long goalSightings;

    /** Makes the audit of one search, on a view that hides the space's class or on one that does not. */
    CounterAudit(CaseRun trial, Space space, boolean hidden) {
        this.trial = trial;
        this.space = space;
        this.hidden = hidden;
    }

    /** Returns the same estimates, of which each is noted. An update from wrong arguments fails. */
    Estimator watch(Estimator h) {
        return new Estimator() {
            @Override
            public long estimate(long state, long end) {
                note(estimated, state);
                return h.estimate(state, end);
            }

            @Override
            public long update(long parent, long parentEstimate, long arc, long child, long end) {
                note(estimated, child);
                long updated = h.update(parent, parentEstimate, arc, child, end);
                if (expansions <= MOST_RECORDED && updated != h.estimate(child, end)) {
                    throw UPDATE.broken(
                            "its call of h.update gives %d units where h.estimate gives %d. Pass the parent's own"
                                    + " estimate, with no g or weight in it, and the arc to the child",
                            updated, h.estimate(child, end));
                }
                return updated;
            }

            @Override
            public Estimator reversed() {
                return watch(h.reversed());
            }

            @Override
            public long bytes() {
                return h.bytes();
            }
        };
    }

    @Override
    public void begin(long from, long to, Solver solver) {
        start = from;
        goal = to;
        searching = true;
    }

    @Override
    public void iterate(long limit) {
        call();
    }

    @Override
    public void turn(boolean toStart) {
        backward = toStart;
        turns = true;
    }

    @Override
    public void expand(long state, long g) {
        trial.beat();
        silentCalls = 0;
        // A search need not report its turns, but only one from the goal has the goal at no cost.
        bidirectional |= backward || (state == goal && g == 0 && goal != start);
        if (++expansions <= MOST_RECORDED) {
            int direction = backward ? 2 : 1;
            Expansion before = expandedStates.get(state);
            int earlier = before == null ? 0 : before.directions;
            expandedStates.put(state, new Expansion(earlier | direction, 0, NO_ARC));
            repeats += earlier == 0 ? 0 : 1;
            repeatsOneWay += (earlier & direction) == 0 ? 0 : 1;
            jumps |= !hidden && state != start && state != goal && !produced.contains(state);
        }
    }

    @Override
    public void walk(long state, long arcs) {
        call();
        if (!searching) {
            return;
        }
        // Walking the same arcs twice in a row, as to turn their order round, is one expansion.
        boolean separate = walks++ == 0 || state != lastWalked;
        lastWalked = state;
        // A search that knows the class may read a cursor as a set of moves, and never follow it.
        separateWalks += separate && hidden ? 1 : 0;
        pendingArc = hidden ? NO_ARC : separate ? arcs : pendingArc;
        for (long arc = hidden ? NO_ARC : arcs; arc != NO_ARC; arc = space.nextArc(arc)) {
            offered++;
        }
        if (expansions <= MOST_RECORDED) {
            expandedStates.computeIfPresent(
                    state, (same, it) -> new Expansion(it.directions, it.walks + 1, it.lastArc));
        }
    }

    @Override
    public void produce(long state, long arc, long child) {
        call();
        if (!searching) {
            return;
        }
        offered += hidden ? 1 : 0;
        if (state == lastWalked && arc == pendingArc) {
            separateWalks++;
            pendingArc = NO_ARC;
        }
        note(produced, child);
        Expansion parent = expansions <= MOST_RECORDED ? expandedStates.get(state) : null;
        if (child == goal) {
            goalSightings++;
        } else if (parent != null && parent.walks <= 1 && parent.lastArc != arc && !expandedStates.containsKey(child)) {
            // A rule against cycles can leave out only a child that has been expanded.
            certainChildren++;
            expandedStates.put(state, new Expansion(parent.directions, parent.walks, arc));
        }
    }

    /** Checks the counters of a search that ran to its end. */
    void check(Result result) {
        Counters said = result.counters();
        long expanded = said.expanded();
        COUNTERS.require(
                said.visited() >= expanded, "it reports %d expanded but only %d visited", expanded, said.visited());
        COUNTERS.require(
                expanded == 0 || (said.peakNodes() > 0 && said.memoryBytes() > 0),
                "its footprint is empty, so no memory limit can apply");
        if (expansions <= MOST_RECORDED) {
            checkStates(result);
        }
        // Summing the cost of a path walks its states' arcs, and is no expansion.
        long moves = result.solutions().stream()
                        .mapToLong(each -> each.route().moves())
                        .sum()
                + result.route().map(route -> route.moves()).orElse(0);
        long summing = (goalSightings + (bidirectional ? 2 : 0)) * moves;
        boolean arcByArc = hidden || (!jumps && expansions >= SURELY_ARC_BY_ARC);
        COUNTERS.require(
                separateWalks <= expanded + summing && (!arcByArc || expanded <= walks),
                "it reports %d expanded, but the space saw %d walks of a state's arcs",
                expanded,
                walks);
        if (arcByArc) {
            COUNTERS.require(
                    certainChildren <= said.generated() && said.generated() <= offered,
                    "it reports %d generated, but the space produced %d children",
                    said.generated(),
                    offered);
            trial.checked(COUNTERS);
        }
    }

    private void checkStates(Result result) {
        COUNTERS.require(bidirectional || !expandedStates.containsKey(goal), "it reports the goal as expanded");
        // Whether a state that is expanded once from each end counts as a repeat is left to the algorithm.
        long least = bidirectional && !turns ? 0 : repeatsOneWay;
        long reexpanded = result.counters().reexpanded().orElse(repeats);
        COUNTERS.require(
                least <= reexpanded && reexpanded <= repeats,
                "it reports %d reexpanded, but %d expansions were repeats",
                reexpanded,
                repeatsOneWay);
        // A search that generates and estimates each state of its path does not jump, however it finds its children.
        long[] path = result.route().map(route -> route.states()).orElse(new long[0]);
        if (path.length > LONG_PATH
                && !(space instanceof WideSpace)
                && result.counters().generated() >= estimated.size() - 2
                && Arrays.stream(path, 1, path.length - 1).allMatch(estimated::contains)) {
            long reported =
                    Arrays.stream(path).filter(expandedStates::containsKey).count();
            COUNTERS.require(
                    2 * reported >= path.length,
                    "it generates each of its path's %d states, but reports only %d of them as expanded",
                    path.length,
                    reported);
        }
    }

    private void note(Set<Long> states, long state) {
        if (searching && !hidden && expansions <= MOST_RECORDED) {
            states.add(state);
        }
    }

    /** Notes a step that is no expansion, of which there can be only so many in a row. */
    private void call() {
        trial.stopIfCancelled();
        long most = MOST_SILENT_CALLS + 100L * space.size();
        if (searching && ++silentCalls > most) {
            throw TERMINATION.broken(
                    "it begins an iteration or calls the space %d times without reporting an expansion", most);
        }
    }
}
