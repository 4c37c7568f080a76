package org.fringelab.domain.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;
import org.fringelab.search.Domain;
import org.fringelab.search.Instance;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.jspecify.annotations.Nullable;

/**
 * A domain whose states are plain values of any size, usually records. Give a start, the successors, and either a
 * {@linkplain #goal goal} or a {@linkplain #isGoal test} for one.
 *
 * <p>A state never changes, and equal states are {@code equals}: so hold a {@code List} or a {@code String}, not an array.
 * A search may hand over an equal copy of a state, so never compare objects by {@code ==}.
 *
 * @param <S> the type of states
 */
public interface RecordDomain<S> extends Domain {
    /** Draws a start, using no other source of randomness. */
    S start(RandomGenerator random);

    /** Lists the state's children with their costs, in the same order every time. */
    void successors(S state, Successors<S> successors);

    /** Returns the one goal, or null if there is a {@linkplain #isGoal test} instead. */
    default @Nullable S goal() {
        return null;
    }

    /** Tells whether the state is a goal. Override it where there are many. */
    default boolean isGoal(S state) {
        return state.equals(goal());
    }

    /** Returns a lower bound on the cost from the state to a goal, in units. */
    default long estimate(S state) {
        S goal = goal();
        return goal == null ? 0 : estimate(state, goal);
    }

    /** Returns a lower bound on the cost from one state to another. A backward search has no other estimate. */
    default long estimate(S from, S to) {
        return 0;
    }

    /** Declares that each move can be undone at the same cost. With one goal, a search may then run backward too. */
    default boolean isSymmetric() {
        return false;
    }

    /** Returns how many units users see as a cost of 1. */
    default long unit() {
        return 1;
    }

    /**
     * Spells a state on one line. The default suits records of numbers, booleans, strings, enums, lists, sets, maps and
     * other records, as in {@code Towers[pegs=[0, 2, 1]]}. For any other state, override this and {@link #parse}.
     */
    default String format(S state) {
        return RecordText.format(state);
    }

    /** Reads what {@link #format} wrote, or throws an {@link IllegalArgumentException}. */
    @SuppressWarnings("unchecked") // The type is the one that this domain gives for S.
    default S parse(String text) {
        return (S) RecordParser.parse(text, RecordParser.stateType(getClass()));
    }

    /**
     * Reads a file of starts. By default each line holds a state as {@link #parse} reads it, and then perhaps a semicolon
     * and its least cost in units; a line that begins with {@code #} is a comment.
     */
    default List<Instance<S>> read(Path file) throws IOException {
        var instances = new ArrayList<Instance<S>>();
        try (var text = new TextFile(file)) {
            for (String line = text.next(); line != null; line = text.next()) {
                String[] parts = line.split(";(?=\\s*\\d{1,17}$)", 2);
                try {
                    if (!line.startsWith("#")) {
                        S start = parse(parts[0].strip());
                        tryOut(start);
                        instances.add(
                                parts.length == 1
                                        ? new Instance<>(start)
                                        : new Instance<>(start, Long.parseLong(parts[1].strip())));
                    }
                } catch (RuntimeException e) {
                    throw text.error(refusal(e));
                }
            }
            if (instances.isEmpty()) {
                throw text.error("the file has no states");
            }
        }
        return instances;
    }

    /** Returns a new space, which stores the states that it meets. */
    @Override
    default RecordSpace<S> space() {
        return new RecordSpace<>(this);
    }

    /** Refuses, since a state's handle belongs to one space. Use {@link #query(Space, RandomGenerator)}. */
    @Override
    default Query query(RandomGenerator random) {
        throw new UnsupportedOperationException("a query of records belongs to one space: use query(space, random)");
    }

    @Override
    @SuppressWarnings("unchecked") // It is a space that this domain gave.
    default Query query(Space space, RandomGenerator random) {
        return ((RecordSpace<S>) space).query(start(random));
    }

    @Override
    @SuppressWarnings("unchecked") // It is a space that this domain gave.
    default List<Instance<Query>> read(Space space, Path file) throws IOException {
        var queries = new ArrayList<Instance<Query>>();
        for (Instance<S> each : read(file)) {
            try {
                // A domain's own reader has not tried its starts, and tells no lines.
                tryOut(each.problem());
                queries.add(new Instance<>(((RecordSpace<S>) space).query(each.problem()), each.optimum()));
            } catch (RuntimeException e) {
                throw new InputException(file, "instance " + queries.size() + ": " + refusal(e));
            }
        }
        return queries;
    }

    /** Takes a search's first step, so that a start which the domain cannot take is not blamed on an algorithm. */
    private void tryOut(S start) {
        // Faulty successors may change the state that they are given.
        S copy = parse(format(start));
        if (!isGoal(copy)) {
            estimate(copy);
            successors(copy, (child, cost) -> {});
        }
    }

    private String refusal(RuntimeException thrown) {
        if (thrown instanceof IllegalArgumentException) {
            return String.valueOf(thrown.getMessage());
        }
        String place = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getModuleName() == null)
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
        return "the domain cannot take this state: it threw " + thrown + place;
    }
}
