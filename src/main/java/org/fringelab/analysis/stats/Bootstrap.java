package org.fringelab.analysis.stats;

import it.unimi.dsi.fastutil.doubles.DoubleList;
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
     * Two clusters or more, each a sum over a number of queries.
     *
     * @param weight the factor with which their mean enters the estimate
     */
    record Clusters(DoubleList sums, DoubleList counts, double weight) {}

    static double halfWidth(List<Clusters> ways, long seed) {
        var random = new SplittableRandom(seed);
        double total = 0;
        double satterthwaite = 0;
        for (Clusters way : ways) {
            Clusters pooled = pool(way, random);
            double n = effectiveCount(pooled.counts.toDoubleArray());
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
    private static double effectiveCount(double[] counts) {
        double sum = 0;
        double squares = 0;
        for (double count : counts) {
            sum += count;
            squares += count * count;
        }
        return Math.max(2, sum * sum / squares);
    }

    private static double resample(Clusters clusters, SplittableRandom random) {
        int n = clusters.sums.size();
        var variance = new Variance();
        for (int resample = 0; resample < RESAMPLES; resample++) {
            double sum = 0;
            double count = 0;
            for (int draw = 0; draw < n; draw++) {
                int cluster = random.nextInt(n);
                sum += clusters.sums.getDouble(cluster);
                count += clusters.counts.getDouble(cluster);
            }
            variance.increment(sum / count);
        }
        return variance.getResult();
    }

    private static Clusters pool(Clusters clusters, SplittableRandom random) {
        if (clusters.sums.size() <= MOST_CLUSTERS) {
            return clusters;
        }
        var sums = new double[MOST_CLUSTERS];
        var counts = new double[MOST_CLUSTERS];
        for (int cluster = 0; cluster < clusters.sums.size(); cluster++) {
            int pool = cluster < MOST_CLUSTERS ? cluster : random.nextInt(MOST_CLUSTERS);
            sums[pool] += clusters.sums.getDouble(cluster);
            counts[pool] += clusters.counts.getDouble(cluster);
        }
        return new Clusters(DoubleList.of(sums), DoubleList.of(counts), clusters.weight);
    }
}
