package org.fringelab.report.figure.plot;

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

    private record Point(String level, double x, String label, Estimate estimate) {}

    private final FigureData data;
    private final Dimension dimension;
    private final boolean relative;
    private final List<AlgorithmGroup> allSeries;

    private ParameterPlot(FigureData data) {
        this.data = data;
        dimension = data.request.dimension(FigureKeys.X).orElseThrow();
        relative = data.relative;
        List<String> rivals = relative ? data.rivals() : data.algorithms;
        // Along an option, the baseline is one point of its group's curve.
        allSeries = AlgorithmGroup.of(data, dimension.isOption() ? data.algorithms : rivals, List.of(dimension));
    }

    static Plot plot(FigureData data) {
        return new ParameterPlot(data).plot();
    }

    private Plot plot() {
        Measure measure = data.measure;
        List<Panel> panels =
                PanelRows.of(data, List.of(dimension)).stream().map(this::panel).toList();
        String title = relative ? Estimate.ratioTitle(data) : measure.title();
        String against = " against " + StringUtils.uncapitalize(dimension.title());
        return new Plot(
                dimension.title(),
                title,
                relative ? Estimate.LEFT_OUT : Estimate.SOME_UNSOLVED,
                relative
                        ? title + "," + against + ". Each marker is " + Estimate.ratioRule(data)
                                + ", with its 95% interval. " + Estimate.PARTIAL_RULE
                        : "Median " + measure.noun() + against
                                + ", each over n queries, with bars from the lower to the upper quartile. "
                                + Estimate.MEDIAN_RULE,
                Cells.row("panel", dimension.name(), data.compared(), Estimate.columns(data)),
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
        var marks = new ArrayList<>(List.of(Mark.span(places)));
        if (relative) {
            marks.add(Mark.guide(Mark.Type.GUIDE, Double.NaN, 1));
        }
        var rows = new ArrayList<List<String>>();
        var counts = new ArrayList<Integer>();
        for (AlgorithmGroup series : allSeries) {
            List<Point> points = points(series, levels, places);
            for (Point point : points) {
                counts.add(point.estimate.n());
                rows.add(Cells.row(group.label(), point.level, point.label, point.estimate.cells()));
            }
            if (relative || points.stream().anyMatch(point -> point.estimate.isDrawn())) {
                marks.addAll(curve(series, points));
            }
        }
        Scale x = numeric
                ? Scale.swept(
                        type(numbers),
                        values.stream()
                                .collect(Collectors.toMap(Dimension::number, dimension::level, (one, same) -> one)))
                : Scale.of(
                        values.stream()
                                .map(value -> data.level(dimension, value))
                                .toList(),
                        12);
        Scale y = relative ? data.request.find(FigureKeys.SCALE).orElse(Scale.LOG) : data.scale();
        return new Panel(group.heading(counts), group.domain(), x, y, marks, rows);
    }

    private List<Point> points(AlgorithmGroup series, Map<String, Slice> levels, double[] places) {
        var points = new ArrayList<Point>();
        int at = 0;
        for (Map.Entry<String, Slice> level : levels.entrySet()) {
            double x = places[at++];
            for (String label : level.getValue().algorithms()) {
                if (series.labels().contains(label)) {
                    points.add(new Point(level.getKey(), x, label, Estimate.of(data, level.getValue(), label)));
                }
            }
        }
        return points;
    }

    /** Returns a group's line with its markers and intervals, moved a little aside from the other groups'. */
    private List<Mark> curve(AlgorithmGroup series, List<Point> points) {
        var marks = new ArrayList<Mark>();
        for (Point point : points) {
            if (point.estimate.isDrawn()) {
                marks.add(Mark.segment(
                        relative ? Mark.Type.INTERVAL : Mark.Type.RULE,
                        series.style(),
                        point.x,
                        point.estimate.low(),
                        point.x,
                        point.estimate.high()));
            }
        }
        double[] x = points.stream().mapToDouble(Point::x).toArray();
        marks.addAll(Estimate.trace(
                series.style(), x, points.stream().map(Point::estimate).toList()));
        double shift =
                (allSeries.indexOf(series) - (allSeries.size() - 1) / 2.0) * Math.min(1.5, DODGE / allSeries.size());
        return marks.stream().map(mark -> mark.shifted(shift)).toList();
    }

    private static Scale.Type type(double[] numbers) {
        DoubleSummaryStatistics range =
                Arrays.stream(numbers).filter(number -> number > 0).summaryStatistics();
        return range.getMax() >= WIDE * range.getMin() ? Scale.Type.LOG : Scale.Type.LINEAR;
    }
}
