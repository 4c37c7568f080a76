package org.fringelab.report.picture;

import static org.fringelab.report.picture.Shapes.FONT;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fringelab.report.canvas.Palette;
import org.fringelab.report.picture.SmallGraph.DrawnArc;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;
import org.jspecify.annotations.Nullable;

/** A small graph with its names and costs. Under each name is room for the node's f. */
final class GraphView implements PanelView {
    private static final double RADIUS = 7;
    private static final double LINE = 10;
    private static final double MARGIN = 30;
    private static final double LONGEST_LINK = 85;

    private final Space space;
    private final Query query;
    private final List<Long> states;
    private final List<DrawnArc> links;
    private final Point2D[] at;
    private final Rectangle2D bounds;
    private final List<Rectangle2D> labels;

    GraphView(List<Recording> recordings, double width) {
        Recording first = recordings.get(0);
        this.space = first.space;
        this.query = first.query;
        this.states = first.graph;
        this.links = SmallGraph.links(space, states);
        this.at = GraphLayout.of(states.size(), links, states.indexOf(query.start()));
        this.bounds = new Rectangle2D.Double(0, 0, width, fit(width));

        var placer = new LabelPlacer(
                bounds,
                Arrays.stream(at).map(point -> Shapes.square(point, RADIUS)).toList(),
                links.stream().map(this::line).toList());
        for (int node = 0; node < at.length; node++) {
            double widest = FONT.width(name(node));
            for (Recording recording : recordings) {
                widest = Math.max(widest, FONT.width(values(tallies(recording).get(node))));
            }
            placer.around(at[node], RADIUS + 2, widest, 2 * LINE);
        }
        links.forEach(link -> placer.on(line(link), FONT.width(cost(link)) + 2, LINE));
        this.labels = placer.place();
    }

    /** The text of a record is mostly the names of its type and fields, which all the nodes share. */
    private String name(int node) {
        String name = space.format(states.get(node));
        return space instanceof WideSpace ? name.replaceAll("\\w+[\\[=]|[\\[\\]]", "") : name;
    }

    /** Scales the layout to the panel's width, and returns the height that it then needs. */
    private double fit(double width) {
        var box = new Rectangle2D.Double(at[0].getX(), at[0].getY(), 0, 0);
        Arrays.stream(at).forEach(box::add);
        double scale = Math.min(LONGEST_LINK, (width - 2 * MARGIN) / box.width);
        for (Point2D point : at) {
            point.setLocation(
                    width / 2 + scale * (point.getX() - box.getCenterX()), MARGIN + scale * (point.getY() - box.y));
        }
        return 2 * MARGIN + scale * box.height;
    }

    /** Returns the link from rim to rim. One with an opposite of another cost moves aside. */
    private Line2D line(DrawnArc link) {
        Point2D from = at[link.from()];
        Point2D to = at[link.to()];
        double length = Math.max(1e-9, from.distance(to));
        double dx = (to.getX() - from.getX()) / length;
        double dy = (to.getY() - from.getY()) / length;
        double aside = links.stream().anyMatch(other -> other.from() == link.to() && other.to() == link.from()) ? 4 : 0;
        return new Line2D.Double(
                from.getX() + RADIUS * dx - aside * dy,
                from.getY() + RADIUS * dy + aside * dx,
                to.getX() - RADIUS * dx - aside * dy,
                to.getY() - RADIUS * dy + aside * dx);
    }

    /** Returns the points of a link's stroke, which goes on round the arrowhead if it has one. */
    private List<Point2D> stroke(DrawnArc link) {
        Line2D line = line(link);
        if (link.bothWays()) {
            return List.of(line.getP1(), line.getP2());
        }
        return List.of(line.getP1(), line.getP2(), barb(line, 0.4), line.getP2(), barb(line, -0.4));
    }

    private static Point2D barb(Line2D line, double turn) {
        double angle = Math.atan2(line.getY1() - line.getY2(), line.getX1() - line.getX2()) + turn;
        return new Point2D.Double(line.getX2() + 6 * Math.cos(angle), line.getY2() + 6 * Math.sin(angle));
    }

