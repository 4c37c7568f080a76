package org.fringelab.family.graph;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.domain.graph.GraphProblem;
import org.fringelab.verify.samples.Sample;

/** A graph that a seeded generator makes in any size. It shrinks by being made anew with fewer nodes. */
record SeededGraph(int nodes, IntFunction<GraphProblem> generator) implements ListedGraph {
    static final int FEWEST_NODES = 4;

    @Override
    public Input input() {
        GraphProblem made = generator.apply(nodes);
        return new Input(made.space(), made.space().heuristic(), List.of(made.query()));
    }

    @Override
    public Stream<Sample> smaller() {
        return IntStream.iterate(nodes - FEWEST_NODES, cut -> cut > 0, cut -> cut / 2)
                .mapToObj(cut -> new SeededGraph(nodes - cut, generator));
    }

    @Override
    public long[] size() {
        return new long[] {nodes, 0};
    }
}
