package org.fringelab.analysis;

import org.fringelab.analysis.stats.LogSample;

/**
 * A geometric mean of ratios, with its 95% interval.
 *
 * @param estimate NaN if there are no queries
 * @param low NaN with fewer than two queries
 * @param high NaN with fewer than two queries
 * @param n the queries that it rests on
 * @param maps the maps that they lie on; with one, queries are resampled, and the interval speaks of that map alone
 * @param complete false if a source of variation could not be estimated: there is one query, or times have one repeat
 */
public record Interval(double estimate, double low, double high, int n, int maps, boolean complete) {
    /** Returns the interval of a sample, which the seed of its resampling decides. */
    public static Interval of(LogSample sample, long seed) {
        double mean = sample.geometricMean();
        double margin = sample.margin(seed);
        return new Interval(
                mean,
                mean / margin,
                mean * margin,
                sample.size(),
                sample.maps(),
                sample.size() > 1 && sample.noise().known());
    }

    /** Tells whether there are bounds. */
    public boolean bounded() {
        return !Double.isNaN(low);
    }
}
