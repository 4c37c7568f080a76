package org.fringelab.search;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.random.RandomGenerator;

/** A space with a supply of queries, which is all that a config needs. Write it as a record to give it {@linkplain Option options}. */
public interface Domain {
    /** Returns the space. Its {@linkplain Space#heuristic() own heuristic} is the default. */
    Space space();

    /** Draws a query, using no other source of randomness. */
    Query query(RandomGenerator random);

    /** Draws a query on a space that {@link #space} gave. A {@link WideSpace} needs this form, to store the two ends. */
    default Query query(Space space, RandomGenerator random) {
        return query(random);
    }

    /**
     * Reads one of the instance files that a config lists, for a space that {@link #space} gave.
     *
     * @throws IllegalArgumentException if the file is malformed, or the domain reads none
     */
    default List<Instance<Query>> read(Space space, Path file) throws IOException {
        throw new IllegalArgumentException(getClass().getSimpleName() + " reads no files; give it a read method");
    }
}
