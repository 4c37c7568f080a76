import static org.fringelab.search.Space.INFINITY;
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
import org.fringelab.search.collect.FringeList;
import org.fringelab.search.collect.NodeTable;

/** Fringe Search that sets each limit a little above the least f: fewer passes, for a path that may cost a little more. */
public record RelaxedFringe(@Option("the factor on each limit") double slack) implements Strategy {
    public RelaxedFringe() {
        this(1.05);
    }

    public RelaxedFringe {
        if (!(slack >= 1 && slack <= 10)) {
            throw new IllegalArgumentException("slack must be from 1 to 10");
        }
    }

    @Override
    public double bound() {
        return slack;
    }

    /** Runs once for each space. The solver then answers any number of queries. */
    @Override
    public Solver solver(Space space, Estimator h) {
        var nodes = new NodeTable(space);
        return new Sweep(space, h, nodes, new FringeList(nodes), slack);
    }

    private record Sweep(Space space, Estimator h, NodeTable nodes, FringeList fringe, double slack) implements Solver {
        @Override
        public Optional<Route> solve(Search search) {
            long leastF = h.estimate(search.start(), search.goal());
            fringe.start(nodes.start(search.start()), leastF);
            while (leastF < INFINITY) {
                long limit = Math.max(leastF, (long) (slack * leastF));
                search.iterate(limit);
                // next() skips the nodes above the limit, takes the one after them off the list, and counts the visits.
                for (int node = fringe.next(limit, search); node != NONE; node = fringe.next(limit, search)) {
                    if (nodes.state(node) == search.goal()) {
                        return Optional.of(nodes.route(node));
                    }
                    expand(search, node, fringe.f());
                }
                leastF = fringe.rewind();
            }
            return Optional.empty();
        }

        private void expand(Search search, int node, long f) {
            long state = nodes.state(node);
            long g = nodes.g(node);
            // nodes.expand() reports the expansion and closes the node. On a grid it also counts and leaves out the
            // children that cannot be improved. To see every child: search.expand(), nodes.close(), space.firstArc().
            for (long arc = nodes.expand(node, search); arc != NO_ARC; arc = space.nextArc(arc)) {
                search.generate();
                long childState = space.target(state, arc);
                long childG = g + space.cost(state, arc);
                int child = nodes.node(childState);
                if (nodes.improve(child, childG, node)) {
                    // The same as h.estimate(childState, goal), but some heuristics are faster from the parent's value.
                    long childF = childG + h.update(state, f - g, arc, childState, search.goal());
                    fringe.insert(child, childF);
                    search.reach(state, childState, childG, childF);
                }
            }
        }

        /** Only pictures of the search use this. */
        @Override
        public List<Frontier> frontier(int most) {
            return fringe.frontier(most);
        }

        @Override
        public Footprint footprint() {
            return nodes.footprint().plusBytes(fringe.bytes());
        }
    }
}
