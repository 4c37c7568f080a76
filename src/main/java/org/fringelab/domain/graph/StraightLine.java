package org.fringelab.domain.graph;

import java.io.Serializable;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;

/**
 * The straight-line distance to the goal, times the lowest cost per distance of any arc. It is thus admissible and
 * consistent whatever the costs measure: metres, seconds or tolls.
 */
public record StraightLine() implements Heuristic, Serializable {
    private static final double MICRODEGREES = 1e6;

    @Override
    public Optional<String> objection(Space space) {
        return space instanceof GraphSpace graph && graph.coordinates() != null
                ? Optional.empty()
                : Optional.of("straight-line needs a graph with coordinates, as a DIMACS .co file gives them");
    }

    @Override
    public String name() {
        return "straight-line";
    }

    @Override
    public Estimator estimator(Space space) {
        double[] xy = space instanceof GraphSpace graph ? graph.coordinates() : null;
        if (xy == null) {
            throw new IllegalArgumentException(objection(space).orElseThrow());
        }
        Arcs arcs = ((GraphSpace) space).arcs();
        DoubleSummaryStatistics xs = range(xy, 0);
        DoubleSummaryStatistics ys = range(xy, 1);
        double extent = xs.getMax() - xs.getMin() + ys.getMax() - ys.getMin();
        // DIMACS roads lie in microdegrees, where a step east is shorter than one north. Any stretch of the plane is
        // admissible once scaled, so there is no need to know: take the one that explains more of the costs.
        var flat = new Plane(xy, 1, arcs, extent);
        var globe = new Plane(xy, StrictMath.cos(Math.toRadians(ys.getAverage() / MICRODEGREES)), arcs, extent);
        return globe.explained > flat.explained ? globe : flat;
    }

    private static DoubleSummaryStatistics range(double[] xy, int axis) {
        var range = new DoubleSummaryStatistics();
        for (int at = axis; at < xy.length; at += 2) {
            range.accept(xy[at]);
        }
        return range;
    }

    private static final class Plane implements Estimator {
        private final double[] xy;
        private final double stretch;
        private final double scale;
        private final double explained;

        Plane(double[] xy, double stretch, Arcs arcs, double extent) {
            this.xy = xy;
            this.stretch = stretch;
            double cheapest = Double.POSITIVE_INFINITY;
            double shortest = Double.POSITIVE_INFINITY;
            double total = 0;
            for (int node = 0; node < arcs.nodes(); node++) {
                for (int arc = arcs.first[node]; arc < arcs.first[node + 1]; arc++) {
                    double length = distance(node, arcs.targets[arc]);
                    if (length > 0) {
                        cheapest = Math.min(cheapest, arcs.costs[arc] / length);
                        shortest = Math.min(shortest, length);
                        total += length;
                    }
                }
            }
            // Even the shortest arc must have more slack than the rounding error of the longest estimate.
            this.scale = total == 0 ? 0 : cheapest * Math.max(0, 1 - 1e-14 * extent / shortest);
            this.explained = scale * total;
        }

        private double distance(int one, int other) {
            double dx = (xy[2 * one] - xy[2 * other]) * stretch;
            double dy = xy[2 * one + 1] - xy[2 * other + 1];
            return Math.sqrt(dx * dx + dy * dy);
        }

        @Override
        public long estimate(long state, long goal) {
            return Math.min((long) (scale * distance((int) state, (int) goal)), Space.MAX_COST - 1);
        }

        @Override
        public Estimator reversed() {
            return this;
        }
    }
}
