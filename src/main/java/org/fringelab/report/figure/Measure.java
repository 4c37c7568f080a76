package org.fringelab.report.figure;

import org.apache.commons.lang3.StringUtils;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.results.Column;

/**
 * How figures name a metric.
 *
 * @param unit the unit on an axis and in the CSV file, or nothing for a count
 * @param size how many of the unit in {@code runs.csv} make one of this unit
 */
record Measure(Metric metric, String noun, String unit, double size) {
    /** Most times below this many nanoseconds would make an axis in milliseconds a row of small fractions. */
    private static final double BRIEF = 1e5;

    static Measure of(Metric metric, Results results, Slice rows) {
        if (metric.isTime()) {
            return mostlyBrief(results, rows)
                    ? new Measure(metric, metric.noun(), "µs", 1e3)
                    : new Measure(metric, metric.noun(), "ms", 1e6);
        }
        return metric.isBytes()
                ? new Measure(metric, metric.noun(), "MiB", 1 << 20)
                : new Measure(metric, metric.noun(), "", 1);
    }

    private static boolean mostlyBrief(Results results, Slice rows) {
        Slice solved = rows.where(row -> results.outcome(row) == Outcome.SOLVED);
        return solved.where(row -> results.number(row, Column.NANOS) < BRIEF).size() > solved.size() / 2;
    }

    String title() {
        return StringUtils.capitalize(noun) + (unit.isEmpty() ? "" : " (" + unit + ")");
    }

    /** Returns the noun as it follows "a given" or "the best". */
    String budget() {
        return noun.endsWith("s") || noun.contains("s ") ? "number of " + noun : noun;
    }

    /** Returns the name of a CSV column, such as {@code time_ms}. */
    String column() {
        return metric.isTime() ? "time_" + unit.replace('µ', 'u') : metric.isBytes() ? "memory_mib" : metric.key();
    }

    /** Returns the title of an axis of baseline over algorithm. */
    String ratioTitle(String baseline) {
        return metric == Metric.TIME
                ? "Speed-up over " + baseline
                : StringUtils.capitalize(noun) + ", " + baseline + " ÷ algorithm";
    }
}
