package org.fringelab.heuristic;

import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.search.collect.NodeTable.NONE;

import org.fringelab.search.Space;
import org.fringelab.search.collect.NodeTable;
import org.fringelab.search.collect.OpenList;

/** The least costs from one state to all others, by Dijkstra's algorithm. */
record Distances(NodeTable nodes, OpenList open) {

    /**
     * Replaces the costs by those from this source, and returns the greatest that is finite.
     *
     * @param grain a power of two that each arc's cost is rounded down to a multiple of. Rounding the sums instead
     *     would let an estimate fall by more than an arc costs.
     */
    long measure(Space space, int source, long grain) {
        long g = 0;
        open.clear();
        open.push(nodes.start(source), 0, 0);
        for (int node = open.pop(nodes); node != NONE; node = open.pop(nodes)) {
            long state = nodes.state(node);
            g = nodes.g(node);
            nodes.close(node);
            for (long arc = space.firstArc(state); arc != NO_ARC; arc = space.nextArc(arc)) {
                int child = nodes.node(space.target(state, arc));
                long childG = g + (space.cost(state, arc) & -grain);
                if (nodes.improve(child, childG, node)) {
                    open.push(child, childG, childG);
                }
            }
        }
        return g;
    }

    /** Returns the state's cost, or {@link Space#INFINITY}. */
    long to(int state) {
        int node = nodes.find(state);
        return node == NONE ? Space.INFINITY : nodes.g(node);
    }
}
