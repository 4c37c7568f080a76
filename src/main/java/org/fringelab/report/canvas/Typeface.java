package org.fringelab.report.canvas;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * Measures, wraps and draws text in one font, in the current colour. Lengths are in points. A line with a character
 * that the font lacks is set in DejaVu Sans.
 *
 * @param outlines whether text is drawn as shapes, so that PDF and SVG files hold no font
 */
public record Typeface(Font font, boolean outlines) {
    /** The least size that the AAAI author kit allows in a figure. */
    public static final double PAPER_SIZE = 9;

    public static final Typeface DEFAULT = new Typeface(Fonts.sans(PAPER_SIZE), false);

    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    /** Returns the same font at another size. */
    public Typeface at(double size) {
        return new Typeface(font.deriveFont((float) size), outlines);
    }

    public double size() {
        return font.getSize2D();
    }

    /** Returns the distance between baselines. */
    public double line() {
        return 1.2 * size();
    }

    /** Returns the width of one line. */
    public double width(String text) {
        return fontFor(text).getStringBounds(text, UNHINTED).getWidth();
    }

    /** Returns the width of the widest line. */
    public double widest(Collection<String> lines) {
        return lines.stream().mapToDouble(this::width).max().orElse(0);
    }

    /** Returns the least width at which the texts wrap with no word broken. */
    public double widestWord(Collection<String> texts) {
        return widest(
                texts.stream().flatMap(text -> Arrays.stream(text.split(" "))).toList());
    }

    /** Breaks text into lines of at most the given width: at spaces, and inside a word that is too wide alone. */
    public List<String> wrap(String text, double width) {
        var lines = new ArrayList<String>();
        String rest = text.strip();
        while (width(rest) > width && rest.codePointCount(0, rest.length()) > 1) {
            int fits = rest.offsetByCodePoints(0, 1);
            while (width(rest.substring(0, rest.offsetByCodePoints(fits, 1))) <= width) {
                fits = rest.offsetByCodePoints(fits, 1);
            }
            int space = rest.lastIndexOf(' ', fits);
            int end = space > 0 ? space : fits;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).strip();
        }
        if (!rest.isEmpty()) {
            lines.add(rest);
        }
        return lines;
    }

    /**
     * Draws one line.
     *
     * @param anchor the part of the text that lies left of x: 0 starts it there, 0.5 centres it, 1 ends it there
     */
    public void drawLine(Graphics2D g, String text, double x, double baseline, double anchor) {
        Font used = fontFor(text);
        float left = (float) (x - anchor * width(text));
        if (outlines || used.canDisplayUpTo(text) >= 0 || text.chars().anyMatch(Character::isISOControl)) {
            g.fill(used.createGlyphVector(UNHINTED, text).getOutline(left, (float) baseline));
        } else if (!text.isEmpty()) {
            g.setFont(used);
            g.drawString(text, left, (float) baseline);
        }
    }

    /** Draws lines downwards from a top edge. */
    public void draw(Graphics2D g, List<String> lines, double x, double top, double anchor) {
        for (int i = 0; i < lines.size(); i++) {
            drawLine(g, lines.get(i), x, top + (i + 0.79) * line(), anchor);
        }
    }

    /** Draws lines with their middle at a height. */
    public void drawBeside(Graphics2D g, List<String> lines, double x, double middle, double anchor) {
        draw(g, lines, x, middle - lines.size() * line() / 2, anchor);
    }

    private Font fontFor(String text) {
        return font.canDisplayUpTo(text) < 0 ? font : Fonts.sans(size());
    }
}
