package org.fringelab.family.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.fringelab.domain.graph.GraphProblem;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.domain.graph.GraphYaml;
import org.fringelab.search.Estimator;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.fringelab.verify.Spelling;
import org.fringelab.verify.samples.Sample;

/** A sample of a graph, which is shown and saved as a list of its arcs. */
interface ListedGraph extends Sample {
    int ARCS_SHOWN = 40;

    @Override
    default String picture(Shown shown) {
        var graph = (GraphSpace) shown.space();
        long goal = shown.query().goal();
        var text = new StringBuilder("nodes: " + graph.size() + ", arcs: " + graph.arcCount() + "\n");
        if (graph.arcCount() > ARCS_SHOWN) {
            return text.toString();
        }
        Estimator h = graph.heuristic().estimator(graph);
        var estimates = new StringJoiner(", ", "  ", "\n").setEmptyValue("");
        for (int node = 0; node < graph.size(); node++) {
            String name = graph.format(node);
            for (long arc = graph.firstArc(node); arc != Space.NO_ARC; arc = graph.nextArc(arc)) {
                String cost = Spelling.cost(graph, graph.cost(node, arc));
                text.append("  " + name + " -> " + graph.format(graph.target(node, arc)) + "  cost " + cost + "\n");
            }
            if (h.estimate(node, goal) > 0) {
                estimates.add("h(" + name + ") = " + Spelling.cost(graph, h.estimate(node, goal)));
            }
        }
        return text.append(estimates).toString();
    }

    @Override
    default List<String> save(Path stem, Shown shown) throws IOException {
        Path file = Path.of(stem + ".graph.yaml");
        Query query = shown.query();
        Files.writeString(
                file, GraphYaml.text(new GraphProblem((GraphSpace) shown.space(), query.start(), query.goal())));
        return List.of(file.toString());
    }
}
