package org.fringelab.family.grid;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fringelab.domain.grid.Cell;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.MapFile;
import org.fringelab.domain.grid.Movement;
import org.fringelab.domain.grid.RandomPairs;
import org.fringelab.domain.grid.Scenario;
import org.fringelab.domain.grid.ScenarioFile;
import org.fringelab.family.FileKind;
import org.fringelab.family.Generator;
import org.fringelab.family.Item;
import org.fringelab.family.QueryList;
import org.fringelab.family.SpaceRecipe;
import org.fringelab.family.SpaceSetting;
import org.fringelab.family.Subject;
import org.fringelab.family.Subject.Contents;
import org.fringelab.files.Location;
import org.fringelab.io.Digests;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Shape;
import org.fringelab.search.Query;

/** Maps, with the queries of scenario files or with random pairs. */
final class GridSubjects {
    static final String DOMAIN = "grid";

    private static final List<String> MAP_ENDINGS = List.of(".map");
    private static final Key<List<YamlNode>> SCENARIOS =
            Key.required("scenarios", Shape.PATH.oneOrMany(), "Moving AI .scen files");
    private static final Key<List<YamlNode>> MAPS =
            Key.required("maps", Shape.PATH.oneOrMany(), "Moving AI .map files");
    private static final Key<List<YamlNode>> MAPS_OF_SCENARIOS = Key.optional(
            "maps", Shape.PATH.oneOrMany(), "Maps, folders or zip files in which to look for a scenario's maps first");

    private record MapOnDisk(Location file, Movement movement) implements SpaceRecipe {
        @Override
        public GridSpace create() {
            return new GridSpace(MapFile.read(file.path()), movement);
        }
    }

    private GridSubjects() {}

    static List<FileKind> kinds() {
        return List.of(
                new FileKind(
                        "scenarios",
                        List.of(SCENARIOS, MAPS_OF_SCENARIOS, Item.SAMPLE),
                        List.of(".scen"),
                        ScenarioFile::recognises,
                        GridSubjects::scenarios),
                new FileKind(
                        "map",
                        List.of(MAPS, Item.PAIRS),
                        MAP_ENDINGS,
                        GridSubjects::isMap,
                        (file, item) -> List.of(Subject.ofFiles(DOMAIN, List.of(file), () -> onDisk(file, item)))));
    }

    private static boolean isMap(Path file) {
        MapFile.refuseIfHeaderless(file);
        return MapFile.recognises(file);
    }

    /** A scenario's maps get no random pairs: on a generated map, they would be its queries a second time. */
    static Map<Path, Map<String, List<Path>>> mapsOfScenarios(Map<Path, FileKind> files) {
        List<Path> maps = under(MAPS, files);
        var companions = new HashMap<Path, Map<String, List<Path>>>();
        for (Path file : maps.isEmpty() ? maps : under(SCENARIOS, files)) {
            Set<String> used = read(file, maps).stream()
                    .map(Scenario::map)
                    .distinct()
                    .map(Location::absolute)
                    .collect(Collectors.toSet());
            List<Path> own = maps.stream()
                    .filter(map -> used.contains(Location.absolute(map)))
                    .toList();
            companions.put(file, own.isEmpty() ? Map.of() : Map.of(MAPS_OF_SCENARIOS.name(), own));
        }
        return companions;
    }

    private static List<Path> under(Key<?> key, Map<Path, FileKind> files) {
        return files.entrySet().stream()
                .filter(file -> file.getValue().key().name().equals(key.name()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The maps may also lie in the zip file beside the scenario's own. */
    private static List<Scenario> read(Path file, List<Path> maps) {
        var places = new ArrayList<>(maps);
        places.addAll(Location.of(file).mapFoldersBeside());
        return ScenarioFile.read(file, places);
    }

    private static List<Subject> scenarios(Path file, Item item) {
        List<Scenario> all = read(file, item.files(MAPS_OF_SCENARIOS, MAP_ENDINGS));
        var byMap = new LinkedHashMap<Path, List<Scenario>>();
        for (Scenario row : item.sample(all, Scenario::length)) {
            byMap.computeIfAbsent(row.map(), unused -> new ArrayList<>()).add(row);
        }
        var subjects = new ArrayList<Subject>();
        String set = Location.folderName(file);
        byMap.forEach((map, rows) ->
                subjects.add(new Subject(DOMAIN, set, String.valueOf(map.getFileName()), List.of(map, file), () -> {
                    Contents contents = onDisk(map, item);
                    return new Contents(contents.hash(), contents.settings(), listing(file, all, rows));
                })));
        return subjects;
    }

    private static QueryList listing(Path file, List<Scenario> all, List<Scenario> kept) {
        return new QueryList(
                Location.absolute(file),
                hash -> Digests.of(hash, Digests.ofAll(all.stream().map(row -> row.start() + " " + row.goal()))),
                () -> Digests.ofAll(all.stream().map(Scenario::length)),
                space ->
                        kept.stream().map(row -> listed((GridSpace) space, row)).toList());
    }

    private static QueryList.Listed listed(GridSpace space, Scenario row) {
        double published = row.claimsNoPath() ? Double.POSITIVE_INFINITY : row.length();
        return new QueryList.Listed(row.instance(), query(space, row.start(), row.goal()), published);
    }

    private static Contents onDisk(Path file, Item item) {
        return contents(MapFile.read(file), item, movement -> new MapOnDisk(Location.of(file), movement));
    }

    static Contents contents(GridMap map, Item item, Function<Movement, SpaceRecipe> recipe) {
        var settings = new ArrayList<SpaceSetting>();
        GridAxes.movements(item.axes())
                .forEach((cells, movement) -> settings.add(new SpaceSetting(
                        recipe.apply(movement), () -> new GridSpace(map, movement), cells, movement.isStandard())));
        // Every setting gets the same pairs, so they are drawn once.
        var drawn = new HashMap<Integer, List<RandomPairs.Pair>>();
        return new Contents(
                () -> hash(map),
                settings,
                Optional.empty(),
                (space, count) -> drawn.computeIfAbsent(count, unused -> pairs(map, count, item.seed())).stream()
                        .map(pair -> query((GridSpace) space, pair.start(), pair.goal()))
                        .toList());
    }

    /** The pairs depend on the map's cells, so no two maps get the same. */
    static List<RandomPairs.Pair> pairs(GridMap map, int count, long seed) {
        return RandomPairs.draw(map, count, Generator.seed(seed, hash(map).hashCode()));
    }

    static Query query(GridSpace space, Cell start, Cell goal) {
        return new Query(space.state(start.x(), start.y()), space.state(goal.x(), goal.y()));
    }

    private static String hash(GridMap map) {
        return Digests.ofAll(IntStream.range(0, map.height()).mapToObj(map::row));
    }
}
