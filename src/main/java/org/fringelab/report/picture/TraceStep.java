package org.fringelab.report.picture;

/**
 * One step that a solver reported. States are {@linkplain StateNumbers numbers}, and costs are in the space's units. A
 * field that a kind of step lacks, or that the solver did not tell, is {@link #NONE}.
 *
 * @param backward whether the step belongs to the search from the goal
 * @param g the node's g; for a bound, the best alternative's f; for a meeting, the path's cost
 * @param f the node's f, its backed-up f, the iteration's limit, or the bound
 */
record TraceStep(StepKind kind, boolean backward, int state, int parent, long g, long f) {
    static final int NONE = -1;

    /** Returns its kind and direction as one small number, as a log and the player hold them. */
    @SuppressWarnings("EnumOrdinal") // Nothing outlives the page that is written with it.
    int code() {
        return 2 * kind.ordinal() + (backward ? 1 : 0);
    }

    /** The steps of a {@link org.fringelab.search.Trace}. The player knows them by their order. */
    enum StepKind {
        ITERATE,
        EXPAND,
        REACH,
        BACK_UP,
        PUT_OFF,
        BOUND,
        MEET
    }
}
