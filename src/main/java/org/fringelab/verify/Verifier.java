package org.fringelab.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.fringelab.search.Domain;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Strategy;
import org.fringelab.verify.Verification.Checked;
import org.fringelab.verify.harness.CaseBatch;
import org.fringelab.verify.harness.CaseBatch.CaseCounts;
import org.fringelab.verify.harness.JqwikProperty;
import org.fringelab.verify.harness.Timeouts;
import org.fringelab.verify.harness.Watchdog;
import org.fringelab.verify.laws.CaseRun;
import org.fringelab.verify.laws.CaseRun.Ending;
import org.fringelab.verify.laws.HeuristicLaws;
import org.fringelab.verify.laws.IdleExpansions;
import org.fringelab.verify.laws.SpaceLaws;
import org.fringelab.verify.laws.StrategyLaws;
import org.fringelab.verify.samples.DomainSample;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample.Input;

/**
 * Tries an algorithm, heuristic or domain on generated inputs, and shrinks the first that it fails on. The same seed
 * gives the same inputs. It needs jqwik and the JUnit Platform launcher on the class path.
 *
 * <p>An exception, a stack overflow, a full heap or an endless loop is a counterexample like any other. A loop that
 * calls nothing of Fringelab's cannot be stopped, and spins on a daemon thread until the JVM ends.
 */
public final class Verifier {
    private final long seed;
    private final double effort;
    private final Timeouts timeouts;
    private final List<InputKind> kinds;

    /** Makes a verifier that takes about ten seconds at most for a subject of ordinary speed. */
    public Verifier(long seed) {
        this(seed, 1, Timeouts.USUAL, InputKind.offered());
    }

    Verifier(long seed, double effort, Timeouts timeouts, List<InputKind> kinds) {
        if (!(effort > 0 && effort <= 10_000)) {
            throw new IllegalArgumentException("the effort must be above 0 and at most 10000");
        }
        this.seed = seed;
        this.effort = effort;
        this.timeouts = timeouts;
        this.kinds = kinds;
    }

    /** Returns a verifier that tries this many times the usual number of cases, and takes as many times as long. */
    public Verifier withEffort(double factor) {
        return new Verifier(seed, factor, timeouts, kinds);
    }

    /** Returns a verifier that also tries algorithms and heuristics on this domain's queries. */
    public Verifier alsoOn(Domain domain) {
        var more = Stream.concat(kinds.stream(), Stream.of(DomainSample.kind(domain)));
        return new Verifier(seed, effort, timeouts, more.toList());
    }

    /** Checks an algorithm on every kind of input that it has no objection to. */
    public Verification strategy(Strategy strategy) {
        var idle = new IdleExpansions();
        return run(
                Checked.ALGORITHM,
                kinds,
                (input, trial) -> StrategyLaws.check(strategy, idle, input, trial),
                idle::suggestALoop);
    }

    /** Checks a heuristic on every kind of input that it has no objection to. An inconsistent one passes, with a note. */
    public Verification heuristic(Heuristic heuristic) {
        return run(
                Checked.HEURISTIC, kinds, (input, trial) -> HeuristicLaws.check(heuristic, input, trial), () -> false);
    }

    /** Checks that what a domain's space declares is true, and checks the space's own heuristic. */
    public Verification domain(Domain domain) {
        return run(Checked.DOMAIN, List.of(DomainSample.kind(domain)), SpaceLaws::check, () -> false);
    }

    private Verification run(
            Checked subject,
            List<InputKind> tried,
            BiFunction<Input, CaseRun, Ending> laws,
            BooleanSupplier seemsToLoop) {
        var tallies = new ArrayList<CaseCounts>();
        // Each kind has a seed of its own, so that its inputs do not depend on how many the kind before had time for.
        var seeds = new SplittableRandom(seed);
        try (var watchdog = new Watchdog(timeouts.stall())) {
            for (InputKind kind : tried) {
                var batch = new CaseBatch(kind, seeds.nextLong(), effort, timeouts, laws, watchdog);
                JqwikProperty.run(batch);
                tallies.add(batch.tally());
                Optional<Counterexample> found = batch.failure().map(failure -> Counterexample.of(failure, watchdog));
                if (found.isPresent()) {
                    return new Verification(seed, subject, tallies, found, false);
                }
            }
        }
        return new Verification(seed, subject, tallies, Optional.empty(), seemsToLoop.getAsBoolean());
    }
}
