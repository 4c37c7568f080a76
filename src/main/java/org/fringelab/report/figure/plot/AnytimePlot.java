package org.fringelab.report.figure.plot;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.analysis.Improvement;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.report.figure.chart.SeriesStyle;
import org.fringelab.report.figure.request.FigureKeys;

/** The anytime profile: how many queries have a path, and how good those paths are, after some time or expansions. */
final class AnytimePlot {
    /** One algorithm's steps under one setting. */
    private record Profile(String label, List<Stair> coverage, List<Stair> quality) {}

    private record Group(PanelRows rows, int n, List<Profile> profiles) {}

    private final FigureData data;
    private final Results results;

    private AnytimePlot(FigureData data) {
        this.data = data;
        results = data.results;
    }

    static Plot plot(FigureData data) {
        if (!data.measure.metric().isTime() && data.measure.metric() != Metric.EXPANDED) {
            throw data.request.error(FigureKeys.METRIC, "an anytime figure runs over 'time' or 'expanded'");
        }
        return new AnytimePlot(data).plot();
    }

    private Plot plot() {
        List<Group> groups =
                PanelRows.of(data, List.of()).stream().map(this::group).toList();
        var panels = new ArrayList<Panel>();
        for (Group group : groups) {
            // The panels of a domain share one range, and every curve runs to its end.
            DoubleSummaryStatistics range = groups.stream()
                    .filter(other -> other.rows.domain().equals(group.rows.domain()))
                    .flatMap(other -> other.profiles.stream())
                    .flatMap(profile -> profile.quality.stream())
                    .mapToDouble(Stair::value)
                    .summaryStatistics();
            double end = range.getCount() == 0 ? 1 : range.getMax() * 1.1;
            panels.add(panel(group, "coverage", Profile::coverage, end, groups.size() > 1));
            panels.add(panel(group, "quality", Profile::quality, end, groups.size() > 1));
        }
        return new Plot(
                data.measure.title(),
                "Per cent",
                "",
                "Anytime profile: what each search has found within a given " + data.measure.budget()
                        + ". Coverage is the share of the n queries that have a path. Quality is the mean over all n of"
                        + " the optimal cost divided by that of the best path so far, with 0 for no path.",
                List.of("panel", data.compared(), "measure", data.measure.column(), "percent", "n"),
                panels);
    }

    private Group group(PanelRows group) {
        var queries = new CommonQueries(data, group.rows());
        int[] cases =
                Arrays.stream(queries.cases()).filter(row -> !hasNoPath(row)).toArray();
        if (cases.length < queries.n()) {
            data.remark("Queries that have no path are left out.");
        }
        double[] best = Arrays.stream(cases).mapToDouble(this::bestCost).toArray();
        return new Group(
                group,
                cases.length,
                queries.algorithms().stream()
                        .map(label -> profile(label, cases, best))
                        .toList());
    }

    private boolean hasNoPath(int row) {
        return partners(row).anyMatch(other -> results.outcome(other) == Outcome.UNREACHABLE)
                && partners(row).allMatch(other -> results.solutions(other).isEmpty());
    }

    /** Returns a query's optimal cost, or where that is not known the least that any search found. */
    private double bestCost(int row) {
        double optimum = CurvePlot.cost(results, row);
        if (!Double.isNaN(optimum)) {
            return optimum;
        }
        OptionalDouble found = partners(row)
                .mapToObj(results::solutions)
                .flatMap(List::stream)
                .mapToDouble(Improvement::cost)
                .min();
        found.ifPresent(unused -> data.remark("Where the optimum is not known, the best path found stands for it."));
        return found.orElse(Double.NaN);
    }

    private IntStream partners(int row) {
        return results.algorithms().stream()
                .mapToInt(label -> results.partner(row, label))
                .filter(other -> other >= 0);
    }

    private Profile profile(String label, int[] cases, double[] best) {
        double[] firsts = new double[cases.length];
        var moments = new DoubleArrayList();
        var gains = new DoubleArrayList();
        for (int query = 0; query < cases.length; query++) {
            List<Improvement> paths = results.solutions(results.partner(cases[query], label));
            firsts[query] = paths.isEmpty() ? Double.POSITIVE_INFINITY : moment(paths.get(0));
            double before = 0;
            for (Improvement path : paths) {
                double quality = path.cost() <= best[query] ? 1 : best[query] / path.cost();
                moments.add(moment(path));
                gains.add(quality - before);
                before = quality;
            }
        }
        return new Profile(
                label, Stair.of(firsts), Stair.of(moments.toDoubleArray(), gains.toDoubleArray(), cases.length));
    }

    private double moment(Improvement path) {
        return (data.measure.metric().isTime() ? path.nanos() : path.expanded()) / data.measure.size();
    }

    private Panel panel(
            Group group, String measure, Function<Profile, List<Stair>> steps, double end, boolean withSetting) {
        var marks = new ArrayList<>(
                List.of(Mark.of(Mark.Type.SPAN, SeriesStyle.NEUTRAL, new double[] {end}, new double[] {0, 100})));
        var rows = new ArrayList<List<String>>();
        for (Profile profile : group.profiles) {
            var stairs = new ArrayList<>(steps.apply(profile));
            for (Stair stair : stairs.isEmpty() ? List.of(new Stair(Double.NaN, 0)) : stairs) {
                rows.add(Cells.row(
                        group.rows.label(), profile.label, measure, stair.value(), stair.percent(group.n), group.n));
            }
            stairs.add(0, new Stair(stairs.isEmpty() ? end : stairs.get(0).value(), 0));
            marks.add(Stair.curve(data.style(profile.label), stairs, group.n, end));
        }
        String heading =
                group.rows.titled(StringUtils.capitalize(measure), withSetting).heading(List.of(group.n));
        return new Panel(heading, group.rows.domain(), data.scale(), Scale.LINEAR, marks, rows);
    }
}
