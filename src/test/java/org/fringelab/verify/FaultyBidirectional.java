package org.fringelab.verify;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;

/** Bidirectional Dijkstra with one fault, or with none if that is null. It does not report its turns. */
record FaultyBidirectional(Fault fault) implements Strategy {
    private record Node(long state, long g, Node parent) {}

    private record Side(Space space, Map<Long, Node> best, PriorityQueue<Node> open) {
        Side(Space space, long root) {
            this(space, new HashMap<>(), new PriorityQueue<>(Comparator.comparingLong(Node::g)));
            best.put(root, new Node(root, 0, null));
            open.add(best.get(root));
        }

        long leastG() {
            while (!open.isEmpty() && open.peek().g > best.get(open.peek().state).g) {
                open.remove();
            }
            return open.isEmpty() ? INFINITY : open.peek().g;
        }
    }

    @Override
    public Optional<String> objection(Space space) {
        return space.reversed().isPresent() ? Optional.empty() : Optional.of("no reverse arcs");
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        Space back = fault == Fault.FORWARD_ARCS_USED_BACKWARDS
                ? space
                : space.reversed().orElseThrow();
        return new Solver() {
            private long held;

            @Override
            public Optional<Route> solve(Search search) {
                Side[] sides = {new Side(space, search.start()), new Side(back, search.goal())};
                long middle = search.start();
                long best = middle == search.goal() ? 0 : INFINITY;
                held = 2;
                for (int turn = 0; sides[0].leastG() + sides[1].leastG() < best; turn = 1 - turn) {
                    Side side = sides[turn];
                    Node node = side.open.remove();
                    search.visit();
                    if (turn == 0 || fault != Fault.BACKWARD_EXPANSIONS_NOT_COUNTED) {
                        search.expand(node.state, node.g);
                    }
                    for (long arc = side.space.firstArc(node.state); arc != NO_ARC; arc = side.space.nextArc(arc)) {
                        search.generate();
                        var child = new Node(
                                side.space.target(node.state, arc), node.g + side.space.cost(node.state, arc), node);
                        if (!side.best.containsKey(child.state) || child.g < side.best.get(child.state).g) {
                            side.best.put(child.state, child);
                            side.open.add(child);
                            held++;
                            Node twin = sides[1 - turn].best.get(child.state);
                            if (twin != null && child.g + twin.g < best) {
                                best = child.g + twin.g;
                                middle = child.state;
                            }
                        }
                    }
                    if (best < INFINITY && fault == Fault.STOPS_WHEN_THE_FRONTIERS_FIRST_MEET) {
                        break;
                    }
                }
                return best == INFINITY
                        ? Optional.empty()
                        : Optional.of(join(sides[0].best.get(middle), sides[1].best.get(middle)));
            }

            @Override
            public Footprint footprint() {
                return new Footprint(held, 100 * held);
            }
        };
    }

    private static Route join(Node there, Node back) {
        var path = new ArrayDeque<Long>();
        for (Node node = there; node != null; node = node.parent) {
            path.addFirst(node.state);
        }
        for (Node node = back.parent; node != null; node = node.parent) {
            path.addLast(node.state);
        }
        return new Route(
                there.g + back.g, path.stream().mapToLong(Long::longValue).toArray());
    }
}
