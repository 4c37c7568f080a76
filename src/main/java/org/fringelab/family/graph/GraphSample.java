package org.fringelab.family.graph;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.domain.graph.GraphBuilder;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.search.Query;
import org.fringelab.verify.Oracle;
import org.fringelab.verify.samples.Range;
import org.fringelab.verify.samples.Sample;

/**
 * A directed graph with estimates towards its first query's goal.
 *
 * @param estimates one for each node; each counts as no more than the true cost, so every edit leaves them admissible
 * @param decimals the decimal places of the costs and estimates
 */
public record GraphSample(List<Arc> arcs, List<Long> estimates, int decimals, List<Query> queries)
        implements ListedGraph {
    private static final String LETTERS = "ABCDEFHIJKLMPQRTUVWXZ";

    record Arc(int from, int to, long cost) {}

    public int nodes() {
        return estimates.size();
    }

    @Override
    public Input input() {
        GraphSpace graph = graph();
        return new Input(graph, graph.heuristic(), queries);
    }

    /** Returns each node's true cost to the first goal. */
    long[] distances() {
        var turned = new GraphBuilder(nodes());
        arcs.forEach(arc -> turned.arc(arc.to, arc.from, BigDecimal.valueOf(arc.cost)));
        var oracle = new Oracle(turned.build());
        return IntStream.range(0, nodes())
                .mapToLong(node -> oracle.cost(queries.get(0).goal(), node).orElseThrow())
                .toArray();
    }

    private GraphSpace graph() {
        var builder = new GraphBuilder();
        Query first = queries.get(0);
        long[] distances = distances();
        for (int node = 0, other = 0; node < nodes(); node++) {
            String name = node == first.start() ? "S" : node == first.goal() ? "G" : name(other++);
            builder.estimate(
                    builder.node(name), BigDecimal.valueOf(Math.min(estimates.get(node), distances[node]), decimals));
        }
        arcs.forEach(arc -> builder.arc(arc.from, arc.to, BigDecimal.valueOf(arc.cost, decimals)));
        return builder.goal(first.start() == first.goal() ? "S" : "G").build();
    }

    private static String name(int index) {
        return index < LETTERS.length() ? LETTERS.substring(index, index + 1) : "N" + index;
    }

    @Override
    public Stream<Sample> smaller() {
        return Sample.inTurn(
                Range.parts(queries.size())
                        .map(range -> new GraphSample(arcs, estimates, decimals, range.removeFrom(queries))),
                Range.parts(nodes()).map(range -> without(range, node -> range.covers(node) ? -1 : range.shift(node))),
                Range.halving(arcs.size())
                        .map(range -> new GraphSample(range.removeFrom(arcs), estimates, decimals, queries)),
                arcs.stream().filter(arc -> arc.from != arc.to).flatMap(this::contracted),
                Stream.of(new GraphSample(arcs, estimates, 0, queries)),
                Stream.<LongUnaryOperator>of(value -> Math.min(value, 1), value -> value / 16, value -> (value + 1) / 2)
                        .map(lower -> withCosts(new Range(0, arcs.size()), lower)
                                .withEstimates(new Range(0, nodes()), lower)),
                Range.halving(nodes()).flatMap(range -> lowerings().map(lower -> withEstimates(range, lower))),
                Range.halving(arcs.size()).flatMap(range -> lowerings().map(lower -> withCosts(range, lower))));
    }

    private static Stream<LongUnaryOperator> lowerings() {
        return Stream.of(value -> 0, value -> value / 2, value -> value - (value + 7) / 8);
    }

    /** Merges an arc's ends, with its cost dropped, or else added to the arcs that lead on. */
    private Stream<GraphSample> contracted(Arc gone) {
        var range = new Range(gone.to, gone.to + 1);
        IntUnaryOperator merge = node -> range.shift(node == gone.to ? gone.from : node);
        var added =
                arcs.stream().map(arc -> arc.from == gone.to ? new Arc(arc.from, arc.to, arc.cost + gone.cost) : arc);
        return Stream.of(this, new GraphSample(added.toList(), estimates, decimals, queries))
                .map(graph -> graph.without(range, merge));
    }

    /** Removes nodes. An arc whose end is renumbered as -1 goes with them, and a query's end moves to another node. */
    private GraphSample without(Range range, IntUnaryOperator renumber) {
        LongUnaryOperator end =
                node -> renumber.applyAsInt((int) node) < 0 ? range.shift((int) node) : renumber.applyAsInt((int) node);
        return new GraphSample(
                arcs.stream()
                        .map(arc -> new Arc(renumber.applyAsInt(arc.from), renumber.applyAsInt(arc.to), arc.cost))
                        .filter(arc -> arc.from >= 0 && arc.to >= 0)
                        .toList(),
                range.removeFrom(estimates),
                decimals,
                queries.stream()
                        .map(query -> new Query(end.applyAsLong(query.start()), end.applyAsLong(query.goal())))
                        .toList());
    }

    private GraphSample withCosts(Range range, LongUnaryOperator change) {
        var changed = new ArrayList<>(arcs);
        changed.subList(range.from(), range.to())
                .replaceAll(arc -> new Arc(arc.from, arc.to, change.applyAsLong(arc.cost)));
        return new GraphSample(changed, estimates, decimals, queries);
    }

    private GraphSample withEstimates(Range range, LongUnaryOperator change) {
        var changed = new ArrayList<>(estimates);
        changed.subList(range.from(), range.to()).replaceAll(change::applyAsLong);
        return new GraphSample(arcs, changed, decimals, queries);
    }

    @Override
    public long[] size() {
        long values = arcs.stream().mapToLong(Arc::cost).sum()
                + estimates.stream().mapToLong(Long::longValue).sum();
        return new long[] {nodes(), arcs.size(), queries.size(), decimals, values};
    }
}
