package org.fringelab.search.collect;

import static org.fringelab.search.collect.NodeTable.NONE;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToLongFunction;
import org.fringelab.search.Frontier;
import org.fringelab.search.Space;
import org.fringelab.search.internal.Growth;

/**
 * A priority queue of nodes by f. To lower a node's f, push it again: an entry is dropped if its node is closed when it
 * comes up. Both kinds give exactly the same order, for any sequence of f values.
 */
public abstract class OpenList extends Prefetcher.Source {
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

    /** What the list needed before it was last moved. */
    private long bytesBefore;

    /** The nodes met in a move so far. */
    private final BitSet seen = new BitSet();

    OpenList(Ties ties) {
        rankSign = ties.sign;
    }

    /** Returns a heap, which takes logarithmic time per operation. */
    public static OpenList heap(Space space, Ties ties) {
        return HeapQueue.of(space, ties);
    }

    /** Returns a bucket queue sized for the space's arcs: constant time while f rises gently, and logarithmic at worst. */
    public static OpenList buckets(Space space, Ties ties) {
        return buckets(space, ties, longestStep(space));
    }

    /** Returns the cost of the space's longest arc, or a guess at it. */
    public static long longestStep(Space space) {
        return space.maxArcCost() > 0 ? space.maxArcCost() : 16 * space.unit();
    }

    /** Returns a bucket queue for a search whose children mostly lie within this cost of their parent. */
    public static OpenList buckets(Space space, Ties ties, long longestStep) {
        return ties == Ties.NEWEST ? BucketQueue.of(space, longestStep) : RankedBuckets.of(space, ties, longestStep);
    }

    /** Empties the list. Call it before each query, the first too. */
    public final void clear() {
        level = NO_LEVEL;
        top = 0;
        room = FIRST_ROOM;
        bytesBefore = 0;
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
        room = Growth.steadily(room);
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
                nodes.follow(this);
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

    /** Returns the least f of an open node, or {@link Space#INFINITY} if there is none. */
    public final long leastF(NodeTable nodes) {
        return peek(nodes) == NONE ? Space.INFINITY : removedF;
    }

    /** Returns the f of the node last popped or peeked at. */
    public final long f() {
        return removedF;
    }

    /** Returns the most memory that the list has needed since it was cleared. */
    public final long bytes() {
        return Math.max(bytesBefore, (long) room * Integer.BYTES + queueBytes());
    }

    /** Lists the first open nodes under a name, for {@link org.fringelab.search.Solver#frontier}. It takes linear time. */
    public final Frontier frontier(String name, NodeTable nodes, int most) {
        var listing = new Listing(nodes, most);
        walk(listing::offer);
        return listing.named(name);
    }

    /** Pushes each open node onto another list, with a new f. It takes about linear time. */
    public final void copyTo(OpenList other, NodeTable nodes, IntToLongFunction newF) {
        new Distinct(nodes).pushOnto(other, newF);
    }

    /** As {@link #copyTo}, but empties this list first, so the other may be the same. */
    public final void moveTo(OpenList other, NodeTable nodes, IntToLongFunction newF) {
        var open = new Distinct(nodes);
        long needed = bytes();
        clear();
        bytesBefore = needed;
        open.pushOnto(other, newF);
    }

    /** Takes a list's entries, which leave it by f, then rank, then turn, and otherwise in the order given. */
    interface Visitor {
        void visit(int node, long f, long rank, long turn);
    }

    /** The list's open nodes, each once. */
    private final class Distinct implements Visitor {
        private final NodeTable table;
        private int[] nodes = new int[64];
        private int size;

        Distinct(NodeTable table) {
            this.table = table;
            seen.clear();
            walk(this);
        }

        void pushOnto(OpenList list, IntToLongFunction newF) {
            for (int at = size - 1; at >= 0; at--) {
                list.push(nodes[at], newF.applyAsLong(nodes[at]), table.g(nodes[at]));
            }
        }

        @Override
        public void visit(int node, long f, long rank, long turn) {
            if (table.isOpen(node) && !seen.get(node)) {
                seen.set(node);
                nodes = size < nodes.length ? nodes : Arrays.copyOf(nodes, Growth.after(size));
                nodes[size++] = node;
            }
        }
    }

    private void walk(Visitor visitor) {
        for (int at = top - 1; at >= 0; at--) {
            visitor.visit(stack[at], level, 0, Long.MIN_VALUE);
        }
        walkQueue(visitor);
    }

    abstract void walkQueue(Visitor visitor);

    abstract void clearQueue();

    abstract void add(int node, long f, long g);

    /** Removes the queue's first entry, sets {@link #removedF}, and returns its node, or {@link NodeTable#NONE}. */
    abstract int remove();

    abstract long queueBytes();
}
