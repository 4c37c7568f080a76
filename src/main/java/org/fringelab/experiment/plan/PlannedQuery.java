package org.fringelab.experiment.plan;

import java.io.Serializable;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;
import org.jspecify.annotations.Nullable;

/**
 * One query of a plan.
 *
 * @param origin identifies the list that it comes from
 * @param instance its number in that list, from 0
 * @param startText the start as the input spells it
 * @param goalText the goal as the input spells it
 * @param start the start's state in the workload's space, unless that is wide
 * @param goal the goal's state in the workload's space, unless that is wide
 * @param published the cost that its file gives, as users see costs: infinite for "no path", null if it gives none
 * @param invalid why it cannot be searched, or null if it can
 */
public record PlannedQuery(
        String origin,
        int instance,
        String startText,
        String goalText,
        long start,
        long goal,
        @Nullable Double published,
        @Nullable String invalid)
        implements Serializable {

    /** Returns its ends on a copy of the workload's space. A wide space's states hold only for the copy that gave them. */
    public Query in(Space space) {
        return space instanceof WideSpace wide
                ? new Query(wide.parse(startText), wide.parse(goalText))
                : new Query(start, goal);
    }

    /** Returns the {@code query} cell: unique in a plan, and the same under every setting and on every machine. */
    public String id() {
        return origin + "#" + instance;
    }
}
