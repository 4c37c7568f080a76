package org.fringelab.analysis;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.fringelab.analysis.load.Measurements;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import org.fringelab.io.Numbers;
import org.fringelab.results.Column;
import org.fringelab.results.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What can be averaged and compared: one of these constants, or a solver's own counter from {@link Results#metric}.
 *
 * @param key the name in a config
 * @param column where {@code runs.csv} has it, unless it is derived or a solver's own
 * @param noun the name in a sentence
 */
public record Metric(String key, @Nullable Column column, String noun) {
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

    /** Returns the built-in metrics, and then a schema's own counters. */
    public static List<Metric> all(Schema schema) {
        return Stream.concat(
                        builtIn().stream(),
                        schema.ownCounters().stream().map(own -> new Metric(own.name(), null, own.label())))
                .toList();
    }

    /** Returns the metric that has this name in a config or in CSV files. */
    public static Metric named(String name, List<Metric> known) {
        return known.stream()
                .filter(metric ->
                        metric.key.equalsIgnoreCase(name) || metric.header().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> new InputException(Names.unknown("metric", name, Lists.transform(known, Metric::key))));
    }

    double of(Measurements all, int row) {
        if (isCostRatio()) {
            double cost = all.number(row, Column.COST);
            double optimum = all.optimum(row);
            return cost == optimum ? 1 : optimum > 0 ? cost / optimum : Double.NaN;
        }
        return column == null ? all.ownCount(row, key) : all.number(row, column);
    }

    /** Returns the name in CSV files. */
    public String header() {
        return column == null ? key : column.header();
    }

    /** Returns one unit that suits some of its values. */
    public Numbers.Unit unit(DoubleStream values) {
        return isTime() ? Numbers.timeUnit(values) : isBytes() ? Numbers.sizeUnit(values) : Numbers.Unit.COUNT;
    }

    public boolean isTime() {
        return column == Column.NANOS;
    }

    public boolean isBytes() {
        return column == Column.MEMORY_BYTES;
    }

    private boolean isCostRatio() {
        return key.equals(COST_RATIO.key);
    }

    /** Returns a value fit for a ratio: a count of zero is taken as 1, and a cost of zero as missing. */
    public double positive(double value) {
        if (column == Column.COST || isCostRatio()) {
            return value > 0 ? value : Double.NaN;
        }
        return Math.max(1, value);
    }

    @Override
    public String toString() {
        return key;
    }
}
