package org.fringelab.report.figure.chart;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * One pair of axes with what is drawn on it.
 *
 * @param heading what the panel shows and the n that it rests on
 * @param domain panels of one domain share the ranges of their axes
 * @param rows the plotted numbers, as rows of the figure's CSV file
 * @param extents for each mark, the few points that decide the axes, since a layout fits them many times
 */
public record Panel(
        String heading,
        String domain,
        Scale x,
        Scale y,
        List<Mark> marks,
        List<List<String>> rows,
        List<Mark> extents) {

    public Panel(String heading, String domain, Scale x, Scale y, List<Mark> marks, List<List<String>> rows) {
        this(
                heading,
                domain,
                x,
                y,
                marks,
                rows,
                marks.stream()
                        .map(mark -> Mark.of(mark.type(), mark.style(), extent(mark.x()), extent(mark.y())))
                        .toList());
    }

    /** Returns the least value, the least positive, the greatest finite and the greatest. */
    private static double[] extent(double[] values) {
        if (values.length <= 4) {
            return values;
        }
        double[] all =
                Arrays.stream(values).filter(value -> !Double.isNaN(value)).toArray();
        return new double[] {
            Arrays.stream(all).min().orElse(Double.NaN),
            Arrays.stream(all).filter(value -> value > 0).min().orElse(Double.NaN),
            Arrays.stream(all).filter(Double::isFinite).max().orElse(Double.NaN),
            Arrays.stream(all).max().orElse(Double.NaN)
        };
    }

    /** Returns the styles that a legend must name: none if the panel's rows name them all. */
    public Stream<SeriesStyle> unnamed() {
        List<SeriesStyle> styles = marks.stream()
                .filter(mark -> mark.type().needsLegend())
                .map(Mark::style)
                .toList();
        return styles.stream().map(SeriesStyle::name).allMatch(y.levels()::contains) ? Stream.empty() : styles.stream();
    }

    boolean has(Mark.Form type) {
        return marks.stream().anyMatch(mark -> mark.type() == type);
    }
}
