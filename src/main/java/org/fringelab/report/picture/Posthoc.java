package org.fringelab.report.picture;

import static org.fringelab.report.picture.Step.NONE;

import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fringelab.report.canvas.Drawing;
import org.fringelab.search.Space;
import org.jspecify.annotations.Nullable;

/** A search as a trace for the Posthoc visualiser, in its format 1.4.0. */
final class Posthoc {
    /** Posthoc has a colour for each type of event that is drawn, and none for an iteration or a deferral. */
    private static final String COLOUR = "${{ color[$.type] }}";

    private static final String HAS_COLOUR = "${{ !!color[$.type] }}";

    private final Recording recording;
    private final Space space;
    private final @Nullable GraphView graph;
    private final List<Map<String, Object>> events = new ArrayList<>();
    private final Map<Long, Long> parents = new HashMap<>();

    private Posthoc(Recording recording) {
        this.recording = recording;
        this.space = recording.space;
        this.graph = recording.scene != null ? null : new GraphView(List.of(recording), Drawing.PAGE);
    }

    /** Returns the trace as JSON with one event a line, which is valid YAML too. */
    static String trace(Recording recording) {
        var trace = new Posthoc(recording);
        trace.addEvents();
        return "{\"version\": \"1.4.0\",\n\"views\": " + Json.of(Map.of("main", trace.view())) + ",\n\"events\": "
                + trace.events.stream().map(Json::of).collect(Collectors.joining(",\n", "[\n", "\n]}\n"));
    }

    private void addEvents() {
        long start = recording.query.start();
        add("source", start, NONE, NONE);
        add("destination", recording.query.goal(), NONE, NONE);
        for (Step step : recording.steps) {
            if (step.parent() != NONE && step.state() != start) {
                parents.put(step.state(), step.parent());
            }
            switch (step.kind()) {
                case ITERATE -> add("iteration", start, NONE, NONE).put("limit", number(space, step.f()));
                case EXPAND -> add("expanding", step.state(), step.g(), step.f());
                case REACH -> add("generating", step.state(), step.g(), step.f());
                case BACK_UP -> add("closing", step.state(), step.g(), step.f());
                case DEFER -> add("deferring", step.state(), step.g(), step.f());
            }
        }
        if (recording.isCut()) {
            add("cut", start, NONE, NONE)
                    .put("message", "only the first " + recording.steps.size() + " steps were kept");
        }
        long[] path = recording.path();
        for (int i = 0; i < path.length; i++) {
            if (i > 0) {
                parents.put(path[i], path[i - 1]);
            }
            add("end", path[i], NONE, NONE);
        }
    }

    /** Ids count from 1, because Posthoc takes 0 for no node. */
    private Map<String, Object> add(String type, long state, long g, long f) {
        Map<String, Object> event = new HashMap<>(Map.of("type", type, "id", state + 1, "name", space.format(state)));
        if (graph != null) {
            event.putAll(point(graph.centre(state)));
        } else if (recording.scene != null) {
            event.putAll(point(recording.scene.cell(state)));
        }
        Long parent = parents.get(state);
        if (parent != null) {
            event.put("pId", parent + 1);
        }
        if (g != NONE) {
            event.put("g", number(space, g));
        }
        if (f != NONE) {
            event.put("f", number(space, f));
        }
        events.add(event);
        return event;
    }

    private List<Map<String, Object>> view() {
        Map<String, Object> node =
                new HashMap<>(Map.of("x", "${{ $.x }}", "y", "${{ $.y }}", "fill", COLOUR, "$if", HAS_COLOUR));
        if (graph == null) {
            node.putAll(Map.of("$", "rect", "width", 1, "height", 1));
            return List.of(node);
        }
        var view = new ArrayList<Map<String, Object>>();
        for (GraphView.Link link : graph.links()) {
            var points = graph.stroke(link).stream().map(Posthoc::point).toList();
            view.add(Map.of("$", "path", "points", points, "line-width", 0.6, "$if", "${{ $.type === 'source' }}"));
        }
        // Posthoc evaluates the text of a view, so a name reaches it only through an event.
        node.putAll(Map.of("$", "circle", "radius", 7, "label", "${{ $.name }}", "label-size", 8, "label-x", 9));
        view.add(node);
        return view;
    }

    static Object number(Space space, long units) {
        return units >= Space.INFINITY ? "∞" : new BigDecimal(Recording.cost(space, units));
    }

    private static Map<String, Long> point(Point2D point) {
        return Map.of("x", Math.round(point.getX()), "y", Math.round(point.getY()));
    }
}
