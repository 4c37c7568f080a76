package org.fringelab.search.collect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.FringeSearch;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.search.Result;
import org.fringelab.search.Strategy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PrefetcherTest {
    /** The expansions of searches that do not prefetch. */
    static Stream<Arguments> searches() {
        return Stream.of(
                Arguments.of(new AStar(), 2_774_733),
                Arguments.of(new AStar(AStar.Open.AUTO, Ties.HIGH_G, 1), 1_118_025),
                Arguments.of(new FringeSearch(), 2_055_093));
    }

    @ParameterizedTest
    @MethodSource("searches")
    void changesNoCountOnKorfsBoard39(Strategy strategy, long expanded) {
        var puzzle = new TileSpace(4, 4, TileSpace.Goal.BLANK_FIRST);
        long start = puzzle.state(9, 0, 4, 10, 1, 14, 15, 3, 12, 6, 5, 7, 11, 13, 8, 2);
        Result result = strategy.searcher(puzzle).search(start, puzzle.goal());
        assertThat(result.counters().peakNodes()).isGreaterThan(Prefetcher.LEAST_STATES);
        assertThat(result.cost()).isEqualTo(49);
        assertThat(result.counters().expanded()).isEqualTo(expanded);
    }
}
