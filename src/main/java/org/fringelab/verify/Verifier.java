package org.fringelab.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.fringelab.search.Domain;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Strategy;
import org.fringelab.verify.harness.CaseBatch;
import org.fringelab.verify.harness.CaseCounts;
import org.fringelab.verify.harness.JqwikProperty;
import org.fringelab.verify.harness.Timeouts;
import org.fringelab.verify.harness.Watchdog;
import org.fringelab.verify.laws.CaseRun;
import org.fringelab.verify.laws.CaseRun.Ending;
import org.fringelab.verify.laws.DomainSample;
import org.fringelab.verify.laws.HeuristicLaws;
import org.fringelab.verify.laws.IdleExpansions;
import org.fringelab.verify.laws.Law;
import org.fringelab.verify.laws.RecordLaws;
import org.fringelab.verify.laws.SpaceLaws;
import org.fringelab.verify.laws.StrategyLaws;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample;

/**
 * Tries an algorithm, heuristic or domain on generated inputs, and shrinks the first that it fails on. The same seed
 * gives the same inputs. It needs jqwik and the JUnit Platform launcher on the class path.
 *
 * <p>An exception, a stack overflow, a full heap or an endless loop is a counterexample like any other. A loop that
 * calls nothing of Fringelab's cannot be stopped, and spins on a daemon thread until the JVM ends.
 */
public final class Verifier {
    // The laws that a subject's own conduct may keep from being tested, which its verdict must then say.
    private static final Set<Law> ALGORITHM_LAWS = Set.of(Law.OPTIMALITY, Law.COMPLETENESS, Law.COUNTERS);
    private static final Set<Law> HEURISTIC_LAWS = Set.of(Law.ADMISSIBILITY);

    private final long seed;
    private final double effort;
    private final Timeouts timeouts;
    private final List<InputKind> kinds;

    /** Makes a verifier that takes about ten seconds for a subject of ordinary speed. */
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
                ALGORITHM_LAWS,
                kinds,
                (sample, trial) -> StrategyLaws.check(strategy, idle, sample, trial),
                idle::suggestALoop);
    }

    /** Checks a heuristic on every kind of input that it has no objection to. An inconsistent one passes, with a note. */
    public Verification heuristic(Heuristic heuristic) {
        return run(
                HEURISTIC_LAWS,
                kinds,
                (sample, trial) -> HeuristicLaws.check(heuristic, trial.input(sample), trial),
                () -> false);
    }

    /** Checks that what a domain's space declares is true, and checks the space's own heuristic. */
    public Verification domain(Domain domain) {
        BiFunction<Sample, CaseRun, Ending> laws = (sample, trial) -> {
            RecordLaws.check(domain, ((DomainSample) sample).seed(), trial);
            ((DomainSample) sample).checkVariety(trial);
            return SpaceLaws.check(trial.input(sample), trial);
        };
        return run(HEURISTIC_LAWS, List.of(DomainSample.kind(domain)), laws, () -> false);
    }

    private Verification run(
            Set<Law> expected,
            List<InputKind> tried,
            BiFunction<Sample, CaseRun, Ending> laws,
            BooleanSupplier seemsToLoop) {
        var tallies = new ArrayList<CaseCounts>();
        // Each kind has a seed of its own, so that its inputs do not depend on how many the kind before had time for.
        var seeds = new SplittableRandom(seed);
        Optional<Counterexample> found = Optional.empty();
        try (var watchdog = new Watchdog(timeouts)) {
            for (int next = 0; next < tried.size() && found.isEmpty(); next++) {
                var batch = new CaseBatch(tried.get(next), seeds.nextLong(), effort, timeouts, laws, watchdog);
                JqwikProperty.run(batch);
                tallies.add(batch.counts());
                found = batch.failure().map(failure -> Counterexample.of(failure, watchdog));
            }
        }
        return new Verification(seed, expected, tallies, found, seemsToLoop.getAsBoolean());
    }
}
