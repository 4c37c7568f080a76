package org.fringelab.experiment.config;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fringelab.domain.grid.Diagonal;
import org.fringelab.domain.grid.Movement;
import org.fringelab.domain.grid.Terrain;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.io.Names;
import org.fringelab.io.YamlNode;
import org.fringelab.io.YamlText;
import org.fringelab.option.Section.Values;
import org.fringelab.option.Shape;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Limits;
import org.fringelab.search.Strategy;

/** Reads a config. A fault is an {@code InputException} with the file, the line and the cause. */
public final class ConfigFile {
    private static final int MOST_MOVEMENTS = 1000;

    private ConfigFile() {}

    /** Reads a file. This compiles and loads the plug-ins that it names, but reads no map. */
    public static Config read(Path file) {
        return read(YamlNode.read(file), System.getenv());
    }

    /** Reads a document, whose paths start from its file's folder. */
    public static Config read(YamlNode document, Map<String, String> environment) {
        Values values = Keys.CONFIG.read(document);
        var files = new FileFinder(document.file().resolveSibling(""), environment);
        String name = values.find(Keys.NAME)
                .orElse(String.valueOf(document.file().getFileName()).replaceFirst("(?<=.)\\.[^.]*$", ""));
        List<Recipe<Strategy>> algorithms = Recipes.read(Strategy.class, values.get(Keys.ALGORITHMS), Map.of(), files);
        String baseline = baseline(values, algorithms);
        Values limits = values.get(Keys.LIMITS);
        Values slurm = values.get(Keys.SLURM);
        return new Config(
                document,
                name,
                values.get(Keys.SEED),
                values.get(Keys.INSTANCES).stream()
                        .map(node -> Entries.read(node, files))
                        .toList(),
                movements(values),
                Recipes.read(Heuristic.class, values.get(Keys.HEURISTICS), Map.of(), files),
                algorithms,
                baseline,
                new Limits(
                        limits.find(Keys.EXPANSIONS).orElse(Limits.DEFAULT.expansions()),
                        limits.get(Keys.SECONDS),
                        limits.find(Keys.MEMORY).orElse(Limits.DEFAULT.memoryBytes())),
                values.get(Keys.REPEATS),
                values.get(Keys.COUNTS_ONLY),
                new Config.Slurm(
                        slurm.find(Keys.PARTITION),
                        slurm.find(Keys.TIME),
                        slurm.find(Keys.TASK_MEMORY),
                        slurm.find(Keys.ACCOUNT),
                        slurm.get(Keys.TASKS)),
                values.find(Keys.FIGURES),
                resolved(document, files, name, baseline));
    }

    private static String resolved(YamlNode document, FileFinder files, String name, String baseline) {
        var resolved = new LinkedHashMap<String, Object>();
        resolved.put(Keys.NAME.name(), name);
        resolved.put(Keys.BASELINE.name(), baseline);
        Keys.CONFIG.write(document, files::absolute).forEach(resolved::putIfAbsent);
        return YamlText.write(resolved);
    }

    /** Returns the JSON Schema of configs, as maps and lists. */
    public static Map<String, Object> schema() {
        var schema = Shape.object("$schema", "http://json-schema.org/draft-07/schema#", "title", "Fringelab config");
        schema.putAll(Keys.CONFIG.shape().schema());
        return schema;
    }

    private static List<Movement> movements(Values values) {
        List<Integer> connectivities = values.get(Keys.CONNECTIVITY);
        List<Diagonal> diagonals = values.get(Keys.DIAGONAL);
        List<Boolean> corners = values.get(Keys.CORNER_CUTTING);
        List<Terrain> terrains = values.get(Keys.TERRAIN);
        if ((double) connectivities.size() * diagonals.size() * corners.size() * terrains.size() > MOST_MOVEMENTS) {
            throw values.place(Keys.DIAGONAL)
                    .error("connectivity, diagonal, corner_cutting and terrain may have at most " + MOST_MOVEMENTS
                            + " combinations");
        }
        var movements = new LinkedHashSet<Movement>();
        for (int connectivity : connectivities) {
            for (Diagonal diagonal : diagonals) {
                for (boolean cutting : corners) {
                    terrains.forEach(terrain -> movements.add(new Movement(connectivity, diagonal, cutting, terrain)));
                }
            }
        }
        return List.copyOf(movements);
    }

    private static String baseline(Values values, List<Recipe<Strategy>> algorithms) {
        List<String> labels = algorithms.stream().map(Recipe::label).toList();
        Optional<String> given = values.find(Keys.BASELINE);
        if (given.isEmpty()) {
            return labels.contains("astar") ? "astar" : labels.get(0);
        }
        String wanted = given.get();
        if (labels.contains(wanted)) {
            return wanted;
        }
        String stem = wanted.replaceFirst("^(?:.*/)?(.*)\\.java$", "$1");
        List<String> meant = algorithms.stream()
                .filter(each ->
                        each.label().equalsIgnoreCase(stem) || each.properName().equalsIgnoreCase(stem))
                .map(Recipe::label)
                .toList();
        if (meant.isEmpty()) {
            meant = algorithms.stream()
                    .filter(each -> each.name().equalsIgnoreCase(stem))
                    .map(Recipe::label)
                    .toList();
        }
        if (meant.size() == 1) {
            return meant.get(0);
        }
        throw values.place(Keys.BASELINE)
                .error(
                        meant.isEmpty()
                                ? Names.unknown("baseline", wanted, labels)
                                : "the baseline must be one label: " + String.join(" or ", meant));
    }
}
