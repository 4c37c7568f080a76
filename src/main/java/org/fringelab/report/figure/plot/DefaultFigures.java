package org.fringelab.report.figure.plot;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Slice;
import org.fringelab.io.YamlNode;
import org.fringelab.report.canvas.Typeface;
import org.fringelab.report.figure.request.FigureKind;
import org.fringelab.report.figure.request.FigureRequest;
import org.fringelab.results.Column;

/** Chooses a few figures from what a sweep varies. */
public final class DefaultFigures {
    /** The most settings that a default figure shows. */
    public static final int MOST_SETTINGS = 9;

    private static final int MOST_PARAMETERS = 2;
    private static final Map<String, Object> EXPANDED = Map.of("metric", "expanded");

    private final Results results;
    private final Slice rows;
    private final Typeface typeface;
    private final List<FigureRequest> requests = new ArrayList<>();

    public DefaultFigures(Results results, Typeface typeface) {
        this.typeface = typeface;
        this.results = results;
        rows = results.all().valid();
    }

    public List<FigureRequest> choose() {
        if (rows.size() == 0) {
            return List.of();
        }
        // An imported algorithm may have only times, or only counts.
        Optional<String> usual = rival(ComparableTimes.usualMetric(results, rows, results.baseline(), true));
        Optional<String> rival = usual.or(() -> rival(Metric.EXPANDED));
        Map<String, Object> compared = rival.equals(usual) ? Map.of() : EXPANDED;
        if (rival.isPresent()) {
            add(FigureKind.RATIO, compared);
        }
        Metric effort = ComparableTimes.usualMetric(results, rows, results.baseline(), false);
        boolean curves = rows.with(Outcome.SOLVED).size() > 0
                && rows.bySetting().values().stream().anyMatch(this::spansCosts);
        add(curves ? FigureKind.CURVE : FigureKind.BOX);
        if (effort.isTime() && rows.numbers(Column.EXPANDED).findAny().isPresent()) {
            add(curves ? FigureKind.CURVE : FigureKind.BOX, EXPANDED);
        }
        rival.ifPresent(label -> add(FigureKind.SCATTER, compared, only(label)));
        if (rows.coverage().answered() < rows.size()) {
            add(FigureKind.CACTUS);
        } else if (rows.algorithms().size() > 2 && curves) {
            add(FigureKind.PROFILE, compared);
        }
        for (Dimension x : parameters().limit(MOST_PARAMETERS).toList()) {
            if (!x.isOption() && rival.isPresent() && isSweep(levels(x, rows.of(rival.get())))) {
                add(FigureKind.PARAMETER, compared, Map.of("x", x.name(), "relative", "ratio"));
            } else {
                add(FigureKind.PARAMETER, Map.of("x", x.name()));
            }
        }
        rival.ifPresent(label ->
                heatMap(rows.of(label)).ifPresent(axes -> add(FigureKind.HEATMAP, compared, only(label), axes)));
        chooseTradeOffs(effort);
        return requests;
    }

    private void chooseTradeOffs(Metric effort) {
        Slice solved = rows.with(Outcome.SOLVED);
        Slice remembered = solved.where(row -> results.value(row, Metric.MEMORY_BYTES) > 0);
        DoubleSummaryStatistics memory = remembered.algorithms().stream()
                .mapToDouble(label -> remembered.of(label).mean(Metric.MEMORY_BYTES))
                .summaryStatistics();
        // A front between nearly equal sizes would show a trade-off where there is none.
        if (memory.getCount() > 2 && memory.getMax() > 1.2 * memory.getMin()) {
            add(FigureKind.PARETO);
        }
        Slice longer =
                solved.where(row -> results.number(row, Column.BOUND) > 1 && results.value(row, Metric.COST_RATIO) > 1);
        if (solved.algorithms().size() > 1 && longer.size() > 0) {
            add(FigureKind.PARETO, Map.of("x", effort.key(), "y", Metric.COST_RATIO.key()));
        }
        if (Arrays.stream(rows.rows())
                .anyMatch(row -> results.solutions(row).size() > (results.outcome(row) == Outcome.SOLVED ? 1 : 0))) {
            add(FigureKind.ANYTIME);
        }
    }

