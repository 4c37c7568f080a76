package org.fringelab.report.picture;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.fringelab.report.canvas.Palette;

/**
 * Cells that fill a frame. Their places run along the rows from the top left.
 *
 * @param background the RGB of a place that no search has touched
 */
record Raster(int columns, int rows, Rectangle2D frame, IntUnaryOperator background) {
    /** Cells are enlarged to about this many pixels a side, because PDF viewers blur a small image. */
    private static final int PIXELS = 1200;

    Point2D centre(int place) {
        return new Point2D.Double(
                frame.getX() + frame.getWidth() * (place % columns + 0.5) / columns,
                frame.getY() + frame.getHeight() * (Math.floorDiv(place, columns) + 0.5) / rows);
    }

    void paint(Graphics2D g, Map<Integer, NodeTally> tallies, Function<NodeTally, Color> colours) {
        var image = new BufferedImage(columns, rows, BufferedImage.TYPE_INT_RGB);
        for (int place = 0; place < columns * rows; place++) {
            NodeTally tally = tallies.get(place);
            int colour = tally == null
                    ? background.applyAsInt(place)
                    : colours.apply(tally).getRGB();
            image.setRGB(place % columns, place / columns, colour);
        }
        double pixelsPerPoint = g.getTransform().getScaleX();
        double longer = Math.max(frame.getWidth(), frame.getHeight());
        int across = Math.max(1, (int) (PIXELS * frame.getWidth() / longer / columns));
        int down = Math.max(1, (int) (PIXELS * frame.getHeight() / longer / rows));
        image = scaled(image, across, down, AffineTransformOp.TYPE_NEAREST_NEIGHBOR);
        // Sampling an image far larger than the pixels that it covers would skip thin walls, which halving averages in.
        while (pixelsPerPoint > 1
                && image.getWidth() > 1.5 * pixelsPerPoint * frame.getWidth()
                && image.getHeight() > 1) {
            image = scaled(image, 0.5, 0.5, AffineTransformOp.TYPE_BILINEAR);
        }
        AffineTransform onFrame = AffineTransform.getTranslateInstance(frame.getX(), frame.getY());
        onFrame.scale(frame.getWidth() / image.getWidth(), frame.getHeight() / image.getHeight());
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(image, onFrame, null);
        Shapes.stroke(g, frame, Palette.INK, 0.5);
    }

    private static BufferedImage scaled(BufferedImage image, double across, double down, int interpolation) {
        var scaled = new BufferedImage(
                (int) Math.max(1, across * image.getWidth()),
                (int) Math.max(1, down * image.getHeight()),
                image.getType());
        var scale = AffineTransform.getScaleInstance(
                (double) scaled.getWidth() / image.getWidth(), (double) scaled.getHeight() / image.getHeight());
        return new AffineTransformOp(scale, interpolation).filter(image, scaled);
    }

    Map<String, Object> describe() {
        var colours = new Packer();
        for (int place = 0; place < columns * rows; place++) {
            colours.add(0xFFFFFF & ~background.applyAsInt(place));
        }
        return Map.of(
                "columns",
                columns,
                "rows",
                rows,
                "frame",
                List.of(frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight()),
                "background",
                colours.pack());
    }
}
