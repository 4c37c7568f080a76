package org.fringelab.algorithm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fringelab.domain.graph.GraphBuilder;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.domain.grid.Diagonal;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.JumpPointSearch;
import org.fringelab.domain.grid.MapGenerator;
import org.fringelab.domain.grid.Movement;
import org.fringelab.domain.grid.RandomPairs;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.search.Estimator;
import org.fringelab.search.Limits;
import org.fringelab.search.Result;
import org.fringelab.search.Route;
import org.fringelab.search.Searcher;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.fringelab.search.Strategy;
import org.fringelab.search.Trace;
import org.fringelab.verify.PathChecker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small inputs on which other search code has gone wrong, each for every algorithm that takes it. */
class CasesTest {
    private static final Limits AMPLE = Limits.DEFAULT.withExpansions(1_000_000);

    /** {@code SA1} is an arc from S to A of cost 1, and {@code A=6} an estimate. No cost means no path. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
                    goal accepted when generated           | SG9 SA1 AG1         | 2
                    node improved while in the list        | SA1 SB4 AB1 BG1     | 3
                    removal during the scan skips a node   | SA1 SG5 AB1 BG1     | 3
                    one limit per distinct f               | SA1 SB2 SC3 SD4 SG5 | 5
                    no reopening under an inconsistent h   | SA1 SB4 AB1 BG5 A=6 | 7
                    a visited set without g                | SA1 AB2 SB2 BG2     | 4
                    RBFS takes the wrong second-best child | SA1 SB9 SC2 AG5 CG1 | 3
                    endless loop on a cycle                | SA1 AS1             |
                    endless loop at a dead end             | SA1                 |
                    parallel arcs collapse                 | SG2 SG7             | 2
                    parallel arcs collapse the other way   | SG7 SG2             | 2
                    """)
    void graphs(String fault, String arcs, Double cost) {
        GraphSpace graph = graph(arcs);
        everyAlgorithmAnswers(graph, graph.parse("S"), graph.parse("G"), cost);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
                    corner rule ignored       | .@/..   | 1,1 | 2
                    squeeze between corners   | .@/@.   | 1,1 |
                    only jump points returned | .....   | 4,0 | 4
                    x and y swapped           | .../@@. | 2,1 | 3
                    T taken for ground        | .T./... | 2,0 | 4
                    """)
    void grids(String fault, String rows, String goal, Double cost) {
        var grid = new GridSpace(GridMap.of(rows.split("/", -1)));
        everyAlgorithmAnswers(grid, grid.state(0, 0), grid.parse(goal), cost);
    }

    @Test
    void fringeTriesOneLimitPerDistinctF() {
        GraphSpace graph = graph("SA1 SB2 SC3 SD4 SG5");
        Result result = new FringeSearch().searcher(graph).search(graph.parse("S"), graph.parse("G"));
        assertThat(result.counters().iterations()).isEqualTo(6);
        assertThat(result.counters().visited()).isEqualTo(21);
    }

    @Test
    void roundingDoesNotSplitEqualValuesOfF() {
        GridSpace grid = empty(20, 13, Movement.EIGHT);
        everyAlgorithmAnswers(grid, grid.state(0, 0), grid.state(19, 12), 23.9706);
        Result fringe = new FringeSearch().searcher(grid).search(grid.state(0, 0), grid.state(19, 12));
        assertThat(fringe.counters().iterations()).isEqualTo(1);
    }

    /** In floating point, 0.07 × 100 is above 7. */
    @Test
    void aDecimalStepIsExact() {
        GraphSpace graph = graph("SA0.01 AG0.07");
        var limits = new ArrayList<Long>();
        new FringeSearch(0.07, 1).searcher(graph).search(graph.parse("S"), graph.parse("G"), AMPLE, new Trace() {
            @Override
            public void iterate(long limit) {
                limits.add(limit);
            }
        });
        long step = 7 * graph.unit() / 100;
        assertThat(limits).containsExactly(0L, step, 2 * step);
    }

