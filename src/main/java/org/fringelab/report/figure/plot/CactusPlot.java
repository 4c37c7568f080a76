package org.fringelab.report.figure.plot;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.List;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;

/** How many queries each algorithm solved within a bound on the metric. */
final class CactusPlot {
    private CactusPlot() {}

    static Plot plot(FigureData data) {
        return data.plot(
                "Queries solved",
                data.measure.title(),
                "",
                "Cactus plot: how many of the n queries each algorithm solved within a given "
                        + data.measure.budget()
                        + " per query. A curve that ends before the upright line left queries unsolved.",
                List.of("panel", data.compared(), "solved", data.measure.column(), "n"),
                data.panels(group -> panel(data, group)));
    }

    private static Panel panel(FigureData data, PanelRows group) {
        var queries = new CommonQueries(data, group.rows());
        var panel = new PanelBuilder(group, Mark.span(0), Mark.guide(Mark.Form.GUIDE, queries.n(), Double.NaN));
        queries.values().forEach((label, values) -> {
            var x = new DoubleArrayList();
            var y = new DoubleArrayList();
            double before = 0;
            for (Stair stair : Stair.of(values)) {
                x.addElements(x.size(), new double[] {before, stair.sum()});
                y.addElements(y.size(), new double[] {stair.value(), stair.value()});
                before = stair.sum();
                panel.row(queries.n(), label, stair.sum(), stair.value(), queries.n());
            }
            if (before == 0) {
                panel.row(queries.n(), label, 0, Double.NaN, queries.n());
            }
            panel.add(Mark.of(Mark.Form.STAIRS, data.style(label), x.toDoubleArray(), y.toDoubleArray()));
        });
        return panel.build(Scale.COUNT, data.scale());
    }
}
