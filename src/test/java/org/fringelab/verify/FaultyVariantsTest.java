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
import org.fringelab.domain.grid.JumpPointSearch;
import org.fringelab.domain.grid.Movement;
import org.fringelab.family.grid.GridSample;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.verify.harness.CaseBatch;
import org.fringelab.verify.harness.Timeouts;
import org.fringelab.verify.laws.Termination;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FaultyVariantsTest {
    private static final int SEEDS = 3;
    private static final String LARGE = "large gr.*|long .*|huge .*";

    /** With {@code -Dfringelab.everyKind}, each seed runs as the command does, and not just on the kind that shows the fault. */
    private static final boolean EVERY_KIND = System.getProperty("fringelab.everyKind") != null;

    @ParameterizedTest
    @EnumSource
    void isCaughtOnEverySeedAndShrunk(Fault fault) {
        for (int seed = 1; seed <= (fault.kind.startsWith("huge") ? 1 : SEEDS); seed++) {
            Verifier verifier =
                    EVERY_KIND ? new Verifier(seed) : verifier(seed, 1, timeouts(fault), fault.kind::equals);
            Verification result = verifier.strategy(fault.strategy());
            assertThat(result.counterexample()).as("%s", result).isPresent();
            CaseBatch.FailedCase failure = result.counterexample().orElseThrow().failure;
            assertThat(failure.violation().law).as("%s", result).isIn(fault.breaks);
            if (fault.kind.matches(LARGE)) {
                assertThat(failure.sample().size()[0]).as("%s", result).isGreaterThanOrEqualTo(9);
            } else {
                assertThat(isTiny(failure.sample())).as("%s", result).isTrue();
            }
        }
    }

    @Test
    void theSameCodeWithoutAFaultPasses() {
        Timeouts timeouts = Timeouts.USUAL;
        for (Strategy sound : List.of(new FaultyAStar(null), new FaultyFringe(null), new FaultyBidirectional(null))) {
            verifier(1, 0.04, timeouts, kind -> true).strategy(sound).requirePassed();
        }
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
        var verifier = new Verifier(1, 1, Timeouts.USUAL, List.of(new InputKind("open maps", 3, random -> open)));
        Verification result = verifier.strategy(new IdaStar());
        assertThat(result.toString()).containsPattern("open maps +0 +3");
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
                            && Termination.sureBudget(space, search.start(), space.size())
                                    .isEmpty()) {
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

    @Test
    void aVerdictNamesWhatWasNotChecked() {
        Verifier verifier = verifier(1, 0.05, Timeouts.USUAL, kind -> kind.matches("small .*|large grids"));
        assertThat(verifier.strategy(new AStar()).toString())
                .contains("optimality", "counters.", "NOT CHECKED visited, iterations, memory")
                .containsOnlyOnce("NOT CHECKED");
        assertThat(verifier.strategy(new JumpPointSearch()).toString())
                .containsPattern("PASSED .* reuse\\.")
                .contains("NOT CHECKED counters", "NOT CHECKED small graphs: it objects");
        assertThat(verifier.strategy(new IdaStar()).toString()).containsPattern("NOT CHECKED \\d+ undecided cases");
        assertThat(verifier.strategy(new Quitter(3)).toString())
                .contains("PASSED", "NOT CHECKED optimality", "NOT CHECKED completeness");
        assertThat(verifier.strategy(new Quitter(-1)).toString()).contains("NOT VERIFIED");
    }

    /** A* that promises nothing, and gives up on a path of more than so many moves. */
    private record Quitter(int moves) implements Strategy {
        @Override
        public double bound() {
            return Double.POSITIVE_INFINITY;
        }

        @Override
        public boolean isComplete() {
            return false;
        }

        @Override
        public Solver solver(Space space, Estimator h) {
            Solver sound = new AStar().solver(space, h);
            return new Solver() {
                @Override
                public Optional<Route> solve(Search search) {
                    Optional<Route> route = sound.solve(search);
                    return route.isPresent() && route.get().moves() > moves ? search.giveUp() : route;
                }

                @Override
                public Footprint footprint() {
                    return sound.footprint();
                }
            };
        }
    }

    /** Saves shrinking what is slow to fail. */
    private static Timeouts timeouts(Fault fault) {
        return fault == Fault.LIMIT_NEVER_RISES || fault.kind.matches(LARGE)
                ? new Timeouts(Timeouts.USUAL.stall(), Timeouts.USUAL.slow(), Duration.ofMillis(10))
                : Timeouts.USUAL;
    }

    private static boolean isTiny(Sample sample) {
        return sample instanceof GridSample grid
                ? grid.width() <= 5 && grid.rows().size() <= 5
                : sample.size()[0] <= 6;
    }

    private static Verifier verifier(long seed, double effort, Timeouts timeouts, Predicate<String> kinds) {
        List<InputKind> chosen = InputKind.offered().stream()
                .filter(kind -> kinds.test(kind.name()))
                .toList();
        return new Verifier(seed, effort, timeouts, chosen);
    }
}
