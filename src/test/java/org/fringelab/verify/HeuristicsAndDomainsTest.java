package org.fringelab.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;
import org.fringelab.domain.grid.GridHeuristic;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.io.InputException;
import org.fringelab.search.Domain;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeuristicsAndDomainsTest {
    private static final Verifier VERIFIER = new Verifier(1).withEffort(0.03);

    @Test
    void anOverestimateShrinksToOneDiagonalStep() {
        Heuristic manhattan =
                space -> space instanceof GridSpace grid && grid.movement().isStandard()
                        ? GridHeuristic.MANHATTAN.estimator(space)
                        : (state, goal) -> 0;
        assertThat(VERIFIER.heuristic(manhattan).toString())
                .contains(
                        "FAILED admissibility: h overestimates at",
                        "it is 2, and the optimum is 1.414214",
                        "map of 2 by 2");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20})
    void anOverestimateOnlyOnLargeBoardsFailsHoweverFarFromTheGoal(int from) {
        Heuristic inflated = space -> {
            Estimator own = space.heuristic().estimator(space);
            boolean large = space instanceof TileSpace board && board.width() == 4;
            return (state, goal) -> {
                long h = own.estimate(state, goal);
                return large && h > from ? h + h / 4 : h;
            };
        };
        assertThat(VERIFIER.heuristic(inflated).toString()).contains("FAILED admissibility", "tile board");
    }

    @Test
    void aHeuristicThatIgnoresItsGoalPassesButIsSaidToSuitNoBackwardSearch() {
        Heuristic fixed = space ->
                space instanceof TileSpace board ? (state, goal) -> state == board.goal() ? 0 : 1 : (state, goal) -> 0;
        assertThat(VERIFIER.heuristic(fixed).toString()).contains("PASSED", "a bidirectional search cannot use it");
    }

    @Test
    void anInconsistentHeuristicPassesWithANote() {
        Verification result = VERIFIER.heuristic(space -> {
            Estimator own = space.heuristic().estimator(space);
            return (state, goal) -> state % 2 == 0 ? own.estimate(state, goal) : 0;
        });
        assertThat(result.passed()).isTrue();
        assertThat(result.toString()).contains("it was inconsistent", "isConsistent()");
        assertThat(VERIFIER.heuristic(GridHeuristic.OCTILE).toString())
                .contains("PASSED")
                .doesNotContain("inconsistent");
    }

    @Test
    void anUpdateThatDisagreesFails() {
        Heuristic lazy = space -> new Estimator() {
            private final Estimator own = space.heuristic().estimator(space);

            @Override
            public long estimate(long state, long goal) {
                return own.estimate(state, goal);
            }

            @Override
            public long update(long parent, long parentEstimate, long arc, long child, long goal) {
                return Math.max(0, parentEstimate - space.cost(parent, arc));
            }
        };
        assertThat(VERIFIER.heuristic(lazy).toString()).contains("FAILED update");
    }

    @Test
    void aNegativeEstimateFailsTheInheritedTest() {
        HeuristicProperties test = () -> space -> (state, goal) -> -1;
        assertThatThrownBy(test::hasEveryProperty)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("is -1 units");
    }

    @Test
    void estimatesInStepsWhereUnitsAreMeantGetANote() {
        Heuristic inSteps = space -> (state, goal) ->
                space instanceof GridSpace grid && grid.movement().isStandard()
                        ? Math.abs(grid.x(state) - grid.x(goal))
                        : 0;
        assertThat(VERIFIER.heuristic(inSteps).toString()).contains("PASSED", "space.unit()");
        assertThat(VERIFIER.heuristic(GridHeuristic.OCTILE).toString()).doesNotContain("space.unit()");
    }

    @Test
    void aRefusalIsQuotedAndIsNoPass() {
        Verification result = VERIFIER.heuristic(space -> {
            throw new InputException("the tables are too large");
        });
        assertThat(result.toString()).contains("NOT VERIFIED", "it refused to start: the tables are too large");
    }

    @Test
    void objectingToEverythingIsNoPass() {
        Verification result = VERIFIER.heuristic(new Heuristic() {
            @Override
            public Estimator estimator(Space space) {
                return (state, goal) -> 0;
            }

            @Override
            public Optional<String> objection(Space space) {
                return Optional.of("never");
            }
        });
        assertThat(result.passed()).isFalse();
        assertThat(result.toString()).contains("objects to every input");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "none | PASSED",
                "size | lies outside size()",
                "maxArcCost | more than maxArcCost()",
                "minArcCost | less than minArcCost()",
                "firstOnwardArc | leaves out an arc",
                "reversed | reversed() differ",
                "provesUnreachable | but there is a path",
                "heuristic | h overestimates",
                "nextArc | never come to NO_ARC",
                "query | give different queries",
                "format | it throws java.lang.UnsupportedOperationException"
            })
    void aDomainIsHeldToWhatItDeclares(String wrong, String expected) {
        assertThat(VERIFIER.domain(new Ring(wrong, new AtomicLong())).toString())
                .contains(expected);
    }

    /** A one-way ring of ten states with arcs of cost 2, and one method that is wrong. */
    private record Ring(String wrong, AtomicLong draws) implements Domain, Space {
        @Override
        public Space space() {
            return this;
        }

        @Override
        public Query query(RandomGenerator random) {
            return new Query(wrong.equals("query") ? draws.incrementAndGet() % 10 : random.nextInt(10), 0);
        }

        @Override
        public long firstArc(long state) {
            return 1;
        }

        @Override
        public long nextArc(long arc) {
            return wrong.equals("nextArc") ? arc : NO_ARC;
        }

        @Override
        public long target(long state, long arc) {
            return (state + 1) % 10;
        }

        @Override
        public long cost(long state, long arc) {
            return 2;
        }

        @Override
        public int size() {
            return wrong.equals("size") ? 9 : 10;
        }

        @Override
        public long maxArcCost() {
            return wrong.equals("maxArcCost") ? 1 : 2;
        }

        @Override
        public long minArcCost() {
            return wrong.equals("minArcCost") ? 3 : 2;
        }

        @Override
        public long firstOnwardArc(long state, long arrival) {
            return wrong.equals("firstOnwardArc") ? NO_ARC : 1;
        }

        @Override
        public boolean provesUnreachable(long start, long goal) {
            return wrong.equals("provesUnreachable") && start > goal;
        }

        @Override
        public Optional<Space> reversed() {
            return wrong.equals("reversed") ? Optional.of(this) : Optional.empty();
        }

        @Override
        public Heuristic heuristic() {
            return space -> (state, goal) -> Math.floorMod(goal - state, 10) * (wrong.equals("heuristic") ? 3L : 2L);
        }

        @Override
        public String format(long state) {
            if (wrong.equals("format")) {
                throw new UnsupportedOperationException();
            }
            return "at" + state;
        }
    }
}
