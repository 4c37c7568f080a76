package org.fringelab.verify;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;

/** A textbook A* with the named fault. It stands alone, so that the {@code verify} command can compile this file. */
public record RarelyWrong(String fault) implements Strategy {
    private record Node(long state, long g, long f, Node parent) {}

    public RarelyWrong() {
        this("none");
    }

    @Override
    public Optional<String> objection(Space space) {
        boolean gridsOnly = fault.matches("unreported|estimates|short");
        return gridsOnly && !(space instanceof GridSpace) ? Optional.of("it needs a grid") : Optional.empty();
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        var best = new HashMap<Long, Long>();
        return new Solver() {
            @Override
            public Optional<Route> solve(Search search) {
                return search(space, h, search, best);
            }

            @Override
            public Footprint footprint() {
                return new Footprint(best.size(), 100L * best.size());
            }
        };
    }

    private Optional<Route> search(Space space, Estimator h, Search search, Map<Long, Long> best) {
        best.clear();
        var open = new PriorityQueue<>(Comparator.comparingLong(Node::f));
        best.put(search.start(), 0L);
        open.add(new Node(search.start(), 0, 0, null));
        long expansions = 0;
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (node.g > best.get(node.state)) {
                continue;
            }
            search.visit();
            if (node.state == search.goal()) {
                return Optional.of(route(node));
            }
            if (expansions++ % 16 == 0 || !fault.equals("unreported")) {
                search.expand(node.state, node.g);
            }
            for (long arc = space.firstArc(node.state); arc != Space.NO_ARC; arc = space.nextArc(arc)) {
                search.generate(1);
                long child = space.target(node.state, arc);
                long g = node.g + space.cost(node.state, arc);
                if (g < best.getOrDefault(child, Long.MAX_VALUE)) {
                    best.put(child, g);
                    long estimate = h.estimate(child, search.goal());
                    boolean greedy = (fault.equals("expansions") && expansions > 100_000)
                            || (fault.equals("estimates") && estimate / space.unit() > 255);
                    long f = g + (greedy ? 2 * estimate : estimate);
                    open.add(new Node(child, g, fault.equals("float") ? (long) (float) f : f, node));
                }
            }
        }
        return Optional.empty();
    }

    private Route route(Node goal) {
        var path = new ArrayDeque<Long>();
        for (Node node = goal; node != null; node = node.parent) {
            path.push(fault.equals("short") ? (short) node.state : node.state);
        }
        return new Route(goal.g, path.stream().mapToLong(Long::longValue).toArray());
    }
}
