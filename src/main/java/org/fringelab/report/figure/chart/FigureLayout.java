package org.fringelab.report.figure.chart;

import com.google.common.collect.Lists;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.report.canvas.Drawing;
import org.fringelab.report.canvas.Palette;
import org.fringelab.report.canvas.Typeface;
import org.knowm.xchart.XYChart;

/** Lays a plot out at its true size: the legend, a grid of panels, the axes' titles and the notes, none overlapping. */
public final class FigureLayout {
    /** The tallest figure that leaves room for a caption on a page of nine inches. */
    public static final double TALLEST = 7.2 * 72;

    private static final double EDGE = 1;
    private static final double GUTTER = 9;
    private static final double LEAST_WIDTH = 95;
    private static final double LEAST_HEIGHT = 40;

    /** A legend of more lines would dwarf a panel in one column. */
    private static final double TALLEST_LEGEND = 5.5;

    private final Plot plot;
    private final Typeface text;
    private final List<Panel> panels;
    private final double width;
    private final int columns;
    private final FigureLegend legend;
    private final List<PanelChart> frames = new ArrayList<>();
    private final double[] lefts;
    private final List<String> yTitle;
    private final List<String> xTitle;
    private final List<String> notes;
    private final double frameWidth;
    private final double titleLeft;

    /** Lays out some of a plot's panels, each taller than it would be by the stretch. */
    private FigureLayout(Plot plot, List<Panel> panels, double width, int columns, double stretch) {
        text = plot.text();
        this.plot = plot;
        this.panels = panels;
        this.width = width;
        this.columns = columns;
        boolean lines =
                panels.stream().anyMatch(panel -> panel.has(Mark.Form.LINE, Mark.Form.STAIRS, Mark.Form.PROFILE));
        legend = FigureLegend.of(plot.legend(), lines, width - 2 * EDGE, text);
        boolean square = panels.get(0).has(Mark.Form.DIAGONAL);
        double labelWidth = Math.min(130, width * 0.36);
        double usual = square
                ? Math.min(170, (width - 5.5 * text.size()) / columns - GUTTER)
                : Math.max(104, Math.min(plot.panels().size() == 1 && width > 400 ? 180 : 130, width / columns * 0.62));
        List<ChartAxis> ys = IntStream.range(0, panels.size())
                .mapToObj(i -> plot.axis(panels.get(i), false, frameHeight(i / columns, usual, labelWidth, stretch)))
                .toList();
        yTitle = text.wrap(plot.yTitle(), Math.max(90, ys.get(0).length * rows() + 2 * text.line()));

        double[] margins = margins(ys, labelWidth);
        double left = EDGE + (yTitle.isEmpty() ? 0 : yTitle.size() * text.line() + 2);
        double free = width - left - Arrays.stream(margins).sum() - (columns - 1) * GUTTER - 3;
        double share = Math.max(LEAST_HEIGHT, Math.floor(free / columns));
        frameWidth = square ? Math.min(ys.get(0).length, share) : share;
        lefts = new double[columns];
        titleLeft = EDGE + (free - columns * frameWidth) / 2;
        left += titleLeft - EDGE;
        for (int column = 0; column < columns; column++) {
            lefts[column] = left + margins[column];
            left = lefts[column] + frameWidth + GUTTER;
        }
        for (int i = 0; i < panels.size(); i++) {
            Panel panel = panels.get(i);
            frames.add(new PanelChart(
                    panel, plot.axis(panel, true, frameWidth), ys.get(i), isLabelled(ys, i) ? labelWidth : 0, text));
        }
        xTitle = text.wrap(plot.xTitle(), right() - lefts[0]);
        notes = notes();
    }

    /** Lays a plot out on as many pages as it needs. Sizes are in points, and whatever is 0 is chosen to suit. */
    public static List<FigureLayout> of(Plot plot, double askedWidth, double height, int mostColumns) {
        List<Panel> all = plot.panels();
        double width = askedWidth;
        if (width == 0) {
            var column = new FigureLayout(plot, all.subList(0, 1), Drawing.COLUMN, 1, 0);
            boolean narrow = all.size() == 1
                    && column.isRoomy()
                    && column.legend.height() < TALLEST_LEGEND * plot.text().line();
            width = narrow ? Drawing.COLUMN : Drawing.PAGE;
        }
        int wanted = mostColumns > 0 ? mostColumns : all.size() == 4 || all.size() == 8 ? 4 : 3;
        int columns = Math.min(all.size(), wanted);
        while (columns > 1 && !new FigureLayout(plot, all, width, columns, 0).isRoomy()) {
            columns = columns == 4 && mostColumns == 0 ? 2 : columns - 1;
        }
        var pages = new ArrayList<FigureLayout>();
        for (int from = 0; from < all.size(); ) {
            int to = Math.min(all.size(), from + columns);
            while (to < all.size()
                    && new FigureLayout(plot, all.subList(from, to + 1), width, columns, 0).height() <= TALLEST) {
                to++;
            }
            var page = new FigureLayout(plot, all.subList(from, to), width, columns, 0);
            double stretch = height == 0 ? 0 : (height - page.height()) / page.rows();
            pages.add(new FigureLayout(plot, page.panels, width, columns, stretch));
            from = to;
        }
        return pages;
    }

    public Plot plot() {
        return plot;
    }

    /** Returns a panel as a new chart for a user to restyle. */
    public XYChart chart(int panel) {
        return EditableChart.of(plot, panels.get(panel));
    }

