package org.fringelab.report.picture;

import static org.fringelab.report.picture.Shapes.FONT;

import java.util.List;
import java.util.stream.Stream;
import org.fringelab.io.InputException;
import org.fringelab.report.canvas.Drawing;

/**
 * How to draw finished searches of one query side by side.
 *
 * <pre>{@code
 * Picture.DEFAULT.draw(List.of(fringe, astar)).write(Path.of("search.pdf"));
 * }</pre>
 *
 * @param width the whole picture's, in points
 * @param columns panels per row, or 0 for as many as stay readable
 * @param wholeMap whether to draw all of a map even if the searches touch little of it
 */
public record Picture(Shade shade, double width, int columns, boolean wholeMap) {
    /** Shaded by order, as wide as a page. */
    public static final Picture DEFAULT = new Picture(Shade.ORDER, Drawing.PAGE, 0, false);

    private static final double GAP = 8;
    private static final double EDGE = 3;
    private static final double NARROWEST_MAP = 108;

    /** What the shade of an expanded node tells. */
    public enum Shade {
        /** When it was first expanded. */
        ORDER,
        /** How often it was expanded. */
        REPEATS
    }

    /** Draws a panel for each search, with its label and outcome, over one legend. */
    public Drawing draw(List<Recording> recordings) {
        int across = across(recordings);
        double panel = (width - 2 * EDGE + GAP) / across - GAP;
        if (panel < NARROWEST_MAP * 2 / 3) {
            throw new InputException(across + " panels do not fit side by side; ask for fewer columns");
        }
        PanelView view = PanelView.of(recordings, panel, wholeMap);
        Shading shading = Shading.of(shade, view, recordings);
        var legend = new PictureKey(shading, view, recordings, width);

        double titles = tallest(recordings.stream().map(recording -> FONT.wrap(recording.label, panel)));
        double heading = titles + tallest(recordings.stream().map(recording -> outcome(recording, panel))) + 4;
        double row = heading + view.bounds().getHeight() + GAP;
        double bottom = Math.ceil((double) recordings.size() / across) * row - GAP / 2;
        return new Drawing(width, bottom + legend.height(), g -> {
            for (int i = 0; i < recordings.size(); i++) {
                Recording recording = recordings.get(i);
                double middle = EDGE + (i % across) * (panel + GAP) + panel / 2;
                double top = Math.floorDiv(i, across) * row;
                FONT.draw(g, FONT.wrap(recording.label, panel), middle, top, 0.5);
                FONT.draw(g, outcome(recording, panel), middle, top + titles, 0.5);
                double left = middle - view.bounds().getWidth() / 2;
                Drawing.paintAt(g, left, top + heading, at -> view.paint(at, recording, shading));
            }
            legend.paint(g, bottom);
        });
    }

    /** Returns the fewest columns that need no more rows than the most that fit. */
    private int across(List<Recording> recordings) {
        Recording first = Recording.first(recordings);
        if (columns > 0) {
            return Math.min(columns, recordings.size());
        }
        double narrowest = first.graph.isEmpty() ? NARROWEST_MAP : 80 * Math.sqrt(first.graph.size());
        double rows = Math.ceil(recordings.size() / Math.max(1, Math.floor(width / narrowest)));
        return (int) Math.ceil(recordings.size() / rows);
    }

    /** Breaks the outcome at its comma if it is too long for one line. */
    private static List<String> outcome(Recording recording, double panel) {
        String outcome = recording.outcome();
        return FONT.width(outcome) <= panel
                ? List.of(outcome)
                : Stream.of(outcome.split(", ", 2))
                        .flatMap(part -> FONT.wrap(part, panel).stream())
                        .toList();
    }

    private static double tallest(Stream<List<String>> texts) {
        return FONT.line() * texts.mapToInt(List::size).max().orElse(0);
    }
}
