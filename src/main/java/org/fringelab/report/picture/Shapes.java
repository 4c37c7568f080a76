package org.fringelab.report.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.fringelab.report.canvas.Palette;
import org.fringelab.report.canvas.Typeface;

/** The shapes that scenes and the legend share. */
final class Shapes {
    static final Typeface FONT = Typeface.DEFAULT;
    static final Color PATH = new Color(0xB2182B);
    static final Color MEETING = new Color(0xFFE600);

    private Shapes() {}

    /** Draws a path with a white edge, so that it shows on any shade, in greyscale too. */
    static void path(Graphics2D g, List<Point2D> points, double width) {
        stroke(g, polyline(points), Color.WHITE, width + 0.8);
        stroke(g, polyline(points), PATH, width);
    }

    static Shape polyline(List<Point2D> points) {
        var line = new Path2D.Double();
        for (Point2D point : points) {
            if (line.getCurrentPoint() == null) {
                line.moveTo(point.getX(), point.getY());
            }
            line.lineTo(point.getX(), point.getY());
        }
        return line;
    }

    static void start(Graphics2D g, Point2D at, double radius) {
        outlined(g, circle(at, radius), Color.WHITE, 1);
    }

    static void goal(Graphics2D g, Point2D at, double radius) {
        outlined(g, square(at, 0.9 * radius), Color.WHITE, 1);
    }

    /** Marks where the two directions of a search met, with a diamond. */
    static void meeting(Graphics2D g, Point2D at, double radius) {
        var turn = AffineTransform.getRotateInstance(Math.PI / 4, at.getX(), at.getY());
        outlined(g, turn.createTransformedShape(square(at, radius)), MEETING, 0.8);
    }

    /** Returns a point as the player takes it. */
    static List<Float> xy(Point2D point) {
        return List.of((float) point.getX(), (float) point.getY());
    }

    static Shape circle(Point2D at, double radius) {
        return new Ellipse2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
    }

    static Rectangle2D square(Point2D at, double radius) {
        return new Rectangle2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
    }

    static void outlined(Graphics2D g, Shape shape, Color fill, double outline) {
        g.setColor(fill);
        g.fill(shape);
        stroke(g, shape, Palette.INK, outline);
    }

    static void stroke(Graphics2D g, Shape shape, Color colour, double width) {
        g.setColor(colour);
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }
}
