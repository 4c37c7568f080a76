package org.fringelab.algorithm;

import static org.fringelab.search.Space.NO_ARC;
import static org.fringelab.search.collect.NodeTable.NONE;

import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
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
 * Beam search (Bisiani, 1987): breadth-first, but each layer keeps only the nodes with the least f, and forgets the rest.
 * It promises neither a cost nor a path: if the beam dies out after dropping a node, it gives up.
 *
 * @param width the most nodes in a layer
 */
public record Beam(@Option("the most nodes in a layer") int width) implements Strategy {
    /** Refuses a width below 1. */
    public Beam {
        if (width < 1) {
            throw new IllegalArgumentException("width must be 1 or more, not " + width);
        }
    }

    /** A beam of 100 nodes. */
    public Beam() {
        this(100);
    }

    @Override
    public double bound() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean isComplete() {
        return false;
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        return new Layers(space, h, width);
    }

    private static final class Layers implements Solver {
        private final Space space;
        private final Estimator h;
        private final int width;

        /** Every node that a beam has held. They are numbered as they come, so a layer is a range of numbers. */
        private final NodeTable kept;

        /** The children of the current layer, whose parents are nodes of {@link #kept}. */
        private final NodeTable candidates;

        private final OpenList byF;
        private Footprint widest = new Footprint(0, 0);

        Layers(Space space, Estimator h, int width) {
            this.space = space;
            this.h = h;
            this.width = width;
            kept = NodeTable.hashed(space);
            candidates = NodeTable.hashed(space);
            byF = OpenList.heap(space, Ties.HIGH_G);
        }

        @Override
        public Optional<Route> solve(Search search) {
            widest = new Footprint(0, 0);
            boolean dropped = false;
            for (int first = kept.start(search.start()); !kept.reached(search.goal()); ) {
                int end = (int) kept.size();
                if (first == end) {
                    return dropped ? search.giveUp() : Optional.empty();
                }
                candidates.clear();
                byF.clear();
                for (; first < end; first++) {
                    expand(search, first);
                }
                dropped |= candidates.size() > width;
                keepBest();
            }
            search.visit();
            return Optional.of(kept.route(kept.find(search.goal())));
        }

        private void expand(Search search, int node) {
            long state = kept.state(node);
            long g = kept.g(node);
            long stateH = h.estimate(state, search.goal());
            search.visit();
            for (long arc = kept.expand(node, search); arc != NO_ARC; arc = space.nextArc(arc)) {
                search.generate();
                long childState = space.target(state, arc);
                long childG = g + space.cost(state, arc);
                if (!kept.reached(childState) && candidates.improve(candidates.node(childState), childG, node)) {
                    long childF = childG + h.update(state, stateH, arc, childState, search.goal());
                    // The goal is never dropped.
                    byF.push(candidates.node(childState), childState == search.goal() ? 0 : childF + 1, childG);
                    search.reach(state, childState, childG, childF);
                }
            }
        }

        private void keepBest() {
            if (candidates.size() > widest.peakNodes()) {
                widest = candidates.footprint().plusBytes(byF.bytes());
            }
            for (int room = width; room > 0 && byF.peek(candidates) != NONE; room--) {
                int best = byF.pop(candidates);
                candidates.close(best);
                kept.improve(kept.node(candidates.state(best)), candidates.g(best), candidates.parent(best));
            }
        }

        @Override
        public Footprint footprint() {
            Footprint held = kept.footprint();
            return new Footprint(
                    held.peakNodes() + widest.peakNodes(), held.bytes() + widest.bytes(), held.reexpanded());
        }
    }
}
