package org.fringelab.results;

import static org.fringelab.search.Space.INFINITY;

import java.util.OptionalLong;
import org.fringelab.io.Numbers;

/**
 * The optimum that a file lists for a query, which may be rounded or wrong. The methods take and give costs in units.
 *
 * @param listed as users see costs; infinite for "no path"
 * @param unit that of the query's space
 */
public record PublishedCost(double listed, long unit) {
    /** Tells whether a cost is the listed one, but for rounding. */
    public boolean agrees(long cost) {
        return !Check.differ(shown(cost), listed);
    }

    /** Returns the listed optimum, or nothing if a legal path of this cost undercuts it. */
    public OptionalLong unlessRefuted(long walked) {
        if (shown(walked) < listed && !agrees(walked)) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(Math.min(Math.round(listed * unit), walked));
    }

    /** Says that the file is wrong if the least cost known is another, and else returns an empty text. */
    public String remark(long known) {
        if (agrees(known)) {
            return "";
        }
        return "the file's length is wrong: it gives "
                + (Double.isInfinite(listed) ? "no path" : Numbers.exact(listed)) + ", but "
                + (known == INFINITY ? "no path exists" : "a path costs " + Numbers.exact(shown(known)));
    }

    private double shown(long cost) {
        return cost == INFINITY ? Double.POSITIVE_INFINITY : (double) cost / unit;
    }
}