    /** In floating point, 1.4 × 45 is below 63. */
    @Test
    void aDecimalWeightIsExact() {
        for (int hundredths = 100; hundredths <= 500; hundredths++) {
            Estimator weighted = Weight.apply(hundredths / 100.0, (state, goal) -> state);
            long factor = hundredths;
            assertThat(LongStream.range(0, 200).filter(h -> weighted.estimate(h, 0) != h * factor / 100))
                    .isEmpty();
        }
    }

    @Test
    void jumpPointSearchGivesItsPathsTrueCostUnderAnInflatedHeuristic() {
        GridMap map = MapGenerator.RANDOM.generate(40, 40, 1);
        var grid = new GridSpace(map);
        Estimator octile = grid.heuristic().estimator(grid);
        var searcher = new Searcher(
                new JumpPointSearch(), grid, (state, goal) -> (1 + state % 3) * octile.estimate(state, goal));
        for (RandomPairs.Pair pair : RandomPairs.draw(map, 500, 1)) {
            long start = grid.state(pair.start().x(), pair.start().y());
            long goal = grid.state(pair.goal().x(), pair.goal().y());
            Route route = searcher.search(start, goal).route().orElseThrow();
            assertThat(PathChecker.fault(grid, start, goal, route)).isEmpty();
        }
    }

    @Test
    void jumpPointSearchNoLongerStopsAtAnEarlierGoal() {
        GridSpace grid = empty(30, 1, Movement.EIGHT);
        Searcher searcher = new JumpPointSearch().searcher(grid);
        for (int x = 1; x < 30; x++) {
            Result result = searcher.search(grid.state(0, 0), grid.state(x, 0));
            assertThat(result.cost()).isEqualTo(x);
            assertThat(result.counters().expanded()).isEqualTo(1);
        }
    }

    @Test
    void aDiagonalTooFineToHoldIsRefused() {
        assertThatThrownBy(() -> new Diagonal(3_000_000_000L, 2_000_000_000L)).hasMessageContaining("100000000");
    }

    @Test
    void aLongCorridorOverflowsNoStack() throws Exception {
        GridSpace grid = empty(20_000, 1, Movement.EIGHT);
        var task = new FutureTask<>(
                () -> everyAlgorithmAnswers(grid, grid.state(0, 0), grid.state(19_999, 0), 19_999.0), null);
        new Thread(null, task, "small stack", 128 * 1024).start();
        task.get();
    }

    @Test
    void nothingIsLeftFromTheLastQuery() {
        GridSpace grid = empty(3, 1, Movement.EIGHT);
        for (Recipe<Strategy> algorithm : algorithms(grid)) {
            Searcher searcher = algorithm.create().searcher(grid);
            assertThat(searcher.search(grid.state(0, 0), grid.state(2, 0)).cost())
                    .as(algorithm.label())
                    .isEqualTo(2);
            assertThat(searcher.search(grid.state(2, 0), grid.state(0, 0)).cost())
                    .as(algorithm.label())
                    .isEqualTo(2);
        }
    }

    @Test
    void startEqualsGoal() {
        GridSpace grid = empty(3, 3, Movement.EIGHT);
        GraphSpace graph = graph("SA0 AS0 SS0 SG1");
        for (Space space : List.of(grid, graph)) {
            long state = space == grid ? grid.state(1, 1) : graph.parse("S");
            for (Recipe<Strategy> algorithm : algorithms(space)) {
                Result result = algorithm.create().searcher(space).search(state, state);
                assertThat(result.cost()).as(algorithm.label()).isZero();
                assertThat(result.route().orElseThrow().states())
                        .as(algorithm.label())
                        .containsExactly(state);
            }
        }
    }

