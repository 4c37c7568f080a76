package org.fringelab.report.picture;

import static org.fringelab.report.picture.TraceStep.NONE;

import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.fringelab.report.canvas.Drawing;
import org.fringelab.search.Space;
import org.jspecify.annotations.Nullable;

/** A search as a trace for the Posthoc visualiser, in its format 1.4.0. */
final class Posthoc {
    /** Posthoc has a colour for each type of event that is drawn, and none for such as an iteration or a deferral. */
    private static final String HAS_COLOUR = "${{ !!color[$.type] }}";

    private static final String COLOUR = "${{ $.backward && $.type === 'expanding' ? color.teal : color[$.type] }}";

    private final Recording recording;
    private final StateNumbers numbers;
    private final int start;
    private final @Nullable GraphView graph;
    private final Map<Integer, Integer> parents = new HashMap<>();
    private final StringJoiner events = new StringJoiner(",\n", "[\n", "\n]");

    private Posthoc(Recording recording) {
        this.recording = recording;
        this.numbers = recording.tracer.numbers;
        this.start = numbers.number(recording.query.start());
        this.graph = recording.graph.isEmpty() ? null : new GraphView(List.of(recording), Drawing.PAGE);
    }

    /** Returns the trace as JSON with one event a line, which is valid YAML too. */
    static String trace(Recording recording) {
        var trace = new Posthoc(recording);
        trace.addEvents();
        return "{\"version\": \"1.4.0\",\n\"views\": " + Json.of(Map.of("main", trace.view())) + ",\n\"events\": "
                + trace.events + "}\n";
    }

    private void addEvents() {
        add("source", start, NONE, Map.of());
        add("destination", numbers.number(recording.query.goal()), NONE, Map.of());
        for (TraceStep step : recording.steps) {
            switch (step.kind()) {
                case ITERATE -> add("iteration", start, NONE, Map.of("limit", cost(step.f())));
                case EXPAND -> add("expanding", step);
                case REACH -> add("generating", step);
                case BACK_UP -> add("closing", step);
                case PUT_OFF -> add("deferring", step);
                case BOUND -> add("bound", start, NONE, Map.of("limit", cost(step.f()), "alternative", cost(step.g())));
                case MEET -> add("meeting", step.state(), NONE, Map.of("cost", cost(step.g())));
            }
        }
        if (recording.isCut()) {
            String message = "only the first " + recording.steps.size() + " steps were kept; the whole search: "
                    + recording.outcome();
            add("cut", start, NONE, Map.of("message", message));
        }
        int parent = NONE;
        for (long state : recording.path()) {
            add("end", numbers.number(state), parent, Map.of());
            parent = numbers.number(state);
        }
    }

    private void add(String type, TraceStep step) {
        var more = new HashMap<String, Object>();
        if (step.g() != NONE) {
            more.put("g", cost(step.g()));
        }
        if (step.f() != NONE) {
            more.put("f", cost(step.f()));
        }
        if (step.backward()) {
            more.put("backward", true);
        }
        add(type, step.state(), step.parent(), more);
    }

    /** Ids count from 1, because Posthoc takes 0 for no node. The search from the goal has a tree of negative ones. */
    private void add(String type, int state, int parent, Map<String, Object> more) {
        var event = new HashMap<>(more);
        int sign = more.containsKey("backward") ? -1 : 1;
        int id = sign * (state + 1);
        event.putAll(Map.of("type", type, "id", id, "name", numbers.name(state)));
        if (graph != null) {
            event.putAll(point(graph.centre(recording, numbers.state(state))));
        } else if (recording.scene != null) {
            event.putAll(point(recording.scene.cell(numbers.state(state))));
        }
        if (parent != NONE) {
            parents.put(id, sign * (parent + 1));
        }
        if (parents.containsKey(id) && id != start + 1) {
            event.put("pId", parents.get(id));
        }
        events.add(Json.of(event));
    }

    private Object cost(long units) {
        String text = Recording.cost(recording.space, units);
        return units >= Space.INFINITY ? text : new BigDecimal(text);
    }

    /** A space with no map and no graph has an empty view; Posthoc still draws its search tree. */
    private List<Map<String, Object>> view() {
        Map<String, Object> node =
                new HashMap<>(Map.of("x", "${{ $.x }}", "y", "${{ $.y }}", "fill", COLOUR, "$if", HAS_COLOUR));
        if (graph == null) {
            node.putAll(Map.of("$", "rect", "width", 1, "height", 1));
            return recording.scene == null ? List.of() : List.of(node);
        }
        var view = new ArrayList<Map<String, Object>>();
        for (List<Point2D> stroke : graph.strokes()) {
            // Posthoc strokes a path in its fill, and throws if it has none.
            view.add(Map.of(
                    "$", "path",
                    "points", stroke.stream().map(Posthoc::point).toList(),
                    "fill", "#808080",
                    "line-width", 0.6,
                    "$if", "${{ $.type === 'source' }}"));
        }
        // Posthoc evaluates the text of a view, so a name reaches it only through an event.
        node.putAll(Map.of("$", "circle", "radius", 7, "label", "${{ $.name }}", "label-size", 8, "label-x", 9));
        view.add(node);
        return view;
    }

    private static Map<String, Long> point(Point2D point) {
        return Map.of("x", Math.round(point.getX()), "y", Math.round(point.getY()));
    }
}
