package org.fringelab.domain.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.fringelab.search.Space;
import org.fringelab.search.internal.Flood;

/** Seeded queries that have a path under every movement, because straight steps over the usual terrain join them. */
public final class RandomPairs {
    private RandomPairs() {}

    /**
     * Two different cells.
     *
     * @param start where to search from
     * @param goal where to search to
     */
    public record Pair(Cell start, Cell goal) {}

    /**
     * Draws independently and uniformly from all connected pairs. A larger count extends the same list.
     *
     * @throws IllegalArgumentException if no two cells of the map are connected
     */
    public static List<Pair> draw(GridMap map, int count, long seed) {
        var space = GridSpace.connections(map);
        var seen = new BitSet();
        var regions = new ArrayList<int[]>();
        for (int state = 0; state < space.size(); state++) {
            if (!seen.get(state) && space.firstArc(state) != Space.NO_ARC) {
                regions.add(Flood.from(state, seen, space));
            }
        }
        if (regions.isEmpty()) {
            throw new IllegalArgumentException("no two cells of the map are connected, so no pairs can be drawn");
        }
        double[] pairsUpTo =
                regions.stream().mapToDouble(r -> r.length * (r.length - 1.0)).toArray();
        for (int i = 1; i < pairsUpTo.length; i++) {
            pairsUpTo[i] += pairsUpTo[i - 1];
        }
        Random random = MapGenerator.random(seed);
        var pairs = new ArrayList<Pair>();
        while (pairs.size() < count) {
            int at = Arrays.binarySearch(pairsUpTo, random.nextDouble() * pairsUpTo[pairsUpTo.length - 1]);
            int[] region = regions.get(at < 0 ? ~at : at);
            int first = random.nextInt(region.length);
            int second = (first + 1 + random.nextInt(region.length - 1)) % region.length;
            pairs.add(new Pair(cell(space, region[first]), cell(space, region[second])));
        }
        return pairs;
    }

    private static Cell cell(GridSpace space, long state) {
        return new Cell(space.x(state), space.y(state));
    }
}
