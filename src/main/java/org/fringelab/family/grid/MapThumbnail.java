package org.fringelab.family.grid;

import java.awt.image.BufferedImage;
import org.fringelab.domain.grid.GridMap;

/** A small grey picture of a map. */
final class MapThumbnail {
    private static final int LONGEST_SIDE = 192;
    private static final int BLOCKED = 48;
    private static final int FREE = 250;

    private MapThumbnail() {}

    /** A pixel is as light as the share of free cells in its square. */
    static BufferedImage draw(GridMap map) {
        int cells = 1 + (Math.max(map.width(), map.height()) - 1) / LONGEST_SIDE;
        var image = new BufferedImage(
                1 + (map.width() - 1) / cells, 1 + (map.height() - 1) / cells, BufferedImage.TYPE_BYTE_GRAY);
        for (int row = 0; row < image.getHeight(); row++) {
            for (int column = 0; column < image.getWidth(); column++) {
                image.getRaster().setSample(column, row, 0, shade(map, column * cells, row * cells, cells));
            }
        }
        return image;
    }

    private static int shade(GridMap map, int left, int top, int side) {
        int sum = 0;
        int count = 0;
        for (int y = top; y < Math.min(top + side, map.height()); y++) {
            for (int x = left; x < Math.min(left + side, map.width()); x++) {
                sum += map.passable(x, y) ? FREE : BLOCKED;
                count++;
            }
        }
        return sum / count;
    }
}
