package org.fringelab.search;

/** Watches a search step by step, as the algorithm reports to {@link Search}. Costs are in the space's units. */
public interface Trace {
    /**
     * The query begins. In a {@link WideSpace}, these are the search's own handles for its ends, and a handle can be spelt
     * only during the step that tells it. During {@link #expand} and {@link #iterate}, the solver may be asked for its
     * {@link Solver#frontier}.
     */
    default void begin(long start, long goal, Solver solver) {}

    /** An iteration begins under this limit on f. */
    default void iterate(long limit) {}

    /** The state's arcs are about to be walked. */
    default void expand(long state, long g) {}

    /** A child is kept: put on a list, or entered by a depth-first search. */
    default void reach(long parent, long child, long g, long f) {}

    /** A depth-first search leaves the state, having found no goal below this f. */
    default void backUp(long state, long f) {}

    /** A node is put off until a later iteration. */
    default void putOff(long state, long f) {}

    /** From now on f may not exceed the bound. The best alternative to the node taken up has the other f, or infinity. */
    default void bound(long bound, long alternative) {}

    /** The steps that follow belong to the search from the goal if {@code backward}, and else to that from the start. */
    default void turn(boolean backward) {}

    /** A bidirectional search has its best path so far through this state. */
    default void meet(long state, long cost) {}
}
