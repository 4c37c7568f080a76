package org.fringelab.report.figure;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.io.Names;
import org.fringelab.io.YamlNode;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.report.figure.chart.SeriesStyle;
import org.fringelab.results.Column;

/** A request applied to results: the rows, algorithms, metric and names of one figure, and its caption's remarks. */
final class Selection {
    final Results results;
    final Request request;
    final Slice rows;
    final List<String> algorithms;
    final String baseline;
    final Measure measure;

    /** Whether the figure holds values against the baseline's, and does not show them as they stand. */
    final boolean relative;

    /** The most groups of rows that get panels. */
    final int mostGroups;

    private final Map<String, SeriesStyle> styles;
    private final Set<String> remarks = new LinkedHashSet<>();

    Selection(Results results, Request request, int mostGroups) {
        this.results = results;
        this.request = request;
        this.mostGroups = mostGroups;
        var properNames = new LinkedHashMap<String, String>();
        results.algorithms().forEach(label -> properNames.put(label, results.name(label)));
        List<String> picked = request.algorithms(Key.ALGORITHMS, properNames);
        boolean pair = request.kind == Kind.SCATTER && picked.size() == 2 && !picked.contains(results.baseline());
        baseline = request.algorithms(Key.BASELINE, properNames).stream()
                .findFirst()
                .orElse(pair ? picked.get(0) : results.baseline());
        Slice kept = requestedRows();
        List<String> present = kept.algorithms();
        algorithms = picked.isEmpty()
                ? present
                : picked.stream().filter(present::contains).toList();
        rows = picked.isEmpty()
                ? kept
                : kept.where(row -> algorithms.contains(Dimension.ALGORITHM.value(results, row)));
        if (rows.size() == 0) {
            throw request.error(Key.ALGORITHMS, "these algorithms have no rows in this figure");
        }
        styles = SeriesStyle.assign(results.algorithms(), algorithms);
        relative = switch (request.kind) {
            case SPEEDUP, SCATTER -> true;
            case CURVE, CACTUS, PROFILE, BOX -> false;
            case HEATMAP -> request.relative.orElse(!algorithms.equals(List.of(baseline)));
            case PARAMETER -> request.relative.orElse(false);
        };
        measure = Measure.of(
                request.metric
                        .map(node -> node.withLine(() -> results.metric(node.text())))
                        .orElseGet(() -> Times.usualMetric(results, rows, baseline, relative)),
                results,
                rows);
        checkTimes();
    }

    /** Returns the valid rows that pass {@code where} and have a place on the axes. */
    private Slice requestedRows() {
        Slice kept = validRows(results);
        for (var filter : request.where.entrySet()) {
            kept = filter(kept, filter.getKey(), filter.getValue());
            if (kept.size() == 0) {
                throw request.error(Key.WHERE, "no row has all of these values");
            }
        }
        for (Dimension axis :
                Stream.concat(request.x.stream(), request.y.stream()).toList()) {
            kept = kept.where(row -> axis.applies(axis.value(results, row)));
            if (kept.size() == 0) {
                throw request.error(
                        request.x.equals(Optional.of(axis)) ? Key.X : Key.Y,
                        "no row of this figure has a value for '" + axis.name() + "'");
            }
        }
        return kept;
    }

    private void checkTimes() {
        if (measure.metric() == Metric.TIME && !results.timed()) {
            throw request.error(
                    Key.METRIC, "these results have no times; choose a counter, such as 'metric: expanded'");
        }
        if (request.metric.isPresent()
                && measure.metric().isTime()
                && !Times.compare(results, rows, baseline, relative)) {
            throw request.error(
                    Key.METRIC,
                    "the algorithms were timed in different batches or on different hardware, so their times cannot"
                            + " stand in one figure; choose a counter, such as 'metric: expanded'");
        }
    }

    static Slice validRows(Results results) {
        return results.all().where(row -> results.outcome(row) != Outcome.INVALID_QUERY);
    }

