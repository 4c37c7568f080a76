package org.fringelab.report.picture;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.verify.PathChecker;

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
        Traverser<Long> walk = Traverser.forGraph(
                state -> LongStream.iterate(space.firstArc(state), arc -> arc != Space.NO_ARC, space::nextArc)
                        .mapToObj(arc -> space.target(state, arc))
                        .toList());
        return Sets.newLinkedHashSet(Iterables.limit(walk.breadthFirst(root), MOST_NODES + 1));
    }

    /** Returns the links, between places in the list of states. */
    static List<DrawnArc> links(Space space, List<Long> states) {
        var links = new ArrayList<DrawnArc>();
        for (int from = 0; from < states.size(); from++) {
            for (int to = 0; to < states.size(); to++) {
                long cost = PathChecker.cheapestArc(space, states.get(from), states.get(to));
                boolean bothWays = cost == PathChecker.cheapestArc(space, states.get(to), states.get(from));
                if (cost < Space.INFINITY && (from < to || !bothWays)) {
                    links.add(new DrawnArc(from, to, cost, bothWays));
                }
            }
        }
        return links;
    }
}
