package org.fringelab.domain.tiles;

import java.util.List;
import java.util.stream.IntStream;

/** The ways to turn or mirror a board onto itself. Each gives every position's image. */
final class Symmetries {
    private static final int MIRRORS_COLUMNS = 1;
    private static final int MIRRORS_ROWS = 2;
    private static final int TRANSPOSES = 4;

    private Symmetries() {}

    /** Returns the four of any board, with the identity first; and then, for a square, each of them transposed. */
    static List<int[]> of(int width, int height) {
        return IntStream.range(0, width == height ? 8 : 4)
                .mapToObj(kind -> IntStream.range(0, width * height)
                        .map(position -> {
                            int x = (kind & MIRRORS_COLUMNS) == 0 ? position % width : width - 1 - position % width;
                            int y = (kind & MIRRORS_ROWS) == 0 ? position / width : height - 1 - position / width;
                            return (kind & TRANSPOSES) == 0 ? y * width + x : x * width + y;
                        })
                        .toArray())
                .toList();
    }
}
