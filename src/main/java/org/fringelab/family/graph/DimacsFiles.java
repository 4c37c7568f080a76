package org.fringelab.family.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fringelab.domain.graph.GraphFiles;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.family.InstanceFiles;
import org.fringelab.family.QueryList.Listed;
import org.fringelab.io.YamlNode;
import org.fringelab.search.Query;
import org.fringelab.search.Space;

/** A graph and its queries for another program. Nodes are numbered from 1, whatever their names. */
final class DimacsFiles extends InstanceFiles {
    DimacsFiles() {
        super("p2p");
    }

    @Override
    public Map<String, String> writeSpace(Space space, Path stem) {
        GraphFiles.writeDimacs((GraphSpace) space, Path.of(stem + ".gr"));
        return Map.of("graph", stem + ".gr", "coordinates", stem + ".co");
    }

    @Override
    public Path writeQueries(Space space, List<Listed> queries, Path stem) throws IOException {
        return write(queries.stream().map(Listed::query).toList(), Path.of(stem + ".p2p"));
    }

    static Path write(List<Query> queries, Path file) throws IOException {
        var lines = new ArrayList<>(List.of("p aux sp p2p " + queries.size()));
        queries.forEach(query -> lines.add("q " + (query.start() + 1) + " " + (query.goal() + 1)));
        return Files.write(file, lines);
    }

    @Override
    public long[] readPath(Space space, long start, List<String> texts) {
        return texts.stream()
                .mapToLong(node -> YamlNode.of(node).integer("a node", 1, space.size()) - 1)
                .toArray();
    }
}