    @Test
    void aPointOffTheMapNamesItsSize() {
        var grid = new GridSpace(GridMap.of("...", "@@."));
        assertThatThrownBy(() -> grid.state(1, 2)).hasMessageContaining("3 wide and 2 high");
    }

    @Test
    void aLimitIsNotPassedOffAsNoPath() {
        var grid = new GridSpace(GridMap.of(".@...", ".@.@.", "...@."));
        for (Recipe<Strategy> algorithm : algorithms(grid)) {
            Result result = algorithm
                    .create()
                    .searcher(grid)
                    .search(grid.state(0, 0), grid.state(4, 2), AMPLE.withExpansions(1));
            assertThat(result.status()).as(algorithm.label()).isEqualTo(Status.NODE_LIMIT);
            assertThat(result.counters().expanded()).as(algorithm.label()).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "astar:ties=high-g,8",
        "astar:ties=low-g,24",
        "astar:open=heap:ties=high-g,8",
        "astar:open=heap:ties=low-g,24"
    })
    void tiesDecideHowMuchIsExpanded(String spec, long expanded) {
        GridSpace grid = empty(5, 5, Movement.FOUR);
        everyAlgorithmAnswers(grid, grid.state(0, 0), grid.state(4, 4), 8.0);
        Result result = Catalog.algorithm(spec).create().searcher(grid).search(grid.state(0, 0), grid.state(4, 4));
        assertThat(result.counters().expanded()).isEqualTo(expanded);
    }

    @Test
    void aHeuristicInTheWrongUnitIsRefused() {
        GraphSpace graph = graph("SG3 SA1 AG1 A=900");
        for (Recipe<Strategy> algorithm : algorithms(graph)) {
            assertThatThrownBy(() -> algorithm.create().searcher(graph)).hasMessageContaining("h overestimates at A");
        }
        GraphSpace unguided = graph("SG3 SA1 AG1");
        everyAlgorithmAnswers(unguided, unguided.parse("S"), unguided.parse("G"), 2.0);
    }

    private static void everyAlgorithmAnswers(Space space, long start, long goal, Double cost) {
        for (Recipe<Strategy> algorithm : algorithms(space)) {
            Strategy strategy = algorithm.create();
            Result result = strategy.searcher(space).search(start, goal, AMPLE);
            assertThat(result.status())
                    .as(algorithm.label())
                    .isEqualTo(cost == null ? Status.UNREACHABLE : Status.SOLVED);
            if (cost != null) {
                assertThat(result.cost()).as(algorithm.label()).isBetween(cost - 5e-5, strategy.bound() * cost + 5e-5);
                assertThat(PathChecker.fault(space, start, goal, result.route().orElseThrow()))
                        .as(algorithm.label())
                        .isEmpty();
            }
        }
    }

    private static List<Recipe<Strategy>> algorithms(Space space) {
        Stream<Recipe<Strategy>> variants = Stream.of(
                        "astar:open=heap", "astar:open=buckets", "me-idastar:table_size=2", "astar-idastar:nodes=2")
                .map(Catalog::algorithm);
        List<Recipe<Strategy>> all = Stream.concat(Catalog.builtIns(Strategy.class).stream(), variants)
                .filter(algorithm ->
                        algorithm.create().objection(space, space.heuristic()).isEmpty())
                .toList();
        assertThat(all).hasSizeGreaterThanOrEqualTo(6);
        return all;
    }

    private static GraphSpace graph(String text) {
        var builder = new GraphBuilder().goal("G");
        for (String word : text.split(" ", -1)) {
            double value = Double.parseDouble(word.substring(2));
            if (word.charAt(1) == '=') {
                builder.estimate(word.substring(0, 1), value);
            } else {
                builder.arc(word.substring(0, 1), word.substring(1, 2), value);
            }
        }
        return builder.build();
    }

    private static GridSpace empty(int width, int height, Movement movement) {
        return new GridSpace(GridMap.of(Collections.nCopies(height, ".".repeat(width))), movement);
    }
}
