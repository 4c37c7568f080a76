package org.fringelab.verify.laws;

import static org.fringelab.verify.laws.Law.COMPLETENESS;
import static org.fringelab.verify.laws.Law.LEGAL_PATHS;
import static org.fringelab.verify.laws.Law.LIMITS;
import static org.fringelab.verify.laws.Law.OPTIMALITY;
import static org.fringelab.verify.laws.Law.REPEATABILITY;
import static org.fringelab.verify.laws.Law.REUSE;
import static org.fringelab.verify.laws.Law.TERMINATION;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.search.Estimator;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Route;
import org.fringelab.search.Searcher;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.fringelab.search.Strategy;
import org.fringelab.search.Trace;
import org.fringelab.verify.Check;
import org.fringelab.verify.Oracle;
import org.fringelab.verify.PathChecker;
import org.fringelab.verify.laws.CaseRun.Ending;
import org.fringelab.verify.samples.Sample.Input;
import org.jspecify.annotations.Nullable;

/** The properties of an algorithm, checked on one input. */
public final class StrategyLaws {
    /** Time is the watchdog's concern: a limit on it would make a case depend on the machine's load. */
    private static final Limits NONE = Limits.DEFAULT.withSeconds(Double.POSITIVE_INFINITY);

    /** Stands for the size of an implicit space, as far as the generated queries reach into it. */
    private static final int IMPLICIT_STATES = 1000;

    private final Strategy strategy;
    private final IdleExpansions idle;
    private final Input input;
    private final CaseRun trial;
    private final Space space;
    private final Estimator estimator;
    private final Oracle oracle;

    private StrategyLaws(Strategy strategy, IdleExpansions idle, Input input, CaseRun trial) {
        this.strategy = strategy;
        this.idle = idle;
        this.input = input;
        this.trial = trial;
        this.space = input.space();
        this.estimator = trial.prepare(() -> input.heuristic().estimator(space));
        this.oracle = new Oracle(space, CaseRun.ORACLE_BUDGET);
    }

    public static Ending check(Strategy strategy, IdleExpansions idle, Input input, CaseRun trial) {
        return strategy.objection(input.space()).isPresent()
                ? Ending.REFUSED
                : new StrategyLaws(strategy, idle, input, trial).check();
    }

    private Ending check() {
        OPTIMALITY.require(strategy.bound() >= 1, "its bound is %s, but a bound is 1 or more", strategy.bound());
        var answers = new LinkedHashMap<Query, Result>();
        for (Query query : input.queries()) {
            trial.begin(query);
            Optional<Result> answer = answerAlone(query);
            if (answer.isEmpty()) {
                break;
            }
            answers.put(query, answer.get());
        }
        checkReuse(answers);
        return answers.keySet().containsAll(input.queries()) ? Ending.PASSED : Ending.UNDECIDED;
    }

    /** Returns a new searcher's checked answer, or empty if the query is too hard for it or for the oracle. */
    private Optional<Result> answerAlone(Query query) {
        if (oracle.cost(query.start(), query.goal()).isEmpty()) {
            return Optional.empty();
        }
        // The watched view goes first, as it can stop a loop. It hides the space's class, which a strategy may need.
        var audit = new CounterAudit(trial);
        Space view = audit.watch(space);
        if (strategy.objection(view).isEmpty() && finish(view, audit, query).isEmpty()) {
            return Optional.empty();
        }
        Optional<Result> answer = finish(space, audit, query);
        answer.ifPresent(first -> {
            Result second = run(searcher(space), query, enoughFor(first), null);
            if (!second.equals(first)) {
                throw REPEATABILITY.broken("two new searchers disagree:%s%s", describe(first), describe(second));
            }
        });
        return answer;
    }

    private Optional<Result> finish(Space searched, CounterAudit audit, Query query) {
        long budget = Termination.firstBudget(space.size() > 0 ? space.size() : IMPLICIT_STATES);
        Result result = attempt(searched, audit, query, budget);
        if (result.status() == Status.NODE_LIMIT) {
            OptionalLong enough = Termination.sureBudget(space, query.start());
            if (enough.isEmpty()) {
                return Optional.empty();
            }
            result = attempt(searched, audit, query, enough.getAsLong());
            TERMINATION.require(
                    result.status() != Status.NODE_LIMIT,
                    "it has not ended after %d expansions, enough to try every path many times",
                    enough.getAsLong());
        }
        judge(query, result);
        audit.check(result, searched != space);
        return Optional.of(result);
    }

