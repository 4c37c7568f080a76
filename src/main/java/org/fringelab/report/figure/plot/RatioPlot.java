package org.fringelab.report.figure.plot;

import com.google.common.collect.Lists;
import java.util.List;
import org.fringelab.analysis.Dimension;
import org.fringelab.report.figure.chart.Mark;
import org.fringelab.report.figure.chart.Panel;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.chart.Scale;
import org.fringelab.report.figure.request.FigureKeys;

/** The ratio of each algorithm to the baseline, with its interval, in a row for each set. */
record RatioPlot(FigureData data) {
    /** The distance between the markers of one row, in points. */
    private static final double PITCH = 5.5;

    /** The tallest panel, in points. More rows go on in another. */
    private static final double TALLEST = 390;

    Plot plot() {
        List<String> rivals = data.rivals();
        Dimension dimension = data.request.dimension(FigureKeys.Y).orElse(Dimension.SET);
        // Where each setting has one set, a panel for each would hold one row, so the settings become the rows.
        boolean bySetting = data.request.dimension(FigureKeys.Y).isEmpty()
                && data.request.facets().isEmpty()
                && data.rows.bySetting().size() > 1
                && data.rows.bySetting().values().stream()
                        .allMatch(rows -> dimension.split(data.results, rows).size() == 1);
        if (bySetting) {
            panels(new PanelRows("", "", "", data.rows), PanelRows.of(data), rivals);
        } else {
            for (PanelRows group : PanelRows.of(data, dimension)) {
                List<PanelRows> rows = dimension.split(data.results, group.rows()).entrySet().stream()
                        .map(part ->
                                new PanelRows(data.level(dimension, part.getKey()), part.getKey(), "", part.getValue()))
                        .toList();
                panels(group, rows, rivals);
            }
        }
        String title = Estimate.ratioTitle(data);
        return data.plot(
                title,
                dimension.equals(Dimension.SET) ? "" : dimension.title(),
                Estimate.LEFT_OUT,
                title + ". " + Estimate.markerRule(data),
                List.of(bySetting ? "setting" : dimension.name(), data.compared(), Estimate.columns(data)));
    }

    private void panels(PanelRows group, List<PanelRows> rows, List<String> rivals) {
        double room = rivals.size() * PITCH + 6;
        int most = (int) (TALLEST / Math.max(room, 2 * data.request.typeface().line() + 3));
        Lists.partition(rows, Math.max(1, most)).forEach(some -> panel(group, some, rivals, room));
    }

    private void panel(PanelRows group, List<PanelRows> rows, List<String> rivals, double room) {
        // With one row and many markers, it is easier to read their names beside them than in a legend.
        boolean named = rivals.size() > 3
                && data.request.along().isEmpty()
                && rows.size() == 1
                && rows.get(0).rows().size() == data.rows.size();
        Panel panel = named
                ? data.panel(
                        group.titled(rows.get(0).title(), true),
                        data.scale(),
                        data.levels(data.results.compared(), rivals, 12))
                : data.panel(group, data.scale(), Scale.of(Lists.transform(rows, PanelRows::title), room));
        panel.add(Mark.guide(Mark.Form.GUIDE, 1, Double.NaN), Mark.span(0.9, 1.1));
        for (int i = 0; i < rows.size(); i++) {
            PanelRows row = rows.get(i);
            for (String label : row.among(rivals)) {
                Estimate ratio = Estimate.ratio(data, row.rows(), label);
                int place = rivals.indexOf(label);
                double y = named ? place : i + (place - (rivals.size() - 1) / 2.0) * PITCH / room;
                if (ratio.isDrawn()) {
                    panel.add(Mark.segment(Mark.Form.INTERVAL, data.style(label), ratio.low(), y, ratio.high(), y));
                    panel.add(Mark.point(data.style(label), ratio.value(), y, ratio.isPartial()));
                } else {
                    panel.add(Mark.of(Mark.Form.POINTS, data.style(label), new double[0], new double[0]));
                }
                panel.row(ratio.n(), row.label(), label, ratio.cells());
            }
        }
    }
}
