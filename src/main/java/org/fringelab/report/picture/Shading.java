package org.fringelab.report.picture;

import java.awt.Color;
import java.util.List;
import org.fringelab.io.Numbers;
import org.fringelab.report.canvas.Palette;
import org.fringelab.report.picture.Picture.Shade;

/**
 * The colours of places. Order runs from each search's own first node to its last; repeats share one log scale.
 *
 * @param mostRepeats the most expansions in one place in any of the searches, and at least 2
 */
record Shading(Shade shade, long mostRepeats) {
    static final Color FRONTIER = Palette.ORANGE;

    private static final Color BACKWARD_FIRST = new Color(0xFBD5EC);
    private static final Color BACKWARD_LAST = new Color(0x7A1FA2);

    /** A view by costs is always shaded by its counts, since the order there would say little more than the f. */
    static Shading of(Shade shade, PanelView view, List<Recording> recordings) {
        long most = recordings.stream()
                .flatMap(recording -> view.tallies(recording).values().stream())
                .mapToLong(tally -> tally.expansions)
                .reduce(2, Math::max);
        return new Shading(view instanceof CostView ? Shade.REPEATS : shade, most);
    }

    /** The palette's palest part is too like an untouched cell, and its darkest would hide the path. */
    static Color ramp(boolean backward, double share) {
        return backward ? Palette.mix(BACKWARD_FIRST, BACKWARD_LAST, share) : Palette.ramp(0.12 + 0.76 * share);
    }

    /** Returns the colour of a place in a search. */
    Color colour(Recording recording, NodeTally tally) {
        if (tally.expansions == 0) {
            return FRONTIER;
        }
        double share = shade == Shade.ORDER
                ? (tally.order - 1.0) / Math.max(1, recording.tracer.distinct - 1)
                : Math.log((double) tally.expansions) / Math.log((double) mostRepeats);
        return ramp(tally.backward, share);
    }

    /** Returns the number that the colour stands for. */
    long number(NodeTally tally) {
        return shade == Shade.ORDER ? tally.order : tally.expansions;
    }

    /** Returns the words before and after the ramp in a key. */
    List<String> ends() {
        return shade == Shade.ORDER
                ? List.of("expanded first", "last")
                : List.of("1 expansion", Numbers.whole(mostRepeats) + " (log scale)");
    }
}
