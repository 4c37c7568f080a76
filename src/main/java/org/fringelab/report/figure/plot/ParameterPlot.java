package org.fringelab.report.figure.plot;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Slice;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.report.figure.request.FigureKeys;

/** A metric, or the ratio in it, against a swept parameter. */
final class ParameterPlot {
    /** Numbers that span this factor get a log axis. */
    private static final double WIDE = 16;

    /** The width, in points, over which the intervals at one value are spread. */
    private static final double DODGE = 7;

    private final FigureData data;
    private final Dimension dimension;
    private final List<AlgorithmGroup> allSeries;

    ParameterPlot(FigureData data) {
        this.data = data;
        dimension = data.request.dimension(FigureKeys.X).orElseThrow();
        allSeries = AlgorithmGroup.of(data, List.of(dimension));
    }

    Plot plot() {
        PanelRows.of(data, dimension).forEach(this::panel);
        String title = data.relative ? Estimate.ratioTitle(data) : data.measure.title();
        String against = " against " + StringUtils.uncapitalize(dimension.title());
        return data.plot(
                dimension.title(),
                title,
                data.relative ? Estimate.LEFT_OUT : Estimate.SOME_UNSOLVED,
                data.relative
                        ? title + "," + against + ". " + Estimate.markerRule(data)
                        : "Median " + data.measure.noun() + against
                                + ", each over n queries, with bars from the lower to the upper quartile. "
                                + Estimate.MEDIAN_RULE,
                List.of(dimension.name(), data.compared(), Estimate.columns(data)));
    }

    private void panel(PanelRows group) {
        Map<String, Slice> levels = dimension.split(data.results, group.rows());
        List<String> values = List.copyOf(levels.keySet());
        double[] numbers = values.stream().mapToDouble(Dimension::number).toArray();
        boolean numeric = values.size() > 2 && Arrays.stream(numbers).allMatch(Double::isFinite);
        double[] places = numeric
                ? numbers
                : IntStream.range(0, values.size()).asDoubleStream().toArray();
        Panel panel = data.panel(group, numeric ? swept(values) : data.levels(dimension, values, 12), data.scale());
        panel.add(Mark.span(places));
        if (data.relative) {
            panel.add(Mark.guide(Mark.Form.GUIDE, Double.NaN, 1));
        }
        allSeries.forEach(series -> curve(panel, series, levels, places));
    }

    /** Adds a group's line with its markers and intervals, moved a little aside from the other groups'. */
    private void curve(Panel panel, AlgorithmGroup series, Map<String, Slice> levels, double[] places) {
        double shift =
                (allSeries.indexOf(series) - (allSeries.size() - 1) / 2.0) * Math.min(1.5, DODGE / allSeries.size());
        Mark.Form bar = data.relative ? Mark.Form.INTERVAL : Mark.Form.RULE;
        var xs = new DoubleArrayList();
        var estimates = new ArrayList<Estimate>();
        int at = 0;
        for (Map.Entry<String, Slice> level : levels.entrySet()) {
            double x = places[at++];
            for (String label : series.in(level.getValue())) {
                Estimate estimate = Estimate.of(data, level.getValue(), label);
                xs.add(x);
                estimates.add(estimate);
                panel.row(estimate.n(), level.getKey(), label, estimate.cells());
                if (estimate.isDrawn()) {
                    panel.add(Mark.segment(bar, series.style(), x, estimate.low(), x, estimate.high())
                            .shifted(shift));
                }
            }
        }
        if (data.relative || estimates.stream().anyMatch(Estimate::isDrawn)) {
            for (Mark mark : Estimate.trace(series.style(), xs.toDoubleArray(), estimates)) {
                panel.add(mark.shifted(shift));
            }
        }
    }

    private Scale swept(List<String> values) {
        var names = new TreeMap<Double, String>();
        values.forEach(value -> names.putIfAbsent(Dimension.number(value), dimension.level(value)));
        boolean wide = names.keySet().stream().anyMatch(number -> number > 0 && names.lastKey() >= WIDE * number);
        return Scale.swept(wide ? Scale.Spacing.LOG : Scale.Spacing.LINEAR, names);
    }
}
