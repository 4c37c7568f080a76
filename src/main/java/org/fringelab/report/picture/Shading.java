package org.fringelab.report.picture;

import java.awt.Color;
import java.util.List;
import org.fringelab.report.canvas.Palette;
import org.fringelab.report.picture.Picture.Shade;

/**
 * The colours of nodes. Order runs from each search's own first node to its last; repeats share one log scale.
 *
 * @param mostRepeats the most expansions of one node in any of the searches, and at least 2
 */
record Shading(Shade shade, long mostRepeats) {
    static final Color FRONTIER = Palette.ORANGE;

    static Shading of(Shade shade, List<Recording> recordings) {
        long most = recordings.stream()
                .flatMap(recording -> recording.nodes.values().stream())
                .mapToLong(node -> node.expansions)
                .reduce(2, Math::max);
        return new Shading(shade, most);
    }

    /** The ramp's palest part is too like an untouched cell, and its darkest would hide the path. */
    static Color ramp(double share) {
        return Palette.ramp(0.12 + 0.76 * share);
    }

    Color colour(Recording recording, Tracer.Node node) {
        if (node.expansions == 0) {
            return FRONTIER;
        }
        return ramp(
                switch (shade) {
                    case ORDER -> (node.order - 1.0) / Math.max(1, recording.distinct - 1);
                    case REPEATS -> Math.log((double) node.expansions) / Math.log((double) mostRepeats);
                });
    }

    /** Returns the number that the colour stands for. */
    long number(Tracer.Node node) {
        return shade == Shade.ORDER ? node.order : node.expansions;
    }
}
