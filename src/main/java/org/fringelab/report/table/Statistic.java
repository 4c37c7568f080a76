package org.fringelab.report.table;

import org.apache.commons.lang3.StringUtils;
import tech.tablesaw.aggregate.AggregateFunctions;
import tech.tablesaw.aggregate.NumericAggregateFunction;
import tech.tablesaw.api.DoubleColumn;

/** What a table makes of a metric's values on the queries of one cell. */
enum Statistic {
    MEAN("mean", AggregateFunctions.mean),
    MEDIAN("median", AggregateFunctions.median),
    TOTAL("total", AggregateFunctions.sum),
    GEOMETRIC_MEAN("geometric mean of", AggregateFunctions.geometricMean),
    /** The geometric mean of the ratios to the baseline, with its interval. */
    RATIO("", AggregateFunctions.geometricMean),
    RATIO_OF_TOTALS("total", AggregateFunctions.sum),
    COVERAGE("", AggregateFunctions.sum);

    private final String words;

    @SuppressWarnings("ImmutableEnumChecker") // Tablesaw's functions have no state.
    private final NumericAggregateFunction function;

    Statistic(String words, NumericAggregateFunction function) {
        this.words = words;
        this.function = function;
    }

    /** Returns the statistic of one side's values, or NaN if there are none. */
    double of(double[] values) {
        return values.length == 0 ? Double.NaN : function.summarize(DoubleColumn.create("values", values));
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
