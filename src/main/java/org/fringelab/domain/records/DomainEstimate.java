package org.fringelab.domain.records;

import static org.fringelab.search.Space.MAX_COST;

import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;

/** The estimates that a {@link RecordDomain} gives itself. */
record DomainEstimate() implements Heuristic {
    @Override
    public String name() {
        return "estimate";
    }

    @Override
    public Optional<String> objection(Space space) {
        return space instanceof RecordSpace ? Optional.empty() : Optional.of("it applies only to domains of records");
    }

    @Override
    public Estimator estimator(Space space) {
        return new DomainEstimator<>((RecordSpace<?>) space);
    }

    private record DomainEstimator<S>(RecordSpace<S> space) implements Estimator {
        @Override
        public long estimate(long state, long goal) {
            if (space.isAnyGoal(state)) {
                return 0;
            }
            return checked(
                    space.isOwnGoal(goal)
                            ? space.domain().estimate(space.state(state))
                            : space.domain().estimate(space.state(state), space.state(goal)));
        }

        @Override
        public Estimator reversed() {
            return (state, start) -> checked(space.domain().estimate(space.state(start), space.state(state)));
        }
    }

    private static long checked(long estimate) {
        if (estimate < 0 || estimate >= MAX_COST) {
            throw new IllegalArgumentException(
                    "an estimate must be from 0 to " + (MAX_COST - 1) + " units, not " + estimate);
        }
        return estimate;
    }
}
