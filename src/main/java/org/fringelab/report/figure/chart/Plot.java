package org.fringelab.report.figure.chart;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.fringelab.report.canvas.Typeface;

/**
 * A figure as numbers and words, before layout.
 *
 * @param name the name of its files, unless the entry gives one
 * @param partial what a hollow marker or a dagger means, shown if there is one
 * @param notes sentences that stand under the panels
 * @param columns the header of the CSV file
 */
public record Plot(
        String name,
        String xTitle,
        String yTitle,
        String partial,
        List<String> notes,
        String caption,
        List<String> columns,
        List<SeriesStyle> legend,
        List<Panel> panels,
        Typeface text) {

    /** Returns the notes, with what a reader needs to know of the marks of these panels. */
    List<String> notes(List<PanelChart> shown) {
        var all = new ArrayList<>(notes);
        List<Mark> marks =
                shown.stream().flatMap(chart -> chart.panel().marks.stream()).toList();
        if (marks.stream()
                .anyMatch(mark -> mark.type() == Mark.Form.HOLLOW || mark.text().endsWith(Mark.PARTIAL))) {
            all.add(partial);
        }
        if (marks.stream().anyMatch(mark -> mark.text().equals("∞"))
                || shown.stream().anyMatch(chart -> chart.x().infinite || chart.y().infinite)) {
            all.add("∞: unsolved.");
        }
        if (shown.stream().anyMatch(PanelChart::cutsIntervals)) {
            all.add("Bars at the edge are cut off.");
        }
        return all;
    }

    /** Fits a panel's axis to all panels of the same domain. Around a diagonal, both axes get the values of both. */
    ChartAxis axis(Panel panel, boolean horizontal, double length) {
        boolean both = panel.has(Mark.Form.DIAGONAL);
        var values = new DoubleArrayList();
        var intervals = new DoubleArrayList();
        for (Panel other : panels) {
            for (Mark mark : other.domain.equals(panel.domain) ? other.extents : List.<Mark>of()) {
                double[] along = both ? ArrayUtils.addAll(mark.x(), mark.y()) : horizontal ? mark.x() : mark.y();
                (mark.type() == Mark.Form.INTERVAL ? intervals : values).addAll(DoubleArrayList.wrap(along));
            }
        }
        return new ChartAxis(
                horizontal ? panel.x : panel.y,
                values.toDoubleArray(),
                intervals.toDoubleArray(),
                length,
                horizontal,
                text);
    }
}
