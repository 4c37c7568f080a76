package org.fringelab.experiment.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.fringelab.domain.grid.Scenario;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.io.YamlText;
import org.fringelab.option.Key;
import org.fringelab.option.Shape;

/**
 * The config that a {@code compare} command line stands for.
 *
 * @param files scenarios, maps, boards, graphs or domains
 * @param undirected whether the rows of CSV files are two-way edges
 * @param settings the config's other keys, as maps, lists and text
 */
public record Comparison(
        List<String> files,
        Optional<String> pairs,
        Optional<String> sample,
        boolean undirected,
        Map<String, Object> settings) {
    private static final Path SOURCE = Path.of("compare");

    /** Hands over the config. Errors lose their line, since the user never wrote that document. */
    public int run(ToIntFunction<Config> runner) {
        try {
            return runner.applyAsInt(ConfigFile.read(YamlNode.parse(SOURCE, yaml()), System.getenv()));
        } catch (InputException e) {
            throw new InputException(String.valueOf(e.getMessage()).replaceFirst("^" + SOURCE + "(:\\d+)?: ", ""));
        }
    }

    private String yaml() {
        var finder = new FileFinder(Path.of(""), System.getenv());
        var instances = new ArrayList<Map<String, Object>>();
        var found = new ArrayList<Path>();
        for (String file : files) {
            if (Catalog.isPlugin(file)) {
                instances.add(entry(EntryKeys.DOMAIN, file, true));
            } else {
                List<Path> paths = finder.find(file, FileKind.values());
                paths.forEach(path -> instances.add(entry(path)));
                found.addAll(paths);
            }
        }
        mapsOfScenarios(found).forEach(map -> instances.removeIf(entry(map)::equals));
        refuseUnused(
                instances,
                pairs.isPresent(),
                EntryKeys.PAIRS,
                "--pairs applies only to graphs, domains, and maps that come without their scenarios");
        refuseUnused(
                instances, sample.isPresent(), EntryKeys.SAMPLE, "--sample applies only to files that list queries");
        refuseUnused(instances, undirected, EntryKeys.DIRECTED, "--undirected applies only to CSV files");
        var config = new LinkedHashMap<String, Object>();
        config.put(Keys.NAME.name(), "compare-" + name(finder, instances.get(0)));
        config.put(Keys.INSTANCES.name(), instances.stream().distinct().toList());
        config.putAll(settings);
        return YamlText.write(config);
    }

    /** A folder or zip gives its own name, so that a whole set does not share results with its first file. */
    private String name(FileFinder finder, Map<String, Object> firstEntry) {
        Path typed = finder.expand(files.get(0));
        Object first = Files.exists(typed)
                ? typed.toAbsolutePath().normalize()
                : firstEntry.values().iterator().next();
        return first.toString().replaceFirst(".*[/\\\\]", "").replaceFirst("\\..*", "");
    }

    /** These maps get no random pairs: on a generated map, they would be its scenario's queries a second time. */
    private static List<Path> mapsOfScenarios(List<Path> found) {
        List<Path> maps = found.stream().filter(FileKind.MAP::matches).toList();
        if (maps.isEmpty()) {
            return maps;
        }
        Set<String> used = found.stream()
                .filter(FileKind.SCENARIOS::matches)
                .flatMap(file -> Entry.Scenarios.read(file, List.of()).stream())
                .map(Scenario::map)
                .distinct()
                .map(Location::absolute)
                .collect(Collectors.toSet());
        return maps.stream()
                .filter(map -> used.contains(Location.absolute(map)))
                .toList();
    }

    private static void refuseUnused(List<Map<String, Object>> instances, boolean given, Key<?> key, String cause) {
        if (given && instances.stream().noneMatch(entry -> entry.containsKey(key.name()))) {
            throw new InputException(cause);
        }
    }

    private Map<String, Object> entry(Path file) {
        Location location = Location.of(file);
        String path = location.entry().isEmpty() ? file.toString() : location.toString();
        FileKind kind = FileKind.of(file, FileKind.values());
        Map<String, Object> entry = switch (kind) {
            case SCENARIOS -> entry(EntryKeys.SCENARIOS, path, false);
            case BOARDS -> entry(EntryKeys.TILES, path, false);
            case MAP -> entry(EntryKeys.MAPS, path, true);
            case DIMACS, EDGE_LIST, SMALL_GRAPH -> entry(EntryKeys.GRAPH, path, pairs.isPresent());
        };
        if (undirected && kind == FileKind.EDGE_LIST) {
            entry.put(EntryKeys.DIRECTED.name(), "false");
        }
        return entry;
    }

    private Map<String, Object> entry(Key<?> kind, String path, boolean drawn) {
        Map<String, Object> entry = Shape.object(kind.name(), path);
        (drawn ? pairs : sample)
                .ifPresent(count -> entry.put((drawn ? EntryKeys.PAIRS : EntryKeys.SAMPLE).name(), count));
        return entry;
    }
}
