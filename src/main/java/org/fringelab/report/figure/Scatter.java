package org.fringelab.report.figure;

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
final class Scatter {
    private Scatter() {}

    static Plot plot(Selection selection) {
        List<String> rivals = selection.rivals();
        String baseline = selection.name(selection.baseline);
        String rival = rivals.size() == 1 ? selection.name(rivals.get(0)) : "each algorithm";
        var panels = new ArrayList<Panel>();
        List<PanelRows> groups = PanelRows.of(selection, List.of());
        for (PanelRows group : groups) {
            for (String label : rivals) {
                if (group.rows().of(label).size() > 0) {
                    panels.add(panel(
                            selection,
                            rivals.size() == 1 ? group : group.titled(selection.name(label), groups.size() > 1),
                            label));
                }
            }
        }
        String title = selection.measure.title();
        return new Plot(
                baseline + ": " + StringUtils.uncapitalize(title),
                rivals.size() == 1 ? rival + ": " + StringUtils.uncapitalize(title) : title,
                "",
                StringUtils.capitalize(selection.measure.noun()) + " of " + rival + " against " + baseline
                        + ", a dot for each of the n queries. Above the diagonal, " + baseline
                        + " needs less. A query that one of them did not solve lies on the far border of its axis.",
                List.of(
                        "panel",
                        "algorithm",
                        "query",
                        "baseline_" + selection.measure.column(),
                        selection.measure.column()),
                panels);
    }

    private static Panel panel(Selection selection, PanelRows group, String label) {
        Map<Integer, Selection.Pair> paired = selection.paired(group.rows(), label);
        var x = new DoubleArrayList();
        var y = new DoubleArrayList();
        var rows = new ArrayList<List<String>>();
        for (int row : group.rows().of(label).rows()) {
            int other = selection.results.partner(row, selection.baseline);
            if (other < 0) {
                continue;
            }
            var pair = paired.getOrDefault(row, new Selection.Pair(selection.value(other), selection.value(row)));
            if (!Double.isNaN(pair.baseline()) && !Double.isNaN(pair.value())) {
                x.add(pair.baseline());
                y.add(pair.value());
                rows.add(Csv.row(
                        group.label(),
                        label,
                        selection.results.text(row, Column.QUERY),
                        pair.baseline(),
                        pair.value()));
            }
        }
        List<Mark> marks = List.of(
                Mark.guide(Mark.Type.DIAGONAL, Double.NaN, Double.NaN),
                Mark.of(Mark.Type.DOTS, selection.style(label), x.toDoubleArray(), y.toDoubleArray()));
        return new Panel(
                group.heading(List.of(x.size())), group.domain(), selection.scale(), selection.scale(), marks, rows);
    }
}
