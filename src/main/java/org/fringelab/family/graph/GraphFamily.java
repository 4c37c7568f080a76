package org.fringelab.family.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.domain.graph.StraightLine;
import org.fringelab.family.BuiltIn;
import org.fringelab.family.Family;
import org.fringelab.family.FileKind;
import org.fringelab.family.GeneratorType;
import org.fringelab.family.InstanceFiles;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import org.fringelab.io.YamlNode;
import org.fringelab.search.Estimator;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.InputKind;

/** Explicit graphs. */
public final class GraphFamily extends Family {
    public GraphFamily() {
        super(GraphSubjects.DOMAIN, GraphSpace.class);
    }

    @Override
    public List<FileKind> files() {
        return GraphSubjects.kinds();
    }

    @Override
    public List<GeneratorType> generators() {
        return List.of(new GeneratorType(
                "roads",
                name(),
                List.of(),
                (size, values) -> new GeneratedRoads((int) YamlNode.of(size).integer("size", 1, Integer.MAX_VALUE))));
    }

    @Override
    public List<BuiltIn> builtIns() {
        return List.of(
                new BuiltIn("euclidean", new StraightLine(), "On graphs it means straight-line"),
                new BuiltIn("straight-line", new StraightLine(), "Graphs with coordinates: scaled to their costs"));
    }

    @Override
    public List<String> notes(Space space, LongStream goals) {
        var notes = new ArrayList<>(((GraphSpace) space).notes());
        if (space.heuristic().name().equals("estimates")) {
            Estimator h = space.heuristic().estimator(space);
            if (goals.distinct()
                    .anyMatch(
                            goal -> LongStream.range(0, space.size()).allMatch(node -> h.estimate(node, goal) == 0))) {
                notes.add("A graph's estimates hold only for its own goal. Towards any other they are zero.");
            }
        }
        return notes;
    }

    /** The advice is worded here, since a program that only uses graphs lacks the library for it. */
    @Override
    public long parse(Space space, String name) {
        try {
            return ((GraphSpace) space).parse(name);
        } catch (InputException e) {
            boolean fewEnoughToList = space.size() <= 50;
            if (!fewEnoughToList || name.matches("\\d+")) {
                throw e;
            }
            throw new InputException(Names.unknown(
                    "node",
                    name,
                    LongStream.range(0, space.size()).mapToObj(space::format).toList()));
        }
    }

    @Override
    public InstanceFiles instanceFiles() {
        return new DimacsFiles();
    }

    @Override
    public List<InputKind> samples() {
        return GraphSamples.kinds();
    }
}
