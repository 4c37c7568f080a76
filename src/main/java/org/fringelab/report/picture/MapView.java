package org.fringelab.report.picture;

import static org.fringelab.report.picture.TraceStep.NONE;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.fringelab.search.Query;

/** A family's map, or the part of it that the searches touched. */
final class MapView implements PanelView {
    /** The window is at least this many cells each way, where the map is. */
    private static final int LEAST_WINDOW = 64;

    private final Scene scene;
    private final Query query;
    private final Rectangle map;
    private final Rectangle window;
    private final Raster raster;

    MapView(Scene scene, List<Recording> recordings, double width, boolean wholeMap) {
        this.scene = scene;
        this.query = recordings.get(0).query;
        this.map = new Rectangle(scene.size());
        Rectangle touched = touched(recordings).intersection(map);
        boolean mostOfIt = 2L * touched.width * touched.height > (long) map.width * map.height;
        this.window = wholeMap || mostOfIt ? map : touched;
        double cell = Math.min(width / window.width, 1.25 * width / window.height);
        this.raster = new Raster(
                window.width,
                window.height,
                new Rectangle2D.Double(0, 0, cell * window.width, cell * window.height),
                place -> scene.background(window.x + place % window.width, window.y + place / window.width)
                        .getRGB());
    }

    private Rectangle touched(List<Recording> recordings) {
        Rectangle box = at(query.start()).union(at(query.goal()));
        for (Recording recording : recordings) {
            recording.tracer.tallies.forEach(tally -> box.add(at(recording.tracer.numbers.state(tally.state))));
            Arrays.stream(recording.path()).forEach(state -> box.add(at(state)));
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
    public Rectangle2D bounds() {
        return raster.frame();
    }

    @Override
    public int place(Recording recording, int state, boolean backward, long g, long f) {
        return place(recording.tracer.numbers.state(state));
    }

    private int place(long state) {
        Point cell = scene.cell(state);
        return window.contains(cell) ? (cell.y - window.y) * window.width + cell.x - window.x : NONE;
    }

    @Override
    public Point2D centre(Recording recording, long state) {
        return raster.centre(place(state));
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
        raster.paint(g, tallies(recording), tally -> shading.colour(recording, tally));
        double line = Math.max(0.9, Math.min(2, bounds().getWidth() / window.width / 3));
        Shapes.path(g, path(recording), line);
        Shapes.goal(g, centre(recording, query.goal()), 1.4 + line);
        Shapes.start(g, centre(recording, query.start()), 1.4 + line);
        meeting(recording).ifPresent(at -> Shapes.meeting(g, at, 1.4 + line));
    }

    @Override
    public Map<String, Object> describe() {
        return Map.of(
                "raster", raster.describe(),
                "corner", List.of(window.x, window.y),
                "start", place(query.start()),
                "goal", place(query.goal()));
    }
}
