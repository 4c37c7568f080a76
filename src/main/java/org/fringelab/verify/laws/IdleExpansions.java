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
        private final Map<Long, Long> forwardG = new HashMap<>();
        private final Map<Long, Long> backwardG = new HashMap<>();
        private long idle;

        void expand(long state, boolean backward, long g) {
            if (inEndedSearch) {
                return;
            }
            // An expansion from the other end is no repeat.
            Map<Long, Long> leastG = backward ? backwardG : forwardG;
            if (g < leastG.getOrDefault(state, Long.MAX_VALUE)) {
                leastG.put(state, g);
            } else {
                idle++;
            }
        }

        void close(boolean ended) {
            if (ended && idle > 0) {
                inEndedSearch = true;
            } else if (!ended && idle > Math.max(forwardG.size(), backwardG.size())) {
                inUnendedSearch = true;
            }
        }
    }

    public boolean suggestALoop() {
        return inUnendedSearch && !inEndedSearch;
    }
}
