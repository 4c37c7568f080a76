import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.Arrays;
import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.NodeTable;

/**
 * Fringe Search on the doubly linked list of Björnsson, Enzenberger, Holte and Schaeffer (2005). It expands the same nodes
 * in the same order as the built-in {@code fringe}, but steps over skipped nodes one by one.
 *
 * <p>It has two counters of its own: {@code skipped}, the visits that found f above the limit, and {@code moved}, the
 * improved nodes that were taken from an old place in the list.
 */
public record LinkedFringe() implements Strategy {
    @Override
    public Solver solver(Space space, Estimator h) {
        return new Sweep(space, h, new NodeTable(space), new Links(space.size()));
    }

    private record Sweep(Space space, Estimator h, NodeTable cache, Links fringe) implements Solver {
        @Override
        public Optional<Route> solve(Search search) {
            long limit = h.estimate(search.start(), search.goal());
            fringe.clear();
            fringe.insertAfter(Links.END, cache.start(search.start()), limit);
            while (fringe.next(Links.END) != Links.END) {
                search.iterate(limit);
                long leastF = INFINITY;
                long skipped = 0;
                for (int node = fringe.next(Links.END); node != Links.END; node = fringe.next(node)) {
                    search.visit();
                    if (fringe.f(node) > limit) {
                        leastF = Math.min(leastF, fringe.f(node));
                        skipped++;
                    } else if (cache.state(node) == search.goal()) {
                        search.count("skipped", skipped);
                        return Optional.of(cache.route(node));
                    } else {
                        expand(search, node);
                        fringe.remove(node);
                    }
                }
                search.count("skipped", skipped);
                limit = leastF;
            }
            return Optional.empty();
        }

        /** Puts the improved children straight after the node, the first child nearest. */
        private void expand(Search search, int node) {
            long state = cache.state(node);
            long g = cache.g(node);
            int last = node;
            for (long arc = cache.expand(node, search); arc != NO_ARC; arc = space.nextArc(arc)) {
                search.generate();
                long childState = space.target(state, arc);
                long childG = g + space.cost(state, arc);
                int child = cache.node(childState);
                boolean listed = cache.isOpen(child);
                if (cache.improve(child, childG, node)) {
                    if (listed) {
                        search.count("moved", 1);
                        last = last == child ? fringe.previous(child) : last;
                        fringe.remove(child);
                    }
                    long childF = childG + h.update(state, fringe.f(node) - g, arc, childState, search.goal());
                    fringe.insertAfter(last, child, childF);
                    last = child;
                    search.reach(state, childState, childG, childF);
                }
            }
        }

        @Override
        public Footprint footprint() {
            return cache.footprint().plusBytes(Math.max(space.size(), cache.size()) * Links.BYTES_PER_NODE);
        }
    }

    /** A ring of nodes, each with its f. A node that is removed still knows its next. */
    private static final class Links {
        static final int END = -1;
        static final long BYTES_PER_NODE = 2 * Integer.BYTES + Long.BYTES;

        // By node plus one, so that END has a place.
        private int[] next;
        private int[] previous;
        private long[] f;

        Links(int nodes) {
            next = new int[nodes + 1];
            previous = new int[nodes + 1];
            f = new long[nodes + 1];
        }

        void clear() {
            link(END, END);
        }

        int next(int node) {
            return next[node + 1];
        }

        int previous(int node) {
            return previous[node + 1];
        }

        long f(int node) {
            return f[node + 1];
        }

        void insertAfter(int before, int node, long nodeF) {
            if (node + 1 >= f.length) {
                next = Arrays.copyOf(next, 2 * node + 2);
                previous = Arrays.copyOf(previous, next.length);
                f = Arrays.copyOf(f, next.length);
            }
            f[node + 1] = nodeF;
            link(node, next(before));
            link(before, node);
        }

        void remove(int node) {
            link(previous(node), next(node));
        }

        private void link(int left, int right) {
            next[left + 1] = right;
            previous[right + 1] = left;
        }
    }
}
