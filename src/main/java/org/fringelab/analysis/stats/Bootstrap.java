package org.fringelab.analysis.stats;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.moment.Variance;

/**
 * The half-width of a 95% interval for a mean that varies in several independent ways, such as with the maps and with
 * the JVMs of each side.
 *
 * <p>Each way is resampled by whole clusters. Percentiles of the resamples would be far too narrow with three clusters,
 * so the resamples give a variance, which is scaled by n/(n-1). The variances add, and the quantile is Student's, with
 * Satterthwaite's degrees of freedom. With JVMs alone this is Welch's interval.
 */
public final class Bootstrap {
    /** How often each set of clusters is resampled. */
    public static final int RESAMPLES = 2000;

    /** More clusters than this are pooled at random, which keeps them independent and bounds the work. */
    private static final int MOST_CLUSTERS = 200;

    private Bootstrap() {}

    /**
     * The two or more clusters of one way to vary.
     *
     * @param weight the factor with which their mean enters the estimate
     */
    record Clusters(List<Cluster> all, double weight) {}

    static double halfWidth(List<Clusters> ways, long seed) {
        var random = new SplittableRandom(seed);
        double total = 0;
        double satterthwaite = 0;
        for (Clusters way : ways) {
            Cluster[] pooled = pool(way.all, random);
            double n = effectiveCount(pooled);
            double variance = way.weight * way.weight * resample(pooled, random) * n / (n - 1);
            total += variance;
            satterthwaite += variance * variance / Math.max(1, n - 1);
        }
        if (satterthwaite == 0) {
            return 0;
        }
        double freedom = total * total / satterthwaite;
        return new TDistribution(null, freedom).inverseCumulativeProbability(0.975) * Math.sqrt(total);
    }

    /** Kish's count: where one map holds most of the queries, there are in effect fewer maps. */
    private static double effectiveCount(Cluster[] clusters) {
        double sum = 0;
        double squares = 0;
        for (Cluster cluster : clusters) {
            sum += cluster.count;
            squares += cluster.count * cluster.count;
        }
        return Math.max(2, sum * sum / squares);
    }

    private static double resample(Cluster[] clusters, SplittableRandom random) {
        var variance = new Variance();
        for (int resample = 0; resample < RESAMPLES; resample++) {
            double sum = 0;
            double count = 0;
            for (int draw = 0; draw < clusters.length; draw++) {
                Cluster drawn = clusters[random.nextInt(clusters.length)];
                sum += drawn.sum;
                count += drawn.count;
            }
            variance.increment(sum / count);
        }
        return variance.getResult();
    }

    private static Cluster[] pool(List<Cluster> clusters, SplittableRandom random) {
        var pools = new Cluster[Math.min(clusters.size(), MOST_CLUSTERS)];
        Arrays.setAll(pools, unused -> new Cluster());
        for (int at = 0; at < clusters.size(); at++) {
            pools[at < MOST_CLUSTERS ? at : random.nextInt(MOST_CLUSTERS)].add(
                    clusters.get(at).sum, clusters.get(at).count);
        }
        return pools;
    }
}
