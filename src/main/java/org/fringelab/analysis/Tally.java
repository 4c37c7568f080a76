package org.fringelab.analysis;

import com.google.common.collect.Maps;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.math3.stat.StatUtils;
import org.fringelab.results.Column;
import org.fringelab.results.Promise;

/**
 * One algorithm's figures on some queries.
 *
 * @param notRun the valid queries that others ran and it did not
 * @param means arithmetic, over the queries that it solved; NaN without any
 * @param comparisons with the baseline, in time and expansions; none for the baseline itself
 * @param promise what it declares
 * @param costRatios cost over optimal cost, where it solved the query and the optimum is known
 * @param preprocessNanos the mean over maps, or NaN
 * @param buildNanos the longest that building tables for the disk took, or NaN; later runs only load them
 * @param preprocessBytes the mean over maps, or NaN
 */
public record Tally(
        String label,
        Coverage coverage,
        int notRun,
        Map<Metric, Double> means,
        Map<Metric, Comparison> comparisons,
        Promise promise,
        CostRatios costRatios,
        double preprocessNanos,
        double buildNanos,
        double preprocessBytes) {

    /** The geometric mean and the largest of {@code n} ratios; NaN without any. */
    public record CostRatios(double mean, double worst, int n) {}

    static Tally of(Results results, String label, Slice rows, int queries, Map<Metric, Comparison> comparisons) {
        double[] ratios = rows.solved(Metric.COST_RATIO);
        Coverage coverage = rows.coverage();
        return new Tally(
                label,
                coverage,
                queries - coverage.queries(),
                Maps.toMap(results.metrics(), rows::mean),
                comparisons,
                new Promise(
                        rows.numbers(Column.BOUND).reduce(1, Math::max),
                        results.sources().isComplete(results.text(rows.rows()[0], Column.ALGORITHM))),
                new CostRatios(StatUtils.geometricMean(ratios), StatUtils.max(ratios), ratios.length),
                meanOverMaps(results, rows, Column.PREPROCESS_NANOS),
                rows.numbers(Column.BUILD_NANOS)
                        .filter(nanos -> nanos > 0)
                        .max()
                        .orElse(Double.NaN),
                meanOverMaps(results, rows, Column.PREPROCESS_BYTES));
    }

    private static double meanOverMaps(Results results, Slice rows, Column column) {
        return rows.where(row -> results.number(row, column) >= 0)
                .maps()
                .numbers(column)
                .average()
                .orElse(Double.NaN);
    }

    /** Returns the declared guarantee: 1 if optimal, or else the factor, which may be infinite. */
    public double bound() {
        return promise.bound();
    }

    /** Returns its comparison with the baseline, unless it is the baseline. */
    public Optional<Comparison> comparison(Metric metric) {
        return Optional.ofNullable(comparisons.get(metric));
    }

    /** Returns that comparison if the two have a pair in this metric. */
    public Optional<Comparison> paired(Metric metric) {
        return comparison(metric).filter(each -> each.ratio().n() > 0);
    }

    /** Returns the mean over the queries that it solved, or NaN. */
    public double mean(Metric metric) {
        return means.getOrDefault(metric, Double.NaN);
    }
}
