package org.fringelab.report.figure.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.fringelab.report.canvas.Palette;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * Makes the XChart chart of a panel, in the units of its axes. An algorithm's curve, markers or dots are a series with
 * its name, and its other marks are series such as {@code Fringe: band}.
 */
final class PanelSeries {
    private static final Color STRIP = Palette.mix(Palette.FAINT, Color.WHITE, 0.4);
    private static final int MARKERS_PER_CURVE = 3;
    private static final double GAP = Double.NaN;

    private final XYChart chart;
    private final ChartAxis x;
    private final ChartAxis y;
    private final int units;

    /** Starts a chart with its ranges and strips, in which a point has this many units. */
    PanelSeries(XYChart chart, ChartAxis x, ChartAxis y, int units) {
        this.chart = chart;
        this.x = x;
        this.y = y;
        this.units = units;
        XYStyler style = chart.getStyler();
        style.setChartBackgroundColor(Color.WHITE).setPlotContentSize(1).setMarkerSize(Symbol.SIZE * units);
        style.setXAxisLogarithmic(x.log).setXAxisMin(x.at(0)).setXAxisMax(x.at(x.length));
        style.setYAxisLogarithmic(y.log).setYAxisMin(y.at(0)).setYAxisMax(y.at(y.length));
        style.setPlotGridLinesColor(Palette.FAINT).setPlotGridLinesStroke(thin(0.5f));
        style.setAxisTickMarksColor(Palette.INK)
                .setAxisTickMarksStroke(thin(0.5f))
                .setAxisTickMarkLength(2 * units);
        style.setPlotTicksMarksVisible(false).setAxisTicksLineVisible(false).setPlotMargin(0);
        // XChart puts its ticks on the data if these are evenly spaced, and these points are not.
        through("range", Color.WHITE, new double[] {1, 2, 9}, new double[] {1, 2, 9});
        strip("x is zero", 0, 0, x.start(), y.length);
        strip("x is infinite", x.end(), 0, x.length, y.length);
        strip("y is zero", 0, 0, x.length, y.start());
        strip("y is infinite", 0, y.end(), x.length, y.length);
    }

    /** Draws lines across the panel, at some places along the x axis and the y axis. */
    void across(String name, Color colour, float width, double[] xs, double[] ys) {
        double[] endsX = DoubleStream.concat(
                        Arrays.stream(xs).flatMap(at -> DoubleStream.of(at, at, GAP)),
                        Arrays.stream(ys).flatMap(at -> DoubleStream.of(0, x.length, GAP)))
                .toArray();
        double[] endsY = DoubleStream.concat(
                        Arrays.stream(xs).flatMap(at -> DoubleStream.of(0, y.length, GAP)),
                        Arrays.stream(ys).flatMap(at -> DoubleStream.of(at, at, GAP)))
                .toArray();
        if (endsX.length > 0) {
            through(name, colour, endsX, endsY).setLineStyle(thin(width));
        }
    }

    /** Adds marks. Those of one type and style become one series. */
    void add(List<Mark> marks) {
        var alike = new LinkedHashMap<List<?>, List<Mark>>();
        marks.stream()
                .filter(mark -> mark.x().length > 0)
                // Hollow markers keep their place among the filled ones, since the legend follows this order.
                .sorted(Comparator.comparing(mark -> mark.type() == Mark.Form.HOLLOW ? Mark.Form.POINTS : mark.type()))
                .forEach(mark -> alike.computeIfAbsent(List.of(mark.type(), mark.style()), unused -> new ArrayList<>())
                        .add(mark));
        alike.values().forEach(some -> add(some.get(0), join(some, Mark::x), join(some, Mark::y)));
    }

    private static double[] join(List<Mark> marks, Function<Mark, double[]> values) {
        return marks.stream()
                .flatMapToDouble(mark -> DoubleStream.concat(DoubleStream.of(GAP), Arrays.stream(values.apply(mark))))
                .skip(1)
                .toArray();
    }

