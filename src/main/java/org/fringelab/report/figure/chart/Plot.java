package org.fringelab.report.figure.chart;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.fringelab.report.canvas.Typeface;

/**
 * A figure as numbers and words, before layout.
 *
 * @param partial what a hollow marker or a dagger means, shown if there is one
 * @param columns the header of the CSV file
 * @param notes sentences that stand under the panels
 */
public record Plot(
        String xTitle,
        String yTitle,
        String partial,
        String caption,
        List<String> columns,
        List<Panel> panels,
        List<String> notes) {

    public Plot(
            String xTitle, String yTitle, String partial, String caption, List<String> columns, List<Panel> panels) {
        this(xTitle, yTitle, partial, caption, columns, panels, List.of());
    }

    public Plot titled(String x, String y) {
        return new Plot(x, y, partial, caption, columns, panels, notes);
    }

    public Plot noted(String note) {
        return new Plot(
                xTitle,
                yTitle,
                partial,
                caption,
                columns,
                panels,
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }

    /** Fits a panel's axis to all panels of the same domain. Around a diagonal, both axes get the values of both. */
    ChartAxis axis(Panel panel, boolean horizontal, double length, Typeface text) {
        boolean both = panel.has(Mark.Type.DIAGONAL);
        var values = new DoubleArrayList();
        var intervals = new DoubleArrayList();
        for (Panel other : panels) {
            for (Mark mark : other.domain().equals(panel.domain()) ? other.extents() : List.<Mark>of()) {
                double[] along = both ? ArrayUtils.addAll(mark.x(), mark.y()) : horizontal ? mark.x() : mark.y();
                (mark.type() == Mark.Type.INTERVAL ? intervals : values).addAll(DoubleArrayList.wrap(along));
            }
        }
        return new ChartAxis(
                horizontal ? panel.x() : panel.y(),
                values.toDoubleArray(),
                intervals.toDoubleArray(),
                length,
                horizontal,
                text);
    }
}
