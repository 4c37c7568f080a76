package org.fringelab.report.picture;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.fringelab.report.picture.SmallGraph.DrawnArc;

/**
 * Places a small graph's nodes so that distances on the page follow distances in the graph (stress majorization). A
 * road map comes out much like the land. The same graph always gets the same layout.
 */
final class GraphLayout {
    private static final int ATTEMPTS = 12;
    private static final int ROUNDS = 200;

    private GraphLayout() {}

    /** Returns each node's place, turned so that the layout is wider than tall, with the start towards the top left. */
    static Point2D[] of(int nodes, List<DrawnArc> links, int start) {
        double[][] distance = distances(nodes, links);
        var random = new Random(1);
        Point2D[] best = relax(distance, random);
        for (int attempt = 1; attempt < ATTEMPTS; attempt++) {
            Point2D[] next = relax(distance, random);
            best = stress(next, distance) < stress(best, distance) ? next : best;
        }
        turn(best, start);
        return best;
    }

    private static double[][] distances(int nodes, List<DrawnArc> links) {
        double mean = links.stream().mapToDouble(DrawnArc::cost).average().orElse(0);
        double[][] distance = new double[nodes][nodes];
        Arrays.stream(distance).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
        for (DrawnArc link : links) {
            // Lengths follow costs only loosely, so that a cheap arc still has room for its label.
            double length = 1 + (mean > 0 ? Math.min(2, link.cost() / mean) / 2 : 0);
            distance[link.from()][link.to()] = Math.min(distance[link.from()][link.to()], length);
            distance[link.to()][link.from()] = distance[link.from()][link.to()];
        }
        for (int via = 0; via < nodes; via++) {
            for (double[] row : distance) {
                for (int to = 0; to < nodes; to++) {
                    row[to] = Math.min(row[to], row[via] + distance[via][to]);
                }
            }
        }
        double apart = Arrays.stream(distance)
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .max()
                .orElse(1);
        for (double[] row : distance) {
            // The power bends chains, so that a short cut does not lie on top of the way round.
            Arrays.setAll(row, to -> Math.pow(Math.min(row[to], apart), 0.85));
        }
        return distance;
    }

    private static Point2D[] relax(double[][] distance, Random random) {
        var at = new Point2D[distance.length];
        Arrays.setAll(at, node -> new Point2D.Double(random.nextGaussian(), random.nextGaussian()));
        for (int round = 0; round < ROUNDS && at.length > 1; round++) {
            for (int node = 0; node < at.length; node++) {
                double x = 0;
                double y = 0;
                double weights = 0;
                for (int other = 0; other < at.length; other++) {
                    if (other != node) {
                        double wanted = distance[node][other];
                        double weight = 1 / (wanted * wanted);
                        double stretch = wanted / Math.max(1e-9, at[node].distance(at[other]));
                        x += weight * (at[other].getX() + stretch * (at[node].getX() - at[other].getX()));
                        y += weight * (at[other].getY() + stretch * (at[node].getY() - at[other].getY()));
                        weights += weight;
                    }
                }
                at[node].setLocation(x / weights, y / weights);
            }
        }
        return at;
    }

    private static double stress(Point2D[] at, double[][] distance) {
        double stress = 0;
        for (int node = 0; node < at.length; node++) {
            for (int other = 0; other < node; other++) {
                stress += Math.pow(at[node].distance(at[other]) / distance[node][other] - 1, 2);
            }
        }
        return stress;
    }

    /** Centres the points, and lays their principal axis along x. */
    private static void turn(Point2D[] at, int start) {
        double x = Arrays.stream(at).mapToDouble(Point2D::getX).sum() / at.length;
        double y = Arrays.stream(at).mapToDouble(Point2D::getY).sum() / at.length;
        apply(AffineTransform.getTranslateInstance(-x, -y), at);
        double mixed = Arrays.stream(at).mapToDouble(p -> p.getX() * p.getY()).sum();
        double excess = Arrays.stream(at)
                .mapToDouble(p -> p.getX() * p.getX() - p.getY() * p.getY())
                .sum();
        apply(AffineTransform.getRotateInstance(-Math.atan2(2 * mixed, excess) / 2), at);
        apply(AffineTransform.getScaleInstance(at[start].getX() > 0 ? -1 : 1, at[start].getY() > 0 ? -1 : 1), at);
    }

    private static void apply(AffineTransform transform, Point2D[] at) {
        transform.transform(at, 0, at, 0, at.length);
    }
}
