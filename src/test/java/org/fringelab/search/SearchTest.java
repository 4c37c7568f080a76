package org.fringelab.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.BaeStar;
import org.fringelab.algorithm.Beam;
import org.fringelab.algorithm.FringeSearch;
import org.fringelab.algorithm.MeetInTheMiddle;
import org.fringelab.domain.graph.GraphBuilder;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.Movement;
import org.fringelab.heuristic.Max;
import org.fringelab.search.collect.Ties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a solver may report, and what the searcher makes of it. */
class SearchTest {
    private static final GridSpace ROW = new GridSpace(GridMap.of("....."), Movement.FOUR);
    private static final long START = ROW.state(0, 0);
    private static final long GOAL = ROW.state(4, 0);

    private static Searcher searcher(Function<Search, Optional<Route>> body) {
        Strategy strategy = (space, h) -> new Solver() {
            @Override
            public Optional<Route> solve(Search search) {
                return body.apply(search);
            }

            @Override
            public Footprint footprint() {
                return new Footprint(0, 0);
            }
        };
        return strategy.searcher(ROW);
    }

    private static Route costing(long cost) {
        return new Route(cost, new long[] {START, GOAL});
    }

    @Test
    void ownCountersAddUpByNameAndBeginAnewWithEachQuery() {
        Searcher searcher = searcher(search -> {
            for (int i = 0; i < 20; i++) {
                search.count("swaps", 2);
                search.count("kind " + i % 10, i);
            }
            return Optional.empty();
        });
        searcher.search(START, GOAL);
        assertThat(searcher.search(START, GOAL).counters().own())
                .hasSize(11)
                .contains(entry("swaps", 40L), entry("kind 9", 28L));
        assertThat(new FringeSearch()
                        .searcher(ROW)
                        .search(START, GOAL)
                        .counters()
                        .own())
                .isEmpty();
    }

