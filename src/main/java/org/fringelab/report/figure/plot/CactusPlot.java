package org.fringelab.report.figure.plot;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.List;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;

/** How many queries each algorithm solved within a bound on the metric. */
final class CactusPlot {
    private CactusPlot() {}

    static Plot plot(FigureData data) {
        return new Plot(
                "Queries solved",
                data.measure.title(),
                "",
                "Cactus plot: how many of the n queries each algorithm solved within a given "
                        + data.measure.budget()
                        + " per query. A curve that ends before the upright line left queries unsolved.",
                List.of("panel", data.compared(), "solved", data.measure.column(), "n"),
                PanelRows.of(data, List.of()).stream()
                        .map(group -> panel(data, group))
                        .toList());
    }

    private static Panel panel(FigureData data, PanelRows group) {
        var queries = new CommonQueries(data, group.rows());
        var marks = new ArrayList<>(List.of(Mark.span(0), Mark.guide(Mark.Type.GUIDE, queries.n(), Double.NaN)));
        var rows = new ArrayList<List<String>>();
        queries.values().forEach((label, values) -> {
            var x = new DoubleArrayList();
            var y = new DoubleArrayList();
            double before = 0;
            for (Stair stair : Stair.of(values)) {
                x.addElements(x.size(), new double[] {before, stair.sum()});
                y.addElements(y.size(), new double[] {stair.value(), stair.value()});
                before = stair.sum();
                rows.add(Cells.row(group.label(), label, stair.sum(), stair.value(), queries.n()));
            }
            if (before == 0) {
                rows.add(Cells.row(group.label(), label, 0, Double.NaN, queries.n()));
            }
            marks.add(Mark.of(Mark.Type.STAIRS, data.style(label), x.toDoubleArray(), y.toDoubleArray()));
        });
        return new Panel(group.heading(List.of(queries.n())), group.domain(), Scale.COUNT, data.scale(), marks, rows);
    }
}
