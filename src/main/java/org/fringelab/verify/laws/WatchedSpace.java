package org.fringelab.verify.laws;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Optional;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;
import org.fringelab.verify.samples.ArcWatcher;
import org.fringelab.verify.samples.ForwardingSpace;

/** A view of any space that tells a watcher of each walk of arcs. It hides the space's class, and so its shortcuts. */
final class WatchedSpace extends ForwardingSpace {
    private final ArcWatcher watcher;

    /** What the search is given: this, or for a wide space this with the wide space's further methods. */
    private final Space view;

    private WatchedSpace(Space inner, ArcWatcher watcher) {
        super(inner);
        this.watcher = watcher;
        view = inner instanceof WideSpace ? widened() : this;
    }

    static Space of(Space inner, ArcWatcher watcher) {
        return new WatchedSpace(inner, watcher).view;
    }

    @Override
    public long firstArc(long state) {
        long arcs = inner.firstArc(state);
        watcher.walk(state, arcs);
        return arcs;
    }

    @Override
    public long target(long state, long arc) {
        long child = inner.target(state, arc);
        watcher.produce(state, arc, child);
        return child;
    }

    @Override
    public long cost(long state, long arc) {
        return inner.cost(state, arc);
    }

    @Override
    public int size() {
        return inner.size();
    }

    @Override
    public long maxArcCost() {
        return inner.maxArcCost();
    }

    @Override
    public boolean provesUnreachable(long start, long end) {
        return inner.provesUnreachable(start, end);
    }

    @Override
    public Optional<Space> reversed() {
        return inner.reversed().map(back -> back == inner ? view : of(back, watcher));
    }

    @Override
    public Heuristic heuristic() {
        return unused -> inner.heuristic().estimator(inner);
    }

    @Override
    public String format(long state) {
        return inner.format(state);
    }

    private Space widened() {
        InvocationHandler forward = (proxy, method, arguments) -> {
            try {
                return method.invoke(method.getDeclaringClass() == WideSpace.class ? inner : this, arguments);
            } catch (InvocationTargetException wrapped) {
                throw wrapped.getTargetException();
            }
        };
        return (Space) Proxy.newProxyInstance(Space.class.getClassLoader(), new Class<?>[] {WideSpace.class}, forward);
    }
}
