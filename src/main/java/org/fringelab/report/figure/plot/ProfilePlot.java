package org.fringelab.report.figure.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fringelab.analysis.Metric;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.report.figure.chart.SeriesStyle;
import org.fringelab.report.figure.request.FigureKeys;

/** The performance profile: the share of queries that each algorithm solved within a factor of the best. */
final class ProfilePlot {
    private ProfilePlot() {}

    static Plot plot(FigureData data) {
        var factors = new LinkedHashMap<PanelRows, Map<String, double[]>>();
        PanelRows.of(data, List.of()).forEach(group -> factors.put(group, factors(data, group)));
        // All panels share one range, and every curve runs to its end.
        double widest = factors.values().stream()
                .flatMap(panel -> panel.values().stream())
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .reduce(1, Math::max);
        double end = widest == 1 ? 2 : Math.pow(widest, 1.03);
        return new Plot(
                "Factor over the best " + data.measure.budget(),
                "Queries solved (%)",
                "",
                "Performance profile: the share of all n queries that each algorithm solved within a given factor of"
                        + " the best " + data.measure.budget() + " that any of them had on that query. A curve"
                        + " that stays below 100% left queries unsolved.",
                List.of("panel", data.compared(), "factor", "percent", "n"),
                factors.entrySet().stream()
                        .map(each -> panel(data, each.getKey(), each.getValue(), end))
                        .toList());
    }

    private static Panel panel(FigureData data, PanelRows group, Map<String, double[]> factors, double end) {
        int n = factors.values().stream()
                .mapToInt(values -> values.length)
                .max()
                .orElse(0);
        var marks = new ArrayList<>(
                List.of(Mark.of(Mark.Type.SPAN, SeriesStyle.NEUTRAL, new double[] {1, end}, new double[] {0, 100})));
        var rows = new ArrayList<List<String>>();
        factors.forEach((label, values) -> {
            var stairs = new ArrayList<>(Stair.of(values));
            if (stairs.isEmpty() || stairs.get(0).value() > 1) {
                stairs.add(0, new Stair(1, 0));
            }
            stairs.forEach(stair -> rows.add(Cells.row(group.label(), label, stair.value(), stair.percent(n), n)));
            marks.add(Stair.curve(data.style(label), stairs, n, end));
        });
        Scale scale = data.request.find(FigureKeys.SCALE).orElse(Scale.LOG);
        return new Panel(group.heading(List.of(n)), group.domain(), scale, Scale.LINEAR, marks, rows);
    }

    /** Returns each value over the best for its query. As in the tables, a count of zero is taken as 1. */
    private static Map<String, double[]> factors(FigureData data, PanelRows group) {
        var queries = new CommonQueries(data, group.rows());
        Map<String, double[]> values = queries.values();
        if (data.measure.metric() == Metric.TIME) {
            values.forEach((label, times) -> joinBatches(data, group, queries.rows(label), label, times));
        }
        double one = 1 / data.measure.size();
        values.values().forEach(each -> Arrays.setAll(each, i -> each[i] == 0 ? one : each[i]));
        double[] best = IntStream.range(0, queries.n())
                .mapToDouble(i ->
                        values.values().stream().mapToDouble(each -> each[i]).reduce(Double.MAX_VALUE, Math::min))
                .toArray();
        // Rounded, so that equal factors tie whatever the last bits of the times.
        values.values().forEach(each -> Arrays.setAll(each, i -> Math.rint(each[i] / best[i] * 1e9) / 1e9));
        return values;
    }

    /** A time ratio holds only within a batch, so an algorithm's times are scaled by the baseline's in that batch. */
    private static void joinBatches(FigureData data, PanelRows group, int[] rows, String label, double[] times) {
        Map<Integer, FigureData.Pair> paired =
                label.equals(data.baseline) ? Map.of() : data.paired(group.rows(), label);
        for (int i = 0; i < rows.length; i++) {
            FigureData.Pair pair = paired.get(rows[i]);
            if (pair != null) {
                double overall = data.value(data.results.partner(rows[i], data.baseline));
                times[i] = pair.value() * (overall / pair.baseline());
            }
        }
    }
}
