package org.fringelab.report.figure.plot;

import java.util.List;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;

/** How many queries each algorithm solved within a bound on the metric. */
record CactusPlot(FigureData data) {

    Plot plot() {
        for (PanelRows group : PanelRows.of(data)) {
            var queries = new CommonQueries(data, group.rows());
            int n = queries.cases.length;
            Panel panel = data.panel(group, Scale.COUNT, data.scale());
            panel.add(Mark.span(0), Mark.guide(Mark.Form.GUIDE, n, Double.NaN));
            queries.values().forEach((label, values) -> {
                List<Stair> stairs = Stair.of(values);
                stairs.forEach(stair -> panel.row(n, label, stair.sum(), stair.value(), n));
                if (stairs.isEmpty()) {
                    panel.row(n, label, 0, Double.NaN, n);
                }
                panel.add(Stair.cactus(data.style(label), stairs));
            });
        }
        return data.plot(
                "Queries solved",
                data.measure.title(),
                "",
                "Cactus plot: how many of the n queries each algorithm solved within a given "
                        + data.measure.budget()
                        + " per query. A curve that ends before the upright line left queries unsolved.",
                List.of(data.compared(), "solved", data.measure.column(), "n"));
    }
}
