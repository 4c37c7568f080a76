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
final class EditableChart {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 520;
    private static final int UNITS = 2;
    private static final int PADDING = 26;

    /** XChart looks for ever for ticks with shorter labels than one that is longer than this. */
    private static final int LONGEST_LABEL = 20;

    private EditableChart() {}

    /** Returns a new chart of one of a plot's panels. */
    static XYChart of(Plot plot, Panel panel) {
        Typeface text = plot.text();
        ChartAxis x = plot.axis(panel, true, 0.75 * WIDTH / UNITS);
        ChartAxis y = plot.axis(panel, false, 0.75 * HEIGHT / UNITS);
        var chart = new XYChart(WIDTH, HEIGHT);
        new PanelSeries(chart, x, y, UNITS).add(Lists.transform(panel.marks, mark -> mark.shifted(0)));
        chart.setTitle(panel.heading());
        String notes = String.join("  ", plot.notes(List.of(new PanelChart(panel, x, y, 0, text))));
        chart.addAnnotation(new AnnotationText(notes + " ", WIDTH / 2.0, PADDING / 2.0, true));
        chart.setXAxisTitle(plot.xTitle());
        chart.setYAxisTitle(plot.yTitle());
        Font font = text.at(text.size() * UNITS * 0.9).font();
        XYStyler style = chart.getStyler();
        style.setChartTitleFont(font).setLegendFont(font).setAnnotationTextFont(font);
        style.setAxisTitleFont(font)
                .setAxisTickLabelsFont(font)
                .setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);
        style.setPlotBorderColor(Palette.INK).setLegendBorderColor(Color.WHITE).setLegendSeriesLineLength(20 * UNITS);
        style.setLegendVisible(panel.unnamed().findAny().isPresent()).setChartPadding(PADDING);
        // XChart has no ticks for a narrow log axis, which differs little from a linear one.
        style.setXAxisLogarithmic(x.factor() > 3).setYAxisLogarithmic(y.factor() > 3);
        style.setXAxisLogarithmicDecadeOnly(false)
                .setXAxisTickLabelsFormattingFunction(
                        value -> panel.x.isCategory() ? level(panel.x, value) : number(x, value));
        style.setYAxisLogarithmicDecadeOnly(false)
                .setYAxisTickLabelsFormattingFunction(
                        value -> panel.y.isCategory() ? level(panel.y, -value) : number(y, value));
        if (panel.x.isCategory()) {
            style.setXAxisTickMarkSpacingHint(
                            Math.min(HEIGHT / 2, WIDTH / 2 / panel.x.levels().size()))
                    .setPlotGridVerticalLinesVisible(false);
        }
        if (panel.y.isCategory()) {
            style.setYAxisTickMarkSpacingHint(HEIGHT * 2 / 3 / (panel.y.levels().size() + 1))
                    .setPlotGridHorizontalLinesVisible(false);
        }
        for (Mark mark : panel.marks) {
            if (mark.type() == Mark.Form.CELL) {
                chart.addAnnotation(new AnnotationText(mark.text(), mark.x()[0], -mark.y()[0], false));
            }
        }
        x.ticks.stream()
                .filter(x::inStrip)
                .forEach(tick -> chart.addAnnotation(
                        new AnnotationText(tick.label(), x.at(tick.place()), y.at(y.length / 2), false)));
        y.ticks.stream()
                .filter(y::inStrip)
                .forEach(tick -> chart.addAnnotation(
                        new AnnotationText(tick.label(), x.at(x.length / 2), y.at(tick.place()), false)));
        return chart;
    }

    /** Leaves a strip's ticks blank, and most of a wide log axis's, of which XChart labels all or only the decades. */
    private static String number(ChartAxis axis, double value) {
        double range = axis.factor();
        BigDecimal number = BigDecimal.valueOf(value).round(new MathContext(10)).stripTrailingZeros();
        boolean wanted = range < 5
                || List.of(1, 2, 5)
                        .subList(0, range < 300 ? 3 : 1)
                        .contains(number.unscaledValue().intValue());
        if (axis.infinite && value > axis.at(axis.end())) {
            return " ";
        }
        if (!wanted || (axis.start() > 0 && value < axis.at(axis.start()))) {
            return "";
        }
        return ChartAxis.spell(number, axis.log && (value >= 1e4 || value < 1e-3));
    }

    /** Names a whole number's level. XChart makes no ticks unless the labels of the two ends differ. */
    private static String level(Scale scale, double value) {
        return value == Math.rint(value) && value >= 0 && value < scale.levels().size()
                ? StringUtils.abbreviate(scale.levels().get((int) value), "…", LONGEST_LABEL)
                : value < 0 ? "" : " ";
    }
}
