package org.fringelab.report.picture;

import static org.fringelab.report.picture.TraceStep.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fringelab.report.picture.TraceStep.StepKind;
import org.fringelab.search.Frontier;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Trace;
import org.jspecify.annotations.Nullable;

/** Keeps a search's first steps with the solver's lists, and tallies the whole of it. */
final class Tracer implements Trace {
    /**
     * The first steps are kept in full detail. After them, lists are read only at expansions, and nodes that are put off
     * are left out: on a large map they would be nine steps in ten.
     */
    static final int DETAILED_STEPS = 20_000;

    private static final int ENTRIES_SHOWN = 8;

    // Reading the lists takes as long as they are. It may pass so many entries, and so many more for each expansion.
    private static final long FIRST_ALLOWANCE = 100_000_000;
    private static final long ALLOWANCE_PER_EXPANSION = 100;
    private static final long LEAST_READING = 1000;

    /** Beyond this many pairs of g and f, new ones lose their last binary digits, so that the tallies stay few. */
    private static final int EXACT_PAIRS = 200_000;

    private static final int ROUNDED_BITS = 10;

    /** One of the solver's lists just after a step, with the numbers and f of its first nodes. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Queue(int step, String name, int size, int[] states, long[] fs) {}

    private record Costs(long g, long f, boolean backward) {}

    final StateNumbers numbers;
    final List<TraceStep> steps = new StepLog();
    final List<Queue> queues = new ArrayList<>();
    final List<NodeTally> tallies = new ArrayList<>();
    boolean cut;
    boolean bidirectional;

    /** How many of the tallies have been expanded. */
    int distinct;

    /** The state where the two directions last met. */
    int meeting = NONE;

    private final boolean byState;
    private final int mostSteps;
    private final Map<Object, NodeTally> talliesByKey = new HashMap<>();
    private Reaches reaches = new Reaches();
    private @Nullable Solver solver;
    private long allowance = FIRST_ALLOWANCE;
    private boolean iterated;
    private boolean backward;

    /** With {@code byState} false, it tallies nodes by their g and f, and so holds no table of all the states. */
    Tracer(Space space, boolean byState, int mostSteps) {
        this.numbers = new StateNumbers(space);
        this.byState = byState;
        this.mostSteps = mostSteps;
    }

    @Override
    public void begin(long start, long goal, Solver running) {
        solver = running;
    }

    @Override
    public void turn(boolean fromGoal) {
        backward = fromGoal;
        bidirectional |= fromGoal;
    }

    @Override
    public void iterate(long limit) {
        iterated = true;
        keep(StepKind.ITERATE, NONE, NONE, NONE, limit);
        readLists(steps.size() <= DETAILED_STEPS);
    }

    @Override
    public void expand(long state, long g) {
        long key = Reaches.key(state, g, backward);
        long f = reaches.expand(key);
        int number = number(state);
        NodeTally tally = tally(number, g, f);
        tally.report(backward, g, f);
        if (tally.expansions++ == 0) {
            tally.order = ++distinct;
        }
        keep(StepKind.EXPAND, number, reaches.parent(key), g, f);
        allowance += ALLOWANCE_PER_EXPANSION;
        readLists(true);
    }

    @Override
    public void reach(long parent, long child, long g, long f) {
        int from = cut ? NONE : numbers.number(parent);
        int number = number(child);
        reaches.reach(Reaches.key(child, g, backward), from, f);
        if (byState) {
            tally(number, g, f).report(backward, g, f);
        }
        keep(StepKind.REACH, number, from, g, f);
        readLists(steps.size() <= DETAILED_STEPS);
    }

    @Override
    public void backUp(long state, long f) {
        // Iterative deepening reports the next limit so far, which is no value of this node.
        long value = iterated ? NONE : f;
        int number = number(state);
        reaches.backUp(value);
        if (byState) {
            tally(number, NONE, value).report(backward, NONE, value);
        }
        keep(StepKind.BACK_UP, number, NONE, NONE, value);
    }

    @Override
    public void putOff(long state, long f) {
        if (!cut && steps.size() < DETAILED_STEPS) {
            keep(StepKind.PUT_OFF, number(state), NONE, NONE, f);
        }
    }

    @Override
    public void bound(long bound, long alternative) {
        keep(StepKind.BOUND, NONE, NONE, alternative, bound);
    }

    @Override
    public void meet(long state, long cost) {
        meeting = numbers.number(state);
        keep(StepKind.MEET, meeting, NONE, cost, NONE);
    }

    /** Lets go of the tables that served only while the search ran. */
    void end() {
        solver = null;
        reaches = new Reaches();
        talliesByKey.clear();
    }

    private int number(long state) {
        return byState || !cut ? numbers.number(state) : NONE;
    }

    private NodeTally tally(int state, long g, long f) {
        Object key = byState ? state : new Costs(g, f, backward);
        if (!byState && tallies.size() >= EXACT_PAIRS && !talliesByKey.containsKey(key)) {
            key = new Costs(rounded(g), rounded(f), backward);
        }
        return talliesByKey.computeIfAbsent(key, unused -> {
            tallies.add(new NodeTally(byState ? state : NONE));
            return tallies.get(tallies.size() - 1);
        });
    }

    private static long rounded(long cost) {
        return cost & -Math.max(1, Long.highestOneBit(cost) >> ROUNDED_BITS);
    }

    private void keep(StepKind kind, int state, int parent, long g, long f) {
        cut |= steps.size() == mostSteps;
        if (!cut) {
            steps.add(new TraceStep(kind, backward, state, parent, g, f));
        }
    }

    private void readLists(boolean wanted) {
        if (!wanted || cut || allowance < 0 || solver == null) {
            return;
        }
        for (Frontier list : solver.frontier(ENTRIES_SHOWN)) {
            allowance -= Math.max(LEAST_READING, list.size());
            queues.add(new Queue(
                    steps.size() - 1,
                    list.name(),
                    list.size(),
                    list.first().stream()
                            .mapToInt(entry -> numbers.number(entry.state()))
                            .toArray(),
                    list.first().stream().mapToLong(Frontier.Entry::f).toArray()));
        }
    }
}
