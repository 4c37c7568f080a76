package org.fringelab.report.figure.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.fringelab.analysis.Interval;
import org.fringelab.analysis.Slice;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.SeriesStyle;
import org.fringelab.report.figure.request.FigureKind;

/**
 * One plotted value with its interval.
 *
 * @param value NaN if there is nothing to show; infinite for a median that falls among the unsolved
 * @param n the queries that it rests on
 * @param unsolved the queries on which a run that it needs did not finish
 */
record Estimate(double value, double low, double high, int n, int unsolved) {
    static final String SOME_UNSOLVED = "Hollow: some unsolved.";
    static final String LEFT_OUT = "Hollow: unsolved queries left out.";
    static final String MEDIAN_RULE =
            "An unsolved query counts as infinitely hard, so a median is finite only where over half were solved.";

    /** Stands in for infinity, between which and itself nothing can be interpolated. */
    private static final double HUGE = 1e300;

    /** Returns the median and the quartiles, as R computes them. Unsolved queries are infinite, and rank last. */
    static Estimate median(double[] values) {
        var percentile = new Percentile().withEstimationType(Percentile.EstimationType.R_7);
        percentile.setData(
                Arrays.stream(values).map(value -> Math.min(value, HUGE)).toArray());
        double[] quartiles = Arrays.stream(new double[] {25, 50, 75})
                .map(percentile::evaluate)
                .map(value -> value > HUGE / 10 ? Double.POSITIVE_INFINITY : value)
                .toArray();
        int unsolved = (int) Arrays.stream(values).filter(Double::isInfinite).count();
        return new Estimate(quartiles[1], quartiles[0], quartiles[2], values.length, unsolved);
    }

    /** Returns the tables' ratio with its interval, or its inverse if the figure shows speed-ups. */
    static Estimate ratio(FigureData data, Slice rows, String algorithm) {
        Interval ratio =
                rows.pairs(algorithm, data.baseline, data.measure.metric()).interval();
        if (ratio.n() > 1 && !ratio.complete() && data.request.kind() != FigureKind.HEATMAP) {
            data.remark("With one repeat, an interval leaves out the variation between JVMs.");
        }
        Slice unsolved = rows.of(algorithm).where(row -> {
            int other = data.results.partner(row, data.baseline);
            return other >= 0 && (Double.isInfinite(data.value(row)) || Double.isInfinite(data.value(other)));
        });
        double mean = data.speedup ? 1 / ratio.estimate() : ratio.estimate();
        double low = data.speedup ? 1 / ratio.high() : ratio.low();
        double high = data.speedup ? 1 / ratio.low() : ratio.high();
        // The baseline against itself is 1, whatever the noise of its timings.
        return algorithm.equals(data.baseline)
                ? new Estimate(mean, mean, mean, ratio.n(), unsolved.size())
                : new Estimate(mean, low, high, ratio.n(), unsolved.size());
    }

    /** Returns the ratio if the figure is relative, or else the median, of one algorithm in some rows. */
    static Estimate of(FigureData data, Slice rows, String algorithm) {
        return data.relative
                ? ratio(data, rows, algorithm)
                : median(new CommonQueries(data, rows).values().getOrDefault(algorithm, new double[0]));
    }

    /** Returns the title of an axis of {@link #ratio}. */
    static String ratioTitle(FigureData data) {
        String noun = StringUtils.capitalize(data.measure.noun());
        String baseline = data.name(data.baseline);
        if (!data.speedup) {
            return noun + " relative to " + baseline;
        }
        return data.measure.metric().isTime()
                ? "Speed-up over " + baseline
                : noun + ", " + baseline + " ÷ " + data.compared();
    }

    /** Says what {@link #ratio} is. */
    static String ratioRule(FigureData data) {
        String noun = data.measure.noun();
        String baseline = data.name(data.baseline) + "'s";
        return "the geometric mean of "
                + (data.speedup
                        ? baseline + " " + noun + " over the " + data.compared() + "'s"
                        : "the " + noun + " over " + baseline)
                + ", on the n queries that both solved";
    }

    /** Says what the markers of ratios are. */
    static String markerRule(FigureData data) {
        return "Each marker is " + ratioRule(data)
                + ", with its 95% interval. A hollow marker leaves out unsolved queries, which tend to be the hardest, and there is no marker where the two solved none in common.";
    }

    static List<String> columns(FigureData data) {
        return data.relative
                ? List.of(data.speedup ? "speedup" : "ratio", "low", "high", "n", "unsolved")
                : List.of("median_" + data.measure.column(), "lower_quartile", "upper_quartile", "n", "unsolved");
    }

    /** Returns a line through the drawn values, with a marker on each. */
    static Mark[] trace(SeriesStyle style, double[] x, List<Estimate> estimates) {
        double[] y = estimates.stream().mapToDouble(Estimate::value).toArray();
        var marks = new ArrayList<>(List.of(Mark.of(Mark.Form.LINE, style, x, y)));
        for (int i = 0; i < x.length; i++) {
            if (estimates.get(i).isDrawn() && estimates.get(i).isPartial()) {
                marks.add(Mark.point(style, x[i], y[i], true));
            }
        }
        return marks.toArray(Mark[]::new);
    }

    List<Object> cells() {
        return List.of(value, low, high, n, unsolved);
    }

    boolean isDrawn() {
        return !Double.isNaN(value);
    }

    boolean isPartial() {
        return unsolved > 0;
    }
}
