package org.fringelab.domain.graph;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;

/** The estimates written into a small graph. They hold for one goal; towards any other, every estimate is zero. */
final class Estimates implements Heuristic, Serializable {
    private static final long serialVersionUID = 1;

    private final long[] values;
    private final int goal;
    // The true costs, against which the values are checked.
    private final long[] distances;

    Estimates(long[] values, int goal, Arcs arcs) {
        this.values = values;
        this.goal = goal;
        this.distances = distancesFrom(goal, arcs.turned());
    }

    @Override
    public Estimator estimator(Space space) {
        return new Estimator() {
            @Override
            public long estimate(long state, long to) {
                return to == goal ? values[(int) state] : 0;
            }

            /** The estimates say nothing of the way back to the start. */
            @Override
            public Estimator reversed() {
                return (state, start) -> 0;
            }
        };
    }

    @Override
    public boolean isConsistent(Space space) {
        for (int node = 0; node < values.length; node++) {
            for (long arc = space.firstArc(node); arc != Space.NO_ARC; arc = space.nextArc(arc)) {
                if (values[node] > space.cost(node, arc) + values[(int) space.target(node, arc)]) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public Optional<String> objection(Space space) {
        if (!(space instanceof GraphSpace graph) || !equals(graph.heuristic())) {
            return Optional.of("these estimates belong to another graph");
        }
        return firstOverestimate().stream()
                .mapToObj(node -> "h overestimates at " + graph.format(node) + ": its estimate is "
                        + graph.formatCost(values[node]) + ", but the cheapest path from there to "
                        + graph.format(goal) + " costs " + graph.formatCost(distances[node]))
                .findFirst();
    }

    @Override
    public String name() {
        return "estimates";
    }

    OptionalInt firstOverestimate() {
        return IntStream.range(0, values.length)
                .filter(node -> values[node] > distances[node])
                .findFirst();
    }

    long distance(long node) {
        return distances[(int) node];
    }

    private static long[] distancesFrom(int source, Arcs arcs) {
        record Reached(int node, long cost) {}
        long[] best = new long[arcs.nodes()];
        Arrays.fill(best, Space.INFINITY);
        var open = new PriorityQueue<>(Comparator.comparingLong(Reached::cost));
        open.add(new Reached(source, 0));
        while (!open.isEmpty()) {
            Reached next = open.remove();
            if (next.cost() < best[next.node()]) {
                best[next.node()] = next.cost();
                for (int arc = arcs.first[next.node()]; arc < arcs.first[next.node() + 1]; arc++) {
                    open.add(new Reached(arcs.targets[arc], next.cost() + arcs.costs[arc]));
                }
            }
        }
        return best;
    }
}