    /** Keeps the rows with any of some values. A filter on an option spares the algorithms that lack it. */
    private Slice filter(Slice slice, Dimension dimension, List<YamlNode> wanted) {
        Set<String> known = dimension.split(results, results.all()).keySet();
        var values = new HashSet<String>();
        for (YamlNode node : wanted) {
            String typed = node.text();
            List<String> matches = known.stream()
                    .filter(value -> known.contains(typed)
                            ? value.equals(typed)
                            : dimension.level(value).equalsIgnoreCase(typed)
                                    || value.equalsIgnoreCase(typed)
                                    || Dimension.number(value) == Dimension.number(typed))
                    .toList();
            if (matches.isEmpty()) {
                throw node.error(Names.unknown(
                        dimension.name(),
                        typed,
                        known.stream().filter(value -> !value.isEmpty()).toList()));
            }
            values.addAll(matches);
        }
        if (dimension.isOption()) {
            values.add("");
        }
        return slice.where(row -> values.contains(dimension.value(results, row)));
    }

    /** Returns the algorithms to hold against the baseline, of which there must be one. */
    List<String> rivals() {
        if (!results.algorithms().contains(baseline) || algorithms.equals(List.of(baseline))) {
            throw request.error(Key.ALGORITHMS, "this figure needs results of the baseline and of another algorithm");
        }
        return algorithms.stream().filter(label -> !label.equals(baseline)).toList();
    }

    /** Returns a row's metric in the figure's unit: infinite if the run did not finish, NaN if it has none. */
    double value(int row) {
        Outcome outcome = results.outcome(row);
        return outcome == Outcome.SOLVED || outcome == Outcome.UNREACHABLE
                ? results.value(row, measure.metric()) / measure.size()
                : Double.POSITIVE_INFINITY;
    }

    /** One query's metric for the baseline and for another algorithm, in the figure's unit. */
    record Pair(double baseline, double value) {}

    /** Returns a pair for each of an algorithm's rows that tables would pair. */
    Map<Integer, Pair> paired(Slice slice, String algorithm) {
        var paired = new HashMap<Integer, Pair>();
        slice.of(algorithm).split(row -> row).forEach((row, one) -> {
            var pairs = one.pairs(algorithm, baseline, measure.metric());
            if (pairs.n() == 1) {
                paired.put(
                        row, new Pair(pairs.baselineValues()[0] / measure.size(), pairs.values()[0] / measure.size()));
            }
        });
        return paired;
    }

    Scale scale() {
        boolean cost = measure.metric() == Metric.COST || measure.metric() == Metric.PATH_LENGTH;
        return request.scale.orElse(cost ? Scale.LINEAR : Scale.LOG);
    }

    SeriesStyle style(String label) {
        return styles.getOrDefault(label, SeriesStyle.NEUTRAL).named(name(label));
    }

    String name(String label) {
        return request.names.getOrDefault(label, request.names.getOrDefault(results.name(label), results.name(label)));
    }

    /** Returns a value as it stands along an axis. */
    String level(Dimension dimension, String value) {
        return dimension.equals(Dimension.ALGORITHM)
                ? name(value)
                : request.names.getOrDefault(value, dimension.level(value));
    }

    /** Returns the legend: the algorithms that have a curve or a marker, or would if they had solved anything. */
    List<SeriesStyle> legend(Plot plot) {
        if (request.kind == Kind.BOX) {
            return List.of();
        }
        List<Integer> order =
                algorithms.stream().map(label -> style(label).slot()).toList();
        return plot.panels().stream()
                .flatMap(panel -> panel.marks().stream())
                .filter(mark -> mark.type().needsLegend())
                .map(Mark::style)
                .distinct()
                .sorted(Comparator.comparing(style -> order.indexOf(style.slot())))
                .toList();
    }

    /** Adds a sentence to the caption, once. */
    void remark(String sentence) {
        remarks.add(sentence);
    }

    /** Returns the remarks, and a warning against taking a bounded algorithm's lead for a like-for-like one. */
    String remarks() {
        String bounded = rows.where(row -> results.number(row, Column.BOUND) > 1).algorithms().stream()
                .map(this::name)
                .collect(Collectors.joining(", "));
        return String.join(" ", remarks)
                + (bounded.isEmpty() ? "" : " May return paths that are not optimal: " + bounded + ".");
    }
}
