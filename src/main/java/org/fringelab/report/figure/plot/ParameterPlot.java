package org.fringelab.report.figure.plot;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
    private final boolean relative;
    private final List<AlgorithmGroup> allSeries;

    ParameterPlot(FigureData data) {
        this.data = data;
        dimension = data.request.dimension(FigureKeys.X).orElseThrow();
        relative = data.relative;
        allSeries = AlgorithmGroup.of(data, List.of(dimension));
    }

    Plot plot() {
        Measure measure = data.measure;
        List<Panel> panels =
                PanelRows.of(data, List.of(dimension)).stream().map(this::panel).toList();
        String title = relative ? Estimate.ratioTitle(data) : measure.title();
        String against = " against " + StringUtils.uncapitalize(dimension.title());
        return data.plot(
                dimension.title(),
                title,
                relative ? Estimate.LEFT_OUT : Estimate.SOME_UNSOLVED,
                relative
                        ? title + "," + against + ". " + Estimate.markerRule(data)
                        : "Median " + measure.noun() + against
                                + ", each over n queries, with bars from the lower to the upper quartile. "
                                + Estimate.MEDIAN_RULE,
                PanelBuilder.cells("panel", dimension.name(), data.compared(), Estimate.columns(data)),
                panels);
    }

    private Panel panel(PanelRows group) {
        Map<String, Slice> levels = dimension.split(data.results, group.rows());
        List<String> values = List.copyOf(levels.keySet());
        double[] numbers = values.stream().mapToDouble(Dimension::number).toArray();
        boolean numeric = values.size() > 2 && Arrays.stream(numbers).allMatch(Double::isFinite);
        double[] places = numeric
                ? numbers
                : IntStream.range(0, values.size()).asDoubleStream().toArray();
        var panel = new PanelBuilder(group, Mark.span(places));
        if (relative) {
            panel.add(Mark.guide(Mark.Form.GUIDE, Double.NaN, 1));
        }
        allSeries.forEach(series -> curve(panel, series, levels, places));
        Scale x = numeric
                ? Scale.swept(
                        type(numbers),
                        values.stream()
                                .collect(Collectors.toMap(Dimension::number, dimension::level, (one, same) -> one)))
                : data.levels(dimension, values, 12);
        return panel.build(x, data.scale());
    }

    /** Adds a group's line with its markers and intervals, moved a little aside from the other groups'. */
    private void curve(PanelBuilder panel, AlgorithmGroup series, Map<String, Slice> levels, double[] places) {
        double shift =
                (allSeries.indexOf(series) - (allSeries.size() - 1) / 2.0) * Math.min(1.5, DODGE / allSeries.size());
        Mark.Form bar = relative ? Mark.Form.INTERVAL : Mark.Form.RULE;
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
        if (relative || estimates.stream().anyMatch(Estimate::isDrawn)) {
            for (Mark mark : Estimate.trace(series.style(), xs.toDoubleArray(), estimates)) {
                panel.add(mark.shifted(shift));
            }
        }
    }

    private static Scale.Spacing type(double[] numbers) {
        DoubleSummaryStatistics range =
                Arrays.stream(numbers).filter(number -> number > 0).summaryStatistics();
        return range.getMax() >= WIDE * range.getMin() ? Scale.Spacing.LOG : Scale.Spacing.LINEAR;
    }
}
