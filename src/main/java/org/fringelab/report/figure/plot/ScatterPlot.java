package org.fringelab.report.figure.plot;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.results.Column;

/** Two algorithms against each other, a dot per query, with the unsolved on the border. */
record ScatterPlot(FigureData data) {

    Plot plot() {
        List<String> rivals = data.rivals();
        String baseline = data.name(data.baseline);
        String rival = rivals.size() == 1 ? data.name(rivals.get(0)) : "each " + data.compared();
        List<PanelRows> groups = PanelRows.of(data);
        for (PanelRows group : groups) {
            for (String label : group.among(rivals)) {
                panel(rivals.size() == 1 ? group : group.titled(data.name(label), groups.size() > 1), label);
            }
        }
        String title = data.measure.title();
        return data.plot(
                baseline + ": " + StringUtils.uncapitalize(title),
                rivals.size() == 1 ? rival + ": " + StringUtils.uncapitalize(title) : title,
                "",
                StringUtils.capitalize(data.measure.noun()) + " of " + rival + " against " + baseline
                        + ", a dot for each of the n queries. Above the diagonal, " + baseline
                        + " needs less. A query that one of them did not solve lies on the far border of its axis.",
                List.of(data.compared(), "query", "baseline_" + data.measure.column(), data.measure.column()));
    }

    private void panel(PanelRows group, String label) {
        Map<Integer, FigureData.PairedValues> paired = data.paired(group.rows(), label);
        var x = new DoubleArrayList();
        var y = new DoubleArrayList();
        var queries = new ArrayList<String>();
        for (int row : group.rows().of(label).rows()) {
            int other = data.results.partner(row, data.baseline);
            if (other < 0) {
                continue;
            }
            var pair = paired.getOrDefault(row, new FigureData.PairedValues(data.value(other), data.value(row)));
            if (!Double.isNaN(pair.baseline()) && !Double.isNaN(pair.value())) {
                x.add(pair.baseline());
                y.add(pair.value());
                queries.add(data.results.text(row, Column.QUERY));
            }
        }
        Panel panel = data.panel(group, data.scale(), data.scale());
        panel.add(Mark.guide(Mark.Form.DIAGONAL, Double.NaN, Double.NaN));
        panel.add(Mark.of(Mark.Form.DOTS, data.style(label), x.toDoubleArray(), y.toDoubleArray()));
        for (int i = 0; i < x.size(); i++) {
            panel.row(x.size(), label, queries.get(i), x.getDouble(i), y.getDouble(i));
        }
    }
}
