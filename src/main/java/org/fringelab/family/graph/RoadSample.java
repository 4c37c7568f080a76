package org.fringelab.family.graph;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.domain.graph.RoadGenerator;
import org.fringelab.search.Query;
import org.fringelab.verify.samples.Sample;

/** A generated road network: the one kind of graph here that has coordinates. */
record RoadSample(int nodes, long seed) implements Sample {
    @Override
    public Input input() {
        GraphSpace graph = RoadGenerator.generate(nodes, seed);
        var random = new Random(seed);
        var query = new Query(random.nextInt(graph.size()), random.nextInt(graph.size()));
        return new Input(graph, graph.heuristic(), List.of(query));
    }

    @Override
    public Stream<Sample> smaller() {
        return IntStream.range(4, nodes).mapToObj(fewer -> new RoadSample(fewer, seed));
    }

    @Override
    public long[] size() {
        return new long[] {nodes, 0};
    }

    @Override
    public String picture(Shown shown) {
        return GraphSample.picture(RoadGenerator.generate(nodes, seed), shown.query());
    }

    @Override
    public Optional<Replay> save(Path stem, Query query) throws IOException {
        return GraphSample.save(RoadGenerator.generate(nodes, seed), stem, query);
    }
}
