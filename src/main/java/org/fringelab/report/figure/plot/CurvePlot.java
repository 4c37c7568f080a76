package org.fringelab.report.figure.plot;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.report.figure.chart.SeriesStyle;
import org.fringelab.results.Column;

/** A metric against the cost of the optimal path: medians and quartiles, in bins that all algorithms share. */
record CurvePlot(FigureData data) {
    private static final int MOST_BINS = 10;

    Plot plot() {
        PanelRows.of(data).forEach(this::panel);
        return data.plot(
                "Optimal path cost",
                data.measure.title(),
                Estimate.SOME_UNSOLVED,
                "Median " + data.measure.noun()
                        + " against the cost of the optimal path, with bands from the lower"
                        + " to the upper quartile. The n queries are sorted by cost into bins of about equal size. "
                        + Estimate.MEDIAN_RULE,
                List.of(data.compared(), "median_cost", "least_cost", "most_cost", Estimate.columns(data)));
    }

    /** Returns a query's optimal cost, from a reference or else from an optimal algorithm's path; or NaN. */
    static double cost(Results results, int row) {
        double cost = results.optimum(row);
        for (String label : Double.isNaN(cost) ? results.algorithms() : List.<String>of()) {
            int other = results.partner(row, label);
            if (other >= 0 && results.outcome(other) == Outcome.SOLVED && !(results.number(other, Column.BOUND) > 1)) {
                return results.number(other, Column.COST);
            }
        }
        return cost;
    }

    private void panel(PanelRows group) {
        var queries = new CommonQueries(data, group.rows());
        double[] costs = Arrays.stream(queries.cases)
                .mapToDouble(row -> cost(data.results, row))
                .toArray();
        List<int[]> bins = bins(costs);
        int n = bins.stream().mapToInt(bin -> bin.length).sum();
        if (n < costs.length) {
            data.remark("Queries with no path, or whose optimal cost is not known, are left out; the latter tend"
                    + " to be the hardest.");
        }
        double[] x = bins.stream()
                .mapToDouble(bin -> Estimate.median(pick(costs, bin)).value())
                .toArray();
        Panel panel = data.panel(group, Scale.LINEAR, data.scale());
        panel.add(Mark.span(0));
        queries.values().forEach((label, values) -> {
            List<Estimate> medians =
                    bins.stream().map(bin -> Estimate.median(pick(values, bin))).toList();
            panel.add(Estimate.trace(data.style(label), x, medians));
            panel.add(band(data.style(label), x, medians));
            for (int i = 0; i < x.length; i++) {
                int[] bin = bins.get(i);
                panel.row(
                        n,
                        label,
                        x[i],
                        costs[bin[0]],
                        costs[bin[bin.length - 1]],
                        medians.get(i).cells());
            }
        });
    }

    /** Sorts the queries with a cost into bins of about equal size. Queries of equal cost share a bin. */
    private static List<int[]> bins(double[] costs) {
        int[] order = IntStream.range(0, costs.length)
                .filter(i -> Double.isFinite(costs[i]))
                .toArray();
        IntArrays.mergeSort(order, (a, b) -> Double.compare(costs[a], costs[b]));
        int count = (int) Math.min(MOST_BINS, Math.ceil(Math.pow(order.length, 0.4)));
        var bins = new ArrayList<int[]>();
        for (int bin = 1, from = 0; from < order.length; bin++) {
            int to = Math.max(from + 1, (int) ((long) order.length * bin / count));
            while (to < order.length && costs[order[to]] == costs[order[to - 1]]) {
                to++;
            }
            bins.add(Arrays.copyOfRange(order, from, to));
            from = to;
            bin = Math.max(bin, (int) ((long) to * count / order.length));
        }
        return bins;
    }

    /** Returns the band between the quartiles, or a bar if there is one bin. */
    private static Mark band(SeriesStyle style, double[] x, List<Estimate> medians) {
        int[] around = IntStream.range(0, 2 * x.length)
                .map(i -> Math.min(i, 2 * x.length - 1 - i))
                .toArray();
        double[] y = IntStream.range(0, around.length)
                .mapToDouble(i -> i < x.length
                        ? medians.get(around[i]).low()
                        : medians.get(around[i]).high())
                .toArray();
        return Mark.of(x.length == 1 ? Mark.Form.RULE : Mark.Form.BAND, style, pick(x, around), y);
    }

    private static double[] pick(double[] values, int[] places) {
        return Arrays.stream(places).mapToDouble(i -> values[i]).toArray();
    }
}
