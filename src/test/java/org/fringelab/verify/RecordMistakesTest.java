package org.fringelab.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.IdaStar;
import org.fringelab.domain.records.RecordDomain;
import org.fringelab.domain.records.RecordSpace;
import org.fringelab.domain.records.Successors;
import org.fringelab.search.Query;
import org.fringelab.search.Route;
import org.fringelab.verify.harness.Timeouts;
import org.fringelab.verify.laws.DomainSample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Domains of plain records, as their authors get them wrong. */
class RecordMistakesTest {
    private static final Verifier VERIFIER = new Verifier(1).withEffort(0.02);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "none | PASSED 4 cases: repeatability, states, space contract, admissibility",
                "parent changed | FAILED states: successors changed a state after it was handed over",
                "child changed | FAILED states: successors changed a state after it was handed over",
                "estimate sorts | FAILED states: isGoal or estimate changed a state",
                "order varies | FAILED repeatability: the successors of",
                "overestimates | FAILED admissibility: h overestimates",
                "overestimates far away | FAILED admissibility: h overestimates",
                "text drops a part | FAILED states: its text does not tell states apart",
                "own generator | every query drawn was the same",
                "one way | it declares that every move can be undone"
            })
    void isNamed(String mistake, String verdict) {
        assertThat(VERIFIER.domain(new Tallying(mistake, new AtomicLong())).toString())
                .contains(verdict);
    }

    @Test
    void anArrayFieldIsNamedWithOrWithoutATextOfItsOwn() {
        assertThat(VERIFIER.domain(new Arrayed()).toString()).contains("FAILED states", "holds an array");
        var spelt = new Arrayed() {
            @Override
            public String format(Cells state) {
                return Arrays.toString(state.cells());
            }
        };
        assertThat(VERIFIER.domain(spelt).toString()).contains("FAILED states", "compares an array by identity");
    }

    @Test
    void aGoalThatIsATestStillTestsTheEstimateAndAlgorithms() {
        assertThat(VERIFIER.domain(new Doubling(1)).toString())
                .contains("PASSED", "admissibility")
                .doesNotContain("the same");
        assertThat(VERIFIER.domain(new Doubling(3)).toString()).contains("FAILED admissibility");
        var verifier = new Verifier(1, 0.1, Timeouts.USUAL, List.of(DomainSample.kind(new Doubling(1))));
        verifier.strategy(new AStar()).requirePassed();
        verifier.strategy(new IdaStar()).requirePassed();
    }

    @Test
    void theOracleAndThePathCheckerLeaveNoStatesBehind() {
        RecordSpace<Dials> space = new Tallying("none", new AtomicLong()).space();
        Query query = space.query(new Dials(List.of(2, 0, 1, 0, 1, 0)));
        var oracle = new Oracle(space);
        assertThat(oracle.cost(query.start(), query.goal())).hasValue(4);
        assertThat(oracle.cost(query.start(), query.start())).hasValue(0);
        assertThat(space.handle(new Dials(Collections.nCopies(6, 9))))
                .as("the third state stored")
                .isEqualTo(2);
        Route route = oracle.route(query.start(), query.goal()).orElseThrow();
        assertThat(PathChecker.fault(space, query.start(), query.goal(), route)).isEmpty();
        assertThat(space.handle(new Dials(Collections.nCopies(6, 8))))
                .as("after the path's three")
                .isEqualTo(6);
    }

    record Dials(List<Integer> values) {}

    /** Six dials, each of which moves up or down by one, with one mistake. */
    private record Tallying(String mistake, AtomicLong calls) implements RecordDomain<Dials> {
        @Override
        public Dials start(RandomGenerator random) {
            RandomGenerator used = mistake.equals("own generator") ? new Random(1) : random;
            return new Dials(new ArrayList<>(used.ints(6, 0, 20).boxed().toList()));
        }

        @Override
        public Dials goal() {
            return new Dials(new ArrayList<>(Collections.nCopies(6, 0)));
        }

        @Override
        public void successors(Dials state, Successors<Dials> successors) {
            int first = mistake.equals("order varies") && calls.incrementAndGet() % 2 == 0 ? 1 : -1;
            for (int at = 0; at < 6; at++) {
                var shared = new ArrayList<>(state.values);
                int value = state.values.get(at);
                for (int step : mistake.equals("one way") ? List.of(-1) : List.of(first, -first)) {
                    List<Integer> values = mistake.equals("parent changed")
                            ? state.values
                            : mistake.equals("child changed") ? shared : new ArrayList<>(state.values);
                    values.set(at, value + step);
                    successors.add(new Dials(values), 1);
                }
            }
        }

        @Override
        public long estimate(Dials state) {
            if (mistake.equals("estimate sorts")) {
                Collections.sort(state.values);
            }
            long sum = state.values.stream().mapToLong(Math::abs).sum();
            return sum + (mistake.equals("overestimates") ? sum / 2 : mistake.endsWith("far away") ? sum / 40 : 0);
        }

        @Override
        public boolean isSymmetric() {
            return true;
        }

        @Override
        public String format(Dials state) {
            return RecordDomain.super.format(
                    mistake.startsWith("text") ? new Dials(state.values.subList(0, 5)) : state);
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Cells(int[] cells) {}

    private static class Arrayed implements RecordDomain<Cells> {
        @Override
        public Cells start(RandomGenerator random) {
            return new Cells(new int[] {random.nextInt(9)});
        }

        @Override
        public Cells goal() {
            return new Cells(new int[] {0});
        }

        @Override
        public void successors(Cells state, Successors<Cells> successors) {
            successors.add(new Cells(new int[] {state.cells[0] - 1}), 1);
        }
    }

    /** Add one or double, until the number is a multiple of 64. */
    private record Doubling(long estimate) implements RecordDomain<Long> {
        @Override
        public Long start(RandomGenerator random) {
            return random.nextLong(1000);
        }

        @Override
        public void successors(Long state, Successors<Long> successors) {
            successors.add(state + 1, 1);
            successors.add(2 * state, 1);
        }

        @Override
        public boolean isGoal(Long state) {
            return state % 64 == 0;
        }

        @Override
        public long estimate(Long state) {
            return isGoal(state) ? 0 : estimate;
        }
    }
}
