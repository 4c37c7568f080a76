package org.fringelab.family.graph;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fringelab.domain.graph.GraphFiles;
import org.fringelab.domain.graph.GraphPairs;
import org.fringelab.domain.graph.GraphProblem;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.domain.graph.GraphYaml;
import org.fringelab.family.FileKind;
import org.fringelab.family.Generator;
import org.fringelab.family.Item;
import org.fringelab.family.QueryList;
import org.fringelab.family.SpaceRecipe;
import org.fringelab.family.SpaceSetting;
import org.fringelab.family.Subject;
import org.fringelab.family.Subject.Contents;
import org.fringelab.files.FileFinder;
import org.fringelab.files.Location;
import org.fringelab.io.Digests;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Shape;
import org.fringelab.search.Query;
import org.jspecify.annotations.Nullable;

/** Graphs, with random pairs, or a file of queries, or else their own queries. */
final class GraphSubjects {
    static final String DOMAIN = "graph";

    private static final Key<List<YamlNode>> GRAPH =
            Key.required("graph", Shape.PATH.oneOrMany(), "DIMACS .gr files, edge lists or .graph.yaml files");
    private static final Key<YamlNode> COORDINATES =
            Key.optional("coordinates", Shape.PATH, "A DIMACS .co file; by default the one beside the graph");
    private static final Key<YamlNode> QUERIES =
            Key.optional("queries", Shape.PATH, "A DIMACS .p2p file; by default the one beside the graph");
    private static final Key<Boolean> DIRECTED =
            Key.withDefault("directed", Shape.TRUTH, true, "Undirected, each row of an edge list is a two-way edge");

    private record DimacsOnDisk(Location file, @Nullable Location coordinates) implements SpaceRecipe {
        @Override
        public GraphSpace create() {
            return coordinates == null
                    ? GraphFiles.readDimacs(file.path())
                    : GraphFiles.readDimacs(file.path(), coordinates.path());
        }
    }

    private record EdgesOnDisk(Location file, boolean directed) implements SpaceRecipe {
        @Override
        public GraphSpace create() {
            return GraphFiles.readEdgeList(file.path(), directed);
        }
    }

    /** A small graph is carried whole, so that a worker needs no YAML. */
    private record WholeGraph(GraphSpace create) implements SpaceRecipe {}

    private GraphSubjects() {}

    static List<FileKind> kinds() {
        return List.of(
                new FileKind(
                        "dimacs",
                        List.of(GRAPH, COORDINATES, QUERIES, Item.PAIRS, Item.SAMPLE),
                        List.of(".gr"),
                        GraphFiles::isDimacs,
                        GraphSubjects::dimacs),
                new FileKind(
                        "edges",
                        List.of(GRAPH, QUERIES, Item.PAIRS, Item.SAMPLE, DIRECTED),
                        List.of(".csv"),
                        GraphFiles::isEdgeList,
                        GraphSubjects::edges),
                new FileKind(
                        "yaml",
                        List.of(GRAPH, QUERIES, Item.PAIRS, Item.SAMPLE),
                        List.of(".graph.yaml", ".graph.yml"),
                        file -> FileFinder.endsIn(file, List.of(".yaml", ".yml")),
                        GraphSubjects::small));
    }

    private static List<Subject> dimacs(Path file, Item item) {
        Optional<Path> coordinates = item.file(COORDINATES).or(() -> GraphFiles.beside(file, "co"));
        var recipe = new DimacsOnDisk(
                Location.of(file), coordinates.map(Location::of).orElse(null));
        Optional<Path> queries = queries(item).or(() -> GraphFiles.beside(file, "p2p"));
        Supplier<String> hash = () -> Digests.of(Digests.ofFile(file), coordinates.map(Digests::ofFile));
        return subject(file, Stream.of(coordinates, queries), () -> contents(recipe, hash, queries, item));
    }

    private static List<Subject> edges(Path file, Item item) {
        var recipe = new EdgesOnDisk(Location.of(file), item.values().get(DIRECTED));
        Optional<Path> queries = queries(item);
        Supplier<String> hash = () -> Digests.of(Digests.ofFile(file), recipe.directed);
        return subject(file, Stream.of(queries), () -> contents(recipe, hash, queries, item));
    }

    private static List<Subject> small(Path file, Item item) {
        Optional<Path> queries = queries(item);
        return subject(file, Stream.of(queries), () -> {
            GraphProblem problem = GraphYaml.read(file);
            Contents graph =
                    contents(new WholeGraph(problem.space()), () -> Digests.of(GraphYaml.text(problem)), queries, item);
            QueryList own = listing(file, () -> List.of(problem.query()), item);
            return new Contents(
                    graph.hash(), graph.settings(), graph.listing().or(() -> Optional.of(own)), graph.pairs());
        });
    }

    private static Optional<Path> queries(Item item) {
        item.refuse(QUERIES, item.values().has(Item.PAIRS), "'pairs'");
        return item.file(QUERIES);
    }

    private static List<Subject> subject(Path file, Stream<Optional<Path>> others, Supplier<Contents> reader) {
        return List.of(Subject.ofFiles(
                DOMAIN,
                Stream.concat(Stream.of(file), others.flatMap(Optional::stream)).toList(),
                reader));
    }

    static Contents contents(SpaceRecipe recipe, Supplier<String> hash, Optional<Path> queries, Item item) {
        var graph = (GraphSpace) recipe.create();
        return new Contents(
                hash,
                SpaceSetting.only(recipe, graph),
                queries.map(file -> listing(file, () -> GraphFiles.readQueries(file, graph), item)),
                (space, count) -> pairs(graph, count, item.seed()));
    }

    private static QueryList listing(Path file, Supplier<List<Query>> queries, Item item) {
        return new QueryList(
                Location.absolute(file),
                hash -> Digests.of(hash, Digests.ofAll(queries.get().stream())),
                () -> "",
                space -> item.sample(QueryList.number(queries.get())));
    }

    static List<Query> pairs(GraphSpace graph, int count, long seed) {
        return GraphPairs.draw(graph, count, Generator.seed(seed, graph.arcCount()));
    }
}
