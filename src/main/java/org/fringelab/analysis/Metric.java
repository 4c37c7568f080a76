package org.fringelab.analysis;

import java.util.List;
import org.fringelab.analysis.load.Measurements;
import org.fringelab.results.Column;
import org.fringelab.results.Schema;
import org.jspecify.annotations.Nullable;

/** What can be averaged and compared: one of these constants, or a solver's own counter from {@link Results#metric}. */
public final class Metric {
    /** In nanoseconds: the geometric mean over a query's repeats. */
    public static final Metric TIME = new Metric("time", Column.NANOS, "search time");

    public static final Metric EXPANDED = new Metric("expanded", Column.EXPANDED, "expansions");
    public static final Metric REEXPANDED = new Metric("reexpanded", Column.REEXPANDED, "re-expansions");
    public static final Metric GENERATED = new Metric("generated", Column.GENERATED, "nodes generated");
    public static final Metric VISITED = new Metric("visited", Column.VISITED, "node visits");
    public static final Metric ITERATIONS = new Metric("iterations", Column.ITERATIONS, "iterations");
    public static final Metric PEAK_NODES = new Metric("peak_nodes", Column.PEAK_NODES, "peak nodes held");
    public static final Metric MEMORY_BYTES = new Metric("memory_bytes", Column.MEMORY_BYTES, "memory");
    public static final Metric COST = new Metric("cost", Column.COST, "path cost");
    public static final Metric PATH_LENGTH = new Metric("path_length", Column.PATH_LENGTH, "moves in the path");

    /** The path's cost over the optimum, where that is known. */
    public static final Metric COST_RATIO = new Metric("cost_ratio", null, "cost over the optimum");

    private final String key;
    private final @Nullable Column column;
    private final String noun;

    private Metric(String key, @Nullable Column column, String noun) {
        this.key = key;
        this.column = column;
        this.noun = noun;
    }

    static Metric ownCounter(Schema.Counter counter) {
        return new Metric(counter.name(), null, counter.label());
    }

    double of(Measurements all, int row) {
        if (this == COST_RATIO) {
            double cost = all.number(row, Column.COST);
            double optimum = all.optimum(row);
            return cost == optimum ? 1 : optimum > 0 ? cost / optimum : Double.NaN;
        }
        return column == null ? all.ownCount(row, key) : all.number(row, column);
    }

    /** Returns the metrics that all results have. */
    public static List<Metric> builtIn() {
        return List.of(
                TIME,
                EXPANDED,
                REEXPANDED,
                GENERATED,
                VISITED,
                ITERATIONS,
                PEAK_NODES,
                MEMORY_BYTES,
                COST,
                PATH_LENGTH,
                COST_RATIO);
    }

    /** Returns the name in a config. */
    public String key() {
        return key;
    }

    /** Returns the name in CSV files. */
    public String header() {
        return column == null ? key : column.header();
    }

    /** Returns the name in a sentence. */
    public String noun() {
        return noun;
    }

    public boolean isTime() {
        return this == TIME;
    }

    public boolean isBytes() {
        return this == MEMORY_BYTES;
    }

    /** Returns a value fit for a ratio: a count of zero is taken as 1, and a cost of zero as missing. */
    public double positive(double value) {
        if (this == COST || this == COST_RATIO) {
            return value > 0 ? value : Double.NaN;
        }
        return Math.max(1, value);
    }

    @Override
    public String toString() {
        return key;
    }
}
