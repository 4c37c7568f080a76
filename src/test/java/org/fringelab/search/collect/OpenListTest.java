package org.fringelab.search.collect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.search.Space;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both open lists against the JDK's priority queue, on f values that rise, fall, crowd and scatter. */
class OpenListTest {
    private static final Space SPACE = new GridSpace(GridMap.of(".".repeat(1000)));

    private record Entry(int node, long f, long rank) {}

    @ParameterizedTest
    @EnumSource(Ties.class)
    void popsInTheExactOrder(Ties ties) {
        for (OpenList list : List.of(OpenList.heap(SPACE, ties), OpenList.buckets(SPACE, ties))) {
            var random = new Random(1);
            var nodes = new NodeTable(SPACE);
            for (int round = 0; round < 200; round++) {
                exercise(list, ties, nodes, random);
            }
        }
    }

    /** The arrays of a new list must grow, and those of a used one need not. */
    @Test
    void aQueryNeedsTheSameBytesTheSecondTime() {
        var small = new GridSpace(GridMap.of("."));
        for (int crowd = 1; crowd < 300; crowd++) {
            OpenList list = OpenList.buckets(small, Ties.NEWEST, 1 << 30);
            long first = bytesOfACrowdedBucket(list, crowd);
            assertThat(bytesOfACrowdedBucket(list, crowd)).isEqualTo(first);
        }
    }

    private static long bytesOfACrowdedBucket(OpenList list, int crowd) {
        list.clear();
        for (int node = 0; node < 1000; node++) {
            list.push(node, 0, 0);
            list.push(node, (1 << 25) + (node < 1000 - crowd ? crowd : 0), 0);
        }
        for (int node = 0; node < 100; node++) {
            list.push(node, (1 << 25) + 1, 0);
        }
        return list.bytes();
    }

    private static void exercise(OpenList list, Ties ties, NodeTable nodes, Random random) {
        long grain = 1L << random.nextInt(30);
        int spread = 1 + random.nextInt(random.nextBoolean() ? 4 : 200);
        int fall = random.nextBoolean() ? 0 : random.nextInt(spread);
        long gs = 4L << (random.nextInt(3) * random.nextInt(20));
        int pops = 1 + random.nextInt(2);
        var expected = new PriorityQueue<>(Comparator.comparingLong(Entry::f)
                .thenComparingLong(Entry::rank)
                .thenComparing(entry -> -entry.node()));
        list.clear();
        nodes.start(0);
        long level = 1L << 50;
        for (int node = 1; node < 1000; node++) {
            long f = level + grain * (random.nextInt(spread) - fall);
            long g = random.nextLong(Math.min(gs, 1000 * SPACE.maxArcCost()));
            list.push(node, f, g);
            // A node that the table does not hold as open stands for a stale entry.
            if (random.nextInt(5) > 0) {
                nodes.improve(node, g, 0);
                expected.add(new Entry(node, f, ties.sign * g));
            }
            while (random.nextInt(5) < pops) {
                Entry next = expected.poll();
                if (random.nextBoolean()) {
                    assertThat(list.leastF(nodes)).isEqualTo(next == null ? Space.INFINITY : next.f());
                }
                assertThat(list.pop(nodes)).isEqualTo(next == null ? NodeTable.NONE : next.node());
                if (next != null) {
                    assertThat(list.f()).isEqualTo(next.f());
                    level = next.f();
                }
            }
        }
    }
}