    /** Returns the first algorithm that can be held against the baseline in a metric. */
    private Optional<String> rival(Metric metric) {
        return rows.algorithms().stream()
                .filter(label -> !label.equals(results.baseline()))
                .filter(label -> rows.pairs(label, results.baseline(), metric).n() > 0)
                .findFirst();
    }

    private boolean spansCosts(Slice setting) {
        DoubleStream costs = Arrays.stream(setting.cases().rows()).mapToDouble(row -> CurvePlot.cost(results, row));
        return costs.filter(Double::isFinite).distinct().limit(5).count() == 5;
    }

    /** Returns what takes three numbers or more: an option of one algorithm, an axis, or the size of the space. */
    private Stream<Dimension> parameters() {
        var values = new LinkedHashMap<List<String>, Set<String>>();
        for (String label : results.compared().equals(Dimension.ALGORITHM) ? rows.algorithms() : List.<String>of()) {
            int row = PanelRows.first(rows.of(label));
            Dimension.options(results, row)
                    .forEach((option, value) -> values.computeIfAbsent(
                                    List.of(option, results.text(row, Column.STRATEGY)), unused -> new HashSet<>())
                            .add(value));
        }
        Stream<Dimension> options = values.entrySet().stream()
                .filter(option -> isSweep(option.getValue()))
                .map(option -> Dimension.option(option.getKey().get(0)))
                .distinct();
        Stream<Dimension> axes =
                results.axes().stream().filter(axis -> !axis.tellsAlgorithmsApart() && isSweep(levels(axis, rows)));
        Stream<Dimension> sizes = Stream.of(Dimension.STATES)
                .filter(states ->
                        rows.bySetting().values().stream().anyMatch(setting -> isSweep(levels(states, setting))));
        return Streams.concat(options, axes, sizes);
    }

    private static boolean isSweep(Set<String> values) {
        return values.stream().filter(value -> Dimension.number(value) >= 0).count() >= 3;
    }

    /** Returns the keys of a heat map over the two dimensions that make the most cells, if few cells are empty. */
    private Optional<Map<String, Object>> heatMap(Slice own) {
        List<Dimension> varied = Stream.concat(results.axes().stream(), Stream.of(Dimension.SET))
                .filter(dimension -> !dimension.equals(Dimension.DOMAIN) && !dimension.tellsAlgorithmsApart())
                .filter(dimension -> levels(dimension, own).size() > 1)
                .toList();
        Optional<Map<String, Object>> best = Optional.empty();
        int most = 5;
        for (Dimension x : varied) {
            for (Dimension y : varied.subList(varied.indexOf(x) + 1, varied.size())) {
                int cells = x.split(results, own).entrySet().stream()
                        .filter(column -> x.applies(column.getKey()))
                        .mapToInt(column -> levels(y, column.getValue()).size())
                        .sum();
                if (cells > most
                        && cells
                                >= 0.75 * levels(x, own).size() * levels(y, own).size()) {
                    most = cells;
                    best = Optional.of(Map.of("x", x.name(), "y", y.name()));
                }
            }
        }
        return best;
    }

    private Set<String> levels(Dimension dimension, Slice slice) {
        return dimension.split(results, slice).keySet().stream()
                .filter(dimension::applies)
                .collect(Collectors.toSet());
    }

    /** Returns the keys that leave just one value of what is compared. */
    private Map<String, Object> only(String label) {
        return results.compared().equals(Dimension.ALGORITHM)
                ? Map.of("algorithms", label)
                : Map.of("where", Map.of(results.compared().name(), label));
    }

    /** A default figure is one that a config could ask for. */
    private void add(FigureKind kind, Map<?, ?>... keys) {
        var entry = new HashMap<Object, Object>(Map.of("kind", kind));
        List.of(keys).forEach(entry::putAll);
        requests.add(
                new FigureRequest(YamlNode.of(entry), results.sources().schema().axes(), typeface));
    }
}
