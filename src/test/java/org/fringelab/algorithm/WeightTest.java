package org.fringelab.algorithm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.fringelab.domain.graph.GraphBuilder;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.MapGenerator;
import org.fringelab.domain.grid.RandomPairs;
import org.fringelab.search.CostFactor;
import org.fringelab.search.Counters;
import org.fringelab.search.Estimator;
import org.fringelab.search.Limits;
import org.fringelab.search.Result;
import org.fringelab.search.Searcher;
import org.fringelab.search.Strategy;
import org.fringelab.search.Trace;
import org.fringelab.search.collect.Ties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WeightTest {
    @ParameterizedTest
    @ValueSource(doubles = {1.0001, 1.1, 1.4, 1.5, 2, 7.77, 1e6})
    void aWeightKeepsTheIncrementalUpdate(double weight) {
        Estimator onlyByUpdates = new Estimator() {
            @Override
            public long estimate(long state, long goal) {
                throw new AssertionError("computed afresh");
            }

            @Override
            public long update(long parent, long parentEstimate, long arc, long child, long goal) {
                assertThat(parentEstimate).isEqualTo(parent);
                return child;
            }
        };
        Estimator weighted = Weight.apply(weight, onlyByUpdates);
        LongStream.concat(LongStream.range(0, 2000), new Random(1).longs(2000, 0, (long) (1e13 / weight)))
                .forEach(h -> assertThat(weighted.update(h, new CostFactor(weight).times(h), 1, h + 1, 0))
                        .isEqualTo(new CostFactor(weight).times(h + 1)));
    }

    @Test
    void idaStarsFirstLimitIsWeightedToo() {
        GraphSpace graph =
                new GraphBuilder().goal("G").estimate("S", 4).arc("S", "G", 6).build();
        Result result = new IdaStar(1.5).searcher(graph).search(graph.parse("S"), graph.parse("G"));
        assertThat(result.cost()).isEqualTo(6);
        assertThat(result.counters().expanded()).isEqualTo(1);
    }

    @Test
    void aProductBeyondDoublesIsExact() {
        assertThat(new CostFactor(1).times((1L << 55) + 1)).isEqualTo((1L << 55) + 1);
        assertThat(new CostFactor(1.5).times((1L << 55) + 3)).isEqualTo(3 * (1L << 54) + 4);
    }

    /**
     * The estimate swings between 9 and 10, which a weight of 1.1 rounds to 9 and 11. At each swing a detour that costs one
     * more then ties with the best path, and a search that rounds takes it.
     */
    @Test
    void roundingDoesNotBreakTheBoundWithoutReopening() {
        var builder = new GraphBuilder().goal("G");
        for (int swing = 0; swing < 20; swing++) {
            builder.estimate("low" + swing, 9).estimate("high" + swing, 10);
            builder.arc("low" + swing, "high" + swing, 1).arc("low" + swing, "low" + (swing + 1), 3);
            builder.arc("high" + swing, "low" + (swing + 1), 1);
        }
        GraphSpace graph = builder.estimate("low20", 9).arc("low20", "G", 9).build();
        for (Strategy strategy :
                List.of(new AStar(AStar.Open.AUTO, Ties.NEWEST, 1.1, false), new FringeSearch(0, 1.1, false))) {
            var gs = new ArrayList<Long>();
            Result result = strategy.searcher(graph)
                    .search(graph.parse("low0"), graph.parse("G"), Limits.DEFAULT, new Trace() {
                        @Override
                        public void expand(long state, long g) {
                            gs.add(g);
                        }
                    });
            assertThat(result.cost()).as("%s", strategy).isBetween(49.0, 1.1 * 49);
            assertThat(result.counters().reexpanded()).hasValue(0);
            assertThat(gs).as("the trace is in the space's units").startsWith(0L, graph.unit());
        }
    }

    @Test
    void withoutReopeningAWeightSavesExpansions() {
        GridMap map = MapGenerator.ROOMS.generate(128, 128, 1);
        var grid = new GridSpace(map);
        Searcher plain = new AStar().searcher(grid);
        Searcher reopening = new AStar(AStar.Open.AUTO, Ties.NEWEST, 3).searcher(grid);
        Searcher once = new AStar(AStar.Open.AUTO, Ties.NEWEST, 3, false).searcher(grid);
        long saved = 0;
        long reexpanded = 0;
        for (RandomPairs.Pair pair : RandomPairs.draw(map, 30, 1)) {
            long start = grid.state(pair.start().x(), pair.start().y());
            long goal = grid.state(pair.goal().x(), pair.goal().y());
            Counters work = once.search(start, goal).counters();
            assertThat(work.reexpanded()).hasValue(0);
            saved += plain.search(start, goal).counters().expanded() - work.expanded();
            reexpanded += reopening.search(start, goal).counters().reexpanded().orElseThrow();
        }
        assertThat(saved).isPositive();
        assertThat(reexpanded).isPositive();
    }
}
