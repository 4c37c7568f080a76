package org.fringelab.search.collect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.FringeSearch;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.MapGenerator;
import org.fringelab.domain.grid.RandomPairs;
import org.fringelab.search.Frontier;
import org.fringelab.search.Limits;
import org.fringelab.search.Searcher;
import org.fringelab.search.Solver;
import org.fringelab.search.Strategy;
import org.fringelab.search.Trace;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A list's frontier must name the node that the solver takes up next, and hold exactly the open nodes. */
class FrontierTest {
    static Stream<Strategy> strategies() {
        return Stream.concat(
                Stream.of(new FringeSearch(), FringeSearch.stepped()),
                Stream.of(Ties.values())
                        .flatMap(ties -> Stream.of(
                                new AStar(AStar.Open.HEAP, ties, 1),
                                new AStar(AStar.Open.BUCKETS, ties, 1),
                                new AStar(AStar.Open.BUCKETS, ties, 2))));
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void itListsWhatIsOpenInOrder(Strategy strategy) {
        GridMap map = MapGenerator.ROOMS.generate(48, 48, 3);
        var grid = new GridSpace(map);
        Searcher searcher = strategy.searcher(grid);
        int expansions = 0;
        for (RandomPairs.Pair pair : RandomPairs.draw(map, 4, 1)) {
            var watcher = new Watcher();
            searcher.search(
                    grid.state(pair.start().x(), pair.start().y()),
                    grid.state(pair.goal().x(), pair.goal().y()),
                    Limits.DEFAULT,
                    watcher);
            expansions += watcher.predicted;
        }
        assertThat(expansions).isGreaterThan(20);
    }

    private static final class Watcher implements Trace {
        private final Map<Long, Long> open = new HashMap<>();
        private Solver solver;
        private long goal;
        private List<Frontier.Entry> waiting = List.of();
        int predicted;

        @Override
        public void begin(long start, long goal, Solver solver) {
            this.solver = solver;
            this.goal = goal;
        }

        @Override
        public void iterate(long limit) {
            waiting = List.of();
        }

        @Override
        public void reach(long parent, long child, long g, long f) {
            open.put(child, f);
            waiting = List.of();
        }

        @Override
        public void putOff(long state, long f) {
            assertThat(f).isEqualTo(open.get(state));
            if (!waiting.isEmpty()) {
                assertThat(state).isEqualTo(waiting.get(0).state());
                waiting = waiting.subList(1, waiting.size());
            }
        }

        @Override
        public void bound(long bound, long alternative) {
            open.remove(goal);
            waiting = List.of();
        }

        @Override
        public void expand(long state, long g) {
            if (!waiting.isEmpty()) {
                assertThat(state).isEqualTo(waiting.get(0).state());
                predicted++;
            }
            open.remove(state);
            List<Frontier> lists = solver.frontier(1000);
            var listed = new HashMap<Long, Long>();
            lists.forEach(list -> list.first().forEach(entry -> listed.put(entry.state(), entry.f())));
            // The node being expanded is still open, and may have an older entry.
            listed.remove(state);
            assertThat(listed).isEqualTo(open);
            assertThat(solver.frontier(2).get(0).first())
                    .isEqualTo(lists.get(0).first().stream().limit(2).toList());
            waiting = lists.get(0).first().stream()
                    .filter(entry -> entry.state() != state)
                    .toList();
        }
    }
}
