package org.fringelab.report.figure.chart;

import com.google.common.collect.Lists;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.stream.IntStream;
import org.fringelab.report.canvas.Palette;
import org.fringelab.report.canvas.Typeface;

/**
 * One legend for all panels, in columns above them. XChart's is one row or column that cuts long names short.
 *
 * @param sample the width of the piece of line, or of the marker alone, before each name
 * @param nameWidth where names wrap
 */
record FigureLegend(
        List<SeriesStyle> entries, double width, double sample, int columns, double nameWidth, Typeface text) {
    private static final double GAP = 8;
    private static final double SPACE = 3;
    private static final double MARKER = 6;

    /** Returns the lowest layout that fits the width and breaks no word needlessly. */
    static FigureLegend of(List<SeriesStyle> entries, boolean lines, double width, Typeface text) {
        double sample = lines ? 20 : MARKER;
        double whole = width - sample - SPACE;
        double word = text.widestWord(Lists.transform(entries, SeriesStyle::name));
        var best = new FigureLegend(entries, width, sample, 1, whole, text);
        for (int columns = 2; columns <= entries.size(); columns++) {
            double shared = Math.max(word, (width + GAP) / columns - GAP - sample - SPACE);
            for (double nameWidth : new double[] {whole, shared}) {
                var legend = new FigureLegend(entries, width, sample, columns, nameWidth, text);
                if (legend.left(columns) - GAP <= width && legend.height() < best.height()) {
                    best = legend;
                }
            }
        }
        return best;
    }

    double height() {
        return top(entries.size());
    }

    void paint(Graphics2D g) {
        double margin = (width - left(columns) + GAP) / 2;
        for (int i = 0; i < entries.size(); i++) {
            SeriesStyle style = entries.get(i);
            double x = margin + left(i % columns);
            double top = top(i / columns);
            double middle = top + text.line() / 2;
            g.setColor(style.colour());
            if (sample > MARKER) {
                g.setStroke(style.stroke(1));
                g.draw(new Line2D.Double(x, middle, x + sample, middle));
            }
            style.symbol(false).paint(g, x + sample / 2, middle, Symbol.SIZE);
            g.setColor(Palette.INK);
            text.draw(g, name(entries.get(i)), x + sample + SPACE, top, 0);
        }
    }

    private List<String> name(SeriesStyle entry) {
        return text.wrap(entry.name(), nameWidth);
    }

    private double left(int column) {
        return IntStream.range(0, column)
                .mapToDouble(before -> IntStream.iterate(before, i -> i < entries.size(), i -> i + columns)
                                .mapToDouble(i -> text.widest(name(entries.get(i))))
                                .max()
                                .orElse(0)
                        + sample
                        + SPACE
                        + GAP)
                .sum();
    }

    private double top(int row) {
        return Lists.partition(entries, columns).stream()
                .limit(row)
                .mapToDouble(line ->
                        line.stream().mapToInt(entry -> name(entry).size()).reduce(1, Math::max) * text.line())
                .sum();
    }
}
