package org.fringelab.results;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns that every {@code runs.csv} has. A folder's other axes and counters are columns by name, which its
 * manifest declares. A cell is empty where its value does not apply.
 */
public enum Column {
    /** Identifies the query, the same under every setting. */
    QUERY(Type.TEXT),
    /** The entry's name, or else its folder or generator. */
    SET(Type.TEXT),
    /** The name of the map, graph or board file. */
    MAP(Type.TEXT),
    /** The row's number in its file, from 0. */
    INSTANCE(Type.WHOLE),
    START(Type.TEXT),
    GOAL(Type.TEXT),
    CONNECTIVITY(Type.TEXT),
    DIAGONAL(Type.TEXT),
    CORNER_CUTTING(Type.TEXT),
    HEURISTIC(Type.TEXT),
    /** The algorithm's label. */
    ALGORITHM(Type.TEXT),
    /** Counted from 0. Each repeat runs in a JVM of its own. */
    REPEAT(Type.WHOLE),
    STATUS(Type.TEXT),
    CHECK(Type.TEXT),
    COST(Type.DECIMAL),
    OPTIMAL_COST(Type.DECIMAL),
    PUBLISHED_COST(Type.DECIMAL),
    /** The number of moves. */
    PATH_LENGTH(Type.WHOLE),
    EXPANDED(Type.WHOLE),
    REEXPANDED(Type.WHOLE),
    GENERATED(Type.WHOLE),
    VISITED(Type.WHOLE),
    ITERATIONS(Type.WHOLE),
    PEAK_NODES(Type.WHOLE),
    MEMORY_BYTES(Type.WHOLE),
    /** The search at first sight, with its reset and path building; empty in a counts-only run. */
    NANOS(Type.WHOLE),
    /** The time to build the heuristic's tables and the searcher. */
    PREPROCESS_NANOS(Type.WHOLE),
    /** The size of the heuristic's tables. */
    PREPROCESS_BYTES(Type.WHOLE),
    /** {@code grid}, {@code tiles}, {@code graph}, or the name of a user's domain. */
    DOMAIN(Type.TEXT),
    /** Identifies the map, graph or board file; unique where {@link #MAP} is not. Statistics cluster by it. */
    MAP_ID(Type.TEXT),
    /** The number of states in the space, where they are numbered. */
    STATES(Type.WHOLE),
    /** The terrain costs, such as {@code S=3 T=10}; empty for the usual ones. */
    TERRAIN(Type.TEXT),
    /** The algorithm's name in the catalogue, or its class's simple name. */
    STRATEGY(Type.TEXT),
    /** All of the algorithm's options, such as {@code open=heap;ties=newest;weight=1}. */
    OPTIONS(Type.TEXT),
    /** The declared guarantee: 1 if optimal, or else the factor. */
    BOUND(Type.DECIMAL),
    /** What the answer was held against: {@code oracle}, {@code published}, {@code agreement} or {@code proof}. */
    REFERENCE(Type.TEXT),
    /** Identifies the rows that were timed together. A time ratio holds only within one batch. */
    BATCH(Type.TEXT),
    /** Identifies the hardware. */
    MACHINE(Type.TEXT),
    /** A hash of all that affects the row. It tells a resumed run which rows still hold. */
    FINGERPRINT(Type.TEXT),
    /** The time to build tables that are then kept on disk. {@link #PREPROCESS_NANOS} has only their loading. */
    BUILD_NANOS(Type.WHOLE),
    /** For {@code memory_limit}, the heap that the search had. With more, it runs again. */
    HEAP_BYTES(Type.WHOLE),
    /** The cause of an error, or a fact about the query's file. */
    MESSAGE(Type.TEXT);

    /** The columns that make up a setting in every folder. Its manifest may declare more. */
    public static final List<Column> SETTING =
            List.of(DOMAIN, CONNECTIVITY, DIAGONAL, CORNER_CUTTING, TERRAIN, HEURISTIC);

    /** What a column's cells hold. */
    public enum Type {
        TEXT,
        WHOLE,
        DECIMAL
    }

    private static final Map<String, Column> BY_HEADER =
            Stream.of(values()).collect(Collectors.toUnmodifiableMap(Column::header, column -> column));

    private final Type type;
    private final String header = name().toLowerCase(Locale.ROOT);

    Column(Type type) {
        this.type = type;
    }

    /** Returns what the cells hold. */
    public Type type() {
        return type;
    }

    /** Returns the name in the file's header. */
    public String header() {
        return header;
    }

    /** Returns the column with this header, or null. */
    public static @Nullable Column named(String header) {
        return BY_HEADER.get(header);
    }

    /** Tells whether the cells are names that a user chose, so that {@code NA} or {@code 1.0} means just that. */
    boolean isName() {
        return switch (this) {
            case QUERY, SET, MAP, MAP_ID, START, GOAL, DOMAIN, HEURISTIC, ALGORITHM, STRATEGY -> true;
            default -> false;
        };
    }
}
