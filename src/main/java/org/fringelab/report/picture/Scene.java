package org.fringelab.report.picture;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Point;

/** The map that a family offers for one of its spaces. Still pictures, the player and Posthoc's views all draw it. */
public interface Scene {
    /** Returns the map's columns and rows. */
    Dimension size();

    /** Returns the cell where a state lies, counted from the top left. */
    Point cell(long state);

    /** Returns the colour of a cell that no search has touched. */
    Color background(int x, int y);
}
