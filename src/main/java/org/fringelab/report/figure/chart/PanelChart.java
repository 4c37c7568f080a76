package org.fringelab.report.figure.chart;

import com.google.common.collect.Lists;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fringelab.report.canvas.Drawing;
import org.fringelab.report.canvas.Palette;
import org.fringelab.report.canvas.Typeface;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.style.XYStyler;

/**
 * A panel as it is printed. XChart draws the ticks, grid, marks and frame, and the labels are set beside them as text.
 *
 * @param labelWidth where the labels of the y axis wrap; 0 if the panel to the left shows the same ones
 */
record PanelChart(Panel panel, ChartAxis x, ChartAxis y, double labelWidth, Typeface text) {
    /** The distance of the labels from the frame. */
    static final double OFFSET = 4.5;

    /** XChart rounds sizes and log ticks to its own units, so it gets this many to the point. */
    private static final int UNITS = 10;

    private static final int TICK = 2;
    private static final double LONG_TICK = 2.8;

    /** Returns the height of the labels under the frame. */
    double below() {
        return OFFSET
                + text.line()
                        * x.ticks.stream()
                                .mapToInt(tick -> xLabel(tick).size())
                                .max()
                                .orElse(0);
    }

    /** Tells whether an interval runs off the axes. */
    boolean cutsIntervals() {
        return panel.marks.stream()
                .filter(mark -> mark.type() == Mark.Form.INTERVAL)
                .anyMatch(mark -> Arrays.stream(mark.x()).anyMatch(x::cuts)
                        || Arrays.stream(mark.y()).anyMatch(y::cuts));
    }

    /** Paints with the frame's top left corner at the origin. No label reaches further right than the given x. */
    void paint(Graphics2D g, double right) {
        double height = y.length;
        boolean xTicks = x.suitsXChart();
        boolean yTicks = y.suitsXChart();
        XYChart chart = chart(xTicks, yTicks);
        Drawing.paintAt(g, yTicks ? -TICK : 0, 0, inner -> {
            inner.scale(1.0 / UNITS, 1.0 / UNITS);
            chart.paint(inner, chart.getWidth(), chart.getHeight());
        });
        // XChart's ticks run on through the strips, where they mean nothing.
        g.setColor(Color.WHITE);
        g.fill(new Rectangle2D.Double(0, height, x.start(), TICK + 0.5));
        g.fill(new Rectangle2D.Double(x.end(), height, x.length - x.end(), TICK + 0.5));
        g.fill(new Rectangle2D.Double(-TICK - 0.5, 0, TICK + 0.5, height - y.end()));
        g.fill(new Rectangle2D.Double(-TICK - 0.5, height - y.start(), TICK + 0.5, y.start()));
        g.setColor(Palette.INK);
        g.setStroke(new BasicStroke(0.5f));
        for (ChartAxis.Tick tick : x.ticks) {
            if (needsOwnMark(x, tick)) {
                g.draw(new Line2D.Double(tick.place(), height, tick.place(), height + LONG_TICK));
            }
            double half = text.widest(xLabel(tick)) / 2;
            double middle = Math.min(Math.max(tick.place(), labelWidth > 0 ? 0 : half - 1), right - half);
            text.draw(g, xLabel(tick), middle, height + OFFSET - 1, 0.5);
        }
        for (ChartAxis.Tick tick : y.ticks) {
            double at = height - tick.place();
            if (needsOwnMark(y, tick)) {
                g.draw(new Line2D.Double(-LONG_TICK, at, 0, at));
            }
            if (labelWidth > 0) {
                text.drawBeside(g, text.wrap(tick.label(), labelWidth), -OFFSET, at, 1);
            }
        }
        if (panel.marks.stream().allMatch(Mark::isBlank)) {
            text.drawBeside(g, List.of("no results"), OFFSET, height / 2, 0);
        }
        for (Mark cell : panel.marks) {
            if (cell.type() == Mark.Form.CELL) {
                text.drawBeside(g, List.of(cell.text()), x.place(cell.x()[0]), height - y.place(cell.y()[0]), 0.5);
            }
        }
    }

