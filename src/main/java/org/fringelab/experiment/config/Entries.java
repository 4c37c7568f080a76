package org.fringelab.experiment.config;

import static org.fringelab.experiment.config.EntryKeys.COORDINATES;
import static org.fringelab.experiment.config.EntryKeys.COUNT;
import static org.fringelab.experiment.config.EntryKeys.DENSITY;
import static org.fringelab.experiment.config.EntryKeys.DIRECTED;
import static org.fringelab.experiment.config.EntryKeys.DOMAIN;
import static org.fringelab.experiment.config.EntryKeys.GENERATE;
import static org.fringelab.experiment.config.EntryKeys.GRAPH;
import static org.fringelab.experiment.config.EntryKeys.MAPS;
import static org.fringelab.experiment.config.EntryKeys.MAP_FOLDERS;
import static org.fringelab.experiment.config.EntryKeys.NAME;
import static org.fringelab.experiment.config.EntryKeys.OPTIONS;
import static org.fringelab.experiment.config.EntryKeys.PAIRS;
import static org.fringelab.experiment.config.EntryKeys.QUERIES;
import static org.fringelab.experiment.config.EntryKeys.SAMPLE;
import static org.fringelab.experiment.config.EntryKeys.SCALE;
import static org.fringelab.experiment.config.EntryKeys.SCENARIOS;
import static org.fringelab.experiment.config.EntryKeys.SIZE;
import static org.fringelab.experiment.config.EntryKeys.STEPS;
import static org.fringelab.experiment.config.EntryKeys.TILES;
import static org.fringelab.experiment.config.EntryKeys.TYPE;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.option.Section.Values;
import org.fringelab.option.Shape;
import org.fringelab.search.Domain;

/** Reads an item of {@code instances}, and finds its files. */
final class Entries {
    /** The first key of a section says which kind of item it is. */
    private record Kind(Section section, BiFunction<Values, FileFinder, Entry.Source> reader) {
        String key() {
            return section.names().get(0);
        }
    }

    private static final List<Kind> KINDS = List.of(
            new Kind(new Section(SCENARIOS, MAP_FOLDERS, SAMPLE, NAME), Entries::scenarios),
            new Kind(new Section(MAPS, PAIRS, NAME), Entries::maps),
            new Kind(new Section(GENERATE, PAIRS, NAME), (values, files) -> generated(values)),
            new Kind(new Section(TILES, SAMPLE, NAME), Entries::boards),
            new Kind(new Section(GRAPH, COORDINATES, QUERIES, PAIRS, SAMPLE, DIRECTED, NAME), Entries::graphs),
            new Kind(new Section(DOMAIN, OPTIONS, PAIRS, NAME), Entries::domains));

    private Entries() {}

    static Shape<List<YamlNode>> shape() {
        var schemas = KINDS.stream().map(kind -> kind.section.shape().schema()).toList();
        return Shape.node(Shape.object("anyOf", schemas))
                .written((node, files) -> kind(node).section.write(node, files))
                .oneOrMany();
    }

    static Entry read(YamlNode node, FileFinder files) {
        Kind kind = kind(node);
        Values values = kind.section.read(node);
        return new Entry(node, values.find(NAME), kind.reader.apply(values, files));
    }

    private static Kind kind(YamlNode node) {
        String needed = "an item of instances needs one of the keys "
                + String.join(", ", KINDS.stream().map(Kind::key).toList());
        if (!node.isMap()) {
            throw node.error(needed + ", as in '- maps: arena.map'");
        }
        Map<String, YamlNode> given = node.entries(KINDS.stream()
                .flatMap(kind -> kind.section.names().stream())
                .distinct()
                .toList());
        Kind kind = KINDS.stream()
                .filter(each -> given.containsKey(each.key()))
                .findFirst()
                .orElseThrow(() -> node.error(needed));
        List<String> names = kind.section.names();
        given.forEach((key, value) -> {
            if (!names.contains(key)) {
                throw value.error("'" + key + "' does not go with '" + kind.key() + "', which takes "
                        + String.join(", ", names.subList(1, names.size())));
            }
        });
        return kind;
    }

    private static Entry.Source scenarios(Values values, FileFinder files) {
        List<Path> folders = find(values.find(MAP_FOLDERS).orElse(List.of()), files, FileKind.MAP).stream()
                .map(map -> map.toAbsolutePath().resolveSibling(""))
                .distinct()
                .toList();
        return new Entry.Scenarios(
                find(values.get(SCENARIOS), files, FileKind.SCENARIOS), folders, values.find(SAMPLE));
    }

    private static Entry.Source maps(Values values, FileFinder files) {
        return new Entry.Maps(find(values.get(MAPS), files, FileKind.MAP), pairs(values));
    }

    private static Entry.Source generated(Values values) {
        Values what = values.get(GENERATE);
        List<Generator> generators = what.get(SIZE).stream()
                .map(size -> size.withLine(() -> Generator.of(
                        what.get(TYPE), size.text(), what.find(DENSITY), what.find(SCALE), what.find(STEPS))))
                .distinct()
                .toList();
        Generator first = generators.get(0);
        refuse(values, PAIRS, first instanceof Generator.Tiles, "boards, which 'count' counts");
        return new Entry.Generated(generators, what.find(COUNT).orElse(first.defaultCount()), pairs(values));
    }

    private static Entry.Source boards(Values values, FileFinder files) {
        return new Entry.Boards(find(values.get(TILES), files, FileKind.BOARDS), values.find(SAMPLE));
    }

    private static Entry.Source graphs(Values values, FileFinder files) {
        List<Path> graphs = find(values.get(GRAPH), files, FileKind.DIMACS, FileKind.EDGE_LIST, FileKind.SMALL_GRAPH);
        boolean oneDimacs = graphs.size() == 1 && FileKind.DIMACS.matches(graphs.get(0));
        refuse(values, COORDINATES, !oneDimacs, "anything but one .gr file");
        refuse(values, QUERIES, graphs.size() > 1, "several graphs");
        refuse(values, QUERIES, values.has(PAIRS), "'pairs'");
        refuse(values, SAMPLE, values.has(PAIRS), "'pairs'");
        refuse(values, DIRECTED, graphs.stream().noneMatch(FileKind.EDGE_LIST::matches), "anything but CSV files");
        return new Entry.Graphs(
                graphs,
                one(values.find(COORDINATES), files),
                one(values.find(QUERIES), files),
                values.find(PAIRS),
                values.find(SAMPLE),
                values.find(DIRECTED).orElse(true));
    }

    private static Entry.Source domains(Values values, FileFinder files) {
        return new Entry.Domains(
                Recipes.read(
                        Domain.class, values.get(DOMAIN), values.get(OPTIONS).entries(), files),
                pairs(values));
    }

    private static int pairs(Values values) {
        return values.find(PAIRS).orElse(Entry.DEFAULT_PAIRS);
    }

    private static void refuse(Values values, Key<?> key, boolean conflict, String with) {
        if (conflict && values.has(key)) {
            throw values.place(key).error("'" + key.name() + "' does not go with " + with);
        }
    }

    private static Optional<Path> one(Optional<YamlNode> path, FileFinder files) {
        return path.map(node -> node.withLine(() -> files.one(node.text())));
    }

    private static List<Path> find(List<YamlNode> paths, FileFinder files, FileKind... kinds) {
        return paths.stream()
                .flatMap(node -> node.withLine(() -> files.find(node.text(), kinds)).stream())
                .distinct()
                .toList();
    }
}
