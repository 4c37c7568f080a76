package org.fringelab.report.picture;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;

/** Where the states of a space lie in a panel, and how to paint them. Lengths are in points. */
sealed interface View permits MapView, GraphView {
    /** Lays out what the searches need, at most this wide. */
    static View of(List<Recording> recordings, double width, boolean wholeMap) {
        Scene scene = Recording.first(recordings).scene;
        return scene != null ? new MapView(scene, recordings, width, wholeMap) : new GraphView(recordings, width);
    }

    double width();

    double height();

    Point2D centre(long state);

    /** Returns the number by which the player knows a state. */
    int index(long state);

    /** Says what a reader must know to read the scene, or nothing. */
    String note();

    /** Paints a finished search. */
    void paint(Graphics2D g, Recording recording, Shading shading);

    /** Describes the scene to the player. */
    Map<String, Object> describe();
}
