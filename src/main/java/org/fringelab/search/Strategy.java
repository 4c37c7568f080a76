package org.fringelab.search;

import java.util.Optional;

/**
 * A search algorithm with its settings. Write it as a record to give it {@linkplain Option options}.
 *
 * <pre>{@code
 * Searcher searcher = new FringeSearch().searcher(space);
 * Result result = searcher.search(start, goal);
 * }</pre>
 */
@FunctionalInterface
public interface Strategy {
    /** Returns a solver for any number of queries on one space. Allocate its tables here, once. */
    Solver solver(Space space, Estimator h);

    /**
     * Declares the guarantee: under an admissible heuristic, a path costs at most this factor times the optimum.
     * Infinity promises nothing. For an anytime search it holds of the last path, if no limit ends the search. */
    default double bound() {
        return 1;
    }

    /** Declares that it finds a path wherever one exists. Only a search that does not may {@linkplain Search#giveUp give up}. */
    default boolean isComplete() {
        return true;
    }

    /** Declares that the bound holds only under a {@linkplain Heuristic#isConsistent consistent} heuristic. */
    default boolean needsConsistency() {
        return false;
    }

    /** Says why this algorithm cannot search the space. A sweep leaves such a pair out. */
    default Optional<String> objection(Space space) {
        return Optional.empty();
    }

    /** Says why this algorithm cannot search the space with this heuristic, which applies to the space. */
    default Optional<String> objection(Space space, Heuristic heuristic) {
        return needsConsistency() && !heuristic.isConsistent(space)
                ? Optional.of("it needs a consistent heuristic, which " + heuristic.name() + " is not")
                : objection(space);
    }

    /** Returns a searcher that uses the space's own heuristic. */
    default Searcher searcher(Space space) {
        return searcher(space, space.heuristic());
    }

    /**
     * Returns a searcher, after the heuristic's preprocessing.
     *
     * @throws IllegalArgumentException if the algorithm or the heuristic objects to the space
     */
    default Searcher searcher(Space space, Heuristic heuristic) {
        Searcher.refuse(heuristic.objection(space));
        Searcher.refuse(objection(space, heuristic));
        return new Searcher(this, space, heuristic.estimator(space));
    }
}
