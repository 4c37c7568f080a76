package org.fringelab.experiment.run.worker;

/** The stages of a worker's {@link Assignment}, in their order. */
public enum Stage {
    /** Starts the JVM if need be, and reads the space. It is not timed. */
    LOAD,
    /** Makes the estimator and a solver. It is timed. */
    PREPROCESS,
    /** Warms up. It is not timed, and a run without times leaves it out. */
    REHEARSE,
    /** Takes one turn at the queries, and is repeated until none is left. */
    SEARCH
}
