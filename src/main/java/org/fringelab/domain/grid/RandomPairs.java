package org.fringelab.domain.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.fringelab.search.Space;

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
        // Cells in the order flooded, so that each region is one stretch.
        int[] cells = new int[space.size()];
        boolean[] seen = new boolean[space.size()];
        var regions = new ArrayList<Region>();
        int end = 0;
        for (int state = 0; state < space.size(); state++) {
            if (!seen[state] && space.firstArc(state) != Space.NO_ARC) {
                int from = end;
                end = flood(space, state, cells, from, seen);
                regions.add(new Region(from, end - from));
            }
        }
        if (regions.isEmpty()) {
            throw new IllegalArgumentException("no two cells of the map are connected, so no pairs can be drawn");
        }
        double[] pairsUpTo =
                regions.stream().mapToDouble(r -> r.size() * (r.size() - 1.0)).toArray();
        for (int i = 1; i < pairsUpTo.length; i++) {
            pairsUpTo[i] += pairsUpTo[i - 1];
        }
        Random random = MapGenerator.random(seed);
        var pairs = new ArrayList<Pair>();
        while (pairs.size() < count) {
            int at = Arrays.binarySearch(pairsUpTo, random.nextDouble() * pairsUpTo[pairsUpTo.length - 1]);
            Region region = regions.get(at < 0 ? ~at : at);
            int first = random.nextInt(region.size());
            int second = (first + 1 + random.nextInt(region.size() - 1)) % region.size();
            pairs.add(new Pair(cell(space, cells[region.from() + first]), cell(space, cells[region.from() + second])));
        }
        return pairs;
    }

    private record Region(int from, int size) {}

    private static int flood(GridSpace space, int origin, int[] cells, int from, boolean[] seen) {
        int end = from;
        cells[end++] = origin;
        seen[origin] = true;
        for (int at = from; at < end; at++) {
            for (long arc = space.firstArc(cells[at]); arc != Space.NO_ARC; arc = space.nextArc(arc)) {
                int next = (int) space.target(cells[at], arc);
                if (!seen[next]) {
                    seen[next] = true;
                    cells[end++] = next;
                }
            }
        }
        return end;
    }

    private static Cell cell(GridSpace space, long state) {
        return new Cell(space.x(state), space.y(state));
    }
}
