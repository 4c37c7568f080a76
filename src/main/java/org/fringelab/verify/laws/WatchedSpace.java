package org.fringelab.verify.laws;

import java.util.Optional;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.search.WideSpace;
import org.fringelab.verify.samples.ArcWatcher;
import org.fringelab.verify.samples.ForwardingSpace;

/** A view of any space that tells a watcher of each walk of arcs. It hides the space's class, and so its shortcuts. */
class WatchedSpace extends ForwardingSpace {
    private final ArcWatcher watcher;

    private WatchedSpace(Space inner, ArcWatcher watcher) {
        super(inner);
        this.watcher = watcher;
    }

    static Space of(Space inner, ArcWatcher watcher) {
        return inner instanceof WideSpace wide ? new WatchedWideSpace(wide, watcher) : new WatchedSpace(inner, watcher);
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
        return inner.reversed().map(back -> back == inner ? this : of(back, watcher));
    }

    @Override
    public Heuristic heuristic() {
        return unused -> inner.heuristic().estimator(inner);
    }

    @Override
    public String format(long state) {
        return inner.format(state);
    }

    private static final class WatchedWideSpace extends WatchedSpace implements WideSpace {
        private final WideSpace wide;

        WatchedWideSpace(WideSpace wide, ArcWatcher watcher) {
            super(wide, watcher);
            this.wide = wide;
        }

        @Override
        public long parse(String text) {
            return wide.parse(text);
        }

        @Override
        public Query open(Query query) {
            return wide.open(query);
        }

        @Override
        public long[] keep(long[] states) {
            return wide.keep(states);
        }

        @Override
        public long bytes() {
            return wide.bytes();
        }

        @Override
        public void close() {
            wide.close();
        }

        @Override
        public long beginPath(long state) {
            return wide.beginPath(state);
        }

        @Override
        public long[] settle(long[] path) {
            return wide.settle(path);
        }
    }
}
