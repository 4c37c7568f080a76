package org.fringelab.analysis;

import java.util.List;
import org.fringelab.results.Column;

/** What can be averaged and compared. */
public enum Metric {
    /** In nanoseconds: the geometric mean over a query's repeats. */
    TIME(Column.NANOS),
    EXPANDED(Column.EXPANDED),
    REEXPANDED(Column.REEXPANDED),
    GENERATED(Column.GENERATED),
    VISITED(Column.VISITED),
    ITERATIONS(Column.ITERATIONS),
    PEAK_NODES(Column.PEAK_NODES),
    MEMORY_BYTES(Column.MEMORY_BYTES),
    COST(Column.COST),
    PATH_LENGTH(Column.PATH_LENGTH);

    private final Column column;

    Metric(Column column) {
        this.column = column;
    }

    /** Returns the metrics that all results have. */
    public static List<Metric> builtIn() {
        return List.of(values());
    }

    /** Returns the name in a config. */
    public String key() {
        return this == TIME ? "time" : column.header();
    }

    /** Returns the name in a sentence. */
    public String noun() {
        return switch (this) {
            case TIME -> "search time";
            case MEMORY_BYTES -> "memory";
            case EXPANDED -> "expansions";
            case REEXPANDED -> "re-expansions";
            case GENERATED -> "nodes generated";
            case VISITED -> "node visits";
            case ITERATIONS -> "iterations";
            case PEAK_NODES -> "peak nodes held";
            case COST -> "path cost";
            case PATH_LENGTH -> "moves in the path";
        };
    }

    public boolean isTime() {
        return this == TIME;
    }

    public boolean isBytes() {
        return this == MEMORY_BYTES;
    }

    /** Returns the column that holds it. */
    public Column column() {
        return column;
    }

    /** Returns a value fit for a ratio: a count of zero is taken as 1, and a cost of zero as missing. */
    double positive(double value) {
        if (this == COST) {
            return value > 0 ? value : Double.NaN;
        }
        return Math.max(1, value);
    }
}
