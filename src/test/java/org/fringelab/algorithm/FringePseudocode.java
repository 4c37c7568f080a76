package org.fringelab.algorithm;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fringelab.search.Estimator;
import org.fringelab.search.Space;

/** The published pseudocode of Fringe Search, line for line and with its names, plus a log of what it does. */
final class FringePseudocode {
    /** An expansion or, with a state of -1, the start of an iteration under the limit {@code g}. */
    record Step(long state, long g) {}

    private record Entry(long g, Long parent) {}

    private record Child(long state, long cost) {}

    final List<Step> steps = new ArrayList<>();
    final List<Long> path = new ArrayList<>();
    long visited;
    long iterations;
    long generated;

    FringePseudocode(Space space, Estimator h, long start, long goal) {
        List<Long> fringe = new ArrayList<>(List.of(start));
        Map<Long, Entry> cache = new HashMap<>();
        cache.put(start, new Entry(0, null));
        long flimit = h.estimate(start, goal);
        boolean found = false;

        while (!found && !fringe.isEmpty()) {
            iterations++;
            steps.add(new Step(-1, flimit));
            long fmin = INFINITY;
            for (int at = 0; at < fringe.size(); at++) {
                visited++;
                long node = fringe.get(at);
                long g = cache.get(node).g;
                long f = g + h.estimate(node, goal);
                if (f > flimit) {
                    fmin = Math.min(f, fmin);
                    continue;
                }
                if (node == goal) {
                    found = true;
                    break;
                }
                steps.add(new Step(node, g));
                List<Child> children = children(space, node);
                for (int i = children.size() - 1; i >= 0; i--) {
                    Long child = children.get(i).state;
                    long gChild = g + children.get(i).cost;
                    if (cache.get(child) != null) {
                        if (gChild >= cache.get(child).g) {
                            continue;
                        }
                    }
                    int place = fringe.indexOf(child);
                    if (place >= 0) {
                        fringe.remove(place);
                        at -= place < at ? 1 : 0;
                    }
                    fringe.add(at + 1, child);
                    cache.put(child, new Entry(gChild, node));
                }
                fringe.remove(at--);
            }
            flimit = fmin;
        }

        for (Long node = goal; found && node != null; node = cache.get(node).parent) {
            path.add(0, node);
        }
    }

    /** The pseudocode knows no parallel arcs. Of those, the first of the cheapest sets the child's place. */
    private List<Child> children(Space space, long node) {
        var children = new ArrayList<Child>();
        for (long arc = space.firstArc(node); arc != NO_ARC; arc = space.nextArc(arc)) {
            generated++;
            var next = new Child(space.target(node, arc), space.cost(node, arc));
            children.removeIf(old -> old.state == next.state && old.cost > next.cost);
            if (children.stream().noneMatch(old -> old.state == next.state)) {
                children.add(next);
            }
        }
        return children;
    }
}