    /** Returns the header and this page's rows of the CSV file. */
    public List<List<String>> numbers() {
        return Stream.concat(Stream.of(plot.columns()), panels.stream().flatMap(panel -> panel.rows.stream()))
                .toList();
    }

    public Drawing drawing() {
        return new Drawing(width, height(), this::paint);
    }

    /** A y axis needs no labels if its neighbour on the left has the same. */
    private boolean isLabelled(List<ChartAxis> ys, int i) {
        return i % columns == 0 || !ys.get(i).ticks.equals(ys.get(i - 1).ticks);
    }

    /** Returns the room that each column needs on its left for the labels of its y axes. */
    private double[] margins(List<ChartAxis> ys, double labelWidth) {
        double[] margins = new double[columns];
        for (int i = 0; i < ys.size(); i++) {
            for (ChartAxis.Tick tick : isLabelled(ys, i) ? ys.get(i).ticks : List.<ChartAxis.Tick>of()) {
                double needed = PanelChart.OFFSET + text.widest(text.wrap(tick.label(), labelWidth));
                margins[i % columns] = Math.max(margins[i % columns], needed);
            }
        }
        return margins;
    }

    private boolean isRoomy() {
        return panels.stream()
                .map(panel -> panel.x)
                .allMatch(x -> frameWidth
                        >= (x.isCategory()
                                ? x.levels().size() * Math.max(x.room(), text.widestWord(x.levels()) + 3)
                                : LEAST_WIDTH));
    }

    /** Returns the height of a row's frames: the usual one, or what their levels need. */
    private double frameHeight(int row, double usual, double labelWidth, double stretch) {
        double height = 0;
        for (Panel panel : Lists.partition(panels, columns).get(row)) {
            Scale y = panel.y;
            // Labels are centred on their levels, so a tall one may borrow from short neighbours.
            int[] tall = y.levels().stream()
                    .mapToInt(level -> text.wrap(level, labelWidth).size())
                    .toArray();
            double lines = IntStream.range(0, tall.length)
                    .mapToDouble(i -> i == 0 || i == tall.length - 1
                            ? tall[i]
                            : (tall[i] + Math.max(tall[i - 1], tall[i + 1])) / 2.0)
                    .max()
                    .orElse(0);
            double least = y.isCategory() ? y.levels().size() * lines * text.line() : LEAST_HEIGHT;
            double natural = y.isCategory() ? y.levels().size() * Math.max(y.room(), lines * text.line() + 3) : usual;
            height = Math.max(height, Math.max(least, natural + stretch));
        }
        return Math.floor(height);
    }

    private List<String> notes() {
        List<String> notes = plot.notes(frames);
        String all = String.join("  ", notes);
        return (text.width(all) <= width - 2 * EDGE ? List.of(all) : notes)
                .stream()
                        .flatMap(note -> text.wrap(note, width - 2 * EDGE).stream())
                        .toList();
    }

    private int rows() {
        return (panels.size() + columns - 1) / columns;
    }

    private double right() {
        return lefts[Math.min(columns, panels.size()) - 1] + frameWidth;
    }

    private List<PanelChart> row(int row) {
        return Lists.partition(frames, columns).get(row);
    }

    private List<String> heading(PanelChart frame) {
        return text.wrap(frame.panel().heading(), columns == 1 ? width - 2 * EDGE : frameWidth + 4);
    }

    /** Returns the top of a row's frames. */
    private double top(int row) {
        int lines =
                row(row).stream().mapToInt(frame -> heading(frame).size()).max().orElse(0);
        double above = row == 0 ? EDGE + legend.height() + (legend.height() > 0 ? 3 : 0) : bottom(row - 1) + 3;
        return above + lines * text.line() + 1.5;
    }

    /** Returns the bottom of the labels under a row's frames. */
    private double bottom(int row) {
        return top(row)
                + row(row).stream()
                        .mapToDouble(frame -> frame.y().length + frame.below())
                        .max()
                        .orElse(0);
    }

    private double height() {
        return bottom(rows() - 1) + (xTitle.size() + notes.size()) * text.line() + (notes.isEmpty() ? 0 : 2) + EDGE;
    }

    private void paint(Graphics2D g) {
        Drawing.paintAt(g, EDGE, EDGE, legend::paint);
        for (int i = 0; i < frames.size(); i++) {
            PanelChart frame = frames.get(i);
            double left = lefts[i % columns];
            double top = top(i / columns);
            List<String> heading = heading(frame);
            text.draw(
                    g,
                    heading,
                    Math.min(left + frameWidth / 2, width - EDGE - text.widest(heading) / 2),
                    top - 1.5 - heading.size() * text.line(),
                    0.5);
            Drawing.paintAt(
                    g, left, top, inner -> frame.paint(inner, Math.min(width - 0.5 - left, frameWidth + GUTTER / 2)));
        }
        g.setColor(Palette.INK);
        double bottom = bottom(rows() - 1);
        double centre = (lefts[0] + right()) / 2;
        text.draw(g, xTitle, centre, bottom, 0.5);
        text.draw(
                g,
                notes,
                Math.min(centre, width - EDGE - text.widest(notes) / 2),
                bottom + xTitle.size() * text.line() + 2,
                0.5);
        double middle =
                (top(0) + top(rows() - 1) + frames.get(frames.size() - 1).y().length) / 2;
        Drawing.paintAt(g, titleLeft, Math.max(middle, text.widest(yTitle) / 2 + EDGE), inner -> {
            inner.rotate(-Math.PI / 2);
            text.draw(inner, yTitle, 0, 0, 0.5);
        });
    }
}
