package org.fringelab.report.figure.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fringelab.io.Numbers;

/** One pair of axes, which collects what is drawn on it and the same numbers for the figure's CSV file. */
public final class Panel {
    /** Panels of one domain share the ranges of their axes. */
    final String domain;

    final Scale x;
    final Scale y;
    final List<Mark> marks = new ArrayList<>();
    final List<List<String>> rows = new ArrayList<>();

    /** For each mark, the few points that decide the axes, since a layout fits them many times. */
    final List<Mark> extents = new ArrayList<>();

    private final String title;
    private final String label;
    private final Optional<String> caveat;
    private final IntSummaryStatistics counts = new IntSummaryStatistics();

    /** Starts an empty panel, with a title above it. Each of its rows begins with the label, and ends with any caveat. */
    public Panel(String title, String label, Optional<String> caveat, String domain, Scale x, Scale y) {
        this.title = title;
        this.label = label;
        this.caveat = caveat;
        this.domain = domain;
        this.x = x;
        this.y = y;
    }

    public void add(Mark... more) {
        for (Mark mark : more) {
            marks.add(mark);
            extents.add(Mark.of(mark.type(), mark.style(), extent(mark.x()), extent(mark.y())));
        }
    }

    /** Adds a row of the CSV file, whose numbers rest on n queries. */
    public void row(int n, Object... cells) {
        rows.add(cells(label, Arrays.asList(cells), caveat.stream().toList()));
        if (n > 0) {
            counts.accept(n);
        }
    }

    /** Spells a row of cells, with lists spliced in. */
    public static List<String> cells(Object... cells) {
        return Arrays.stream(cells)
                .flatMap(cell -> cell instanceof Collection<?> many
                        ? cells(many.toArray()).stream()
                        : Stream.of(cell instanceof Double number ? Numbers.cell(rounded(number)) : cell.toString()))
                .toList();
    }

    /** Drops the digits that are only the noise of arithmetic. */
    public static double rounded(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).round(new MathContext(10)).doubleValue()
                : number;
    }

    /** Returns the title with n, or the range of n. */
    String heading() {
        String n = "n\u00a0=\u00a0" + (counts.getMin() < counts.getMax() ? Numbers.whole(counts.getMin()) + "–" : "")
                + Numbers.whole(Math.max(0, counts.getMax()));
        return title.isEmpty() ? n : title + " (" + n + ")";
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

    boolean has(Mark.Form... types) {
        return marks.stream().map(Mark::type).anyMatch(List.of(types)::contains);
    }
}
