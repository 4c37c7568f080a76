package org.fringelab.report.figure.plot;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.report.figure.chart.SeriesStyle;

/** Box plots, built from lines: XChart's own end their whiskers at the fence, and drop a box of one value. */
record BoxPlot(FigureData data) {
    private static final double HALF = 0.3;

    Plot plot() {
        PanelRows.of(data).forEach(this::panel);
        return data.plot(
                data.measure.title(),
                "",
                Estimate.SOME_UNSOLVED,
                "Box plots of " + data.measure.noun()
                        + " over the n queries. A marker is the median and a box spans"
                        + " the quartiles. Whiskers end at the farthest solved query within 1.5 box lengths, as drawn,"
                        + " and dots lie beyond. An unsolved query counts as infinitely hard.",
                List.of(data.compared(), Estimate.columns(data), "lower_whisker", "upper_whisker", "outliers"));
    }

    private void panel(PanelRows group) {
        var queries = new CommonQueries(data, group.rows());
        Panel panel = data.panel(group, data.scale(), data.levels(data.results.compared(), queries.algorithms, 14));
        queries.values().forEach((label, values) -> {
            Estimate box = Estimate.median(values);
            DoublePredicate inside = withinFences(box, data.scale());
            double[] solved = Arrays.stream(values).filter(Double::isFinite).toArray();
            DoubleSummaryStatistics reach = Arrays.stream(solved).filter(inside).summaryStatistics();
            double low = Math.min(box.low(), reach.getMin());
            double high = Math.max(box.high(), reach.getMax());
            double[] outliers = Arrays.stream(values)
                    .filter(value -> value < low || value > high)
                    .toArray();
            if (box.n() > 0) {
                draw(panel, data.style(label), queries.algorithms.indexOf(label), box, low, high, outliers);
            }
            long finite = Arrays.stream(outliers).filter(Double::isFinite).count();
            panel.row(box.n(), label, box.cells(), low, high, finite);
        });
    }

    /** A box that reaches the unsolved, or zero on a log scale, has no length, so all values count as inside. */
    private static DoublePredicate withinFences(Estimate box, Scale scale) {
        DoubleUnaryOperator drawn = scale.equals(Scale.LOG) ? Math::log : value -> value;
        double low = drawn.applyAsDouble(box.low());
        double high = drawn.applyAsDouble(box.high());
        double reach = 1.5 * (high - low);
        return value -> !Double.isFinite(reach)
                || (drawn.applyAsDouble(value) >= low - reach && drawn.applyAsDouble(value) <= high + reach);
    }

    private static void draw(
            Panel panel, SeriesStyle style, double y, Estimate box, double low, double high, double[] outliers) {
        double[] cornersX = {box.low(), box.high(), box.high(), box.low(), box.low()};
        double[] cornersY = {y - HALF, y - HALF, y + HALF, y + HALF, y - HALF};
        double[] level = new double[outliers.length];
        Arrays.fill(level, y);
        panel.add(
                Mark.of(Mark.Form.BAND, style, cornersX, cornersY),
                Mark.of(Mark.Form.RULE, style, cornersX, cornersY),
                Mark.segment(Mark.Form.RULE, style, box.value(), y - HALF, box.value(), y + HALF),
                Mark.segment(Mark.Form.RULE, style, low, y, box.low(), y),
                Mark.segment(Mark.Form.RULE, style, box.high(), y, high, y),
                Mark.segment(Mark.Form.RULE, style, low, y - HALF / 2, low, y + HALF / 2),
                Mark.segment(Mark.Form.RULE, style, high, y - HALF / 2, high, y + HALF / 2),
                Mark.of(Mark.Form.DOTS, style, outliers, level),
                Mark.point(style, box.value(), y, box.isPartial()));
    }
}
