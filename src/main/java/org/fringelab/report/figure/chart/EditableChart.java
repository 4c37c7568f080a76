package org.fringelab.report.figure.chart;

import com.google.common.collect.Lists;
import java.awt.Color;
import java.awt.Font;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.report.canvas.Palette;
import org.fringelab.report.canvas.Typeface;
import org.knowm.xchart.AnnotationText;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.XYStyler;

/** A panel as an ordinary XChart chart, with XChart's own title, labels and legend, for a user to restyle. */
public final class EditableChart {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 520;
    private static final int UNITS = 2;

    /** XChart looks for ever for ticks with shorter labels than one that is longer than this. */
    private static final int LONGEST_LABEL = 20;

    private EditableChart() {}

    /** Returns a new chart of one of a plot's panels. */
    public static XYChart of(Plot plot, Panel panel) {
        Typeface text = plot.text();
        ChartAxis x = plot.axis(panel, true, 0.75 * WIDTH / UNITS);
        ChartAxis y = plot.axis(panel, false, 0.75 * HEIGHT / UNITS);
        var chart = new XYChart(WIDTH, HEIGHT);
        new PanelSeries(chart, x, y, UNITS).add(Lists.transform(panel.marks(), mark -> mark.shifted(0)));
        chart.setTitle(String.join(" ", panel.heading(), String.join(" ", plot.notes()))
                .strip());
        chart.setXAxisTitle(plot.xTitle());
        chart.setYAxisTitle(plot.yTitle());
        Font font = text.at(text.size() * UNITS * 0.9).font();
        XYStyler style = chart.getStyler();
        style.setChartTitleFont(font).setLegendFont(font).setAnnotationTextFont(font);
        style.setAxisTitleFont(font)
                .setAxisTickLabelsFont(font)
                .setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);
        style.setPlotBorderColor(Palette.INK).setLegendBorderColor(Color.WHITE).setLegendSeriesLineLength(20 * UNITS);
        style.setLegendVisible(
                panel.marks().stream().anyMatch(mark -> mark.type().needsLegend()));
        if (x.isLog()) {
            style.setXAxisLogarithmicDecadeOnly(false)
                    .setXAxisTickLabelsFormattingFunction(value -> logLabel(x, value));
        }
        if (y.isLog()) {
            style.setYAxisLogarithmicDecadeOnly(false)
                    .setYAxisTickLabelsFormattingFunction(value -> logLabel(y, value));
        }
        if (panel.x().isCategory()) {
            style.setXAxisTickLabelsFormattingFunction(value -> level(panel.x(), value));
            style.setXAxisTickMarkSpacingHint(
                            Math.min(HEIGHT / 2, WIDTH / 2 / panel.x().levels().size()))
                    .setPlotGridVerticalLinesVisible(false);
        }
        if (panel.y().isCategory()) {
            style.setYAxisTickLabelsFormattingFunction(value -> level(panel.y(), -value));
            style.setYAxisTickMarkSpacingHint(
                            HEIGHT * 3 / 4 / (panel.y().levels().size() + 1))
                    .setPlotGridHorizontalLinesVisible(false);
        }
        for (Mark mark : panel.marks()) {
            if (mark.type() == Mark.Type.CELL) {
                chart.addAnnotation(new AnnotationText(mark.text(), mark.x()[0], -mark.y()[0], false));
            }
        }
        x.ticks().stream()
                .filter(x::inStrip)
                .forEach(tick -> chart.addAnnotation(
                        new AnnotationText(tick.label(), x.at(tick.place()), y.at(y.length() / 2), false)));
        y.ticks().stream()
                .filter(y::inStrip)
                .forEach(tick -> chart.addAnnotation(
                        new AnnotationText(tick.label(), x.at(x.length() / 2), y.at(tick.place()), false)));
        return chart;
    }

    /** XChart labels either every tick of a log axis or only the decades, which may be one. */
    private static String logLabel(ChartAxis axis, double value) {
        double range = axis.at(axis.length()) / axis.at(0);
        BigDecimal number = BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros();
        boolean wanted = range < 5
                || List.of(1, 2, 5)
                        .subList(0, range < 300 ? 3 : 1)
                        .contains(number.unscaledValue().intValue());
        return !wanted ? "" : ChartAxis.spell(number, value >= 1e4 || value < 1e-3);
    }

    /** Names a whole number's level. XChart makes no ticks unless the labels of the two ends differ. */
    private static String level(Scale scale, double value) {
        return value == Math.rint(value) && value >= 0 && value < scale.levels().size()
                ? StringUtils.abbreviate(scale.levels().get((int) value), "…", LONGEST_LABEL)
                : value < 0 ? "" : " ";
    }
}
