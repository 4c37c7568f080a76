package org.fringelab.report.picture;

import static org.fringelab.report.picture.Shapes.FONT;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.fringelab.report.canvas.Drawing;
import org.fringelab.report.canvas.Palette;

/** The key under a picture, in as many centred rows as its width needs. */
final class PictureKey {
    private static final double ROW = 12;
    private static final double GAP = 10;
    private static final double PAD = 3;
    private static final int RAMP = 36;

    /** A mark between two texts. It is painted from x = 0, centred on y = 0. */
    private record KeyItem(String before, double markWidth, Consumer<Graphics2D> mark, String after) {
        double markStart() {
            return before.isEmpty() ? 0 : FONT.width(before) + PAD;
        }

        double width() {
            return markStart() + markWidth + PAD + FONT.width(after);
        }
    }

    private final double width;
    private final List<List<KeyItem>> rows = new ArrayList<>();

    PictureKey(Shading shading, PanelView view, List<Recording> recordings, double width) {
        this.width = width;
        var middle = new Point2D.Double(3, 0);
        rows.add(new ArrayList<>());
        List<String> ends = shading.ends();
        add(new KeyItem(ends.get(0), RAMP, g -> ramp(g, false), ends.get(1)));
        if (recordings.stream().anyMatch(recording -> recording.tracer.bidirectional)) {
            add(new KeyItem("", RAMP, g -> ramp(g, true), "likewise, from the goal"));
        }
        if (recordings.stream().anyMatch(recording -> recording.meeting() != TraceStep.NONE)) {
            add(new KeyItem("", 6, g -> Shapes.meeting(g, middle, 2.6), "meeting"));
        }
        if (!(view instanceof CostView)) {
            Rectangle2D cell = Shapes.square(middle, 3);
            List<Point2D> line = List.of(new Point2D.Double(), new Point2D.Double(12, 0));
            add(new KeyItem("", 6, g -> Shapes.outlined(g, cell, Shading.FRONTIER, 0.5), "frontier"));
            add(new KeyItem("", 12, g -> Shapes.path(g, line, 1.4), "path"));
            add(new KeyItem("", 6, g -> Shapes.start(g, middle, 2.6), "start"));
            add(new KeyItem("", 6, g -> Shapes.goal(g, middle, 2.6), "goal"));
        }
        FONT.wrap(view.note(), width - PAD).forEach(line -> rows.add(List.of(new KeyItem("", 0, g -> {}, line))));
    }

    double height() {
        return ROW * rows.size();
    }

    void paint(Graphics2D g, double top) {
        double y = top + ROW / 2;
        for (List<KeyItem> row : rows) {
            double x = (width - width(row)) / 2;
            for (KeyItem item : row) {
                g.setColor(Palette.INK);
                FONT.drawBeside(g, List.of(item.before), x, y, 0);
                FONT.drawBeside(g, List.of(item.after), x + item.width(), y, 1);
                Drawing.paintAt(g, x + item.markStart(), y, item.mark);
                x += item.width() + GAP;
            }
            y += ROW;
        }
    }

    private void add(KeyItem item) {
        if (width(rows.get(rows.size() - 1)) + GAP + item.width() > width) {
            rows.add(new ArrayList<>());
        }
        rows.get(rows.size() - 1).add(item);
    }

    private static double width(List<KeyItem> row) {
        return row.stream().mapToDouble(item -> item.width() + GAP).sum() - GAP;
    }

    private static void ramp(Graphics2D g, boolean backward) {
        for (int x = 0; x < RAMP; x++) {
            g.setColor(Shading.ramp(backward, x / (RAMP - 1.0)));
            g.fill(new Rectangle2D.Double(x, -3, RAMP - x, 6));
        }
    }
}
