package org.fringelab.experiment.run.worker;

import java.util.function.Supplier;
import org.fringelab.search.Estimator;
import org.fringelab.search.Query;
import org.fringelab.search.Searcher;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;

/** One copy of a job's code. Two replicas share nothing in which a user's code could keep work, except static fields. */
final class Replica {
    final Space space;

    /** The assignment's queries, as states of this replica's space. */
    final Query[] queries;

    /** Whether they and the rest of the job's queries have one goal. */
    final boolean oneGoal;

    final Estimator estimator;
    private final Supplier<Strategy> strategies;
    private Searcher searcher;

    Replica(Space space, Query[] queries, boolean oneGoal, Estimator estimator, Supplier<Strategy> strategies) {
        this.space = space;
        this.queries = queries;
        this.oneGoal = oneGoal;
        this.estimator = estimator;
        this.strategies = strategies;
        this.searcher = new Searcher(strategies.get(), space, estimator);
    }

    Searcher searcher() {
        return searcher;
    }

    /** Replaces a solver that has thrown, and so may be in any state. */
    void renew() {
        searcher = new Searcher(strategies.get(), space, estimator);
    }
}
