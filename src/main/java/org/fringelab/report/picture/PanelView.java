package org.fringelab.report.picture;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How searches of one query lie in a panel: on a map, on a small graph, or else by their costs. A view has numbered
 * places, which are its cells or its nodes. Lengths are in points.
 */
sealed interface PanelView permits MapView, GraphView, CostView {
    /** Lays out what the searches need, at most this wide. */
    static PanelView of(List<Recording> recordings, double width, boolean wholeMap) {
        Recording first = Recording.first(recordings);
        if (first.scene != null) {
            return new MapView(first.scene, recordings, width, wholeMap);
        }
        return first.graph.isEmpty() ? new CostView(recordings, width) : new GraphView(recordings, width);
    }

    /** Returns its extent, from the origin. */
    Rectangle2D bounds();

    /** Returns the place of a node whose state has this number, or {@link TraceStep#NONE} if it has none. */
    int place(Recording recording, int state, boolean backward, long g, long f);

    /** Returns where a state of the search's path is drawn. */
    Point2D centre(Recording recording, long state);

    /** Says what a reader must know to read the view, or nothing. */
    String note();

    /** Paints a finished search. */
    void paint(Graphics2D g, Recording recording, Shading shading);

    /** Describes the view to the player. */
    Map<String, Object> describe();

    /** Returns the line that stands for the search's path. */
    default List<Point2D> path(Recording recording) {
        return Arrays.stream(recording.path())
                .mapToObj(state -> centre(recording, state))
                .toList();
    }

    /** Returns where the two directions of a search met. */
    default Optional<Point2D> meeting(Recording recording) {
        int number = recording.meeting();
        return number == TraceStep.NONE
                ? Optional.empty()
                : Optional.of(centre(recording, recording.tracer.numbers.state(number)));
    }

    /** Returns what became of each place in the whole search. */
    default Map<Integer, NodeTally> tallies(Recording recording) {
        var tallies = new LinkedHashMap<Integer, NodeTally>();
        for (NodeTally tally : recording.tracer.tallies) {
            tallies.merge(place(recording, tally.state, tally.backward, tally.g, tally.lastF), tally, NodeTally::plus);
        }
        tallies.remove(TraceStep.NONE);
        return tallies;
    }
}
