package org.fringelab.report.table;

import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import tech.tablesaw.aggregate.AggregateFunctions;
import tech.tablesaw.aggregate.NumericAggregateFunction;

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

    /** Returns what computes it from one side's values, unless it pairs two sides or only counts. */
    Optional<NumericAggregateFunction> function() {
        return switch (this) {
            case MEAN -> Optional.of(AggregateFunctions.mean);
            case MEDIAN -> Optional.of(AggregateFunctions.median);
            case TOTAL -> Optional.of(AggregateFunctions.sum);
            case GEOMETRIC_MEAN -> Optional.of(AggregateFunctions.geometricMean);
            case RATIO, RATIO_OF_TOTALS, COVERAGE -> Optional.empty();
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
