package org.fringelab.search.collect;

import org.fringelab.search.Space;
import org.fringelab.search.internal.Growth;

/** An open list whose queue is a {@link Heap}. */
final class HeapQueue extends OpenList {
    private final Heap heap;

    static OpenList of(Space space, Ties ties) {
        return new HeapQueue(space, ties);
    }

    private HeapQueue(Space space, Ties ties) {
        super(ties);
        heap = new Heap(ties, Growth.firstEntries(space.size()));
    }

    @Override
    void clearQueue() {
        heap.clear();
    }

    @Override
    void add(int node, long f, long g) {
        heap.push(node, f, rankSign * g);
    }

    @Override
    int remove() {
        if (heap.f() == Heap.EMPTY) {
            return NodeTable.NONE;
        }
        removedF = heap.f();
        return heap.pop();
    }

    @Override
    long queueBytes() {
        return heap.bytes();
    }

    @Override
    void walkQueue(Visitor visitor) {
        heap.walk(visitor);
    }
}
