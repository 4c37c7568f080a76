package org.fringelab.report.table;

import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.stat.StatUtils;

/** What a table makes of a metric's values on the queries of one cell. */
enum Statistic {
    MEAN("mean"),
    MEDIAN("median"),
    TOTAL("total"),
    GEOMETRIC_MEAN("geometric mean of"),
    /** The geometric mean of the ratios to the baseline, with its interval. */
    RATIO(""),
    RATIO_OF_TOTALS("total"),
    COVERAGE("");

    private final String words;

    Statistic(String words) {
        this.words = words;
    }

    /** Returns the statistic of one side's values, or NaN if there are none. */
    double of(double[] values) {
        return switch (this) {
            case MEAN -> StatUtils.mean(values);
            case MEDIAN -> StatUtils.percentile(values, 50);
            case GEOMETRIC_MEAN, RATIO -> StatUtils.geometricMean(values);
            case TOTAL, RATIO_OF_TOTALS, COVERAGE -> values.length == 0 ? Double.NaN : StatUtils.sum(values);
        };
    }

    boolean isRatio() {
        return this == RATIO || this == RATIO_OF_TOTALS;
    }

    /** Returns a heading such as {@code Total expansions ÷ A*}. */
    String title(String metric, String baseline) {
        return this == COVERAGE
                ? "Answered"
                : StringUtils.capitalize((words + " " + metric).strip()) + (isRatio() ? " ÷ " + baseline : "");
    }
}
