package org.fringelab.report.picture;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.fringelab.report.canvas.Palette;

/** A map, or the part of it that the searches touched. */
final class MapView implements View {
    /** The window is at least this many cells each way, where the map is. */
    private static final int LEAST_WINDOW = 64;

    /** Cells are enlarged to about this many pixels a side, because PDF viewers blur a small image. */
    private static final int PIXELS = 1200;

    private final Scene scene;
    private final Rectangle map;
    private final Rectangle window;
    private final double cell;

    MapView(Scene scene, List<Recording> recordings, double width, boolean wholeMap) {
        this.scene = scene;
        this.map = new Rectangle(scene.size());
        Rectangle touched = touched(recordings).intersection(map);
        boolean mostOfIt = 2L * touched.width * touched.height > (long) map.width * map.height;
        this.window = wholeMap || mostOfIt ? map : touched;
        this.cell = Math.min(width / window.width, 1.25 * width / window.height);
    }

    private Rectangle touched(List<Recording> recordings) {
        var box = new Rectangle(-1, -1);
        for (Recording recording : recordings) {
            box.add(at(recording.query.start()));
            box.add(at(recording.query.goal()));
            recording.nodes.keySet().forEach(state -> box.add(at(state)));
        }
        int side = Math.max(box.width, box.height);
        box.grow(2 + side / 20, 2 + side / 20);
        int least = Math.max(LEAST_WINDOW, side / 2);
        box.grow(Math.max(0, least - box.width) / 2, Math.max(0, least - box.height) / 2);
        box.x = Math.max(0, Math.min(box.x, map.width - box.width));
        box.y = Math.max(0, Math.min(box.y, map.height - box.height));
        return box;
    }

    private Rectangle at(long state) {
        return new Rectangle(scene.cell(state), new Dimension(1, 1));
    }

    @Override
    public double width() {
        return cell * window.width;
    }

    @Override
    public double height() {
        return cell * window.height;
    }

    @Override
    public Point2D centre(long state) {
        return new Point2D.Double(cell * (at(state).x - window.x + 0.5), cell * (at(state).y - window.y + 0.5));
    }

    @Override
    public int index(long state) {
        return (at(state).y - window.y) * window.width + at(state).x - window.x;
    }

    @Override
    public String note() {
        if (window.equals(map)) {
            return "";
        }
        return "Cells " + window.x + "," + window.y + " to " + (window.x + window.width - 1) + ","
                + (window.y + window.height - 1) + " of a " + map.width + "×" + map.height + " map.";
    }

    @Override
    public void paint(Graphics2D g, Recording recording, Shading shading) {
        BufferedImage image = terrain();
        recording.nodes.forEach((state, node) -> {
            if (window.contains(at(state))) {
                int colour = shading.colour(recording, node).getRGB();
                image.setRGB(at(state).x - window.x, at(state).y - window.y, colour);
            }
        });
        int zoom = Math.max(1, PIXELS / Math.max(window.width, window.height));
        BufferedImage sharp = new AffineTransformOp(
                        AffineTransform.getScaleInstance(zoom, zoom), AffineTransformOp.TYPE_NEAREST_NEIGHBOR)
                .filter(image, null);
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(sharp, AffineTransform.getScaleInstance(cell / zoom, cell / zoom), null);
        Shapes.stroke(g, new Rectangle2D.Double(0, 0, width(), height()), Palette.INK, 0.5);

        double line = Math.max(0.9, Math.min(2, cell / 3));
        Shapes.path(g, Arrays.stream(recording.path()).mapToObj(this::centre).toList(), line);
        Shapes.goal(g, centre(recording.query.goal()), 1.4 + line);
        Shapes.start(g, centre(recording.query.start()), 1.4 + line);
    }

    @Override
    public Map<String, Object> describe() {
        var png = new ByteArrayOutputStream();
        try {
            ImageIO.write(terrain(), "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Map.of(
                "left", window.x,
                "top", window.y,
                "columns", window.width,
                "rows", window.height,
                "terrain", "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray()));
    }

    private BufferedImage terrain() {
        var image = new BufferedImage(window.width, window.height, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < window.height; y++) {
            for (int x = 0; x < window.width; x++) {
                image.setRGB(x, y, scene.background(window.x + x, window.y + y).getRGB());
            }
        }
        return image;
    }
}