    private void add(Mark first, double[] xValues, double[] yValues) {
        SeriesStyle style = first.style();
        String name = style.name() + ": " + first.type().name().toLowerCase(Locale.ROOT);
        if (first.type() == Mark.Form.PROFILE) {
            // A curve without a step has no x, and is only its end.
            Arrays.setAll(xValues, i -> i == xValues.length - 1 || Double.isNaN(xValues[i]) ? x.most : xValues[i]);
        }
        double[] xs =
                map(xValues, value -> first.shift() == 0 ? x.coordinate(value) : x.at(x.place(value) + first.shift()));
        double[] ys = map(yValues, y::coordinate);
        Color colour = style.colour();
        switch (first.type()) {
            case SPAN -> {}
            case CELL ->
                rectangle(
                        name,
                        colour,
                        x.edge(xValues[0], -1),
                        y.edge(yValues[0], -1),
                        x.edge(xValues[0], 1),
                        y.edge(yValues[0], 1));
            case BAND ->
                series(name, new Color(colour.getRGB() & 0x1EFFFFFF, true), xs, ys)
                        .setXYSeriesRenderStyle(XYSeriesRenderStyle.PolygonArea);
            case GUIDE -> across(name, colour, 0.7f, places(xValues, x), places(yValues, y));
            case DIAGONAL -> {
                double low = Math.max(x.at(x.start()), y.at(y.start()));
                double[] ends = {low, Math.min(x.at(x.end()), y.at(y.end()))};
                series(name, Palette.INK, ends, ends).setLineStyle(thin(0.7f));
            }
            case RULE, INTERVAL -> series(name, colour, xs, ys).setLineStyle(thin(0.7f));
            case FRONT ->
                series(name, colour, xs, ys)
                        .setXYSeriesRenderStyle(XYSeriesRenderStyle.Step)
                        .setLineStyle(thin(0.7f));
            case LINE ->
                main(name, style, xs, ys).setMarker(style.symbol(false)).setLineStyle(style.stroke(units));
            case STAIRS, PROFILE -> {

                // Otherwise each short segment starts the dash anew. Smoothing leaves upright and level ones straight.
                main(name, style, xs, ys).setSmooth(true).setLineStyle(style.stroke(units));
                markStairs(style, map(xValues, x::place), map(yValues, y::place));
            }
            case DOTS -> main(name, style, xs, ys).setMarker(Symbol.dot(xs.length > 300 ? 0.7 : 1.1));
            case POINTS, HOLLOW -> main(name, style, xs, ys).setMarker(style.symbol(first.type() == Mark.Form.HOLLOW));
        }
    }

    /** Puts a few markers along a curve that only rises and goes right, and one at its end. */
    private void markStairs(SeriesStyle style, double[] xs, double[] ys) {
        int last = xs.length - 1;
        double[] atX = new double[MARKERS_PER_CURVE + 1];
        double[] atY = new double[MARKERS_PER_CURVE + 1];
        // x + y measures the way along the curve. Each style has its own offset.
        double offset = (0.3 + 0.382 * style.slot()) % 1;
        for (int k = 0, i = 0; k < atX.length; k++) {
            double target = xs[0]
                    + ys[0]
                    + (xs[last] + ys[last] - xs[0] - ys[0]) * Math.min(1, (k + offset) / MARKERS_PER_CURVE);
            while (i < last && xs[i] + ys[i] < target) {
                i++;
            }
            boolean level = i > 0 && ys[i] == ys[i - 1];
            atX[k] = level ? target - ys[i] : xs[i];
            atY[k] = level ? ys[i] : target - xs[i];
        }
        through(style.name() + ": markers", style.colour(), atX, atY).setMarker(style.symbol(false));
    }

    private void strip(String name, double left, double bottom, double right, double top) {
        if (left < right && bottom < top) {
            rectangle(name, STRIP, left, bottom, right, top);
        }
    }

    private void rectangle(String name, Color colour, double left, double bottom, double right, double top) {
        through(name, colour, new double[] {left, right, right, left}, new double[] {bottom, bottom, top, top})
                .setXYSeriesRenderStyle(XYSeriesRenderStyle.PolygonArea);
    }

    /** Adds a series that takes its algorithm's name and stands in the legend, unless another does already. */
    private XYSeries main(String otherName, SeriesStyle style, double[] xs, double[] ys) {
        boolean first = chart.getSeries(style.name()) == null;
        XYSeries series = series(first ? style.name() : otherName, style.colour(), xs, ys);
        series.setShowInLegend(first);
        return series;
    }

    /** Adds a series through places in points. */
    private XYSeries through(String name, Color colour, double[] xs, double[] ys) {
        return series(name, colour, map(xs, x::at), map(ys, y::at));
    }

    /** Adds a series that shows nothing yet. XChart refuses a name twice, and users may call two algorithms alike. */
    private XYSeries series(String name, Color colour, double[] xs, double[] ys) {
        String free = name;
        while (free.isEmpty() || chart.getSeries(free) != null) {
            free += " ";
        }
        XYSeries series = chart.addSeries(free, xs, ys);
        series.setMarker(SeriesMarkers.NONE).setMarkerColor(colour).setShowInLegend(false);
        series.setLineStyle(SeriesLines.NONE).setLineColor(colour).setFillColor(colour);
        return series;
    }

    private BasicStroke thin(float points) {
        return new BasicStroke(points * units, BasicStroke.CAP_SQUARE, BasicStroke.JOIN_MITER);
    }

    private static double[] places(double[] values, ChartAxis axis) {
        return Arrays.stream(values)
                .filter(value -> !Double.isNaN(value))
                .map(axis::place)
                .toArray();
    }

    private static double[] map(double[] values, DoubleUnaryOperator each) {
        return Arrays.stream(values).map(each).toArray();
    }
}
