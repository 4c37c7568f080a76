package org.fringelab.analysis;

import com.google.common.collect.ImmutableMap;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import org.fringelab.io.Names;
import org.fringelab.results.Column;
import org.fringelab.results.Row;

/** What became of a query, from its status and its check. Where repeats disagree, the last in this order stands. */
public enum Outcome {
    /** A path that no check refuted. Only these enter means and ratios. */
    SOLVED,
    /** A finding of no path that no check refuted. */
    UNREACHABLE,
    /** A scenario row with an end on a blocked cell. No algorithm is asked. */
    INVALID_QUERY,
    /** An incomplete search stopped with no claim, which is neither wrong nor an answer. */
    GAVE_UP,
    /** The limit on expansions was reached. */
    NODE_LIMIT,
    /** The limit on time was reached. */
    TIME_LIMIT,
    /** The limit on memory was reached. */
    MEMORY_LIMIT,
    /** The strategy crashed. */
    ERROR,
    /** The path was illegal or beyond the declared bound, or a path was missed. */
    WRONG;

    private static final Map<String, Outcome> BY_STATUS = Arrays.stream(values())
            .filter(outcome -> outcome != WRONG)
            .collect(ImmutableMap.toImmutableMap(Outcome::cell, outcome -> outcome));

    /** Returns what became of one run. */
    public static Outcome of(Row run) {
        Outcome outcome = BY_STATUS.get(run.get(Column.STATUS));
        if (outcome == null) {
            throw run.error(Names.unknown("status", run.get(Column.STATUS), BY_STATUS.keySet()));
        }
        return run.check().isWrong() ? WRONG : outcome;
    }

    /** Tells whether the query ended with a path, or with the finding that there is none. */
    public boolean answered() {
        return this == SOLVED || this == UNREACHABLE;
    }

    /** Returns the name in tables, such as {@code node_limit}. */
    public String cell() {
        return name().toLowerCase(Locale.ROOT);
    }
}
