package org.fringelab.search.collect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.search.Space;
import org.junit.jupiter.api.Test;

class NodeTableTest {
    /** A line of states with arcs of cost 2. It gives no bound on costs, so a table's bases run out every few queries. */
    private record Line(int size) implements Space {
        @Override
        public long firstArc(long state) {
            return 1;
        }

        @Override
        public long nextArc(long arc) {
            return NO_ARC;
        }

        @Override
        public long target(long state, long arc) {
            return state + 1;
        }

        @Override
        public long cost(long state, long arc) {
            return 2;
        }
    }

    @Test
    void noQuerySeesAnEarlierOne() {
        var nodes = new NodeTable(new Line(3));
        for (int query = 0; query < 100; query++) {
            nodes.start(query % 3);
            int other = (query + 1) % 3;
            assertThat(nodes.g(other)).isEqualTo(Space.INFINITY);
            assertThat(nodes.isOpen(other)).isFalse();
            assertThat(nodes.improve(other, Space.MAX_COST - 1, query % 3)).isTrue();
            assertThat(nodes.improve(other, Space.MAX_COST - 1, query % 3)).isFalse();
            assertThat(nodes.improve(other, 0, query % 3)).isTrue();
            nodes.close(other);
            assertThat(nodes.footprint().peakNodes()).isEqualTo(2);
            assertThat(nodes.footprint().reexpanded()).hasValue(0);
        }
    }

    @Test
    void aSmallQueryAfterALargeOneHasASmallFootprint() {
        var nodes = new NodeTable(new Line(0));
        nodes.start(-1);
        long alone = nodes.footprint().bytes();
        for (long state = 0; state < 100_000; state++) {
            assertThat(nodes.node(state << 40)).isEqualTo(state + 1);
        }
        assertThat(nodes.find(77L << 40)).isEqualTo(78);
        nodes.start(-1);
        assertThat(nodes.find(77L << 40)).isEqualTo(NodeTable.NONE);
        assertThat(nodes.footprint().bytes()).isEqualTo(alone);
    }

    @Test
    void aStateKeepsItsNodeWhileTheTableGrows() {
        var nodes = new NodeTable(new Line(0));
        var random = new Random(1);
        for (int states : new int[] {50_000, 100, 5_000}) {
            var expected = new HashMap<>(Map.of(0L, nodes.start(0)));
            for (int step = 0; step < 3 * states; step++) {
                long state = Long.rotateLeft(random.nextInt(states), states);
                assertThat(nodes.find(state)).isEqualTo(expected.getOrDefault(state, NodeTable.NONE));
                expected.putIfAbsent(state, expected.size());
                assertThat(nodes.node(state)).isEqualTo(expected.get(state));
            }
        }
    }

    @Test
    void aRouteThroughAReopenedNodeHasItsTrueCost() {
        var nodes = new NodeTable(new Line(3));
        nodes.close(nodes.start(0));
        nodes.improve(1, 9, 0);
        nodes.close(1);
        nodes.improve(2, 11, 1);
        nodes.improve(1, 2, 0);
        assertThat(nodes.route(2).cost()).isEqualTo(4);
    }

    @Test
    void onlyAStateWithAPathIsReached() {
        var grid = new GridSpace(GridMap.of("..."));
        for (NodeTable table : List.of(new NodeTable(grid), NodeTable.hashed(grid))) {
            int start = table.start(grid.state(2, 0));
            table.improve(table.node(grid.state(1, 0)), 1, start);
            table.start(grid.state(0, 0));
            table.node(grid.state(1, 0));
            assertThat(IntStream.range(0, 3).filter(x -> table.reached(grid.state(x, 0))))
                    .containsExactly(0);
        }
    }
}
