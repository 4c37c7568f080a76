package org.fringelab.algorithm;

import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.search.collect.NodeTable.NONE;

import java.util.List;
import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Frontier;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.NodeTable;
import org.fringelab.search.collect.OpenList;
import org.fringelab.search.collect.Ties;

/**
 * Greedy best-first search (Doran and Michie, 1966): always expands the open node with the least h, and none twice. In a
 * finite space it finds a path if there is one, at any cost.
 */
public record Greedy() implements Strategy {
    @Override
    public double bound() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return new ByEstimate(space, h, new NodeTable(space), OpenList.heap(space, Ties.LOW_G));
    }

    private record ByEstimate(Space space, Estimator h, NodeTable nodes, OpenList open) implements Solver {
        @Override
        public Optional<Route> solve(Search search) {
            open.clear();
            open.push(nodes.start(search.start()), h.estimate(search.start(), search.goal()), 0);
            for (int node = open.pop(nodes); node != NONE; node = open.pop(nodes)) {
                search.visit();
                if (nodes.state(node) == search.goal()) {
                    return Optional.of(nodes.route(node));
                }
                expand(search, node, open.f());
            }
            return Optional.empty();
        }

        private void expand(Search search, int node, long stateH) {
            long state = nodes.state(node);
            long g = nodes.g(node);
            for (long arc = nodes.expand(node, search); arc != NO_ARC; arc = space.nextArc(arc)) {
                search.generate();
                long childState = space.target(state, arc);
                long childG = g + space.cost(state, arc);
                int child = nodes.node(childState);
                if (!nodes.isClosed(child) && nodes.improve(child, childG, node)) {
                    long childH = h.update(state, stateH, arc, childState, search.goal());
                    open.push(child, childH, childG);
                    search.reach(state, childState, childG, childH);
                }
            }
        }

        @Override
        public List<Frontier> frontier(int most) {
            return List.of(open.frontier("open", nodes, most));
        }

        @Override
        public Footprint footprint() {
            return nodes.footprint().plusBytes(open.bytes());
        }
    }
}
