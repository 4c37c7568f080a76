package org.fringelab.domain.graph;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fringelab.search.Space;
import org.jspecify.annotations.Nullable;

/**
 * Collects arcs for a {@link GraphSpace}. States are numbered from 0 in order of first mention.
 *
 * <pre>{@code
 * GraphSpace graph = new GraphBuilder().arc("S", "A", 1).arc("A", "G", 2.5).goal("G").estimate("A", 2).build();
 * }</pre>
 *
 * <p>The unit is the power of ten that makes every cost whole. Only where paths could then pass {@link Space#MAX_COST},
 * as with costs printed from floating point, is a coarser one taken, if it moves no cost by over one part in a million.
 * A value that cannot be held is refused with an {@link IllegalArgumentException}.
 */
public final class GraphBuilder {
    private static final MathContext LONG_DIGITS = new MathContext(18);
    private static final int FINEST_SCALE = 15;
    private static final BigDecimal TOLERANCE = new BigDecimal("1e-6");
    private static final BigDecimal TOO_LARGE = BigDecimal.valueOf(Space.MAX_COST);

    private final int numbered;
    private final Map<String, Integer> names = new LinkedHashMap<>();
    private final Map<Integer, BigDecimal> estimates = new HashMap<>();
    private int goal = -1;

    // An arc costs digits / 10^scale. The common unit is known only when all are in.
    private int[] from = new int[16];
    private int[] to = new int[16];
    private long[] digits = new long[16];
    private byte[] scales = new byte[16];
    private int count;
    private int finestScale;

    /** Starts a graph whose nodes have names. */
    public GraphBuilder() {
        this.numbered = 0;
    }

    /** Starts a graph with the states 0 to {@code nodes - 1}, which users see as 1 to {@code nodes}. */
    public GraphBuilder(int nodes) {
        require(
                nodes >= 1 && nodes <= GraphSpace.MAX_NODES,
                "a graph must have 1 to " + GraphSpace.MAX_NODES + " nodes");
        this.numbered = nodes;
    }

    /** Returns the state of the node with this name, and adds the node if it is new. */
    public int node(String name) {
        if (numbered > 0) {
            return new NodeIds(numbered, List.of()).parse(name);
        }
        require(names.size() < GraphSpace.MAX_NODES, "a graph may have at most " + GraphSpace.MAX_NODES + " nodes");
        return names.computeIfAbsent(NodeIds.canonical(name), unused -> names.size());
    }

    /** Adds an arc between named nodes. The cost counts as the decimal that it prints as. */
    public GraphBuilder arc(String source, String target, double cost) {
        return arc(node(source), node(target), BigDecimal.valueOf(cost).stripTrailingZeros());
    }

    /** Adds an arc between states. */
    public GraphBuilder arc(int source, int target, BigDecimal cost) {
        requireAmount(cost, "a cost");
        if (count == from.length) {
            grow();
        }
        BigDecimal plain = cost.scale() == 0 ? cost : cost.round(LONG_DIGITS).stripTrailingZeros();
        int scale = Math.max(0, plain.scale());
        require(scale <= Byte.MAX_VALUE, "a cost is too small to hold");
        from[count] = Objects.checkIndex(source, nodes());
        to[count] = Objects.checkIndex(target, nodes());
        digits[count] = plain.movePointRight(scale).longValue();
        scales[count++] = (byte) scale;
        finestScale = Math.max(finestScale, scale);
        return this;
    }

    /** Adds an arc each way, or one if both ends are the same. */
    GraphBuilder edge(int one, int other, BigDecimal cost) {
        arc(one, other, cost);
        return one == other ? this : arc(other, one, cost);
    }

    /** Names the node that the estimates lead to. */
    public GraphBuilder goal(String name) {
        goal = node(name);
        return this;
    }

    /** Sets a named node's estimate of its cost to the {@linkplain #goal goal}. */
    public GraphBuilder estimate(String name, double value) {
        return estimate(node(name), BigDecimal.valueOf(value));
    }

