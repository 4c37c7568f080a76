package org.fringelab.verify.laws;

import static org.fringelab.verify.laws.Law.LIMITS;
import static org.fringelab.verify.laws.Law.OPTIMALITY;
import static org.fringelab.verify.laws.Law.REPEATABILITY;
import static org.fringelab.verify.laws.Law.REUSE;
import static org.fringelab.verify.laws.Law.TERMINATION;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.results.Promise;
import org.fringelab.search.Estimator;
import org.fringelab.search.Incumbent;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Route;
import org.fringelab.search.Searcher;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.fringelab.search.Strategy;
import org.fringelab.search.Trace;
import org.fringelab.verify.Oracle;
import org.fringelab.verify.laws.CaseRun.Ending;
import org.fringelab.verify.samples.Sample;
import org.fringelab.verify.samples.Sample.Input;
import org.jspecify.annotations.Nullable;

/** The properties of an algorithm, checked on one input. */
public record StrategyLaws(
        Strategy strategy, IdleExpansions idle, Sample sample, CaseRun trial, Space space, Estimator estimator) {
    /** Time is the watchdog's concern: a limit on it would make a case depend on the machine's load. */
    private static final Limits NONE = Limits.DEFAULT.withSeconds(Double.POSITIVE_INFINITY);

    public static Ending check(Strategy strategy, IdleExpansions idle, Sample sample, CaseRun trial) {
        Input input = trial.input(sample);
        if (strategy.objection(input.space(), input.heuristic()).isPresent()) {
            return Ending.REFUSED;
        }
        Estimator h = trial.prepare(() -> input.heuristic().estimator(input.space()));
        return new StrategyLaws(strategy, idle, sample, trial, input.space(), h).check(input);
    }

    private Ending check(Input input) {
        OPTIMALITY.require(strategy.bound() >= 1, "its bound is %s, but a bound is 1 or more", strategy.bound());
        Oracle oracle = input.oracle();
        var answers = new LinkedHashMap<Query, Result>();
        for (Query query : input.queries()) {
            trial.begin(query);
            Optional<Result> answer = answerAlone(query, oracle.cost(query.start(), query.goal()), input.states());
            if (answer.isEmpty()) {
                break;
            }
            answers.put(query, answer.get());
        }
        checkReuse(answers);
        boolean gaveUp = answers.values().stream().anyMatch(answer -> answer.status() == Status.GAVE_UP);
        return !gaveUp && answers.keySet().containsAll(input.queries()) ? Ending.PASSED : Ending.UNDECIDED;
    }

    /** Returns a new searcher's checked answer, or empty if the query is too hard for it or for the oracle. */
    private Optional<Result> answerAlone(Query query, OptionalLong optimum, int states) {
        if (optimum.isEmpty()) {
            return Optional.empty();
        }
        // The view that hides the space's class goes first, as it can stop any loop. A strategy may need the class.
        boolean general = strategy.objection(WatchedSpace.of(space, new CounterAudit(trial, space, true)))
                .isEmpty();
        if (general && finish(query, optimum, states, true).isEmpty()) {
            return Optional.empty();
        }
        Optional<Result> answer = finish(query, optimum, states, false);
        answer.ifPresent(first -> {
            Result second = run(searcher(space, estimator), query, enoughFor(first), null);
            if (!second.equals(first)) {
                throw REPEATABILITY.broken("two new searchers disagree:%s%s", describe(first), describe(second));
            }
            trial.checked(TERMINATION, REPEATABILITY);
        });
        return answer;
    }

    private Optional<Result> finish(Query query, OptionalLong optimum, int states, boolean hidden) {
        Optional<Result> result = attempt(query, optimum, hidden, Termination.firstBudget(states));
        if (result.isEmpty()) {
            OptionalLong enough = Termination.sureBudget(space, query.start(), states);
            if (enough.isPresent()) {
                result = attempt(query, optimum, hidden, enough.getAsLong());
                TERMINATION.require(
                        result.isPresent(),
                        "it has not ended after %d expansions, enough to try every path many times",
                        enough.getAsLong());
            }
        }
        return result;
    }

    /** Returns the checked result of a watched search, or empty if it reached the budget. */
    private Optional<Result> attempt(Query query, OptionalLong optimum, boolean hidden, long budget) {
        var termination = new Termination();
        IdleExpansions.Log log = idle.new Log();
        var audit = new CounterAudit(trial, space, hidden) {
            @Override
            public void expand(long state, long g) {
                super.expand(state, g);
                termination.expand(state);
                log.expand(state, backward, g);
            }
        };
        Space searched = hidden
                ? WatchedSpace.of(space, audit)
                : sample.watched(audit)
                        .filter(copy -> strategy.objection(copy).isEmpty())
                        .orElse(space);
        Result result = run(searcher(searched, audit.watch(estimator)), query, NONE.withExpansions(budget), audit);
        log.close(result.status() != Status.NODE_LIMIT);
        var answerLaws = new AnswerLaws(space, Promise.of(strategy), trial);
        answerLaws.checkPaths(query, result);
        if (result.status() == Status.NODE_LIMIT) {
            TERMINATION.require(!termination.circles(), "it expands the same few states in a circle, without end");
            return Optional.empty();
        }
        answerLaws.checkOutcome(result, optimum);
        audit.check(result);
        return Optional.of(result);
    }

    /** One searcher answers every query, and then again after each kind of limit has cut one short. */
    private void checkReuse(Map<Query, Result> answers) {
        if (answers.isEmpty()) {
            return;
        }
        Searcher reused = searcher(space, estimator);
        answers.forEach(
                (query, alone) -> requireEqual(alone, run(reused, query, enoughFor(alone), null), "earlier queries"));
        answers.forEach((query, alone) -> {
            long expanded = alone.counters().expanded();
            if (expanded > 0) {
                // An anytime search is cut just after its first path, which must survive.
                long firstPath = alone.solutions().isEmpty()
                        ? expanded
                        : alone.solutions().get(0).expanded();
                requireCut(reused, query, alone, firstPath < expanded ? firstPath : expanded / 2);
                requireEqual(alone, run(reused, query, enoughFor(alone), null), "a query that reached a limit");
                trial.checked(LIMITS, REUSE);
            }
        });
        var first = answers.entrySet().iterator().next();
        requireStop(reused, first.getKey(), first.getValue(), NONE.withSeconds(0), Status.TIME_LIMIT);
        requireStop(reused, first.getKey(), first.getValue(), NONE.withMemoryBytes(0), Status.MEMORY_LIMIT);
    }

    private void requireCut(Searcher reused, Query query, Result alone, long limit) {
        Result cut = run(reused, query, NONE.withExpansions(limit), null);
        LIMITS.require(
                cut.status() == Status.NODE_LIMIT,
                "it needs %d expansions, yet under a limit of %d it reports %s",
                alone.counters().expanded(),
                limit,
                cut.status());
        Optional<Route> best = alone.solutions().stream()
                .filter(each -> each.expanded() <= limit)
                .reduce((earlier, later) -> later)
                .map(Incumbent::route);
        LIMITS.require(
                cut.route().equals(best), "the best path of its first %d expansions does not survive a limit", limit);
    }

    private static void requireEqual(Result alone, Result again, String after) {
        if (!again.equals(alone)) {
            throw REUSE.broken(
                    "a new searcher and one used for %s disagree:%s%s", after, describe(alone), describe(again));
        }
    }

    /** Time and memory are looked at only now and then, so a short search may also end as if there were no limit. */
    private void requireStop(Searcher reused, Query query, Result alone, Limits limits, Status expected) {
        Result cut = run(reused, query, limits.withExpansions(enoughFor(alone).expansions()), null);
        if (cut.status() != expected) {
            LIMITS.require(cut.status() == alone.status(), "it reports %s in place of %s", cut.status(), expected);
            requireEqual(alone, cut, "earlier queries");
        }
    }

    private Searcher searcher(Space searched, Estimator h) {
        return trial.prepare(() -> new Searcher(strategy, searched, h));
    }

    /** Returns the result without its times, so that two can be compared. */
    private Result run(Searcher searcher, Query query, Limits limits, @Nullable Trace trace) {
        trial.begin(query);
        Result result = searcher.search(query.start(), query.goal(), limits, trace);
        trial.beat();
        trial.found(result.route().orElse(null));
        if (result.status() == Status.MEMORY_LIMIT && limits.memoryBytes() == Long.MAX_VALUE) {
            throw new OutOfMemoryError("which the searcher reported as a limit");
        }
        var untimed = result.solutions().stream().map(each -> new Incumbent(each.route(), 0, each.expanded()));
        return new Result(result.status(), result.route(), result.counters(), result.unit(), untimed.toList());
    }

    private static Limits enoughFor(Result result) {
        return NONE.withExpansions(2 * result.counters().expanded() + 100);
    }

    private static String describe(Result result) {
        return "\n    " + result.status()
                + result.route().map(route -> " at " + result.cost()).orElse("") + ", "
                + result.counters().toString().replaceAll("Counters\\[|OptionalLong[.\\[]|]|, own=\\{}", "");
    }
}
