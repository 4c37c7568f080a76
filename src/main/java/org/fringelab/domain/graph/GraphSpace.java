package org.fringelab.domain.graph;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;
import org.jspecify.annotations.Nullable;

/**
 * An explicit directed graph, at 4 bytes a node and 12 an arc. A node's arcs are tried in the order in which they were
 * added; they may be parallel, and may cost zero. Make one with a {@link GraphBuilder}, or read it with
 * {@link GraphFiles}.
 */
public final class GraphSpace implements Space, Serializable {
    /** The most nodes in a graph. The DIMACS road network of the whole USA has 24 million. */
    static final int MAX_NODES = 100_000_000;

    /** The most arcs in a graph. */
    static final int MAX_ARCS = 400_000_000;

    private static final long serialVersionUID = 1;

    private final Arcs arcs;
    // The same arrays as in arcs, one load nearer to the search.
    private final int[] first;
    private final int[] targets;
    private final long[] costs;

    private final long unit;
    private final long minArcCost;
    private final long maxArcCost;
    private final NodeIds ids;
    private final @Nullable Estimates estimates;
    private final double @Nullable [] coordinates;
    private final List<String> notes;

    GraphSpace(
            Arcs arcs,
            long unit,
            NodeIds ids,
            @Nullable Estimates estimates,
            double @Nullable [] coordinates,
            List<String> notes) {
        this.notes = notes;
        this.arcs = arcs;
        this.first = arcs.first;
        this.targets = arcs.targets;
        this.costs = arcs.costs;
        this.unit = unit;
        this.minArcCost = Arrays.stream(costs).min().orElse(0);
        this.maxArcCost = Arrays.stream(costs).max().orElse(0);
        this.ids = ids;
        this.estimates = estimates;
        this.coordinates = coordinates;
    }

    // A cursor holds the arc's index in its low half, and the index after the node's last arc in its high half.

    @Override
    public long firstArc(long state) {
        int from = first[(int) state];
        int end = first[(int) state + 1];
        return from == end ? NO_ARC : (long) end << 32 | from;
    }

    @Override
    public long nextArc(long arc) {
        return (int) arc + 1 == (int) (arc >>> 32) ? NO_ARC : arc + 1;
    }

    @Override
    public long target(long state, long arc) {
        return targets[(int) arc];
    }

    @Override
    public long cost(long state, long arc) {
        return costs[(int) arc];
    }

    @Override
    public long unit() {
        return unit;
    }

    @Override
    public int size() {
        return arcs.nodes();
    }

    /** Returns the number of arcs. An undirected edge is two. */
    public int arcCount() {
        return targets.length;
    }

    @Override
    public long minArcCost() {
        return minArcCost;
    }

    @Override
    public long maxArcCost() {
        return maxArcCost;
    }

    /** Builds the reverse graph anew at each call, so that it takes memory only while it is needed. */
    @Override
    public Optional<Space> reversed() {
        GraphSpace turned = turned();
        // Turning twice only sorts the arcs, so the two are equal if every arc has a twin.
        return Optional.of(turned.arcs.sameAs(turned.arcs.turned()) ? this : turned);
    }

    GraphSpace turned() {
        return new GraphSpace(arcs.turned(), unit, ids, null, coordinates, List.of());
    }

    /** Returns the graph's estimates if it has any, else {@link StraightLine} if it has coordinates, else zero. */
    @Override
    public Heuristic heuristic() {
        if (estimates != null) {
            return estimates;
        }
        return coordinates != null ? new StraightLine() : Heuristic.zero();
    }

    @Override
    public String format(long state) {
        return ids.format((int) state);
    }

    /**
     * Returns the state that the graph's file calls by this id.
     *
     * @throws org.fringelab.io.InputException if there is none
     */
    public long parse(String id) {
        return ids.parse(id.strip());
    }

    /** Returns what its reader should tell the user, such as the columns that it ignored. Each note names the file. */
    public List<String> notes() {
        return notes;
    }

    /** Spells a cost in units exactly, as a file would. */
    String formatCost(long units) {
        return unit == 1
                ? Long.toString(units)
                : BigDecimal.valueOf(units).divide(BigDecimal.valueOf(unit)).toPlainString();
    }

    Arcs arcs() {
        return arcs;
    }

    /** Returns x and y of each node in turn. */
    double @Nullable [] coordinates() {
        return coordinates;
    }

    GraphSpace withCoordinates(double[] xy) {
        return new GraphSpace(arcs, unit, ids, estimates, xy, notes);
    }

    GraphSpace withNotes(List<String> said) {
        return new GraphSpace(arcs, unit, ids, estimates, coordinates, List.copyOf(said));
    }
}
