package org.fringelab.search;

/** A search that tells a trace of each step. Until this class is loaded, the calls that feed it compile to nothing. */
final class TracedSearch extends Search {
    private final Trace trace;
    private long scale = 1;

    static Search of(long start, long goal, Limits limits, Solver solver, Space space, Trace trace) {
        trace.begin(start, goal, solver);
        return new TracedSearch(start, goal, limits, solver, space, trace);
    }

    private TracedSearch(long start, long goal, Limits limits, Solver solver, Space space, Trace trace) {
        super(start, goal, limits, solver, space);
        this.trace = trace;
    }

    @Override
    public void iterate(long limit) {
        super.iterate(limit);
        trace.iterate(units(limit));
    }

    @Override
    public void expand(long state, long g) {
        super.expand(state, g);
        trace.expand(state, units(g));
    }

    @Override
    public void reach(long parent, long child, long g, long f) {
        trace.reach(parent, child, units(g), units(f));
    }

    @Override
    public void backUp(long state, long f) {
        trace.backUp(state, units(f));
    }

    @Override
    public void bound(long bound, long alternative) {
        trace.bound(units(bound), units(alternative));
    }

    @Override
    public void turn(boolean backward) {
        trace.turn(backward);
    }

    @Override
    public void meet(long state, long cost) {
        trace.meet(state, units(cost));
    }

    @Override
    public void putOff(long state, long f) {
        trace.putOff(state, units(f));
    }

    @Override
    public boolean isTraced() {
        return true;
    }

    @Override
    public void scale(long factor) {
        scale = factor;
    }

    private long units(long cost) {
        return cost >= Space.INFINITY - 1 ? cost : cost / scale;
    }
}
