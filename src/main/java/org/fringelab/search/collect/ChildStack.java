package org.fringelab.search.collect;

import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.internal.Branchless.max;
import static org.fringelab.search.internal.Branchless.min;

import java.util.Arrays;
import org.fringelab.search.Footprint;
import org.fringelab.search.internal.Growth;

/**
 * The children of each state on a depth-first search's path, with an f that the search may change. A <em>node</em> is a
 * place here. Siblings lie together, and those of the path's last state come last.
 */
public final class ChildStack {
    private static final int STATE = 0;
    private static final int ARRIVAL = 1;
    private static final int G = 2;
    private static final int H = 3;
    private static final int F = 4;
    private static final int WIDTH = 5;
    private static final int USUAL_MOST_SIBLINGS = 256;

    private long[] nodes = new long[1024 * WIDTH];
    private int end;
    private int peak;
    private long secondF;

    /** Forgets the last query. */
    public void clear() {
        end = 0;
        peak = 0;
    }

    /** Begins a state's children, and returns the node that the first will be. */
    public int beginSiblings() {
        // Once add has had to grow the array, the JIT compiler keeps that call in the loop over arcs.
        if (end > nodes.length - USUAL_MOST_SIBLINGS * WIDTH) {
            grow();
        }
        return end;
    }

    /** Adds a node, given the arc that leads to it, and returns it. */
    public int add(long state, long arrival, long g, long h, long f) {
        int node = end;
        end = node + WIDTH;
        if (end > nodes.length) {
            grow();
        }
        long[] nodes = this.nodes;
        nodes[node + F] = f;
        nodes[node + STATE] = state;
        nodes[node + ARRIVAL] = arrival;
        nodes[node + G] = g;
        nodes[node + H] = h;
        return node;
    }

    private void grow() {
        nodes = Arrays.copyOf(nodes, Growth.after(nodes.length));
    }

    /** Returns the earliest node with the least f, of those from {@code first} on, and notes the second least f. */
    public int best(int first) {
        int best = first;
        long least = INFINITY;
        long second = INFINITY;
        // With != the JIT compiler does not unroll this short loop.
        for (int node = first; node != end; node += WIDTH) {
            // Which child wins is unpredictable, so there is no branch on it.
            long f = nodes[node + F];
            best += (node - best) & (int) ((f - least) >> 63);
            second = min(second, max(f, least));
            least = min(f, least);
        }
        secondF = second;
        return best;
    }

    /** Returns the least f of the other nodes that {@link #best} last saw, or infinity. */
    public long secondF() {
        return secondF;
    }

    /** Removes the nodes from {@code first} on. */
    public void drop(int first) {
        peak = Math.max(peak, end);
        end = first;
    }

    /** Returns the node's state. */
    public long state(int node) {
        return nodes[node + STATE];
    }

    /** Returns the arc that leads to the node. */
    public long arrival(int node) {
        return nodes[node + ARRIVAL];
    }

    /** Returns the cost of the path to the node. */
    public long g(int node) {
        return nodes[node + G];
    }

    /** Returns the node's estimate. */
    public long h(int node) {
        return nodes[node + H];
    }

    /** Returns the node's stored f. */
    public long f(int node) {
        return nodes[node + F];
    }

    /** Returns the node's stored f if that is above its g + h, and otherwise 0. */
    public long raisedF(int node) {
        return nodes[node + F] & ((nodes[node + G] + nodes[node + H] - nodes[node + F]) >> 63);
    }

    /** Replaces the node's stored f. */
    public void setF(int node, long f) {
        nodes[node + F] = f;
    }

    /** Returns the most nodes held since the stack was cleared. */
    public Footprint footprint() {
        return new Footprint(Math.max(peak, end) / WIDTH, (long) Math.max(peak, end) * Long.BYTES);
    }
}
