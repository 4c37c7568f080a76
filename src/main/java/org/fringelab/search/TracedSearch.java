package org.fringelab.search;

/** A search that tells a trace of each step. Until this class is loaded, the calls that feed it compile to nothing. */
final class TracedSearch extends Search {
    private final Trace trace;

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
        trace.iterate(limit);
    }

    @Override
    public void expand(long state, long g) {
        super.expand(state, g);
        trace.expand(state, g);
    }

    @Override
    public void reach(long parent, long child, long g, long f) {
        trace.reach(parent, child, g, f);
    }

    @Override
    public void backUp(long state, long f) {
        trace.backUp(state, f);
    }

    @Override
    public void bound(long bound, long alternative) {
        trace.bound(bound, alternative);
    }

    @Override
    public void turn(boolean backward) {
        trace.turn(backward);
    }

    @Override
    public void meet(long state, long cost) {
        trace.meet(state, cost);
    }

    @Override
    public void putOff(long state, long f) {
        trace.putOff(state, f);
    }

    @Override
    public boolean isTraced() {
        return true;
    }
}
