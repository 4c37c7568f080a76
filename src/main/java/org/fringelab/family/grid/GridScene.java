package org.fringelab.family.grid;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Point;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.report.picture.Scene;

/** A grid with grey walls, white ground, and beige for any other terrain. */
record GridScene(GridSpace grid) implements Scene {
    private static final Color WALL = new Color(0x8A8A8A);
    private static final Color ROUGH = new Color(0xE4DDD3);

    @Override
    public Dimension size() {
        return new Dimension(grid.map().width(), grid.map().height());
    }

    @Override
    public Point cell(long state) {
        return new Point(grid.x(state), grid.y(state));
    }

    @Override
    public Color background(int x, int y) {
        if (!grid.passable(grid.state(x, y))) {
            return WALL;
        }
        char terrain = grid.map().terrain(x, y);
        return terrain == '.' || terrain == 'G' ? Color.WHITE : ROUGH;
    }
}
