package org.fringelab.algorithm;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.search.internal.Branchless.max;
import static org.fringelab.search.internal.Branchless.min;

import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.ChildStack;
import org.fringelab.search.collect.PathStack;

/**
 * Recursive best-first search (Korf, 1993): follows the best child while it beats every alternative on the way, and on
 * turning back remembers the least f below the branch that it leaves.
 *
 * <p>It returns a least-cost path under any admissible heuristic. It keeps the current path with each state's children,
 * and never steps onto the path.
 */
public record Rbfs() implements Strategy {
    @Override
    public Solver solver(Space space, Estimator h) {
        return new Recursion(space, h);
    }

    private static final class Recursion implements Solver {
        private static final long FOUND = -1;

        private final Space space;
        private final Estimator h;
        private final PathStack path;
        private final ChildStack nodes = new ChildStack();
        private long goalG;

        Recursion(Space space, Estimator h) {
            this.space = space;
            this.h = h;
            path = PathStack.of(space);
        }

        @Override
        public Optional<Route> solve(Search search) {
            path.clear();
            nodes.clear();
            long start = path.start(search.start());
            long startH = h.estimate(start, search.goal());
            long result = rbfs(search, nodes.add(start, NO_ARC, 0, startH, startH), INFINITY - 1);
            return result == FOUND ? Optional.of(path.route(goalG)) : Optional.empty();
        }

        /** Searches below the path's last node until every f there exceeds the bound, and returns the least of them. */
        private long rbfs(Search search, int node, long bound) {
            search.visit();
            if (nodes.state(node) == search.goal()) {
                goalG = nodes.g(node);
                return FOUND;
            }
            int children = nodes.beginSiblings();
            long leastF = expand(search, node);
            while (leastF <= bound) {
                int best = nodes.best(children);
                long alternative = nodes.secondF();
                long childBound = min(bound, alternative);
                search.bound(childBound, alternative);
                path.push(nodes.state(best));
                long backedUp = rbfs(search, best, childBound);
                if (backedUp == FOUND) {
                    return FOUND;
                }
                nodes.setF(best, backedUp);
                path.pop();
                leastF = min(backedUp, alternative);
            }
            nodes.drop(children);
            search.backUp(nodes.state(node), leastF);
            return leastF;
        }

        /** Adds the node's children, and returns their least f. */
        private long expand(Search search, int node) {
            long state = nodes.state(node);
            long g = nodes.g(node);
            long stateH = nodes.h(node);
            // Only the children of a node that was expanded before inherit its stored f.
            long inherited = nodes.raisedF(node);
            long leastF = INFINITY;
            search.expand(state, g);
            for (long arc = path.firstArc(state, nodes.arrival(node)); arc != NO_ARC; arc = space.nextArc(arc)) {
                long child = space.target(state, arc);
                if (!path.forbidsOnward(child)) {
                    search.generate();
                    long childG = g + space.cost(state, arc);
                    long childH = h.update(state, stateH, arc, child, search.goal());
                    long childF = max(childG + childH, inherited);
                    nodes.add(child, arc, childG, childH, childF);
                    search.reach(state, child, childG, childF);
                    leastF = min(leastF, childF);
                }
            }
            return leastF;
        }

        @Override
        public Footprint footprint() {
            return nodes.footprint().plusBytes(path.footprint().bytes());
        }
    }
}
