package org.fringelab.domain.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fringelab.search.Query;
import org.fringelab.search.internal.Flood;

/** Draws queries that have a path: any start that leads somewhere, then any other node that it reaches. */
public final class GraphPairs {
    private final GraphSpace forward;
    private final GraphSpace backward;

    // The largest strongly connected component met so far. All its nodes reach the same nodes, and a road network is
    // nearly all one component, so most pairs need no search.
    private BitSet core = new BitSet();
    private int[] reachedFromCore = {};

    private GraphPairs(GraphSpace graph) {
        forward = graph;
        backward = graph.turned();
    }

    /**
     * Returns the same queries for the same graph and seed. A larger count only adds to them.
     *
     * @throws IllegalArgumentException if no arc joins two different nodes
     */
    public static List<Query> draw(GraphSpace graph, int count, long seed) {
        Arcs arcs = graph.arcs();
        int[] starts = IntStream.range(0, graph.size())
                .filter(node -> leadsAway(arcs, node))
                .toArray();
        if (starts.length == 0) {
            throw new IllegalArgumentException("no two nodes of the graph have a path between them");
        }
        var pairs = new GraphPairs(graph);
        var random = new Random(seed);
        var queries = new ArrayList<Query>();
        while (queries.size() < count) {
            int start = starts[random.nextInt(starts.length)];
            int[] reached = pairs.reachedFrom(start);
            int goal = start;
            while (goal == start) {
                goal = reached[random.nextInt(reached.length)];
            }
            queries.add(new Query(start, goal));
        }
        return queries;
    }

    private static boolean leadsAway(Arcs arcs, int node) {
        for (int arc = arcs.first[node]; arc < arcs.first[node + 1]; arc++) {
            if (arcs.targets[arc] != node) {
                return true;
            }
        }
        return false;
    }

    private int[] reachedFrom(int start) {
        if (core.get(start)) {
            return reachedFromCore;
        }
        var component = new BitSet();
        int[] reached = Flood.from(start, component, forward);
        if (reached.length > core.cardinality()) {
            var reaching = new BitSet();
            Flood.from(start, reaching, backward);
            component.and(reaching);
            if (component.cardinality() > core.cardinality()) {
                core = component;
                reachedFromCore = reached;
            }
        }
        return reached;
    }
}
