package org.fringelab.search.collect;

import static org.fringelab.search.collect.NodeTable.NONE;

import java.util.Arrays;
import org.fringelab.search.Frontier;
import org.fringelab.search.Space;
import org.fringelab.search.internal.Growth;

/**
 * A priority queue of nodes by f. To lower a node's f, push it again: an entry is dropped if its node is closed when it
 * comes up. Both kinds give exactly the same order, for any sequence of f values.
 */
public abstract class OpenList {
    private static final int FIRST_ROOM = 1024;
    private static final long NO_LEVEL = -1;

    /** Times g, this gives a rank. Of equal f, the least rank goes first, and then the newest. */
    final long rankSign;

    /** The f of the entry last removed. */
    long removedF;

    // Where ties go to the newest, a child with its parent's f is next. It waits on a stack, ahead of the queue.
    private long level;
    private int[] stack = new int[FIRST_ROOM];
    private int top;
    private int room;

    OpenList(Ties ties) {
        rankSign = ties.sign;
    }

    /** Returns a heap, which takes logarithmic time per operation. */
    public static OpenList heap(Space space, Ties ties) {
        return HeapQueue.of(space, ties);
    }

    /** Returns a bucket queue sized for the space's arcs: constant time while f rises gently, and logarithmic at worst. */
    public static OpenList buckets(Space space, Ties ties) {
        return buckets(space, ties, space.maxArcCost() > 0 ? space.maxArcCost() : 16 * space.unit());
    }

    /** Returns a bucket queue for a search whose children mostly lie within this cost of their parent. */
    public static OpenList buckets(Space space, Ties ties, long longestStep) {
        return BucketQueue.of(space, ties, longestStep);
    }

    /** Empties the list. Call it before each query, the first too. */
    public final void clear() {
        level = NO_LEVEL;
        top = 0;
        room = FIRST_ROOM;
        clearQueue();
    }

    /** Adds an entry, whose f is from zero to {@link Space#INFINITY}. The cost {@code g} only breaks ties. */
    public final void push(int node, long f, long g) {
        if (f == level) {
            if (top == room) {
                growStack();
            }
            stack[top++] = node;
            return;
        }
        if (f < level) {
            spill();
        }
        add(node, f, g);
    }

    private void growStack() {
        room = Growth.after(room);
        if (room > stack.length) {
            stack = Arrays.copyOf(stack, room);
        }
    }

    private void spill() {
        for (int at = 0; at < top; at++) {
            add(stack[at], level, 0);
        }
        top = 0;
        level = NO_LEVEL;
    }

    /** Removes and returns the first node that is open in the table, or {@link NodeTable#NONE}. */
    public final int pop(NodeTable nodes) {
        while (true) {
            int node;
            if (top > 0) {
                node = stack[--top];
            } else {
                node = remove();
                if (node == NONE) {
                    return NONE;
                }
                level = rankSign == 0 ? removedF : NO_LEVEL;
            }
            if (nodes.isOpen(node)) {
                return node;
            }
        }
    }

    /** Returns what {@link #pop} would, and leaves it in the list. Push each node with its g in the table. */
    public final int peek(NodeTable nodes) {
        int node = pop(nodes);
        if (node != NONE) {
            push(node, removedF, nodes.g(node));
        }
        return node;
    }

    /** Returns the f of the node last popped or peeked at. */
    public final long f() {
        return removedF;
    }

    /** Returns the most memory that the list has needed since it was cleared. */
    public final long bytes() {
        return (long) room * Integer.BYTES + queueBytes();
    }

    /** Lists the first open nodes under a name, for {@link org.fringelab.search.Solver#frontier}. It takes linear time. */
    public final Frontier frontier(String name, NodeTable nodes, int most) {
        var listing = new Listing(nodes, most);
        for (int at = top - 1; at >= 0; at--) {
            listing.offer(stack[at], level, 0, Long.MIN_VALUE);
        }
        listQueue(listing);
        return listing.named(name);
    }

    abstract void listQueue(Listing listing);

    abstract void clearQueue();

    abstract void add(int node, long f, long g);

    /** Removes the queue's first entry, sets {@link #removedF}, and returns its node, or {@link NodeTable#NONE}. */
    abstract int remove();

    abstract long queueBytes();
}
