package org.fringelab.report.figure.plot;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.stat.StatUtils;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.io.Numbers;

/** A metric with the unit in which a figure shows it. */
record Measure(Metric metric, Numbers.Unit unit) {
    /** Chooses the unit that suits the median of some rows. Times are in milliseconds, or below 0.1 ms microseconds. */
    static Measure of(Metric metric, Results results, Slice rows) {
        if (!metric.isTime() && !metric.isBytes()) {
            return new Measure(metric, Numbers.Unit.COUNT);
        }
        double[] values = Arrays.stream(rows.with(Outcome.SOLVED).rows())
                .mapToDouble(row -> results.value(row, metric))
                .filter(value -> value > 0)
                .toArray();
        double median = values.length == 0 ? 1e6 : StatUtils.percentile(values, 50);
        return new Measure(
                metric,
                metric.isBytes()
                        ? Numbers.sizeUnit(DoubleStream.of(median))
                        : Numbers.timeUnit(DoubleStream.of(Math.max(1e3, Math.min(median, 1e6)))));
    }

    String noun() {
        return metric.noun();
    }

    /** Returns how many of the unit in {@code runs.csv} make one of this unit. */
    double size() {
        return unit.size();
    }

    String title() {
        return unit.heading(StringUtils.capitalize(noun()));
    }

    /** Returns the noun as it follows "a given" or "the best". */
    String budget() {
        return noun().endsWith("s") || noun().contains("s ") ? "number of " + noun() : noun();
    }

    /** Returns the name of a CSV column, such as {@code time_ms}. */
    String column() {
        String suffix = unit.name().replace('µ', 'u').toLowerCase(Locale.ROOT);
        return metric.isTime() ? "time_" + suffix : metric.isBytes() ? "memory_" + suffix : metric.key();
    }
}