    /**
     * Sets a state's estimate of its cost to the {@linkplain #goal goal}. The estimates become the graph's own
     * heuristic, which objects if one of them is too high. A missing one is zero.
     */
    public GraphBuilder estimate(int state, BigDecimal value) {
        requireAmount(value, "an estimate");
        estimates.put(Objects.checkIndex(state, nodes()), value);
        finestScale = Math.max(finestScale, value.stripTrailingZeros().scale());
        return this;
    }

    /** Returns the graph so far. */
    public GraphSpace build() {
        require(nodes() > 0, "the graph has no nodes");
        int scale = scaleThatFits();
        long[] costs = finestScale == 0 ? digits : new long[count];
        for (int arc = 0; arc < count && finestScale > 0; arc++) {
            costs[arc] = inUnits(BigDecimal.valueOf(digits[arc], scales[arc]), scale);
        }
        var arcs = new Arcs(nodes(), count, from, to, costs);
        long unit = BigDecimal.TEN.pow(scale).longValue();
        return new GraphSpace(arcs, unit, new NodeIds(numbered, names()), estimates(arcs, scale), null, List.of());
    }

    boolean has(String name) {
        return names.containsKey(NodeIds.canonical(name));
    }

    List<String> names() {
        return List.copyOf(names.keySet());
    }

    private @Nullable Estimates estimates(Arcs arcs, int scale) {
        if (estimates.isEmpty()) {
            return null;
        }
        require(goal >= 0, "estimates need a goal");
        long[] values = new long[nodes()];
        estimates.forEach((node, value) -> values[node] =
                value.movePointRight(scale).setScale(0, RoundingMode.FLOOR).longValue());
        return new Estimates(values, goal, arcs);
    }

    /** A path leaves each node at most once, so it costs no more than the sum of each node's dearest arc. */
    private int scaleThatFits() {
        double[] dearest = new double[nodes()];
        for (int arc = 0; arc < count; arc++) {
            double cost = scales[arc] == 0 ? (double) digits[arc] : digits[arc] / Math.pow(10, scales[arc]);
            dearest[from[arc]] = Math.max(dearest[from[arc]], cost);
        }
        double bound = Arrays.stream(dearest).sum();
        for (BigDecimal estimate : estimates.values()) {
            bound = Math.max(bound, estimate.doubleValue());
        }
        for (int scale = Math.min(finestScale, FINEST_SCALE); scale >= 0; scale--) {
            // The margin covers the rounding of this sum and of the costs.
            if (bound * Math.pow(10, scale) < 0.999 * Space.MAX_COST) {
                return scale;
            }
        }
        throw new IllegalArgumentException("the costs are too large: a path could cost over 7e16; scale them down");
    }

    private static long inUnits(BigDecimal cost, int scale) {
        BigDecimal rounded = cost.setScale(scale, RoundingMode.HALF_EVEN);
        if (cost.scale() > scale && rounded.subtract(cost).abs().compareTo(cost.multiply(TOLERANCE)) > 0) {
            throw new IllegalArgumentException("the cost " + cost.toPlainString() + " is too fine beside the others;"
                    + " round the costs to " + scale + " decimals");
        }
        return rounded.movePointRight(scale).longValue();
    }

    private int nodes() {
        return numbered + names.size();
    }

    private void grow() {
        require(count < GraphSpace.MAX_ARCS, "a graph may have at most " + GraphSpace.MAX_ARCS + " arcs");
        int capacity = Math.min(GraphSpace.MAX_ARCS, count + count / 2);
        from = Arrays.copyOf(from, capacity);
        to = Arrays.copyOf(to, capacity);
        digits = Arrays.copyOf(digits, capacity);
        scales = Arrays.copyOf(scales, capacity);
    }

    private static void requireAmount(BigDecimal value, String what) {
        if (value.signum() < 0 || value.compareTo(TOO_LARGE) >= 0) {
            throw new IllegalArgumentException(
                    what + " must be " + (value.signum() < 0 ? "zero or more" : "below 7e16") + ", not " + value);
        }
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
