package org.fringelab.domain.grid;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fringelab.domain.grid.MapFile.Size;
import org.fringelab.io.Fields;
import org.fringelab.io.TextFile;

/**
 * Finds the map that a scenario row means. Published rows name folders that have since moved, and files of one name
 * come in several sizes, so it takes the first map with the right name and size among the usual places.
 */
final class MapFinder {
    /** How many folders above the scenario's own may hold the maps. */
    private static final int LEVELS = 3;

    private final Path folder;
    private final List<Path> given;
    private final Map<String, Path> found = new HashMap<>();

    MapFinder(Path scenario, List<Path> given) {
        this.folder = scenario.toAbsolutePath().resolveSibling("").normalize();
        this.given = given;
    }

    Path find(String name, Size size, TextFile scenario) {
        return found.computeIfAbsent(name + " " + size, key -> {
            try {
                return search(name.replace('\\', '/'), size, scenario);
            } catch (InvalidPathException e) {
                throw scenario.error(Fields.quote(name) + " cannot be a file's name");
            }
        });
    }

    private Path search(String name, Size size, TextFile scenario) {
        String wrongSize = null;
        for (Path candidate : candidates(name)) {
            if (Files.isRegularFile(candidate)) {
                Size actual = MapFile.size(candidate);
                if (actual.equals(size)) {
                    return candidate.normalize();
                }
                wrongSize = wrongSize != null ? wrongSize : candidate.normalize() + " is " + actual;
            }
        }
        throw scenario.error(
                wrongSize != null
                        ? "this row is for a map of " + size + ", but " + wrongSize
                        : "cannot find the map " + Fields.quote(name)
                                + "; put it beside the scenario, or in maps/SET for a scenario in scenarios/SET");
    }

    private List<Path> candidates(String name) {
        String file = name.substring(name.lastIndexOf('/') + 1);
        String set = folder.getFileName() == null ? "" : folder.getFileName().toString();
        var places = new ArrayList<Path>();
        for (Path mapOrFolder : given) {
            Path in = Files.isRegularFile(mapOrFolder) ? mapOrFolder.resolveSibling("") : mapOrFolder;
            places.add(in.resolve(name));
            places.add(in.resolve(file));
        }
        places.add(folder.resolve(name));
        places.add(folder.resolve(file));
        Path above = folder;
        for (int level = 0; level <= LEVELS && above != null; level++, above = above.getParent()) {
            places.add(above.resolve("maps").resolve(set).resolve(file));
            places.add(above.resolve(set.replace("scen", "map")).resolve(file));
            places.add(above.resolve(name));
            places.add(above.resolve("maps").resolve(file));
            places.add(above.resolve(file));
        }
        // A set may sort its scenarios into folders: scenarios/mapf/scen-even, or mapf-scen-even/scen-even.
        for (Path own = folder; own != null && own.getFileName() != null; own = own.getParent()) {
            String ownName = own.getFileName().toString();
            places.add(own.resolveSibling(ownName.replaceFirst("scen.*", "map")).resolve(file));
            Path parent = own.getParent();
            if (parent != null) {
                places.add(parent.resolveSibling("maps").resolve(ownName).resolve(file));
            }
            if (folder.getNameCount() - own.getNameCount() == LEVELS) {
                break;
            }
        }
        return places.stream()
                .flatMap(place -> Stream.of(place, place.resolveSibling(file + ".gz")))
                .toList();
    }
}