    private Result attempt(Space searched, CounterAudit audit, Query query, long budget) {
        Searcher searcher = searcher(searched);
        var termination = new Termination();
        IdleExpansions.Log log = idle.log();
        audit.begin(query);
        Result result = run(searcher, query, NONE.withExpansions(budget), new Trace() {
            @Override
            public void iterate(long limit) {
                audit.iterate(limit);
            }

            @Override
            public void expand(long state, long g) {
                trial.beat();
                termination.expand(state);
                log.expand(state, g);
                audit.expand(state, g);
            }
        });
        log.close(result.status() != Status.NODE_LIMIT);
        if (result.status() == Status.NODE_LIMIT) {
            TERMINATION.require(!termination.circles(), "it expands the same few states in a circle, without end");
        }
        return result;
    }

    private void judge(Query query, Result result) {
        OptionalLong optimum = oracle.cost(query.start(), query.goal());
        switch (Check.of(space, query.start(), query.goal(), result, optimum, strategy.bound())) {
            case OK -> {}
            case INVALID_PATH -> {
                Route route = result.route().orElseThrow();
                Optional<String> fault = PathChecker.fault(space, query.start(), query.goal(), route);
                throw LEGAL_PATHS.broken("%s", fault.orElseThrow());
            }
            case MISSED_PATH -> throw COMPLETENESS.broken("it finds no path, but there is one");
            case SUBOPTIMAL ->
                throw OPTIMALITY.broken(
                        "its path costs more than %sthe optimum",
                        strategy.bound() == 1 ? "" : "the declared " + strategy.bound() + " times ");
            case UNCHECKED -> throw new IllegalStateException("the oracle cannot judge " + result);
        }
    }

    /** One searcher answers every query, and then again after each kind of limit has cut one short. */
    private void checkReuse(Map<Query, Result> answers) {
        if (answers.isEmpty()) {
            return;
        }
        Searcher reused = searcher(space);
        answers.forEach((query, alone) -> requireSame(reused, query, alone, "earlier queries"));
        answers.forEach((query, alone) -> {
            long expanded = alone.counters().expanded();
            if (expanded > 0) {
                trial.begin(query);
                long limit = expanded / 2;
                Result cut = run(reused, query, NONE.withExpansions(limit), null);
                LIMITS.require(
                        cut.status() == Status.NODE_LIMIT,
                        "it needs %d expansions, yet under a limit of %d it reports %s",
                        expanded,
                        limit,
                        cut.status());
                requireSame(reused, query, alone, "a query that reached a limit");
            }
        });
        answers.entrySet().stream().limit(1).forEach(first -> {
            requireStop(reused, first.getKey(), first.getValue(), NONE.withSeconds(0), Status.TIME_LIMIT);
            requireStop(reused, first.getKey(), first.getValue(), NONE.withMemoryBytes(0), Status.MEMORY_LIMIT);
        });
    }

    private void requireSame(Searcher reused, Query query, Result alone, String after) {
        trial.begin(query);
        Result again = run(reused, query, enoughFor(alone), null);
        if (!again.equals(alone)) {
            throw REUSE.broken(
                    "a new searcher and one used for %s disagree:%s%s", after, describe(alone), describe(again));
        }
    }

    /** Time and memory are looked at only now and then, so a short search may also end as if there were no limit. */
    private void requireStop(Searcher reused, Query query, Result alone, Limits limits, Status expected) {
        trial.begin(query);
        Result cut = run(reused, query, limits.withExpansions(enoughFor(alone).expansions()), null);
        LIMITS.require(
                cut.status() == expected || cut.equals(alone), "it reports %s in place of %s", cut.status(), expected);
    }

    private Searcher searcher(Space searched) {
        return trial.prepare(() -> new Searcher(strategy, searched, estimator));
    }

    private Result run(Searcher searcher, Query query, Limits limits, @Nullable Trace trace) {
        Result result = searcher.search(query.start(), query.goal(), limits, trace);
        trial.beat();
        trial.found(result.route().orElse(null));
        if (result.status() == Status.MEMORY_LIMIT && limits.memoryBytes() == Long.MAX_VALUE) {
            throw new OutOfMemoryError("which the searcher reported as a limit");
        }
        return result;
    }

    private static Limits enoughFor(Result result) {
        return NONE.withExpansions(2 * result.counters().expanded() + 100);
    }

    private static String describe(Result result) {
        return "\n    " + result.status()
                + result.route().map(route -> " at " + result.cost()).orElse("") + ", "
                + result.counters().toString().replaceAll("Counters\\[|OptionalLong[.\\[]|]", "");
    }
}
