package org.fringelab.experiment.run.worker;

import java.util.function.Supplier;
import org.fringelab.experiment.catalog.Heuristics;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.jspecify.annotations.Nullable;

/** Makes the replicas of one assignment. They share a built-in space and estimator, which keep nothing between queries. */
final class Replicas implements Supplier<Replica> {
    private final Assignment assignment;
    private final Strategies strategies;
    private Space space;
    private Query[] queries;
    private Heuristic heuristic;
    private @Nullable Estimator estimator;

    /** Loads what the first replica needs, so that making it is preprocessing alone. */
    Replicas(Assignment assignment) {
        this.assignment = assignment;
        this.strategies = new Strategies();
        load();
    }

    private void load() {
        space = assignment.space.create();
        queries = assignment.queriesIn(space);
        heuristic = Heuristics.on(space, assignment.heuristic);
    }

    @Override
    public Replica get() {
        if (estimator != null && assignment.usersEstimator) {
            estimator = null;
            load();
        }
        if (estimator == null) {
            estimator = heuristic.estimator(space);
        }
        return new Replica(space, queries, assignment.oneGoal, estimator, strategies);
    }

    /** Gives each solver a strategy object of its own. The first is made ahead, since that loads its classes. */
    private final class Strategies implements Supplier<Strategy> {
        private @Nullable Strategy first = assignment.algorithm.create();

        @Override
        public Strategy get() {
            Strategy strategy = first == null ? assignment.algorithm.create() : first;
            first = null;
            return strategy;
        }
    }
}