    /** XChart has no ticks for names, and on a log axis it makes the labelled ones no longer than the rest. */
    private static boolean needsOwnMark(ChartAxis axis, ChartAxis.Tick tick) {
        return !axis.suitsXChart() || axis.log || axis.inStrip(tick);
    }

    private XYChart chart(boolean xTicks, boolean yTicks) {
        var chart = new XYChart(
                UNITS * (int) (x.length + (yTicks ? TICK : 0)), UNITS * (int) (y.length + (xTicks ? TICK : 0)));
        var series = new PanelSeries(chart, x, y, UNITS);
        XYStyler style = chart.getStyler();
        style.setChartTitleVisible(false)
                .setLegendVisible(false)
                .setChartPadding(0)
                .setPlotBorderVisible(false);
        style.setAxisTitlesVisible(false)
                .setXAxisTicksVisible(xTicks)
                .setYAxisTicksVisible(yTicks)
                .setAxisTickPadding(0);
        // The labels stay blank. XChart makes no ticks unless those of the two ends differ.
        style.setXAxisTickLabelsFormattingFunction(value -> value > x.at(0) ? " " : "");
        style.setYAxisTickLabelsFormattingFunction(value -> value > y.at(0) ? " " : "");
        // On a log axis XChart would draw a grid line at each of a decade's nine ticks.
        boolean xGrid = xTicks && !x.log;
        boolean yGrid = yTicks && !y.log;
        style.setPlotGridVerticalLinesVisible(xGrid).setXAxisTickMarkSpacingHint(xGrid ? (int) (x.step() * UNITS) : 74);
        style.setPlotGridHorizontalLinesVisible(yGrid)
                .setYAxisTickMarkSpacingHint(yGrid ? (int) (y.step() * UNITS) : 74);
        if (!panel.has(Mark.Form.CELL)) {
            series.across(
                    "grid",
                    Palette.FAINT,
                    0.5f,
                    xGrid ? new double[0] : gridLines(panel.x, x),
                    yGrid ? new double[0] : gridLines(panel.y, y));
        }
        series.add(Lists.transform(panel.marks, mark -> mark.type() == Mark.Form.DOTS ? thinned(mark) : mark));
        // XChart's own border would be a tenth of a point wide.
        series.across(
                "frame", Palette.INK, 0.5f, new double[] {0.25, x.length - 0.25}, new double[] {0.25, y.length - 0.25});
        return chart;
    }

    /** Lines run through labels, and between levels. */
    private static double[] gridLines(Scale scale, ChartAxis axis) {
        double shift = scale.isCategory() ? axis.place(0.5) - axis.place(0) : 0;
        return axis.ticks.stream()
                .mapToDouble(tick -> tick.place() + shift)
                .filter(at -> at > axis.start() && at < axis.end())
                .toArray();
    }

    /** Keeps one dot per square point, which keeps a file small and looks the same. */
    private Mark thinned(Mark dots) {
        var taken = new BitSet();
        var xs = new DoubleArrayList();
        var ys = new DoubleArrayList();
        for (int i = 0; i < dots.x().length; i++) {
            int square = ((int) x.place(dots.x()[i])) * ((int) y.length) + (int) y.place(dots.y()[i]);
            if (!taken.get(square)) {
                taken.set(square);
                xs.add(dots.x()[i]);
                ys.add(dots.y()[i]);
            }
        }
        return Mark.of(dots.type(), dots.style(), xs.toDoubleArray(), ys.toDoubleArray());
    }

    private List<String> xLabel(ChartAxis.Tick tick) {
        return panel.x.isCategory()
                ? text.wrap(tick.label(), x.length / panel.x.levels().size() - 2)
                : List.of(tick.label());
    }
}
