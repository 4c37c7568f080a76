package org.fringelab.report.picture;

import static org.fringelab.report.picture.Shapes.FONT;
import static org.fringelab.report.picture.TraceStep.NONE;

import com.google.common.math.LongMath;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.fringelab.report.canvas.Palette;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.verify.PathChecker;

/**
 * Searches of a space that has no map: their expansions, counted by g across and by f upwards. A search from the goal
 * has a half of its own, and runs from right to left.
 */
final class CostView implements PanelView {
    private static final int MOST_COLUMNS = 100;
    private static final int MOST_ROWS = 60;
    private static final double PAD = 3;

    /** Bins of costs. Where the values lie on few enough even steps, each has a bin to itself. */
    private record Bins(long least, long step, int count, long grain) {
        static Bins of(long[] values, int most) {
            long least = Arrays.stream(values).min().orElse(0);
            long range = Arrays.stream(values).max().orElse(0) - least;
            long grain = Math.max(
                    1, Arrays.stream(values).map(value -> value - least).reduce(0, LongMath::gcd));
            long step = grain * (range / grain / most + 1);
            return new Bins(least, step, (int) (range / step) + 1, grain);
        }

        int bin(long value) {
            return value < least || (value - least) / step >= count ? NONE : (int) ((value - least) / step);
        }

        long last() {
            return least + step * (count - 1);
        }

        List<Number> describe() {
            return List.of(least, step, count, grain);
        }
    }

    /** Text on an axis. The anchor is the part of it that lies left of x. */
    record AxisText(String text, double x, double y, double anchor) {}

    private final Space space;
    private final Bins gs;
    private final Bins fs;
    private final boolean twoHalves;
    private final Raster raster;
    private final List<AxisText> texts = new ArrayList<>();

    CostView(List<Recording> recordings, double width) {
        space = recordings.get(0).space;
        twoHalves = recordings.stream().anyMatch(recording -> recording.tracer.bidirectional);
        List<NodeTally> all = recordings.stream()
                .flatMap(recording -> recording.tracer.tallies.stream())
                .filter(tally -> tally.lastF != NONE && tally.lastF < Space.INFINITY)
                .toList();
        long[] costs = recordings.stream()
                .flatMap(recording -> recording.result().route().stream())
                .mapToLong(Route::cost)
                .toArray();
        gs = Bins.of(with(all.stream().mapToLong(tally -> tally.g), with(LongStream.of(0), costs)), MOST_COLUMNS);
        fs = Bins.of(with(all.stream().mapToLong(tally -> tally.lastF), costs), MOST_ROWS);

        double left = FONT.widest(List.of(cost(fs.least), cost(fs.last()))) + PAD;
        var frame = new Rectangle2D.Double(left, FONT.line() / 2, width - left, Math.min(0.7 * width, 220));
        raster = new Raster(gs.count * (twoHalves ? 2 : 1), fs.count, frame, place -> Color.WHITE.getRGB());
        label(frame);
    }

    private static long[] with(LongStream values, long[] more) {
        return LongStream.concat(values, Arrays.stream(more)).toArray();
    }

    private void label(Rectangle2D frame) {
        double left = frame.getX() - PAD;
        texts.add(new AxisText(cost(fs.last()), left, raster.centre(0).getY(), 1));
        if (fs.count > 1) {
            double lowest = raster.centre(place(false, 0, fs.least)).getY();
            texts.add(new AxisText(cost(fs.least), left, lowest, 1));
            texts.add(new AxisText("f", left, frame.getCenterY(), 1));
        }
        double below = frame.getMaxY() + PAD / 2 + FONT.line() / 2;
        texts.add(new AxisText("0", frame.getX(), below, 0));
        for (double share : twoHalves ? List.of(0.22, 0.78) : List.<Double>of()) {
            texts.add(new AxisText("g", frame.getX() + share * frame.getWidth(), below, 0.5));
        }
        texts.add(new AxisText(twoHalves ? cost(gs.last()) : "g", frame.getCenterX(), below, 0.5));
        texts.add(new AxisText(twoHalves ? "0" : cost(gs.last()), frame.getMaxX(), below, 1));
    }

    private String cost(long units) {
        return Recording.cost(space, units);
    }

    @Override
    public Rectangle2D bounds() {
        return new Rectangle2D.Double(
                0, 0, raster.frame().getMaxX(), raster.frame().getMaxY() + PAD + FONT.line());
    }

    @Override
    public int place(Recording recording, int state, boolean backward, long g, long f) {
        return place(backward, g, f);
    }

    private int place(boolean backward, long g, long f) {
        int column = gs.bin(g);
        int row = fs.bin(f);
        if (column == NONE || row == NONE) {
            return NONE;
        }
        return (fs.count - 1 - row) * raster.columns() + (backward ? raster.columns() - 1 - column : column);
    }

    /** Returns a level line at the path's cost. */
    @Override
    public List<Point2D> path(Recording recording) {
        long[] path = recording.path();
        if (path.length == 0) {
            return List.of();
        }
        double y = centre(recording, path[0]).getY();
        return List.of(
                new Point2D.Double(raster.frame().getX(), y),
                new Point2D.Double(raster.frame().getMaxX(), y));
    }

    /** Returns the point on the path's line at the state's g from the start. */
    @Override
    public Point2D centre(Recording recording, long state) {
        long[] path = recording.path();
        long g = 0;
        for (int at = 0; at + 1 < path.length && path[at] != state; at++) {
            g += PathChecker.cheapestArc(space, path[at], path[at + 1]);
        }
        long cost = recording.result().route().orElseThrow().cost();
        return raster.centre(place(false, Math.min(g, cost), cost));
    }

    @Override
    public String note() {
        return "Expansions by the g and f with which their nodes were reached; the line is at the path's cost."
                + (twoHalves ? " The right half counts g from the goal." : "");
    }

    @Override
    public void paint(Graphics2D g, Recording recording, Shading shading) {
        raster.paint(g, tallies(recording), tally -> shading.colour(recording, tally));
        Rectangle2D frame = raster.frame();
        if (twoHalves) {
            double x = frame.getCenterX();
            Shapes.stroke(g, new Line2D.Double(x, frame.getY(), x, frame.getMaxY()), Palette.INK, 0.5);
        }
        Shapes.path(g, path(recording), 1);
        meeting(recording).ifPresent(at -> Shapes.meeting(g, at, 2.6));
        g.setColor(Palette.INK);
        texts.forEach(text -> FONT.drawBeside(g, List.of(text.text), text.x, text.y, text.anchor));
    }

    @Override
    public Map<String, Object> describe() {
        return Map.of(
                "raster", raster.describe(), "texts", texts, "bins", Map.of("g", gs.describe(), "f", fs.describe()));
    }
}
