package org.fringelab.report.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.analysis.Slice;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.results.Column;

/** A metric, or the speed-up in it, against a swept parameter. */
final class Parameter {
    /** Numbers that span this factor get a log axis. */
    private static final double WIDE = 16;

    /** The width, in points, over which the intervals at one value are spread. */
    private static final double DODGE = 7;

    private record Point(String level, double x, String label, Estimate estimate) {}

    private final Selection selection;
    private final Dimension dimension;
    private final boolean relative;
    private final List<Family> families;

    private Parameter(Selection selection) {
        this.selection = selection;
        dimension = selection.request.x.orElseThrow();
        relative = selection.relative;
        List<String> rivals = relative ? selection.rivals() : selection.algorithms;
        // Along an option, the baseline is one point of its family's curve.
        families = Family.of(selection, dimension.isOption() ? selection.algorithms : rivals, List.of(dimension));
    }

    static Plot plot(Selection selection) {
        return new Parameter(selection).plot();
    }

    private Plot plot() {
        Measure measure = selection.measure;
        List<Panel> panels = PanelRows.of(selection, List.of(dimension)).stream()
                .map(this::panel)
                .toList();
        String title = relative ? measure.ratioTitle(selection.name(selection.baseline)) : measure.title();
        String against = " against " + StringUtils.uncapitalize(dimension.title());
        return new Plot(
                dimension.title(),
                title,
                relative ? Estimate.LEFT_OUT : Estimate.SOME_UNSOLVED,
                relative
                        ? title + "," + against + ". Each marker is " + Estimate.speedupRule(selection)
                                + ", with its 95% interval. " + Estimate.PARTIAL_RULE
                        : "Median " + measure.noun() + against
                                + ", each over n queries, with bars from the lower to the upper quartile. "
                                + Estimate.MEDIAN_RULE,
                Csv.row("panel", dimension.name(), "algorithm", Estimate.columns(selection)),
                panels);
    }

    private Panel panel(PanelRows group) {
        Map<String, Slice> levels = dimension.split(selection.results, group.rows());
        List<String> values = List.copyOf(levels.keySet());
        double[] numbers = values.stream().mapToDouble(Dimension::number).toArray();
        boolean numeric = dimension.column() != Column.CONNECTIVITY
                && Arrays.stream(numbers).allMatch(Double::isFinite);
        double[] places = numeric
                ? numbers
                : IntStream.range(0, values.size()).asDoubleStream().toArray();
        var marks = new ArrayList<>(List.of(Mark.span(places)));
        if (relative) {
            marks.add(Mark.guide(Mark.Type.GUIDE, Double.NaN, 1));
        }
        var rows = new ArrayList<List<String>>();
        var counts = new ArrayList<Integer>();
        for (Family family : families) {
            List<Point> points = points(family, levels, places);
            for (Point point : points) {
                counts.add(point.estimate.n());
                rows.add(Csv.row(group.label(), point.level, point.label, point.estimate.cells()));
            }
            marks.addAll(curve(family, points));
        }
        Scale x = numeric
                ? Scale.swept(
                        type(numbers),
                        values.stream()
                                .collect(Collectors.toMap(Dimension::number, dimension::level, (one, same) -> one)))
                : Scale.of(
                        values.stream()
                                .map(value -> selection.level(dimension, value))
                                .toList(),
                        12);
        Scale y = relative ? selection.request.scale.orElse(Scale.LOG) : selection.scale();
        return new Panel(group.heading(counts), group.domain(), x, y, marks, rows);
    }

    private List<Point> points(Family family, Map<String, Slice> levels, double[] places) {
        var points = new ArrayList<Point>();
        int at = 0;
        for (Map.Entry<String, Slice> level : levels.entrySet()) {
            double x = places[at++];
            for (String label : level.getValue().algorithms()) {
                if (family.labels().contains(label)) {
                    points.add(new Point(level.getKey(), x, label, Estimate.of(selection, level.getValue(), label)));
                }
            }
        }
        return points;
    }

    /** Returns a family's line with its markers and intervals, moved a little aside from the other families'. */
    private List<Mark> curve(Family family, List<Point> points) {
        var marks = new ArrayList<Mark>();
        for (Point point : points) {
            if (point.estimate.isDrawn()) {
                marks.add(Mark.segment(
                        relative ? Mark.Type.INTERVAL : Mark.Type.RULE,
                        family.style(),
                        point.x,
                        point.estimate.low(),
                        point.x,
                        point.estimate.high()));
            }
        }
        double[] x = points.stream().mapToDouble(Point::x).toArray();
        marks.addAll(Estimate.trace(
                family.style(), x, points.stream().map(Point::estimate).toList()));
        double shift =
                (families.indexOf(family) - (families.size() - 1) / 2.0) * Math.min(1.5, DODGE / families.size());
        return marks.stream().map(mark -> mark.shifted(shift)).toList();
    }

    private static Scale.Type type(double[] numbers) {
        DoubleSummaryStatistics range =
                Arrays.stream(numbers).filter(number -> number > 0).summaryStatistics();
        return range.getMax() >= WIDE * range.getMin() ? Scale.Type.LOG : Scale.Type.LINEAR;
    }
}
