package org.fringelab.verify.samples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.verify.Oracle;

/** One generated input, as data that can be shrunk, drawn and saved. */
public interface Sample {
    /**
     * A space with an admissible heuristic, and the queries that one searcher answers in turn.
     *
     * @param states about how many states the queries reach, by which the searches' budgets are set
     */
    record Input(Space space, Heuristic heuristic, List<Query> queries, int states) {
        public Input(Space space, Heuristic heuristic, List<Query> queries) {
            this(space, heuristic, queries, space.size() > 0 ? space.size() : 1000);
        }

        /** Returns an oracle that gives up on an implicit space well beyond those states. */
        public Oracle oracle() {
            return new Oracle(space, 20 * states);
        }
    }

    /** What a counterexample shows: a query on a space that {@link #input} gave, with the states of an optimal path and of the path found, if any. */
    record Shown(Space space, Query query, List<Long> expected, List<Long> actual) {}

    Input input();

    /** Returns a copy of the input's space that is of the same class, and tells the watcher of its calls. */
    default Optional<Space> watched(ArcWatcher watcher) {
        return Optional.empty();
    }

    /** Returns simpler inputs, the boldest cuts first. */
    Stream<Sample> smaller();

    /** Returns measures of size, the weightiest first. Shrinking takes only steps that lower them. */
    long[] size();

    /** Shows the input as text. */
    default String picture(Shown shown) {
        return "";
    }

    /**
     * Writes the input to a file whose name begins as {@code stem} does.
     *
     * @return the arguments with which {@code solve} replays the query, or none if it cannot
     */
    default List<String> save(Path stem, Shown shown) throws IOException {
        return List.of();
    }

    /** Joins streams of candidates, none of which is made before its turn. */
    @SafeVarargs
    static <T> Stream<T> inTurn(Stream<? extends T>... parts) {
        Stream<T> all = Stream.empty();
        for (Stream<? extends T> part : parts) {
            all = Stream.concat(all, part);
        }
        return all;
    }
}
