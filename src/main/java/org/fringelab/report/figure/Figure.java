package org.fringelab.report.figure;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import org.fringelab.io.InputException;
import org.fringelab.report.canvas.Drawing;
import org.fringelab.results.Csv;
import org.knowm.xchart.XYChart;

/**
 * One figure, ready to be written or shown.
 *
 * @param name the name of its files, of letters, digits, {@code -} and {@code _}
 * @param caption plain text, which must be escaped for HTML or LaTeX
 * @param numbers what is plotted, as a header and rows
 * @param panels makes the chart of a panel
 */
public record Figure(
        String name, String caption, Drawing drawing, List<List<String>> numbers, IntFunction<XYChart> panels) {
    private static final int SCREEN_DPI = 150;
    private static final List<String> DRAWINGS = List.of(".pdf", ".svg", ".png");
    private static final String CSV = ".csv";

    /** Tells whether the figure spans both columns of a paper, and so belongs in {@code figure*}. */
    public boolean wide() {
        return drawing.width() > Drawing.COLUMN;
    }

    /** Returns the figure at a size for screens. A notebook shows it when it is a cell's last expression. */
    public BufferedImage image() {
        return drawing.image(SCREEN_DPI);
    }

    /**
     * Returns a panel as a new XChart chart in the units of its axes, to restyle. An algorithm's series has its name in
     * the legend. Unsolved queries, and zeros on a log axis, stand at a value beyond the rest, in a shaded strip.
     * An interval that is cut off ends at the frame.
     *
     * @param panel counts from 0, row by row
     */
    public XYChart chart(int panel) {
        return panels.apply(panel);
    }

    /** Writes the figure into a folder as PDF, SVG and PNG, with its numbers as CSV. */
    public void write(Path folder) {
        DRAWINGS.forEach(extension -> drawing.write(folder.resolve(name + extension)));
        try {
            Csv.write(folder.resolve(name + CSV), numbers);
        } catch (IOException e) {
            throw new InputException(folder, "cannot be written: " + e);
        }
    }

    /** Removes the files that {@link #write} makes for a figure of this name. */
    static void delete(Path folder, String name) throws IOException {
        for (String extension : DRAWINGS) {
            Files.deleteIfExists(folder.resolve(name + extension));
        }
        Files.deleteIfExists(folder.resolve(name + CSV));
    }
}
