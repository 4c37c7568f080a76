package org.fringelab.verify.laws;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.MAX_COST;
import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.verify.laws.Law.ADMISSIBILITY;
import static org.fringelab.verify.laws.Law.REPEATABILITY;
import static org.fringelab.verify.laws.Law.UPDATE;

import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.verify.Oracle;
import org.fringelab.verify.Spelling;
import org.fringelab.verify.laws.CaseRun.Ending;
import org.fringelab.verify.samples.Sample.Input;

/** The properties of a heuristic, checked on states around both ends of one input's queries. */
public final class HeuristicLaws {
    /** With no reverse arcs each state costs a search of its own, which therefore stays short. */
    private static final int FORWARD_BUDGET = 2000;

    private final Space space;
    private final Estimator h;
    private final CaseRun trial;
    private final boolean backwards;
    private final Oracle oracle;
    private boolean decided;
    private boolean consistent = true;

    private HeuristicLaws(Heuristic heuristic, Space space, CaseRun trial) {
        this.space = space;
        this.trial = trial;
        this.h = trial.prepare(() -> heuristic.estimator(space));
        Optional<Space> reversed = space.reversed();
        this.backwards = reversed.isPresent();
        this.oracle = new Oracle(reversed.orElse(space), backwards ? CaseRun.ORACLE_BUDGET : FORWARD_BUDGET);
    }

    public static Ending check(Heuristic heuristic, Input input, CaseRun trial) {
        if (heuristic.objection(input.space()).isPresent()) {
            return Ending.REFUSED;
        }
        var laws = new HeuristicLaws(heuristic, input.space(), trial);
        var estimates = new LinkedHashMap<Query, Long>();
        for (Query query : input.queries()) {
            for (long state : Neighbourhood.of(input.space(), query)) {
                var from = new Query(state, query.goal());
                estimates.put(from, laws.check(from));
            }
        }
        estimates.forEach(laws::checkAgain);
        return !laws.decided ? Ending.UNDECIDED : laws.consistent ? Ending.PASSED : Ending.INCONSISTENT;
    }

    private long check(Query query) {
        long state = query.start();
        long goal = query.goal();
        trial.begin(query);
        // A table may be built when a goal is first seen.
        long estimate = trial.prepare(() -> h.estimate(state, goal));
        if (estimate < 0 || estimate >= MAX_COST) {
            throw ADMISSIBILITY.broken(
                    "h at %s is %d units, but must be from 0 to below Space.MAX_COST", space.format(state), estimate);
        }
        OptionalLong optimum = backwards ? oracle.cost(goal, state) : oracle.cost(state, goal);
        decided |= optimum.isPresent() && (state != goal || space.size() > 0);
        if (estimate > optimum.orElse(INFINITY)) {
            throw ADMISSIBILITY.broken(
                    "h overestimates at %s: it is %s, and the optimum is %s",
                    space.format(state), Spelling.cost(space, estimate), Spelling.cost(space, optimum.getAsLong()));
        }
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
