package org.fringelab.analysis;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.apache.commons.math3.stat.StatUtils;
import org.fringelab.analysis.load.Measurements;
import org.fringelab.analysis.stats.LogSample;
import org.fringelab.analysis.stats.Significance;

/**
 * One metric of two algorithms, on the queries that both solved under the same setting. No third algorithm has any
 * effect on it. Times are paired within a batch wherever the two share one.
 */
public final class Pairs {
    private final DoubleArrayList values = new DoubleArrayList();
    private final DoubleArrayList baselineValues = new DoubleArrayList();
    private final IntArrayList pairedRows = new IntArrayList();
    private final LogSample sample = new LogSample();
    private final Map<Link, Integer> links = new EnumMap<>(Link.class);
    private final Results results;
    private int withheld;

    Pairs(Results results, int[] rows, String algorithm, String baseline, Metric metric) {
        this.results = results;
        Measurements all = results.measurements();
        int ours = results.cases().numberOf(algorithm);
        // The bootstrap draws by position, so the pairs must not come in the order in which they happened to run.
        int[] solved = Arrays.stream(rows)
                .filter(row -> results.cases().labelNumber(row) == ours && all.outcome(row) == Outcome.SOLVED)
                .toArray();
        IntArrays.stableSort(
                solved,
                (one, two) -> all.query(one) == all.query(two)
                        ? results.setting(one)
                                .label()
                                .compareTo(results.setting(two).label())
                        : Integer.compare(all.query(one), all.query(two)));
        for (int row : solved) {
            int other = results.partner(row, baseline);
            if (other < 0 || all.outcome(other) != Outcome.SOLVED) {
                continue;
            }
            if (metric.isTime()) {
                addTimes(all, row, other);
            } else {
                addCounts(row, metric, results.value(row, metric), results.value(other, metric));
            }
        }
    }

    private void addTimes(Measurements all, int row, int other) {
        Link link = all.timings().link(row, other);
        if (link == null) {
            return;
        }
        links.merge(link, 1, Integer::sum);
        if (link.unsound() && !results.mixesTimings()) {
            withheld++;
            return;
        }
        double[] logs = all.timings().pair(row, other, link, sample.noise());
        add(row, Math.exp(logs[0]), Math.exp(logs[1]), logs[0] - logs[1]);
    }

    private void addCounts(int row, Metric metric, double value, double baselineValue) {
        double a = metric.positive(value);
        double b = metric.positive(baselineValue);
        // The larger over the smaller, so that a ratio and its inverse tie exactly in the rank test.
        double log = value == baselineValue ? 0 : Math.signum(a - b) * Math.log(Math.max(a, b) / Math.min(a, b));
        if (!Double.isNaN(log)) {
            add(row, value, baselineValue, log);
        }
    }

    private void add(int row, double value, double baselineValue, double logRatio) {
        values.add(value);
        baselineValues.add(baselineValue);
        pairedRows.add(row);
        sample.add(results.measurements().map(row), logRatio);
    }

    /** Returns the number of pairs. */
    public int n() {
        return values.size();
    }

    /** Returns the algorithm's row in each pair. */
    public int[] rows() {
        return pairedRows.toIntArray();
    }

    /** Returns the algorithm's value in each pair. */
    public double[] values() {
        return values.toDoubleArray();
    }

    /** Returns the baseline's value in each pair. */
    public double[] baselineValues() {
        return baselineValues.toDoubleArray();
    }

    /** Returns the geometric mean of algorithm over baseline, or NaN. A count of zero is taken as 1. */
    public double ratio() {
        return sample.geometricMean();
    }

    /** Returns {@link #ratio()} with its interval, which is the same on every call. */
    public Interval interval() {
        return Interval.of(
                sample,
                results.folders().isEmpty()
                        ? 1
                        : results.folders().get(0).manifest().seed());
    }

    /** Returns how many commonly solved queries are left out because their times cannot be paired soundly. */
    public int withheld() {
        return withheld;
    }

    Significance.RankTest wilcoxon() {
        return Significance.wilcoxon(testsMaps() ? sample.perMap() : sample.perQuery());
    }

    private boolean testsMaps() {
        return sample.maps() >= Comparison.ENOUGH_MAPS;
    }

    /** Returns the comparison, given this one's test and its p-value as corrected within a family. */
    Comparison comparison(Significance.RankTest test, double holm) {
        return new Comparison(
                interval(),
                StatUtils.mean(values()),
                StatUtils.mean(baselineValues()),
                test.p(),
                holm,
                test.direction() == Math.signum(ratio() - 1),
                testsMaps(),
                links);
    }
}
