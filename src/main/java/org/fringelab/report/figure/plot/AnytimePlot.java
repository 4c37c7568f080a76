package org.fringelab.report.figure.plot;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.fringelab.analysis.Improvement;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.report.figure.request.FigureKeys;

/** The anytime profile: how many queries have a path, and how good those paths are, after some time or expansions. */
record AnytimePlot(FigureData data) {
    Plot plot() {
        if (!data.measure.metric().isTime() && !data.measure.metric().equals(Metric.EXPANDED)) {
            throw data.request.error(FigureKeys.METRIC, "an anytime figure runs over 'time' or 'expanded'");
        }
        List<PanelRows> groups = PanelRows.of(data);
        groups.forEach(group -> panels(group, groups.size() > 1));
        return data.plot(
                data.measure.title(),
                "Per cent",
                "",
                "Anytime profile: what each search has found within a given " + data.measure.budget()
                        + ". Coverage is the share of the n queries that have a path. Quality is the mean over all n of"
                        + " the optimal cost divided by that of the best path so far, with 0 for no path.",
                List.of(data.compared(), "measure", data.measure.column(), "percent", "n"));
    }

    private void panels(PanelRows group, boolean withSetting) {
        var queries = new CommonQueries(data, group.rows());
        int[] cases =
                Arrays.stream(queries.cases).filter(row -> !hasNoPath(row)).toArray();
        if (cases.length < queries.cases.length) {
            data.remark("Queries that have no path are left out.");
        }
        double[] best = Arrays.stream(cases).mapToDouble(this::bestCost).toArray();
        Panel coverage = data.panel(group.titled("Coverage", withSetting), data.scale(), Scale.LINEAR);
        Panel quality = data.panel(group.titled("Quality", withSetting), data.scale(), Scale.LINEAR);
        List.of(coverage, quality).forEach(panel -> panel.add(Mark.percent()));
        queries.algorithms.forEach(label -> profile(label, cases, best, coverage, quality));
    }

    private boolean hasNoPath(int row) {
        return partners(row).anyMatch(other -> data.results.outcome(other) == Outcome.UNREACHABLE)
                && partners(row).allMatch(other -> data.results.solutions(other).isEmpty());
    }

    /** Returns a query's optimal cost, or where that is not known the least that any search found. */
    private double bestCost(int row) {
        double optimum = CurvePlot.cost(data.results, row);
        if (!Double.isNaN(optimum)) {
            return optimum;
        }
        OptionalDouble found = partners(row)
                .mapToObj(data.results::solutions)
                .flatMap(List::stream)
                .mapToDouble(Improvement::cost)
                .min();
        found.ifPresent(unused -> data.remark("Where the optimum is not known, the best path found stands for it."));
        return found.orElse(Double.NaN);
    }

    private IntStream partners(int row) {
        return data.results.algorithms().stream()
                .mapToInt(label -> data.results.partner(row, label))
                .filter(other -> other >= 0);
    }

    private void profile(String label, int[] cases, double[] best, Panel coverage, Panel quality) {
        double[] firsts = new double[cases.length];
        var moments = new DoubleArrayList();
        var gains = new DoubleArrayList();
        for (int query = 0; query < cases.length; query++) {
            List<Improvement> paths = data.results.solutions(data.results.partner(cases[query], label));
            firsts[query] = paths.isEmpty() ? Double.POSITIVE_INFINITY : moment(paths.get(0));
            double before = 0;
            for (Improvement path : paths) {
                double share = path.cost() <= best[query] ? 1 : best[query] / path.cost();
                moments.add(moment(path));
                gains.add(share - before);
                before = share;
            }
        }
        int n = cases.length;
        add(coverage, "coverage", label, Stair.of(firsts), n);
        add(quality, "quality", label, Stair.of(moments.toDoubleArray(), gains.toDoubleArray(), n), n);
    }

    private double moment(Improvement path) {
        return (data.measure.metric().isTime() ? path.nanos() : path.expanded()) / data.measure.size();
    }

    private void add(Panel panel, String measure, String label, List<Stair> steps, int n) {
        var stairs = new ArrayList<>(steps.isEmpty() ? List.of(new Stair(Double.NaN, 0)) : steps);
        stairs.forEach(stair -> panel.row(n, label, measure, stair.value(), stair.percent(n), n));
        stairs.add(0, new Stair(stairs.get(0).value(), 0));
        panel.add(Stair.profile(data.style(label), stairs, n));
    }
}
