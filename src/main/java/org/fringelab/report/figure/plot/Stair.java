package org.fringelab.report.figure.plot;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.SeriesStyle;

/** One step of a cumulative distribution: the weights of all values up to this one have this sum. */
record Stair(double value, double sum) {
    /** Steps finer than this share of both axes cannot be seen, so they are merged. */
    private static final double FINEST = 1.0 / 400;

    /** Returns the steps that count the finite values. */
    static List<Stair> of(double[] values) {
        double[] ones = new double[values.length];
        Arrays.fill(ones, 1);
        return of(values, ones, values.length);
    }

    /** Returns the steps that sum the weights of the finite values. The first and the last are always among them. */
    static List<Stair> of(double[] values, double[] weights, double most) {
        int[] order = IntStream.range(0, values.length)
                .filter(i -> Double.isFinite(values[i]))
                .toArray();
        IntArrays.quickSort(order, (a, b) -> Double.compare(values[a], values[b]));
        double[] sorted = Arrays.stream(order).mapToDouble(i -> values[i]).toArray();
        double least =
                Arrays.stream(sorted).filter(value -> value > 0).findFirst().orElse(1);
        var steps = new ArrayList<Stair>();
        double sum = 0;
        for (int i = 0; i < sorted.length; i++) {
            sum += weights[order[i]];
            boolean last = i + 1 == sorted.length;
            if (!last && sorted[i + 1] == sorted[i]) {
                continue;
            }
            Stair before = steps.isEmpty() ? null : steps.get(steps.size() - 1);
            // Judged by the next value, so that a step is kept before a long jump as well as after it.
            if (last
                    || before == null
                    || sum - before.sum >= FINEST * most
                    || sorted[i + 1] > before.value * Math.pow(sorted[sorted.length - 1] / least, FINEST)) {
                steps.add(new Stair(sorted[i], sum));
            }
        }
        return steps;
    }

    /** Returns the sum as a percentage of some queries. */
    double percent(int n) {
        return 100 * sum / Math.max(1, n);
    }

    /** Returns a curve of the steps' percentages over their values. The axis reaches at least a little further. */
    static Mark profile(SeriesStyle style, List<Stair> stairs, int n) {
        double end = stairs.get(stairs.size() - 1).value * 1.1;
        double[] x = DoubleStream.concat(corners(stairs, Stair::value).skip(1), DoubleStream.of(end))
                .toArray();
        return Mark.of(
                Mark.Form.PROFILE,
                style,
                x,
                corners(stairs, stair -> stair.percent(n)).toArray());
    }

    /** Returns a curve of the steps' values over their sums, from a sum of zero. */
    static Mark cactus(SeriesStyle style, List<Stair> stairs) {
        double[] y = corners(stairs, Stair::value).toArray();
        double[] x = DoubleStream.concat(DoubleStream.of(0), corners(stairs, Stair::sum))
                .limit(y.length)
                .toArray();
        return Mark.of(Mark.Form.STAIRS, style, x, y);
    }

    /** Returns one coordinate of each step twice, since two corners of the curve have it. */
    private static DoubleStream corners(List<Stair> stairs, ToDoubleFunction<Stair> coordinate) {
        return stairs.stream().mapToDouble(coordinate).flatMap(at -> DoubleStream.of(at, at));
    }
}