    @Test
    void aChildReportedInOneCallCountsAsGeneratedAndAsVisited() {
        Searcher searcher = searcher(search -> {
            search.generate(10);
            search.visit(100);
            search.generateAndVisit();
            search.generateAndVisit();
            return Optional.empty();
        });
        Counters work = searcher.search(START, GOAL).counters();
        assertThat(work.generated()).isEqualTo(12);
        assertThat(work.visited()).isEqualTo(102);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 63, 64, 65, 192, 193, 100_003})
    void aLimitOnExpansionsAllowsExactlyThatMany(long most) {
        Limits limits = Limits.DEFAULT.withExpansions(most);
        Result enough = expanding(most).search(START, GOAL, limits);
        assertThat(enough.status()).isEqualTo(Status.UNREACHABLE);
        assertThat(enough.counters().expanded()).isEqualTo(most);
        Result cut = expanding(most + 1).search(START, GOAL, limits);
        assertThat(cut.status()).isEqualTo(Status.NODE_LIMIT);
        assertThat(cut.counters().expanded()).isEqualTo(most);
    }

    @Test
    void aPathThatIsOnlyReturnedAndAProofOfNoPathComeAfterExactlyTheExpansionsMade() {
        Searcher returning = searcher(search -> {
            search.expand(START, 0);
            search.improve(costing(9));
            search.expand(START, 0);
            return Optional.of(costing(5));
        });
        assertThat(returning.search(START, GOAL).solutions())
                .extracting(Incumbent::expanded)
                .containsExactly(1L, 2L);
        Searcher exhausting = searcher(search -> {
            search.lowerBound(1);
            search.expand(START, 0);
            return Optional.empty();
        });
        assertThat(exhausting.search(START, GOAL).counters().own()).containsExactly(entry(Counters.NECESSARY, 1L));
    }

    private static Searcher expanding(long times) {
        return searcher(search -> {
            LongStream.range(0, times).forEach(each -> search.expand(START, 0));
            return Optional.empty();
        });
    }

    @Test
    void aCounterNeedsAName() {
        Searcher searcher = searcher(search -> {
            search.count("two\nlines", 1);
            return Optional.empty();
        });
        assertThatThrownBy(() -> searcher.search(START, GOAL)).hasMessageContaining("one line");
    }

    @Test
    void theBestPathSurvivesALimit() {
        Searcher searcher = searcher(search -> {
            for (long cost = 9; cost > 5; cost--) {
                search.expand(START, 0);
                search.improve(costing(cost));
            }
            return Optional.of(costing(5));
        });
        Result cut = searcher.search(START, GOAL, Limits.DEFAULT.withExpansions(2));
        assertThat(cut.status()).isEqualTo(Status.NODE_LIMIT);
        assertThat(cut.route()).contains(costing(8));
        assertThat(cut.solutions()).extracting(Incumbent::expanded).containsExactly(1L, 2L);
        assertThat(searcher.search(START, GOAL).solutions())
                .extracting(each -> each.route().cost())
                .containsExactly(9L, 8L, 7L, 6L, 5L);
    }

    @Test
    void aBeamThatDroppedNodesGivesUpAndOneThatDroppedNoneProvesNoPath() {
        GraphSpace graph = new GraphBuilder()
                .arc("S", "A", 1)
                .arc("S", "B", 2)
                .arc("B", "G", 1)
                .arc("X", "S", 1)
                .build();
        long start = graph.parse("S");
        assertThat(new Beam(1).searcher(graph).search(start, graph.parse("G")).status())
                .isEqualTo(Status.GAVE_UP);
        assertThat(new Beam(2).searcher(graph).search(start, graph.parse("G")).cost())
                .isEqualTo(3);
        assertThat(new Beam(2).searcher(graph).search(start, graph.parse("X")).status())
                .isEqualTo(Status.UNREACHABLE);
    }

    @Test
    void necessaryExpansionsAreThoseBelowTheFinalCost() {
        // Blind, A* expands S, A and B below the cost of 3, and C at it.
        GraphSpace graph = new GraphBuilder()
                .arc("S", "A", 1)
                .arc("S", "B", 2)
                .arc("A", "G", 2)
                .arc("B", "C", 1)
                .build();
        Counters work = new AStar()
                .searcher(graph)
                .search(graph.parse("S"), graph.parse("G"))
                .counters();
        assertThat(work.expanded()).isEqualTo(4);
        assertThat(work.own()).containsExactly(entry(Counters.NECESSARY, 3L));
        assertThat(new AStar(AStar.Open.AUTO, Ties.NEWEST, 2)
                        .searcher(ROW)
                        .search(START, GOAL)
                        .counters()
                        .own())
                .isEmpty();
    }

    @Test
    void aUsersRecursionGetsADeepStackAndIsCountedOnce() {
        Searcher searcher = searcher(search -> recurse(search, 200_000));
        assertThat(searcher.search(START, GOAL).counters().expanded()).isEqualTo(200_000);
    }

    private static Optional<Route> recurse(Search search, int depth) {
        search.expand(START, 0);
        return depth == 1 ? Optional.empty() : recurse(search, depth - 1);
    }

    @Test
    void aBidirectionalSearchRefusesAHeuristicThatIgnoresItsGoal() {
        Heuristic fixed = space -> (state, goal) -> (GOAL - state) * space.unit();
        assertThatThrownBy(() -> new MeetInTheMiddle().searcher(ROW, fixed).search(START, GOAL))
                .hasMessageContaining("ignores its goal");
    }

    @Test
    void baeStarStopsAtAnInconsistentArcAndRefusesAHeuristicThatAdmitsToOne() {
        Heuristic jumpy = space -> (state, goal) -> state == START && goal == GOAL ? 4 * space.unit() : 0;
        assertThatThrownBy(() -> new BaeStar().searcher(ROW, jumpy).search(START, GOAL))
                .hasMessageContaining("along an arc");
        Heuristic honest = new Heuristic() {
            @Override
            public Estimator estimator(Space space) {
                return jumpy.estimator(space);
            }

            @Override
            public boolean isConsistent(Space space) {
                return false;
            }
        };
        assertThatThrownBy(() -> new BaeStar().searcher(ROW, new Max(List.of(Heuristic.zero(), honest))))
                .hasMessageContaining("needs a consistent heuristic, which");
        assertThat(new MeetInTheMiddle()
                        .searcher(ROW, honest)
                        .search(START, GOAL)
                        .cost())
                .isEqualTo(4);
    }

    @Test
    void maxTakesTheGreatestEstimateBothWays() {
        Heuristic first = space -> (state, goal) -> state;
        Heuristic second = space -> (state, goal) -> 2 * goal;
        Estimator max = new Max(List.of(first, second)).estimator(ROW);
        assertThat(new long[] {
                    max.estimate(7, 3), max.estimate(7, 4), max.reversed().estimate(7, 3)
                })
                .containsExactly(7, 8, 14);
    }
}
