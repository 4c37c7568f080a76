package org.fringelab.family.graph;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import org.fringelab.domain.graph.GraphBuilder;
import org.fringelab.domain.graph.GraphProblem;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.domain.graph.RoadGenerator;
import org.fringelab.family.graph.GraphSample.Arc;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.HashedSample;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample;

/** Draws directed graphs, with zero-cost and parallel arcs, self-loops, dead ends and inconsistent estimates. */
public final class GraphSamples {
    private static final int HUGE_NODES = 150_000;

    private GraphSamples() {}

    static List<InputKind> kinds() {
        return List.of(
                new InputKind("small graphs", 4000, GraphSamples::small),
                new InputKind("large costs", 800, random -> small(random, nearTies(random))),
                new InputKind("large graphs", 200, GraphSamples::large),
                new InputKind("huge trees", 1, GraphSamples::hugeTree),
                new InputKind("huge implicit trees", 1, random -> new HashedSample(hugeTree(random))));
    }

    /** Returns up to six nodes: often a cheap chain to the goal with dear shortcuts, which is what misleads a search. */
    public static Sample small(Random random) {
        return small(random, costs(random));
    }

    private static Sample small(Random random, LongSupplier cost) {
        int nodes = 1 + Math.max(random.nextInt(6), random.nextInt(6));
        var arcs = new ArrayList<Arc>();
        boolean chain = random.nextInt(3) > 0;
        for (int node = 1; chain && node < nodes; node++) {
            arcs.add(new Arc(node - 1, node, cost.getAsLong()));
        }
        for (int more = random.nextInt(2 * nodes + 1); more > 0; more--) {
            int from = random.nextInt(nodes);
            int to = random.nextInt(nodes);
            arcs.add(new Arc(from, to, cost.getAsLong() * (chain ? Math.max(1, to - from) : 1)));
        }
        return finish(nodes, arcs, random);
    }

    /** Returns a tree, from a bush to a chain, with further arcs. With few of them even a tree search must end. */
    public static Sample large(Random random) {
        if (random.nextInt(8) == 0) {
            long seed = random.nextLong();
            return new SeededGraph(SeededGraph.FEWEST_NODES + random.nextInt(300), nodes -> {
                GraphSpace roads = RoadGenerator.generate(nodes, seed);
                var ends = new Random(seed);
                return new GraphProblem(roads, ends.nextInt(roads.size()), ends.nextInt(roads.size()));
            });
        }
        int nodes = 7 + random.nextInt(List.of(20, 100, 350, 1200).get(random.nextInt(4)));
        LongSupplier cost = costs(random);
        int shape = random.nextInt(3);
        var arcs = new ArrayList<Arc>();
        for (int node = 1; node < nodes; node++) {
            int among = random.nextInt(shape == 0 ? node : Math.min(node, 3));
            arcs.add(new Arc(shape == 1 ? among : node - 1 - among, node, cost.getAsLong()));
        }
        for (int more = random.nextInt(3) == 0 ? random.nextInt(4) : random.nextInt(3 * nodes); more > 0; more--) {
            arcs.add(new Arc(random.nextInt(nodes), random.nextInt(nodes), cost.getAsLong()));
        }
        return finish(nodes, arcs, random);
    }

    /**
     * Returns a bushy tree, all of which even a tree search expands in good time. Many leaves lead to the goal, and the
     * one path that is cheaper is completed last.
     */
    private static Sample hugeTree(Random random) {
        double place = random.nextDouble();
        return new SeededGraph(HUGE_NODES, nodes -> {
            int goal = nodes - 1;
            int detour = nodes - 2;
            var tree = new GraphBuilder(nodes);
            for (int node = 1; node < detour; node++) {
                tree.arc((node - 1) / 3, node, BigDecimal.ONE);
            }
            for (int leaf = detour - 1; leaf > 0.75 * nodes; leaf -= 50) {
                tree.arc(leaf, goal, BigDecimal.valueOf(4));
            }
            tree.arc(detour - 1 - (int) (place * nodes / 5), detour, BigDecimal.valueOf(2));
            return new GraphProblem(tree.arc(detour, goal, BigDecimal.ONE).build(), 0, goal);
        });
    }

    /** Returns costs by which long paths differ in their last digits only, which a float or an int loses. */
    private static LongSupplier nearTies(Random random) {
        long large = (1 + random.nextLong(1000)) << (16 + random.nextInt(21));
        return () -> (random.nextInt(3) == 0 ? 0 : large) + random.nextInt(4);
    }

    private static LongSupplier costs(Random random) {
        return switch (random.nextInt(8)) {
            case 0 -> () -> 1;
            case 1 -> () -> random.nextInt(2);
            case 2, 3 -> () -> random.nextInt(4);
            case 4, 5 -> () -> 1 + random.nextInt(9);
            case 6 -> () -> random.nextInt(1000);
            // Past what an int or a float holds, and too spread out for buckets.
            default -> () -> (1L << random.nextInt(36)) + random.nextInt(3);
        };
    }

    private static Sample finish(int nodes, List<Arc> arcs, Random random) {
        Collections.shuffle(arcs, random);
        var queries = new ArrayList<Query>();
        if (random.nextInt(5) > 0) {
            queries.add(new Query(0, nodes - 1));
        }
        while (queries.isEmpty() || (queries.size() < 3 && random.nextInt(3) == 0)) {
            queries.add(new Query(random.nextInt(nodes), random.nextInt(nodes)));
        }
        int decimals = random.nextInt(5) == 0 ? 1 + random.nextInt(3) : 0;
        long[] distances = new GraphSample(arcs, Collections.nCopies(nodes, 0L), decimals, queries).distances();
        int style = random.nextInt(6);
        var estimates = Arrays.stream(distances)
                .map(distance -> estimate(distance == Space.INFINITY ? random.nextInt(20) : distance, style, random));
        return new GraphSample(arcs, estimates.boxed().toList(), decimals, queries);
    }

    private static long estimate(long distance, int style, Random random) {
        return switch (style) {
            case 0 -> 0;
            case 1 -> distance;
            case 2 -> distance / 2;
            case 3 -> random.nextLong(distance + 1);
            default -> random.nextBoolean() ? distance : 0;
        };
    }
}
