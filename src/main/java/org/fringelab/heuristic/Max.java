package org.fringelab.heuristic;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;
import org.fringelab.search.internal.Branchless;

/**
 * The greatest of several estimates. It is admissible, or consistent, where they all are.
 *
 * @param parts one heuristic or more
 */
public record Max(List<Heuristic> parts) implements Heuristic {
    /** Refuses an empty list. */
    public Max {
        parts = List.copyOf(parts);
        if (parts.isEmpty()) {
            throw new IllegalArgumentException("max needs at least one heuristic");
        }
    }

    @Override
    public String name() {
        return parts.stream().map(Heuristic::name).collect(joining(",", "max(", ")"));
    }

    @Override
    public Optional<String> objection(Space space) {
        return parts.stream().flatMap(part -> part.objection(space).stream()).findFirst();
    }

    @Override
    public boolean isConsistent(Space space) {
        return parts.stream().allMatch(part -> part.isConsistent(space));
    }

    @Override
    public OptionalLong buildCache(Space space) {
        return parts.stream()
                .flatMapToLong(part -> part.buildCache(space).stream())
                .reduce(Long::sum);
    }

    @Override
    public Estimator estimator(Space space) {
        return parts.stream()
                .map(part -> part.estimator(space))
                .reduce(Greater::new)
                .orElseThrow();
    }

    /** A parent's estimate does not tell its parts', so a child's is computed afresh. */
    private record Greater(Estimator one, Estimator other) implements Estimator {
        @Override
        public long estimate(long state, long goal) {
            return Branchless.max(one.estimate(state, goal), other.estimate(state, goal));
        }

        @Override
        public Estimator reversed() {
            return new Greater(one.reversed(), other.reversed());
        }

        @Override
        public long bytes() {
            return one.bytes() + other.bytes();
        }
    }
}
