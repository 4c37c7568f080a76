package org.fringelab.experiment.config;

import static org.fringelab.option.Key.optional;
import static org.fringelab.option.Key.required;
import static org.fringelab.option.Key.withDefault;
import static org.fringelab.option.Shape.PATH;
import static org.fringelab.option.Shape.count;
import static org.fringelab.option.Shape.object;
import static org.fringelab.option.Shape.type;

import java.util.List;
import java.util.Map;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.option.Section.Values;
import org.fringelab.option.Shape;
import org.fringelab.search.Domain;

/** The keys of an item of {@code instances}. */
final class EntryKeys {
    private static final Shape<Integer> QUERY_COUNT = count(1, Config.MAX_QUERIES);

    static final Key<String> TYPE = required("type", Shape.choice(Generator.types()), "What to generate");
    static final Key<List<YamlNode>> SIZE = required(
            "size",
            Shape.node(type("integer", "string")).oneOrMany(),
            "The side of a map or board, or WIDTHxHEIGHT; the nodes of a road graph");
    static final Key<Integer> COUNT =
            optional("count", QUERY_COUNT, "How many: by default 1 map or graph, or 100 boards");
    static final Key<Double> DENSITY = optional(
            "density",
            new Shape<>(
                    object("type", "number", "minimum", 0, "maximum", 1),
                    (node, what) -> node.decimal(what).doubleValue()),
            "The share of blocked cells (random, caves) or of shut spare doors (rooms)");
    static final Key<Integer> SCALE =
            optional("scale", count(1, Integer.MAX_VALUE), "The width of a room (rooms) or corridor (maze)");
    static final Key<Integer> STEPS = optional(
            "steps", count(1, Generator.MAX_STEPS), "Scrambles boards by this many moves, not uniformly at random");

    static final Key<String> NAME =
            optional("name", Shape.TEXT, "The name of the set; by default its folder or generator");
    static final Key<Integer> SAMPLE =
            optional("sample", QUERY_COUNT, "Keeps this many queries per file, spread over path lengths");
    static final Key<Integer> PAIRS = optional(
            "pairs", QUERY_COUNT, "Random queries per map, graph or domain; by default " + Entry.DEFAULT_PAIRS);

    static final Key<List<YamlNode>> SCENARIOS = required("scenarios", PATH.oneOrMany(), "Moving AI .scen files");
    static final Key<List<YamlNode>> MAP_FOLDERS =
            optional("maps", PATH.oneOrMany(), "Folders or zip files in which to look for the maps first");
    static final Key<List<YamlNode>> MAPS = required("maps", PATH.oneOrMany(), "Moving AI .map files");
    static final Key<Values> GENERATE = required(
            "generate", new Section(TYPE, SIZE, COUNT, DENSITY, SCALE, STEPS).shape(), "Seeded maps, boards or graphs");
    static final Key<List<YamlNode>> TILES = required("tiles", PATH.oneOrMany(), "Files of sliding-tile boards");
    static final Key<List<YamlNode>> GRAPH =
            required("graph", PATH.oneOrMany(), "DIMACS .gr files, CSV edge lists or .graph.yaml files");
    static final Key<YamlNode> COORDINATES =
            optional("coordinates", PATH, "A DIMACS .co file; by default the one beside the graph");
    static final Key<YamlNode> QUERIES =
            optional("queries", PATH, "A DIMACS .p2p file; by default the one beside the graph");
    static final Key<Boolean> DIRECTED =
            optional("directed", Shape.TRUTH, "False makes each row of a CSV file a two-way edge");
    static final Key<List<YamlNode>> DOMAIN =
            required("domain", Recipes.shape(Domain.class), "A .java file or jar with a Domain");
    static final Key<YamlNode> OPTIONS =
            withDefault("options", Shape.node(type("object")), Map.of(), "The domain's options; a list is swept");

    private EntryKeys() {}
}
