package org.fringelab.verify.laws;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.MAX_COST;
import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.verify.laws.Law.ADMISSIBILITY;
import static org.fringelab.verify.laws.Law.REPEATABILITY;
import static org.fringelab.verify.laws.Law.UPDATE;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fringelab.io.InputException;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.verify.Oracle;
import org.fringelab.verify.Spelling;
import org.fringelab.verify.laws.CaseRun.Ending;
import org.fringelab.verify.laws.Law.Violation;
import org.fringelab.verify.samples.Sample.Input;

/** The properties of a heuristic, checked in the {@link Neighbourhood} of each of one input's queries. */
public final class HeuristicLaws {
    private static final int STATES = 200;
    private static final int BACKWARD_STATES = 30;

    private final Space space;
    private final Estimator h;
    private final CaseRun trial;
    private final String name;

    /** Gives the optimum from any state, if the space is dense and can be reversed. */
    private final Optional<Oracle> fromGoal;

    private boolean decided;
    private boolean consistent = true;
    private long greatestEstimate;

    private HeuristicLaws(Space space, Estimator h, String name, CaseRun trial) {
        this.space = space;
        this.h = h;
        this.name = name;
        this.trial = trial;
        this.fromGoal = space.size() > 0 ? space.reversed().map(Oracle::new) : Optional.empty();
    }

    public static Ending check(Heuristic heuristic, Input input, CaseRun trial) {
        Space space = input.space();
        if (heuristic.objection(space).isPresent()) {
            return Ending.REFUSED;
        }
        Estimator h;
        try {
            h = trial.prepare(() -> heuristic.estimator(space));
        } catch (InputException refusal) {
            // A refusal, as of a table that would not fit, gives no wrong estimate.
            trial.remark("it refused to start: " + refusal.getMessage());
            return Ending.UNDECIDED;
        }
        var laws = new HeuristicLaws(space, h, "h", trial);
        laws.check(input.queries(), STATES);
        space.reversed()
                .ifPresent(back -> laws.checkBackward(back, input.queries().get(0)));
        if (!laws.consistent) {
            trial.remark(
                    heuristic.isConsistent(space)
                            ? "it was inconsistent. That is legal, but isConsistent() should then return false."
                            : "it was inconsistent, as it declares. A search may then expand a state again.");
        }
        if (laws.greatestEstimate > 0 && laws.greatestEstimate < Math.min(space.unit(), space.minArcCost()) / 1000) {
            trial.remark("no estimate reached a thousandth of one move's cost. A cost of 1 is space.unit() units.");
        }
        trial.checked(UPDATE, REPEATABILITY);
        if (laws.decided) {
            trial.checked(ADMISSIBILITY);
        }
        return laws.decided ? Ending.PASSED : Ending.UNDECIDED;
    }

    private void check(List<Query> queries, int states) {
        var estimates = new LinkedHashMap<Query, Long>();
        for (Query query : queries) {
            trial.begin(query);
            // A table may be built when a goal is first seen.
            trial.prepare(() -> h.estimate(query.start(), query.goal()));
            var around = new Neighbourhood(space, h, query, states);
            Map<Long, Long> seen = fromGoal.isPresent() ? Map.of() : around.costsToGoal();
            for (long state : around.states()) {
                var from = new Query(state, query.goal());
                long most = fromGoal.map(
                                oracle -> oracle.cost(query.goal(), state).orElseThrow())
                        .orElseGet(() -> seen.getOrDefault(state, INFINITY));
                decided |= space.size() > 0 || (most < INFINITY && state != query.goal());
                estimates.put(from, check(from, most));
            }
        }
        estimates.forEach(this::checkAgain);
    }

    /** An estimator need not serve a backward search, unless it says how by overriding {@link Estimator#reversed}. */
    private void checkBackward(Space back, Query query) {
        try {
            var laws = new HeuristicLaws(back, trial.prepare(h::reversed), "the reversed h", trial);
            laws.check(List.of(new Query(query.goal(), query.start())), BACKWARD_STATES);
            consistent &= laws.consistent;
        } catch (Violation | RuntimeException fault) {
            if (Arrays.stream(h.getClass().getMethods())
                    .anyMatch(method -> method.getName().equals("reversed") && !method.isDefault())) {
                throw fault;
            }
            trial.remark("its estimates towards the start were wrong, so a bidirectional search cannot use it.");
        }
    }

    private long check(Query query, long most) {
        long state = query.start();
        long goal = query.goal();
        trial.begin(query);
        long estimate = h.estimate(state, goal);
        if (estimate < 0 || estimate >= MAX_COST) {
            throw ADMISSIBILITY.broken(
                    "%s at %s is %d units, but must be from 0 to below Space.MAX_COST",
                    name, space.format(state), estimate);
        }
        if (estimate > most) {
            throw ADMISSIBILITY.broken(
                    "%s overestimates at %s: it is %s, and %s %s",
                    name,
                    space.format(state),
                    Spelling.cost(space, estimate),
                    fromGoal.isPresent() ? "the optimum is" : "a path costs",
                    Spelling.cost(space, most));
        }
        greatestEstimate = Math.max(greatestEstimate, estimate);
        for (long arc = space.firstArc(state); arc != NO_ARC; arc = space.nextArc(arc)) {
            long child = space.target(state, arc);
            long direct = h.estimate(child, goal);
            long updated = h.update(state, estimate, arc, child, goal);
            if (updated != direct) {
                throw UPDATE.broken(
                        "from %s to %s, update gives %s, but estimate gives %s",
                        space.format(state),
                        space.format(child),
                        Spelling.cost(space, updated),
                        Spelling.cost(space, direct));
            }
            consistent &= estimate <= space.cost(state, arc) + direct;
        }
        return estimate;
    }

    private void checkAgain(Query query, long first) {
        trial.begin(query);
        long second = trial.prepare(() -> h.estimate(query.start(), query.goal()));
        REPEATABILITY.require(first == second, "the same state and goal give %d units, and later %d", first, second);
    }
}
