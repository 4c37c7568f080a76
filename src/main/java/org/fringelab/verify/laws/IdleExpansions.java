package org.fringelab.verify.laws;

import java.util.HashMap;
import java.util.Map;

/**
 * Finds the loops that {@link Termination} cannot prove endless, from one algorithm's conduct over all its cases.
 *
 * <p>An expansion is idle if its state was expanded before at no greater g. A tree search makes idle expansions in
 * searches that end, too. An algorithm that makes them only in searches that do not end has lost its way there.
 */
public final class IdleExpansions {
    private volatile boolean inEndedSearch;
    private volatile boolean inUnendedSearch;

    /** The expansions of one search. */
    final class Log {
        private Map<Long, Long> leastG = new HashMap<>();
        private Map<Long, Long> oppositeG = new HashMap<>();
        private boolean backward;
        private long idle;

        /** An expansion from the other end is no repeat. */
        void turn(boolean toStart) {
            if (toStart != backward) {
                Map<Long, Long> left = leastG;
                leastG = oppositeG;
                oppositeG = left;
                backward = toStart;
            }
        }

        void expand(long state, long g) {
            if (inEndedSearch) {
                return;
            }
            Long least = leastG.get(state);
            if (least == null || g < least) {
                leastG.put(state, g);
            } else {
                idle++;
            }
        }

        void close(boolean ended) {
            if (ended && idle > 0) {
                inEndedSearch = true;
            } else if (!ended && idle > leastG.size()) {
                inUnendedSearch = true;
            }
        }
    }

    Log log() {
        return new Log();
    }

    public boolean suggestALoop() {
        return inUnendedSearch && !inEndedSearch;
    }
}
