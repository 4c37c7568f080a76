package org.fringelab.search.internal;

import static org.fringelab.search.Space.NO_ARC;

import java.util.Arrays;
import java.util.BitSet;
import org.fringelab.search.Space;

/** Finds what a state of a dense space leads to, whatever the costs. */
public final class Flood {
    private Flood() {}

    /** Returns the origin and the unseen states that any of the spaces' arcs lead on to, breadth first, and marks them. */
    public static int[] from(int origin, BitSet seen, Space... spaces) {
        int[] queue = {origin};
        int size = 1;
        seen.set(origin);
        for (int next = 0; next < size; next++) {
            for (Space space : spaces) {
                for (long arc = space.firstArc(queue[next]); arc != NO_ARC; arc = space.nextArc(arc)) {
                    int child = (int) space.target(queue[next], arc);
                    if (!seen.get(child)) {
                        seen.set(child);
                        queue = size < queue.length ? queue : Arrays.copyOf(queue, Growth.after(size));
                        queue[size++] = child;
                    }
                }
            }
        }
        return Arrays.copyOf(queue, size);
    }
}