    List<List<Point2D>> strokes() {
        return links.stream().map(this::stroke).toList();
    }

    @Override
    public Rectangle2D bounds() {
        return bounds;
    }

    @Override
    public int place(Recording recording, int state, boolean backward, long g, long f) {
        return states.indexOf(recording.tracer.numbers.state(state));
    }

    @Override
    public Point2D centre(Recording recording, long state) {
        return at[states.indexOf(state)];
    }

    @Override
    public String note() {
        return "Under a name: the node's first f → its latest.";
    }

    @Override
    public void paint(Graphics2D g, Recording recording, Shading shading) {
        links.forEach(link -> Shapes.stroke(g, Shapes.polyline(stroke(link)), Palette.MUTED, 0.6));
        Shapes.path(g, path(recording), 2);
        for (int i = 0; i < links.size(); i++) {
            Rectangle2D box = labels.get(at.length + i);
            g.setColor(Color.WHITE);
            g.fill(box);
            text(g, cost(links.get(i)), Palette.MUTED, box.getCenterX(), box.getCenterY());
        }
        meeting(recording).ifPresent(point -> Shapes.meeting(g, point, 1.25 * RADIUS));
        Map<Integer, NodeTally> tallies = tallies(recording);
        for (int node = 0; node < at.length; node++) {
            paintNode(g, node, tallies.get(node), recording, shading);
        }
    }

    private void paintNode(Graphics2D g, int node, @Nullable NodeTally seen, Recording recording, Shading shading) {
        Color fill = seen == null ? Color.WHITE : shading.colour(recording, seen);
        boolean goal = states.get(node) == query.goal();
        boolean end = goal || states.get(node) == query.start();
        Shapes.outlined(
                g, goal ? Shapes.square(at[node], RADIUS) : Shapes.circle(at[node], RADIUS), fill, end ? 1.5 : 0.5);
        // A longer number would not fit, and the shade tells it.
        if (seen != null && seen.expansions > 0 && shading.number(seen) < 100) {
            text(g, Long.toString(shading.number(seen)), Palette.textOn(fill), at[node].getX(), at[node].getY());
        }
        Rectangle2D box = labels.get(node);
        String values = values(seen);
        double rise = values.isEmpty() ? 0 : LINE / 2;
        text(g, name(node), Palette.INK, box.getCenterX(), box.getCenterY() - rise);
        text(g, values, Palette.BLUE, box.getCenterX(), box.getCenterY() + rise);
    }

    private static void text(Graphics2D g, String text, Color colour, double x, double middle) {
        g.setColor(colour);
        FONT.drawBeside(g, List.of(text), x, middle, 0.5);
    }

    /** Spells a node's first f, and its last if that differs, as after a cheaper path or a backed-up value. */
    private String values(@Nullable NodeTally tally) {
        if (tally == null || tally.firstF == TraceStep.NONE) {
            return "";
        }
        String first = Recording.cost(space, tally.firstF);
        return tally.lastF == tally.firstF ? first : first + "→" + Recording.cost(space, tally.lastF);
    }

    private String cost(DrawnArc link) {
        return Recording.cost(space, link.cost());
    }

    @Override
    public Map<String, Object> describe() {
        var nodes = IntStream.range(0, at.length)
                .mapToObj(i -> Map.of("name", name(i), "at", Shapes.xy(at[i]), "label", middle(i)));
        var arcs = IntStream.range(0, links.size())
                .mapToObj(i -> Map.of(
                        "points", stroke(links.get(i)).stream().map(Shapes::xy).toList(),
                        "cost", cost(links.get(i)),
                        "label", middle(at.length + i)));
        return Map.of(
                "radius", RADIUS,
                "nodes", nodes.toList(),
                "arcs", arcs.toList(),
                "start", states.indexOf(query.start()),
                "goal", states.indexOf(query.goal()));
    }

    private List<Float> middle(int label) {
        return Shapes.xy(new Point2D.Double(
                labels.get(label).getCenterX(), labels.get(label).getCenterY()));
    }
}
