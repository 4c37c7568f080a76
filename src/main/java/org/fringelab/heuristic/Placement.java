package org.fringelab.heuristic;

import static org.fringelab.search.Space.NO_ARC;

import java.util.Arrays;
import java.util.BitSet;
import org.fringelab.search.Space;
import org.fringelab.search.collect.NodeTable;
import org.fringelab.search.collect.OpenList;
import org.fringelab.search.collect.Ties;
import org.fringelab.search.internal.Flood;

/**
 * Puts each landmark on the state farthest from those before it. No arc joins two connected parts, so each part has
 * landmarks of its own in the same columns, and islands take none from the mainland.
 */
final class Placement {
    /** A part below this size is searched with tables that cost nothing to clear. */
    private static final int SMALL_PART = 1024;

    private final Space forward;
    private final Space backward;
    private final boolean symmetric;
    private final int count;
    private final LandmarkTable table;
    private final BitSet seen = new BitSet();
    private final Distances large;
    private final Distances small;

    Placement(Space forward, Space backward, int count) {
        this.forward = forward;
        this.backward = backward;
        this.count = count;
        symmetric = forward.equals(backward);
        table = new LandmarkTable(forward.size(), symmetric ? count : 2 * count, symmetric);
        large = new Distances(new NodeTable(forward), OpenList.buckets(forward, Ties.NEWEST));
        small = new Distances(NodeTable.hashed(forward), OpenList.heap(forward, Ties.NEWEST));
    }

    LandmarkTable table() {
        while (!placeAll()) {
            seen.clear();
        }
        return table;
    }

    /** Returns false if the table's grain had to change on the way, as do the methods that it calls. */
    private boolean placeAll() {
        Space[] ways = symmetric ? new Space[] {forward} : new Space[] {forward, backward};
        for (int state = 0; state < forward.size(); state++) {
            if (!seen.get(state) && forward.firstArc(state) != NO_ARC && !placeIn(Flood.from(state, seen, ways))) {
                return false;
            }
        }
        return true;
    }

    /** Takes a connected part in breadth-first order, and begins with a state that lies the most arcs from its first. */
    private boolean placeIn(int[] part) {
        int landmark = part[part.length - 1];
        // The table is then written in the order in which it lies in memory.
        Arrays.sort(part);
        // These costs only pick the next landmark, so floats are precise enough.
        float[] nearest = new float[part.length];
        Arrays.fill(nearest, Float.POSITIVE_INFINITY);

        for (int column = 0; column < Math.min(count, part.length); column++) {
            if (!fill(part, column, landmark, true, nearest)
                    || (!symmetric && !fill(part, count + column, landmark, false, nearest))) {
                return false;
            }
            int farthest = 0;
            for (int i = 1; i < part.length; i++) {
                farthest = nearest[i] > nearest[farthest] ? i : farthest;
            }
            landmark = part[farthest];
        }
        return true;
    }

    /** A state with no path counts as being as far as the farthest with one, which keeps the column consistent. */
    private boolean fill(int[] part, int column, int landmark, boolean towardsLandmark, float[] nearest) {
        Distances distances = part.length < SMALL_PART ? small : large;
        long greatest = distances.measure(towardsLandmark ? backward : forward, landmark, table.grain());
        if (table.coarsenFor(greatest)) {
            return false;
        }
        for (int i = 0; i < part.length; i++) {
            long cost = distances.to(part[i]);
            nearest[i] = Math.min(nearest[i], (float) cost);
            long capped = Math.min(cost, greatest);
            table.set(part[i], column, towardsLandmark ? capped : greatest - capped);
        }
        return true;
    }
}
