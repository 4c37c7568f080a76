package org.fringelab.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.IdaStar;
import org.fringelab.domain.grid.Cell;
import org.fringelab.domain.grid.Movement;
import org.fringelab.family.graph.GraphSample;
import org.fringelab.family.grid.GridSample;
import org.fringelab.search.Footprint;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Strategy;
import org.fringelab.verify.harness.CaseBatch;
import org.fringelab.verify.harness.Timeouts;
import org.fringelab.verify.laws.Termination;
import org.fringelab.verify.samples.HashedSample;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FaultyVariantsTest {
    private static final int SEEDS = 20;

    /** With {@code -Dfringelab.everyKind}, each seed runs as the command does, and not just on the kind that shows the fault. */
    private static final boolean EVERY_KIND = System.getProperty("fringelab.everyKind") != null;

    @ParameterizedTest
    @EnumSource
    void isCaughtOnEverySeedAndShrunk(Fault fault) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            Verifier verifier =
                    EVERY_KIND ? new Verifier(seed) : verifier(seed, 1, timeouts(fault), fault.kind::equals);
            Verification result = verifier.strategy(fault.strategy());
            assertThat(result.counterexample()).as("%s", result).isPresent();
            CaseBatch.FailedCase failure = result.counterexample().orElseThrow().failure;
            assertThat(failure.violation().law).as("%s", result).isIn(fault.breaks);
            if (fault.kind.matches("(large|long) .*")) {
                assertThat(failure.sample().size()[0]).as("%s", result).isGreaterThanOrEqualTo(50);
            } else {
                assertThat(isTiny(failure.sample())).as("%s", result).isTrue();
            }
        }
    }

    @Test
    void theSameCodeWithoutAFaultPasses() {
        Timeouts timeouts = Timeouts.USUAL;
        verifier(1, 0.1, timeouts, kind -> true).strategy(new FaultyAStar(null)).requirePassed();
        verifier(1, 0.1, timeouts, kind -> true)
                .strategy(new FaultyFringe(null))
                .requirePassed();
        verifier(1, 0.1, timeouts, kind -> kind.startsWith("small"))
                .strategy(new FaultyDepthFirst(null))
                .requirePassed();
    }

    @Test
    void aCaseThatReachesALimitIsNeverCountedAsPassed() {
        var open = new GridSample(
                Collections.nCopies(12, ".".repeat(12)),
                Movement.EIGHT,
                Heuristic.zero(),
                List.of(new GridSample.Trip(new Cell(0, 0), new Cell(11, 11))));
        var verifier = new Verifier(1, 1, Timeouts.USUAL, List.of(new InputKind("open maps", 3, 10, random -> open)));
        Verification result = verifier.strategy(new IdaStar());
        assertThat(result.tallies()).containsExactly(new CaseBatch.CaseCounts("open maps", 0, 3, 0));
        assertThat(result.counterexample()).isEmpty();
        assertThat(result.passed()).isFalse();
    }

    @Test
    void aLongLoopOnLargeCyclicInputsIsNoPass() {
        Strategy wanderer = (space, h) -> {
            Solver sound = new AStar().solver(space, h);
            return new Solver() {
                @Override
                public Optional<Route> solve(Search search) {
                    if (space.size() > 1000
                            && Termination.sureBudget(space, search.start()).isEmpty()) {
                        var random = new Random(1);
                        while (true) {
                            search.expand(random.nextInt(200), 0);
                        }
                    }
                    return sound.solve(search);
                }

                @Override
                public Footprint footprint() {
                    return sound.footprint();
                }
            };
        };
        Verification result =
                verifier(1, 0.5, Timeouts.USUAL, "large grids"::equals).strategy(wanderer);
        assertThat(result.tallies().get(0).passed())
                .isGreaterThan(result.tallies().get(0).undecided());
        assertThat(result.passed()).as("%s", result).isFalse();
        assertThat(result.toString()).contains("NOT VERIFIED: it seems to loop");
    }

    /** Saves shrinking what is slow to fail. */
    private static Timeouts timeouts(Fault fault) {
        return switch (fault) {
            case LIMIT_NEVER_RISES, CIRCLES_AFTER_200_NODES, TABLE_HOLDS_50_NODES, PATH_BUILT_BY_RECURSION ->
                new Timeouts(Timeouts.USUAL.stall(), Duration.ofMillis(10));
            default -> Timeouts.USUAL;
        };
    }

    private static boolean isTiny(Sample sample) {
        return sample instanceof GridSample grid
                ? grid.width() <= 5 && grid.rows().size() <= 5
                : sample instanceof HashedSample hashed ? isTiny(hashed.dense()) : ((GraphSample) sample).nodes() <= 6;
    }

    private static Verifier verifier(long seed, double effort, Timeouts timeouts, Predicate<String> kinds) {
        List<InputKind> chosen = InputKind.offered().stream()
                .filter(kind -> kinds.test(kind.name()))
                .toList();
        return new Verifier(seed, effort, timeouts, chosen);
    }
}
