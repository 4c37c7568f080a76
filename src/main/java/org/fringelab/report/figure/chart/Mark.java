package org.fringelab.report.figure.chart;

import java.awt.Color;

/**
 * Something drawn through points, given in the units of the axes. NaN breaks a line.
 *
 * @param text what a {@link Form#CELL} says
 * @param shift how many points to the right it is printed, so that the intervals of several algorithms stay apart
 */
@SuppressWarnings("ArrayRecordComponent") // Marks hold up to millions of points, and are never compared.
public record Mark(Form type, SeriesStyle style, double[] x, double[] y, String text, double shift) {
    /** Ends the text of a cell that rests on only some of its queries. */
    public static final String PARTIAL = "†";

    /** In the order of painting, from the back. */
    public enum Form {
        /** Nothing, but the axes take its points in. */
        SPAN,
        /** A cell of a heat map, around one point. */
        CELL,
        /** A translucent polygon. */
        BAND,
        /** A reference line through one value of x or y, across the panel. */
        GUIDE,
        /** A thin solid line: a whisker or the outline of a box. */
        RULE,
        /** Thin steps through a Pareto front, since nothing is known to lie between two algorithms. */
        FRONT,
        /** A thin solid line that may be cut off, so that one wide interval does not flatten a figure. */
        INTERVAL,
        /** The algorithm's markers, joined by a line with its dash. */
        LINE,
        /** Rising steps with the algorithm's dash, and a few of its markers. */
        STAIRS,
        /** Stairs that run on to the end of the x axis. */
        PROFILE,
        /** A cloud of small dots. */
        DOTS,
        /** The line x = y, where both axes have the same range. */
        DIAGONAL,
        /** The algorithm's markers. */
        POINTS,
        /** The algorithm's markers, hollow. */
        HOLLOW;

        /** Tells whether a reader needs the legend to know whose mark it is. */
        boolean needsLegend() {
            return this == LINE || this == STAIRS || this == PROFILE || this == HOLLOW || this == POINTS;
        }
    }

    public static Mark of(Form type, SeriesStyle style, double[] x, double[] y) {
        return new Mark(type, style, x, y, "", 0);
    }

    public static Mark point(SeriesStyle style, double x, double y, boolean hollow) {
        return of(hollow ? Form.HOLLOW : Form.POINTS, style, new double[] {x}, new double[] {y});
    }

    public static Mark segment(Form type, SeriesStyle style, double x1, double y1, double x2, double y2) {
        return of(type, style, new double[] {x1, x2}, new double[] {y1, y2});
    }

    /** Returns a reference line. Its axis grows to take the value in; the other coordinate is NaN. */
    public static Mark guide(Form type, double x, double y) {
        return of(type, SeriesStyle.NEUTRAL, new double[] {x}, new double[] {y});
    }

    /** Returns a mark that only widens the x axis. */
    public static Mark span(double... x) {
        return of(Form.SPAN, SeriesStyle.NEUTRAL, x, new double[0]);
    }

    /** Returns a mark that only makes the y axis run from 0 to 100. */
    public static Mark percent() {
        return of(Form.SPAN, SeriesStyle.NEUTRAL, new double[0], new double[] {0, 100});
    }

    public static Mark cell(int column, int row, Color colour, String text) {
        var style = new SeriesStyle("row " + row + ", column " + column, 0, colour);
        return new Mark(Form.CELL, style, new double[] {column}, new double[] {row}, text, 0);
    }

    public Mark shifted(double points) {
        return new Mark(type, style, x, y, text, points);
    }

    /** Tells whether the mark shows no result. */
    boolean isBlank() {
        return x.length == 0 || type == Form.SPAN || type == Form.GUIDE || type == Form.DIAGONAL;
    }
}
