package org.fringelab.report.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import java.awt.Color;
import java.io.IOException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fringelab.io.Numbers;
import org.fringelab.report.picture.TraceStep.StepKind;

/**
 * A web page that plays and steps through searches of one query. It is one file, and loads nothing.
 *
 * <p>If any search's steps are cut, all are cut at the same number of expansions, so that none seems to finish early.
 */
final class Player {
    /** The packed searches may take so many characters, which keeps the page under 20 MB. */
    static final int MOST_CHARACTERS = 19_000_000;

    private static final int SHADES = 32;
    private static final List<String> SCRIPTS =
            List.of("unpack.js", "replay.js", "camera.js", "views.js", "panel.js", "player.js");

    private Player() {}

    /** Returns the page. It takes its first shading from the picture, and whether to show the whole map. */
    static String page(String title, String setting, List<Recording> recordings, Picture picture, int mostCharacters)
            throws IOException {
        Recording first = Recording.first(recordings);
        double width = first.graph.isEmpty() ? 400 : Math.max(240, Math.min(640, 95 * Math.sqrt(first.graph.size())));
        PanelView view = PanelView.of(recordings, width, picture.wholeMap());
        Shading shading = Shading.of(picture.shade(), view, recordings);
        var data = new HashMap<String, Object>(Map.of(
                "view", view.describe(),
                "size", List.of(view.bounds().getWidth(), view.bounds().getHeight()),
                "unit", first.space.unit(),
                "shade", shading.shade(),
                "mostRepeats", shading.mostRepeats(),
                "ramps", List.of(ramp(false), ramp(true)),
                "frontier", css(Shading.FRONTIER),
                "pathColour", css(Shapes.PATH),
                "detailedSteps", Tracer.DETAILED_STEPS));

        long level = recordings.stream()
                .filter(Recording::isCut)
                .mapToLong(Player::keptExpansions)
                .min()
                .orElse(Long.MAX_VALUE);
        List<Recording> kept;
        String json;
        while (true) {
            long expansions = level;
            kept = recordings.stream().map(each -> upTo(expansions, each)).toList();
            data.put(
                    "searches",
                    kept.stream().map(each -> PackedSearch.of(each, view)).toList());
            json = Json.of(data);
            if (json.length() <= mostCharacters || level == 0) {
                break;
            }
            long longest = kept.stream().mapToLong(Player::keptExpansions).max().orElseThrow();
            level = (long) (0.7 * longest * mostCharacters / json.length());
        }

        boolean cut = kept.stream().anyMatch(Recording::isCut);
        var scripts = new StringBuilder();
        for (String script : SCRIPTS) {
            scripts.append(resource(script));
        }
        return Mustache.compiler()
                .compile(resource("player.html"))
                .execute(Map.of(
                        "title", title,
                        "setting", setting,
                        "from", first.space.format(first.query.start()),
                        "to", first.space.format(first.query.goal()),
                        "note", view.note(),
                        "cut", cut ? List.of(Numbers.count(level, "expansion")) : List.of(),
                        "style", resource("player.css"),
                        "script", scripts,
                        // With no < in it, no name can end the script element.
                        "data", json.replace("<", "\\u003c")));
    }

    private static long keptExpansions(Recording recording) {
        return recording.steps.stream()
                .filter(step -> step.kind() == StepKind.EXPAND)
                .count();
    }

    /** Returns the search with the steps that come before any further expansion. */
    private static Recording upTo(long expansions, Recording recording) {
        return IntStream.range(0, recording.steps.size())
                .filter(at -> recording.steps.get(at).kind() == StepKind.EXPAND)
                .skip(expansions)
                .mapToObj(recording::limit)
                .findFirst()
                .orElse(recording);
    }

    private static List<String> ramp(boolean backward) {
        return IntStream.range(0, SHADES)
                .mapToObj(i -> css(Shading.ramp(backward, i / (SHADES - 1.0))))
                .toList();
    }

    private static String css(Color colour) {
        return "#" + HexFormat.of().toHexDigits(colour.getRGB()).substring(2);
    }

    private static String resource(String name) throws IOException {
        return Resources.toString(Resources.getResource(Player.class, name), UTF_8);
    }
}
