package org.fringelab.report.figure.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.List;
import org.knowm.xchart.style.markers.Marker;

/** Twelve markers of about equal weight, filled or hollow. XChart's own are too few, and cannot be hollow. */
final class Symbol extends Marker {
    /** The width of a marker in points, for which the shapes are made. */
    static final int SIZE = 4;

    private static final List<Shape> SHAPES = List.of(
            new Ellipse2D.Double(-1.8, -1.8, 3.6, 3.6),
            polygon(4, 45, 2.3),
            polygon(3, 0, 2.5),
            polygon(4, 0, 2.4),
            polygon(3, 180, 2.5),
            polygon(12, 30, 2.5, 2.5, 1.1),
            polygon(10, 0, 2.8, 1.2),
            polygon(12, -15, 2.5, 2.5, 1.1),
            polygon(3, 270, 2.5),
            polygon(3, 90, 2.5),
            polygon(4, 0, 3, 1.3),
            polygon(4, 90, 3, 1.3));

    private final Shape shape;
    private final boolean hollow;
    private final boolean outlined;

    Symbol(int slot, boolean hollow) {
        this(SHAPES.get(slot % SHAPES.size()), hollow, true);
    }

    private Symbol(Shape shape, boolean hollow, boolean outlined) {
        this.shape = shape;
        this.hollow = hollow;
        this.outlined = outlined;
    }

    static Symbol dot(double radius) {
        return new Symbol(new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius), false, false);
    }

    /** Returns corners at equal angles, clockwise from the top, whose distances from the centre take turns. */
    private static Shape polygon(int corners, double degrees, double... radii) {
        var path = new Path2D.Double();
        for (int i = 0; i < corners; i++) {
            double angle = Math.toRadians(degrees + 360.0 * i / corners);
            double x = radii[i % radii.length] * Math.sin(angle);
            double y = -radii[i % radii.length] * Math.cos(angle);
            if (i == 0) {
                path.moveTo(x, y);
            } else {
                path.lineTo(x, y);
            }
        }
        path.closePath();
        return path;
    }

    @Override
    public void paint(Graphics2D g, double x, double y, int size) {
        float units = (float) size / SIZE;
        Shape placed = new AffineTransform(units, 0, 0, units, x, y).createTransformedShape(shape);
        Color colour = g.getColor();
        g.setColor(hollow ? Color.WHITE : colour);
        g.fill(placed);
        g.setColor(colour);
        if (outlined) {
            g.setStroke(new BasicStroke(0.6f * units));
            g.draw(placed);
        }
    }
}
