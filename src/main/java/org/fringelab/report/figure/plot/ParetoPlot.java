package org.fringelab.report.figure.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.stat.StatUtils;
import org.fringelab.analysis.Outcome;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.SeriesStyle;
import org.fringelab.report.figure.request.FigureKeys;

/** One metric against another, with a marker for each algorithm and the Pareto front through them. */
final class ParetoPlot {
    /** An algorithm's means, which are infinite if it solved no more than half of the queries. */
    private record Point(String label, double x, double y, int unsolved) {
        boolean beats(Point other) {
            return x <= other.x && y <= other.y && (x < other.x || y < other.y);
        }
    }

    private final FigureData data;
    private final Measure across;
    private final Measure up;

    ParetoPlot(FigureData data) {
        this.data = data;
        across = data.measures.get(0);
        up = data.measure;
    }

    Plot plot() {
        if (across.metric().equals(up.metric())) {
            throw data.request.error(FigureKeys.X, "a pareto figure needs different metrics as 'x' and 'y'");
        }
        PanelRows.of(data).forEach(this::panel);
        return data.plot(
                across.title(),
                up.title(),
                "Hollow: solved fewer, so not on the front.",
                StringUtils.capitalize(up.noun()) + " against " + across.noun()
                        + ": geometric means over the n queries that all solved, but for any that solved no more than"
                        + " half and so stand at ∞. The line is the Pareto front of those that solved the most.",
                List.of(data.compared(), across.column(), up.column(), "n", "unsolved", "on_front"));
    }

    private void panel(PanelRows group) {
        var queries = new CommonQueries(data, group.rows());
        var rowsOf = new LinkedHashMap<String, int[]>();
        queries.algorithms.forEach(label -> rowsOf.put(label, queries.rows(label)));
        List<int[]> placed = rowsOf.values().stream()
                .filter(rows -> 2 * unsolved(rows) < rows.length)
                .toList();
        int[] common = IntStream.range(0, queries.cases.length)
                .filter(query -> placed.stream().allMatch(rows -> data.results.outcome(rows[query]) == Outcome.SOLVED))
                .toArray();
        var points = new ArrayList<Point>();
        rowsOf.forEach((label, rows) -> points.add(
                placed.contains(rows) || rows.length == 0
                        ? new Point(label, mean(across, rows, common), mean(up, rows, common), unsolved(rows))
                        : new Point(label, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, unsolved(rows))));
        int fewest = points.stream().mapToInt(Point::unsolved).min().orElse(0);
        List<Point> front = front(points.stream()
                .filter(point -> point.unsolved == fewest && Double.isFinite(point.x + point.y))
                .toList());
        Panel panel = data.panel(group, data.scale(across), data.scale(up));
        panel.add(Mark.of(
                Mark.Form.FRONT,
                SeriesStyle.NEUTRAL.named("Pareto"),
                front.stream().mapToDouble(Point::x).toArray(),
                front.stream().mapToDouble(Point::y).toArray()));
        for (Point point : points) {
            if (!Double.isNaN(point.x + point.y)) {
                panel.add(Mark.point(data.style(point.label), point.x, point.y, point.unsolved > fewest));
            }
            panel.row(
                    common.length, point.label, point.x, point.y, common.length, point.unsolved, front.contains(point));
        }
    }

    private int unsolved(int[] rows) {
        return (int) Arrays.stream(rows)
                .filter(row -> !data.results.outcome(row).answered())
                .count();
    }

    /** As in the tables, a count of zero is taken as 1. The mean is rounded so that equal work ties. */
    private double mean(Measure measure, int[] rows, int[] queries) {
        double mean = StatUtils.geometricMean(Arrays.stream(queries)
                .mapToDouble(query -> measure.metric().positive(data.results.value(rows[query], measure.metric())))
                .filter(value -> value > 0)
                .toArray());
        return Panel.rounded(mean / measure.size());
    }

    /** Returns the points that no other beats, from left to right. */
    private static List<Point> front(List<Point> points) {
        return points.stream()
                .filter(point -> points.stream().noneMatch(other -> other.beats(point)))
                .sorted(Comparator.comparingDouble(Point::x))
                .toList();
    }
}
