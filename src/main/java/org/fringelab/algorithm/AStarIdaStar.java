package org.fringelab.algorithm;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.search.collect.NodeTable.NONE;

import java.util.Arrays;
import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Option;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.BranchAndBound;
import org.fringelab.search.collect.NodeTable;
import org.fringelab.search.collect.OpenList;
import org.fringelab.search.collect.Ties;

/**
 * A*+IDA* (Bu and Korf, 2019): A* until its table is full, and then IDA* below its open nodes. Each iteration searches
 * below those with the least f, the nearest to the goal first, and raises their f to the least that it cut off.
 *
 * <p>It returns a least-cost path under any admissible heuristic.
 *
 * @param nodes the number of nodes at which A* stops
 */
public record AStarIdaStar(
        @Option("the number of nodes at which A* hands over to IDA*")
        long nodes) implements Strategy {
    /** Refuses fewer than one node. */
    public AStarIdaStar {
        if (nodes < 1) {
            throw new IllegalArgumentException("nodes must be 1 or more, not " + nodes);
        }
    }

    /** A table of a million nodes. */
    public AStarIdaStar() {
        this(1_000_000);
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return new TwoPhases(space, h, nodes);
    }

    private static final class TwoPhases implements Solver {
        private final Space space;
        private final Estimator h;
        private final long capacity;
        private final NodeTable nodes;
        private final OpenList open;
        private final OpenList frontier;
        private final BranchAndBound depthFirst;

        /** By node, the arc from its parent, so that IDA* does not step straight back. */
        private long[] arrivals = new long[64];

        TwoPhases(Space space, Estimator h, long capacity) {
            this.space = space;
            this.h = h;
            this.capacity = capacity;
            nodes = NodeTable.hashed(space);
            open = OpenList.buckets(space, Ties.NEWEST);
            frontier = OpenList.heap(space, Ties.HIGH_G);
            depthFirst = new BranchAndBound(space, h);
        }

        @Override
        public Optional<Route> solve(Search search) {
            open.clear();
            frontier.clear();
            depthFirst.clear();
            open.push(nodes.start(search.start()), h.estimate(search.start(), search.goal()), 0);
            while (nodes.size() < capacity && open.peek(nodes) != NONE) {
                int node = open.pop(nodes);
                search.visit();
                if (nodes.state(node) == search.goal()) {
                    return Optional.of(nodes.route(node));
                }
                expand(search, node, open.f());
            }
            open.moveTo(frontier, nodes, node -> nodes.g(node) + h.estimate(nodes.state(node), search.goal()));
            return deepen(search);
        }

        private void expand(Search search, int node, long f) {
            long state = nodes.state(node);
            long g = nodes.g(node);
            for (long arc = nodes.expand(node, search); arc != NO_ARC; arc = space.nextArc(arc)) {
                search.generate();
                long childState = space.target(state, arc);
                long childG = g + space.cost(state, arc);
                int child = nodes.node(childState);
                if (nodes.improve(child, childG, node)) {
                    long childF = childG + h.update(state, f - g, arc, childState, search.goal());
                    arrivals = child < arrivals.length ? arrivals : Arrays.copyOf(arrivals, 2 * child);
                    arrivals[child] = arc;
                    open.push(child, childF, childG);
                    search.reach(state, childState, childG, childF);
                }
            }
        }

        private Optional<Route> deepen(Search search) {
            long limit = -1;
            for (int node = frontier.pop(nodes); node != NONE; node = frontier.pop(nodes)) {
                if (frontier.f() > limit) {
                    limit = frontier.f();
                    search.iterate(limit);
                }
                depthFirst.searchFrom(
                        search, nodes.state(node), arrivals[node], nodes.g(node), limit, limit, Long.MAX_VALUE);
                if (depthFirst.best().isPresent()) {
                    return Optional.of(join(nodes.route(node), depthFirst.best().get()));
                }
                if (depthFirst.leastBeyond() < INFINITY) {
                    frontier.push(node, depthFirst.leastBeyond(), nodes.g(node));
                }
            }
            return Optional.empty();
        }

        /** The second path begins where the first ends, and its cost includes the first's. */
        private static Route join(Route first, Route second) {
            long[] states = Arrays.copyOf(first.states(), first.moves() + second.moves() + 1);
            System.arraycopy(second.states(), 0, states, first.moves(), second.moves() + 1);
            return new Route(second.cost(), states);
        }

        @Override
        public Footprint footprint() {
            Footprint table = nodes.footprint().plusBytes(open.bytes() + frontier.bytes() + nodes.size() * Long.BYTES);
            Footprint path = depthFirst.footprint();
            // Nothing counts the re-expansions of IDA*.
            return path.peakNodes() == 0
                    ? table
                    : new Footprint(table.peakNodes() + path.peakNodes() - 1, table.bytes() + path.bytes());
        }
    }
}
