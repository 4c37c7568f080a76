package org.fringelab.report.figure.plot;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Slice;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.report.figure.request.FigureKeys;

/** The ratio of each algorithm to the baseline, with its interval, in a row for each set. */
final class RatioPlot {
    /** The distance between the markers of one row, in points. */
    private static final double PITCH = 5.5;

    /** The tallest panel, in points. More rows go on in another. */
    private static final double TALLEST = 390;

    private RatioPlot() {}

    static Plot plot(FigureData data) {
        List<String> rivals = data.rivals();
        Dimension dimension = data.request.dimension(FigureKeys.Y).orElse(Dimension.SET);
        // Where each setting has one set, a panel for each would hold one row, so the settings become the rows.
        boolean bySetting = data.request.dimension(FigureKeys.Y).isEmpty()
                && data.request.facets().isEmpty()
                && data.rows.bySetting().size() > 1
                && data.rows.bySetting().values().stream()
                        .allMatch(rows -> dimension.split(data.results, rows).size() == 1);
        var panels = new ArrayList<Panel>();
        if (bySetting) {
            List<PlotRow> rows = PanelRows.of(data, List.of()).stream()
                    .map(group -> new PlotRow(group.title(), group.label(), group.rows()))
                    .toList();
            panels.addAll(panels(data, new PanelRows("", "", "", data.rows), rows, rivals));
        } else {
            for (PanelRows group : PanelRows.of(data, List.of(dimension))) {
                List<PlotRow> rows = dimension.split(data.results, group.rows()).entrySet().stream()
                        .map(part -> new PlotRow(data.level(dimension, part.getKey()), part.getKey(), part.getValue()))
                        .toList();
                panels.addAll(panels(data, group, rows, rivals));
            }
        }
        String title = Estimate.ratioTitle(data);
        return data.plot(
                title,
                dimension.equals(Dimension.SET) ? "" : dimension.title(),
                Estimate.LEFT_OUT,
                title + ". " + Estimate.markerRule(data),
                PanelBuilder.cells(
                        "panel", bySetting ? "setting" : dimension.name(), data.compared(), Estimate.columns(data)),
                panels);
    }

    private record PlotRow(String name, String cell, Slice rows) {}

    private static List<Panel> panels(FigureData data, PanelRows group, List<PlotRow> rows, List<String> rivals) {
        double room = rivals.size() * PITCH + 6;
        return Lists.partition(rows, Math.max(1, (int)
                        (TALLEST / Math.max(room, 2 * data.request.typeface().line() + 3))))
                .stream()
                .map(some -> panel(data, group, some, rivals, room))
                .toList();
    }

    private static Panel panel(FigureData data, PanelRows group, List<PlotRow> rows, List<String> rivals, double room) {
        // With one row and many markers, it is easier to read their names beside them than in a legend.
        boolean named = rivals.size() > 3
                && data.request.along().isEmpty()
                && rows.size() == 1
                && rows.get(0).rows.size() == data.rows.size();
        var panel = new PanelBuilder(
                named ? group.titled(rows.get(0).name, true) : group,
                Mark.guide(Mark.Form.GUIDE, 1, Double.NaN),
                Mark.span(0.9, 1.1));
        for (int i = 0; i < rows.size(); i++) {
            PlotRow row = rows.get(i);
            for (String label :
                    rivals.stream().filter(row.rows.algorithms()::contains).toList()) {
                Estimate ratio = Estimate.ratio(data, row.rows, label);
                int place = rivals.indexOf(label);
                double y = named ? place : i + (place - (rivals.size() - 1) / 2.0) * PITCH / room;
                if (ratio.isDrawn()) {
                    panel.add(Mark.segment(Mark.Form.INTERVAL, data.style(label), ratio.low(), y, ratio.high(), y));
                    panel.add(Mark.point(data.style(label), ratio.value(), y, ratio.isPartial()));
                } else {
                    panel.add(Mark.of(Mark.Form.POINTS, data.style(label), new double[0], new double[0]));
                }
                panel.row(ratio.n(), row.cell, label, ratio.cells());
            }
        }
        return panel.build(
                data.scale(),
                named
                        ? Scale.of(Lists.transform(rivals, data::name), 12)
                        : Scale.of(Lists.transform(rows, PlotRow::name), room));
    }
}
