package org.fringelab.family.graph;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.fringelab.domain.graph.GraphFiles;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.domain.graph.RoadGenerator;
import org.fringelab.family.Generator;
import org.fringelab.family.Item;
import org.fringelab.family.SpaceRecipe;
import org.fringelab.family.Subject.Contents;
import org.fringelab.io.Digests;

/** Seeded road-like graphs of one size. */
record GeneratedRoads(int nodes) implements Generator {
    private record OneGraph(int nodes, long seed, int index) implements SpaceRecipe {
        @Override
        public GraphSpace create() {
            return RoadGenerator.generate(nodes, Generator.seed(seed, index));
        }
    }

    @Override
    public String stem() {
        return "roads-" + nodes;
    }

    @Override
    public Contents contents(Item item, int index) {
        var recipe = new OneGraph(nodes, item.seed(), index);
        return GraphSubjects.contents(recipe, () -> Digests.of(name(index), item.seed()), Optional.empty(), item);
    }

    @Override
    public List<String> endings() {
        return List.of(".gr", ".co", ".p2p");
    }

    @Override
    public void write(List<Path> files, long seed, int index, int pairs) throws IOException {
        GraphSpace graph = new OneGraph(nodes, seed, index).create();
        GraphFiles.writeDimacs(graph, Generator.inFolder(files.get(0)));
        if (pairs > 0) {
            DimacsFiles.write(GraphSubjects.pairs(graph, pairs, seed), files.get(2));
        }
    }
}
