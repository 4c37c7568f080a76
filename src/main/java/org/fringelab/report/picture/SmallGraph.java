package org.fringelab.report.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.fringelab.search.Query;
import org.fringelab.search.Space;

/** Lists the states and arcs of a space that is small enough to draw as a graph. */
final class SmallGraph {
    private static final int MOST_NODES = 60;

    /** An arc as drawn: the cheapest from one node to another. Two opposite arcs of one cost are one link. */
    record DrawnArc(int from, int to, long cost, boolean bothWays) {}

    private SmallGraph() {}

    /** Returns the states, or none if there are too many. Those of an implicit space are found from the query's ends. */
    static List<Long> states(Space space, Query query) {
        if (space.size() > 0) {
            return LongStream.range(0, space.size() > MOST_NODES ? 0 : space.size())
                    .boxed()
                    .toList();
        }
        Set<Long> states = reachable(space, query.start());
        states.addAll(
                space.reversed().map(back -> reachable(back, query.goal())).orElse(Set.of(query.goal())));
        return states.size() > MOST_NODES ? List.of() : List.copyOf(states);
    }

    /** Stops once it has found too many. */
    private static Set<Long> reachable(Space space, long root) {
        var found = new LinkedHashSet<>(List.of(root));
        var queue = new ArrayList<>(found);
        for (int at = 0; at < queue.size() && queue.size() <= MOST_NODES; at++) {
            long state = queue.get(at);
            for (long arc = space.firstArc(state); arc != Space.NO_ARC; arc = space.nextArc(arc)) {
                long child = space.target(state, arc);
                if (found.add(child)) {
                    queue.add(child);
                }
            }
        }
        return found;
    }

    /** Returns the links, between places in the list of states. */
    static List<DrawnArc> links(Space space, List<Long> states) {
        long[][] least = new long[states.size()][states.size()];
        for (int from = 0; from < least.length; from++) {
            Arrays.fill(least[from], Space.INFINITY);
            long state = states.get(from);
            for (long arc = space.firstArc(state); arc != Space.NO_ARC; arc = space.nextArc(arc)) {
                int to = states.indexOf(space.target(state, arc));
                if (to >= 0) {
                    least[from][to] = Math.min(least[from][to], space.cost(state, arc));
                }
            }
        }
        var links = new ArrayList<DrawnArc>();
        for (int from = 0; from < least.length; from++) {
            for (int to = 0; to < least.length; to++) {
                boolean bothWays = least[from][to] == least[to][from];
                if (least[from][to] < Space.INFINITY && (from < to || !bothWays)) {
                    links.add(new DrawnArc(from, to, least[from][to], bothWays));
                }
            }
        }
        return links;
    }
}
