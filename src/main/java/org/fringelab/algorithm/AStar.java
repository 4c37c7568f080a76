package org.fringelab.algorithm;

import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.search.collect.NodeTable.NONE;

import java.util.List;
import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Frontier;
import org.fringelab.search.Option;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.NodeTable;
import org.fringelab.search.collect.OpenList;
import org.fringelab.search.collect.Ties;

/**
 * A* (Hart, Nilsson and Raphael): always expands the open node with the least f = g + h.
 *
 * <p>It reopens closed nodes and tests the goal on removal, so at weight 1 it returns a least-cost path under any
 * admissible heuristic. Both open lists expand the same nodes in the same order.
 *
 * @param open the open list
 * @param ties which of the nodes with the least f goes first
 * @param weight the factor on h, and the bound on the path's cost
 * @param reopen whether a cheaper path reopens an expanded node; if not, the bound needs a consistent heuristic
 */
public record AStar(
        @Option("the open list; auto picks the faster") Open open,

        @Option("which of the nodes with the least f goes first")
        Ties ties,

        @Option(Weight.DESCRIPTION) double weight,
        @Option(Weight.REOPEN) boolean reopen)
        implements Strategy {

    /** The kinds of open list. */
    public enum Open {
        /** Buckets, unless a weight makes f fall as the search goes on. */
        AUTO,
        /** {@link OpenList#heap}. */
        HEAP,
        /** {@link OpenList#buckets}. */
        BUCKETS
    }

    /** Refuses a weight below 1. */
    public AStar {
        Weight.check(weight);
    }

    /** A* that reopens nodes. */
    public AStar(Open open, Ties ties, double weight) {
        this(open, ties, weight, true);
    }

    /** Optimal A*, newest first among ties, with the faster open list. */
    public AStar() {
        this(Open.AUTO, Ties.NEWEST, 1);
    }

    @Override
    public double bound() {
        return weight;
    }

    @Override
    public boolean needsConsistency() {
        return !reopen;
    }

    @Override
    public Optional<String> objection(Space space) {
        return reopen ? Optional.empty() : FinerUnits.objection(weight, space);
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return reopen ? weighted(space, Weight.apply(weight, h)) : FinerUnits.of(weight, space, h, this::weighted);
    }

    private Solver weighted(Space space, Estimator h) {
        boolean buckets = open == Open.AUTO ? weight == 1 : open == Open.BUCKETS;
        OpenList list = buckets ? OpenList.buckets(space, ties) : OpenList.heap(space, ties);
        return new BestFirst(space, h, new NodeTable(space), list, reopen, weight == 1);
    }

    private record BestFirst(Space space, Estimator h, NodeTable nodes, OpenList open, boolean reopen, boolean optimal)
            implements Solver {
        @Override
        public Optional<Route> solve(Search search) {
            open.clear();
            open.push(nodes.start(search.start()), h.estimate(search.start(), search.goal()), 0);
            for (int node = open.pop(nodes); node != NONE; node = open.pop(nodes)) {
                search.visit();
                if (nodes.state(node) == search.goal()) {
                    return Optional.of(nodes.route(node));
                }
                if (optimal) {
                    search.lowerBound(open.f());
                }
                expand(search, node, open.f());
            }
            return Optional.empty();
        }

        private void expand(Search search, int node, long f) {
            Space space = this.space;
            NodeTable nodes = this.nodes;
            long state = nodes.state(node);
            long g = nodes.g(node);
            for (long arc = nodes.expand(node, search); arc != NO_ARC; arc = space.nextArc(arc)) {
                search.generate();
                long childState = space.target(state, arc);
                long childG = g + space.cost(state, arc);
                int child = nodes.node(childState);
                if ((reopen || !nodes.isClosed(child)) && nodes.improve(child, childG, node)) {
                    long childF = childG + h.update(state, f - g, arc, childState, search.goal());
                    open.push(child, childF, childG);
                    search.reach(state, childState, childG, childF);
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
