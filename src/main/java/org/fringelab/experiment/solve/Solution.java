package org.fringelab.experiment.solve;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.PrintStream;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.family.Families;
import org.fringelab.io.InputException;
import org.fringelab.results.Check;
import org.fringelab.results.Promise;
import org.fringelab.results.PublishedCost;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Incumbent;
import org.fringelab.search.Limits;
import org.fringelab.search.Result;
import org.fringelab.search.Searcher;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.fringelab.search.Strategy;
import org.fringelab.search.WideSpace;
import org.fringelab.search.internal.DeepStack;
import org.fringelab.verify.Oracle;
import org.fringelab.verify.PathChecker;

/**
 * The checked answer to one problem.
 *
 * @param result empty if the algorithm or heuristic crashed
 * @param optimum in units: {@link Space#INFINITY} if no path exists, and empty if unknown
 * @param fault the cause of a crash, or what is wrong with the path
 * @param remark says that the optimum which the file lists is wrong; empty if nothing shows that
 */
public record Solution(
        Optional<Result> result, Check check, OptionalLong optimum, Optional<String> fault, String remark) {
    // A search is given up once it has taken this multiple of its time limit, and the grace on top.
    private static final double OVERRUN = 1.5;
    private static final long GRACE_MILLIS = 2000;

    /** Searches, walks the path, and holds its cost against the oracle. */
    @SuppressWarnings("SystemOut")
    public static Solution find(
            Problem problem, Recipe<Strategy> algorithm, Recipe<Heuristic> heuristic, Limits limits) {
        // What a user's code prints must not end up in the JSON.
        PrintStream out = System.out;
        System.setOut(System.err);
        try {
            return check(problem, search(problem, algorithm, heuristic, limits), Promise.of(algorithm.create()));
        } catch (ExecutionException e) {
            Throwable thrown = Objects.requireNonNull(e.getCause());
            if (thrown instanceof InputException bad) {
                throw bad;
            }
            if (thrown instanceof OutOfMemoryError full) {
                // A search that fills the heap has a status of its own, so this one could not even be set up.
                throw full;
            }
            StackTraceElement[] frames = thrown.getStackTrace();
            return crashed(algorithm.label() + " threw " + thrown + (frames.length > 0 ? " at " + frames[0] : ""));
        } catch (TimeoutException e) {
            return crashed(algorithm.label() + " ran on past the time limit without reporting an expansion");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return crashed("interrupted");
        } finally {
            System.setOut(out);
        }
    }

    /** Searches on a thread of its own, which can be left behind if it spins. Preprocessing has no time limit. */
    private static Result search(
            Problem problem, Recipe<Strategy> algorithm, Recipe<Heuristic> heuristic, Limits limits)
            throws ExecutionException, TimeoutException, InterruptedException {
        var prepared = new CountDownLatch(1);
        var task = new FutureTask<>(() -> {
            Searcher searcher;
            try {
                searcher = problem.searcher(algorithm, heuristic);
            } finally {
                prepared.countDown();
            }
            return searcher.search(problem.start(), problem.goal(), limits);
        });
        var thread = new DeepStack(task);
        thread.start();
        prepared.await();
        return task.get((long) (OVERRUN * limits.seconds() * 1000 + GRACE_MILLIS), MILLISECONDS);
    }

    private static Solution crashed(String cause) {
        return new Solution(Optional.empty(), Check.UNCHECKED, OptionalLong.empty(), Optional.of(cause), "");
    }

    private static Solution check(Problem problem, Result result, Promise promise) {
        Space space = problem.space();
        Optional<String> fault = Optional.empty();
        long cost = Space.INFINITY;
        if (result.route().isPresent()) {
            fault = PathChecker.fault(
                    space, problem.start(), problem.goal(), result.route().get());
            cost = result.route().get().cost();
        }
        for (Incumbent solution : result.solutions()) {
            fault = fault.or(() -> PathChecker.fault(space, problem.start(), problem.goal(), solution.route()));
        }
        boolean finished = result.status() == Status.SOLVED || result.status() == Status.UNREACHABLE;
        boolean answered = finished || result.route().isPresent() || result.status() == Status.GAVE_UP;
        OptionalLong optimum = answered ? proved(problem) : OptionalLong.empty();
        String remark = "";
        PublishedCost published = problem.published();
        if (answered && published != null) {
            long walked = fault.isEmpty() ? cost : Space.INFINITY;
            if (optimum.isEmpty()) {
                boolean matches = finished && fault.isEmpty() && published.agrees(cost);
                optimum = matches ? OptionalLong.of(cost) : published.unlessRefuted(walked);
            }
            remark = published.remark(optimum.orElse(walked));
        }
        Check check = fault.isPresent() ? Check.INVALID_PATH : Check.of(result.status(), cost, optimum, promise);
        return new Solution(Optional.of(result), check, optimum, fault, remark);
    }

    private static OptionalLong proved(Problem problem) {
        Space space = problem.space();
        // Wide states are dear, so there the oracle gets no more room than in a sweep.
        var oracle = space instanceof WideSpace
                ? new Oracle(space, Families.of(space).oracleBudget(space))
                : new Oracle(space);
        OptionalLong found = oracle.cost(problem.start(), problem.goal());
        return found.isEmpty() && space.provesUnreachable(problem.start(), problem.goal())
                ? OptionalLong.of(Space.INFINITY)
                : found;
    }

    /** Tells whether the algorithm crashed or gave a wrong answer. */
    public boolean isWrong() {
        return result.isEmpty() || check.isWrong();
    }

    /** Tells whether the search ended, with a legal path if any. */
    public boolean canBeDrawn() {
        return result.isPresent() && fault.isEmpty();
    }
}
