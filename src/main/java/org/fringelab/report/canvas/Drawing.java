package org.fringelab.report.canvas;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.fringelab.io.InputException;
import org.fringelab.results.ResultFiles;

/**
 * Something to paint, at its true size in points (72 to the inch). The same drawing always gives the same bytes. Text
 * in a font of {@link Fonts} stays text in PDF and SVG, and each file holds the glyphs that it needs.
 *
 * @param painter paints on white, in points from the top left corner; it is called once for each output
 */
public record Drawing(double width, double height, Consumer<Graphics2D> painter) {
    /** The width of one column of a two-column AAAI or SoCS paper: 3.3 inches. */
    public static final double COLUMN = 3.3 * 72;

    /** The width of both columns: 7 inches. */
    public static final double PAGE = 7 * 72;

    /** Loading the font readies AWT for a machine with no display and no fonts, so it precedes all painting. */
    private static final Font FONT = Typeface.DEFAULT.font();

    /** Writes a file whose name ends in {@code .pdf}, {@code .svg} or {@code .png}, and makes its folder if need be. */
    public void write(Path file) {
        byte[] bytes = Format.of(file).encode(this);
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            ResultFiles.replace(file, bytes);
        } catch (IOException e) {
            throw new InputException(file, "cannot be written: " + e);
        }
    }

    /** Returns the drawing as pixels. At 72 dpi a point is a pixel. */
    public BufferedImage image(double dpi) {
        double scale = dpi / 72;
        var image = new BufferedImage(
                (int) Math.max(1, Math.round(width * scale)),
                (int) Math.max(1, Math.round(height * scale)),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setBackground(Color.WHITE);
        g.clearRect(0, 0, image.getWidth(), image.getHeight());
        g.scale(scale, scale);
        paint(g);
        return image;
    }

    /** Paints a part of a drawing with another origin, and leaves the colour and stroke as they were. */
    public static void paintAt(Graphics2D g, double x, double y, Consumer<Graphics2D> painter) {
        var moved = (Graphics2D) g.create();
        moved.translate(x, y);
        painter.accept(moved);
        moved.dispose();
    }

    void paint(Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setColor(Color.WHITE);
        g.fill(new Rectangle2D.Double(0, 0, width, height));
        g.setColor(Palette.INK);
        g.setFont(FONT);
        painter.accept(g);
        g.dispose();
    }
}
