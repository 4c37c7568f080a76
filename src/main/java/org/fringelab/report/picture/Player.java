package org.fringelab.report.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.fringelab.report.picture.Step.NONE;

import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import java.awt.Color;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.jspecify.annotations.Nullable;

/** A web page that plays and steps through searches of one query. It is one file, and loads nothing. */
final class Player {
    private static final int SHADES = 32;

    private Player() {}

    /** Returns the page. It takes its first shading from the picture, and whether to show the whole map. */
    static String page(String title, List<Recording> recordings, Picture picture) throws IOException {
        Recording first = Recording.first(recordings);
        Query query = first.query;
        double width = Math.max(240, Math.min(640, 95 * Math.sqrt(first.space.size())));
        View scene = View.of(recordings, width, picture.wholeMap());
        var ramp = IntStream.range(0, SHADES).mapToObj(i -> css(Shading.ramp(i / (SHADES - 1.0))));
        var data = Map.of(
                "scene", scene.describe(),
                "size", List.of(scene.width(), scene.height()),
                "start", scene.index(query.start()),
                "goal", scene.index(query.goal()),
                "shade", picture.shade(),
                "ramp", ramp.toList(),
                "frontier", css(Shading.FRONTIER),
                "pathColour", css(Shapes.PATH),
                "searches", recordings.stream().map(each -> search(each, scene)).toList());
        return Mustache.compiler()
                .compile(resource("player.html"))
                .execute(Map.of(
                        "title", title,
                        "from", first.space.format(query.start()),
                        "to", first.space.format(query.goal()),
                        "note", scene.note(),
                        "style", resource("player.css"),
                        "script", resource("replay.js") + resource("views.js") + resource("player.js"),
                        // With no < in it, no name can end the script element.
                        "data", Json.of(data).replace("<", "\\u003c")));
    }

    private static Map<String, Object> search(Recording recording, View scene) {
        Space space = recording.space;
        var steps = recording.steps.stream()
                .map(step -> Arrays.asList(
                        step.kind(),
                        step.state() == NONE ? null : scene.index(step.state()),
                        step.parent() == NONE ? null : scene.index(step.parent()),
                        value(space, step.g()),
                        value(space, step.f())));
        return Map.of(
                "label", recording.label,
                "memory", recording.memory,
                "outcome", recording.outcome(),
                "cut", recording.isCut(),
                "path", Arrays.stream(recording.path()).mapToInt(scene::index).toArray(),
                "steps", steps.toList());
    }

    private static @Nullable Object value(Space space, long units) {
        return units == NONE ? null : Posthoc.number(space, units);
    }

    private static String css(Color colour) {
        return "#" + HexFormat.of().toHexDigits(colour.getRGB()).substring(2);
    }

    private static String resource(String name) throws IOException {
        return Resources.toString(Resources.getResource(Player.class, name), UTF_8);
    }
}
