package org.fringelab.report.figure.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;

/** The performance profile: the share of queries that each algorithm solved within a factor of the best. */
record ProfilePlot(FigureData data) {

    Plot plot() {
        for (PanelRows group : PanelRows.of(data)) {
            Panel panel = data.panel(group, data.scale(), Scale.LINEAR);
            panel.add(Mark.percent());
            factors(group).forEach((label, values) -> {
                int n = values.length;
                var stairs = new ArrayList<>(Stair.of(values));
                if (stairs.isEmpty() || stairs.get(0).value() > 1) {
                    stairs.add(0, new Stair(1, 0));
                }
                stairs.forEach(stair -> panel.row(n, label, stair.value(), stair.percent(n), n));
                panel.add(Stair.profile(data.style(label), stairs, n));
            });
        }
        return data.plot(
                "Factor over the best " + data.measure.budget(),
                "Queries solved (%)",
                "",
                "Performance profile: the share of all n queries that each algorithm solved within a given factor of"
                        + " the best " + data.measure.budget() + " that any of them had on that query. A curve"
                        + " that stays below 100% left queries unsolved.",
                List.of(data.compared(), "factor", "percent", "n"));
    }

    /** Returns each value over the best for its query. As in the tables, a count of zero is taken as 1. */
    private Map<String, double[]> factors(PanelRows group) {
        var queries = new CommonQueries(data, group.rows());
        Map<String, double[]> values = queries.values();
        if (data.measure.metric().isTime()) {
            values.forEach((label, times) -> joinBatches(group, queries.rows(label), label, times));
        }
        double one = 1 / data.measure.size();
        values.values().forEach(each -> Arrays.setAll(each, i -> each[i] == 0 ? one : each[i]));
        double[] best = IntStream.range(0, queries.cases.length)
                .mapToDouble(i ->
                        values.values().stream().mapToDouble(each -> each[i]).reduce(Double.MAX_VALUE, Math::min))
                .toArray();
        // Rounded, so that equal factors tie whatever the last bits of the times.
        values.values().forEach(each -> Arrays.setAll(each, i -> Math.rint(each[i] / best[i] * 1e9) / 1e9));
        return values;
    }

    /** A time ratio holds only within a batch, so an algorithm's times are scaled by the baseline's in that batch. */
    private void joinBatches(PanelRows group, int[] rows, String label, double[] times) {
        Map<Integer, FigureData.PairedValues> paired =
                label.equals(data.baseline) ? Map.of() : data.paired(group.rows(), label);
        for (int i = 0; i < rows.length; i++) {
            FigureData.PairedValues pair = paired.get(rows[i]);
            if (pair != null) {
                double overall = data.value(data.results.partner(rows[i], data.baseline));
                times[i] = pair.value() * (overall / pair.baseline());
            }
        }
    }
}
