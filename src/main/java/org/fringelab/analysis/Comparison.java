package org.fringelab.analysis;

import java.util.Map;

/**
 * An algorithm against a baseline in one metric, on the queries that both solved.
 *
 * @param ratio the geometric mean of algorithm over baseline
 * @param mean the algorithm's arithmetic mean over the pairs
 * @param baselineMean the baseline's arithmetic mean over the same pairs
 * @param p Wilcoxon's two-sided p-value, or NaN without pairs
 * @param holm {@code p} corrected for all the algorithms that were compared with this baseline
 * @param sameDirection whether the test's ranks lean to the side of 1 that the ratio is on
 * @param perMap whether the test's unit is the map; otherwise it is the query
 * @param links for times, how many commonly solved queries were linked in each way
 */
public record Comparison(
        Interval ratio,
        double mean,
        double baselineMean,
        double p,
        double holm,
        boolean sameDirection,
        boolean perMap,
        Map<Link, Integer> links) {
    /** With fewer maps, a test of maps could hardly reach significance once corrected, so queries are tested. */
    public static final int ENOUGH_MAPS = 10;

    /** The level of the test and of the interval. */
    private static final double ALPHA = 0.05;

    /** Tells whether a complete interval leaves out 1, and the corrected test finds a difference the same way. */
    public boolean significant() {
        return bothFindADifference() && sameDirection;
    }

    /** Tells whether the interval and the test find opposite differences, as with many small gains and a few great losses. */
    public boolean contradictory() {
        return bothFindADifference() && !sameDirection;
    }

    private boolean bothFindADifference() {
        return ratio.complete() && (ratio.low() > 1 || ratio.high() < 1) && holm < ALPHA;
    }
}
