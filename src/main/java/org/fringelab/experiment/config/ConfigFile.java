package org.fringelab.experiment.config;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.catalog.Recipes;
import org.fringelab.family.Families;
import org.fringelab.files.FileFinder;
import org.fringelab.io.Names;
import org.fringelab.io.YamlNode;
import org.fringelab.io.YamlText;
import org.fringelab.option.Section.Values;
import org.fringelab.option.Shape;
import org.fringelab.results.Column;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Limits;
import org.fringelab.search.Strategy;

/** Reads a config. A fault is an {@code InputException} with the file, the line and the cause. */
public final class ConfigFile {
    private static final String ALGORITHM = Column.ALGORITHM.header();

    private ConfigFile() {}

    /** Reads a file. This compiles and loads the plug-ins that it names, and reads scenarios, but no map. */
    public static Config read(Path file) {
        return read(YamlNode.read(file), System.getenv());
    }

    /** Reads the config of a results folder, whose absolute paths may have moved since, along with that folder. */
    public static Config readSaved(Path file) {
        var document = YamlNode.read(file);
        var finder = new FileFinder(file.toAbsolutePath().normalize().resolveSibling(""), System.getenv());
        Map<String, Object> followed = Keys.CONFIG.write(document, finder::followMove);
        boolean moved = !followed.equals(Keys.CONFIG.write(document, path -> path));
        return read(moved ? YamlNode.of(followed) : document, System.getenv());
    }

    /** Reads a document, whose paths start from its file's folder. */
    public static Config read(YamlNode document, Map<String, String> environment) {
        Values values = Keys.CONFIG.read(document);
        var files = new FileFinder(document.file().resolveSibling(""), environment);
        String name = values.find(Keys.NAME)
                .orElse(String.valueOf(document.file().getFileName()).replaceFirst("(?<=.)\\.[^.]*$", ""));
        var algorithms = Recipes.read(Strategy.class, values.get(Keys.ALGORITHMS), Map.of(), files::expand);
        var heuristics = Recipes.read(Heuristic.class, values.get(Keys.HEURISTICS), Map.of(), files::expand);
        Families.axisKeys().keys().forEach(values::get);
        Optional<Map.Entry<String, YamlNode>> given =
                values.find(Keys.BASELINE).map(node -> compared(node, algorithms, heuristics));
        Optional<Map.Entry<String, YamlNode>> compared =
                given.filter(each -> !each.getKey().equals(ALGORITHM));
        String baseline = baseline(given.filter(unused -> compared.isEmpty()).map(Map.Entry::getValue), algorithms);
        Values limits = values.get(Keys.LIMITS);
        Values slurm = values.get(Keys.SLURM);
        return new Config(
                document,
                name,
                values.get(Keys.SEED),
                values.get(Keys.INSTANCES).stream()
                        .map(node -> InstanceSet.read(node, values, values.get(Keys.SEED), files))
                        .toList(),
                heuristics,
                algorithms,
                baseline,
                compared,
                new Limits(
                        limits.find(Keys.EXPANSIONS).orElse(Limits.DEFAULT.expansions()),
                        limits.get(Keys.SECONDS),
                        limits.find(Keys.MEMORY).orElse(Limits.DEFAULT.memoryBytes())),
                values.get(Keys.REPEATS),
                values.get(Keys.COUNTS_ONLY),
                new Config.SlurmRequest(
                        slurm.find(Keys.PARTITION),
                        slurm.find(Keys.TIME),
                        slurm.find(Keys.TASK_MEMORY),
                        slurm.find(Keys.ACCOUNT),
                        slurm.get(Keys.TASKS)),
                values.find(Keys.FIGURES),
                values.find(Keys.TABLES),
                resolved(document, files, name));
    }

    private static String resolved(YamlNode document, FileFinder files, String name) {
        var resolved = new LinkedHashMap<String, Object>();
        resolved.put(Keys.NAME.name(), name);
        Keys.CONFIG.write(document, files::absolute).forEach(resolved::putIfAbsent);
        return YamlText.write(resolved);
    }

    /** Returns the JSON Schema of configs, as maps and lists. */
    public static Map<String, Object> schema() {
        var schema = Shape.object("$schema", "http://json-schema.org/draft-07/schema#", "title", "Fringelab config");
        schema.putAll(Keys.CONFIG.shape().schema());
        return schema;
    }

    /** Returns the column that a baseline belongs to, with its value. A name alone is an algorithm's or a heuristic's. */
    private static Map.Entry<String, YamlNode> compared(
            YamlNode baseline, List<Recipe<Strategy>> algorithms, List<Recipe<Heuristic>> heuristics) {
        if (baseline.isMap()) {
            if (baseline.entries().size() != 1) {
                throw baseline.error("one thing can be compared, as in 'baseline: {heuristic: octile}'");
            }
            return baseline.lowerCaseEntries().entrySet().iterator().next();
        }
        boolean heuristic = Catalog.labelled(baseline.text(), algorithms).isEmpty()
                && !Catalog.labelled(baseline.text(), heuristics).isEmpty();
        return Map.entry(heuristic ? Column.HEURISTIC.header() : ALGORITHM, baseline);
    }

    private static String baseline(Optional<YamlNode> given, List<Recipe<Strategy>> algorithms) {
        List<String> labels = algorithms.stream().map(Recipe::label).toList();
        if (given.isEmpty()) {
            return labels.contains("astar") ? "astar" : labels.get(0);
        }
        List<String> meant = Catalog.labelled(given.get().text(), algorithms).stream()
                .map(Recipe::label)
                .toList();
        if (meant.size() == 1) {
            return meant.get(0);
        }
        throw given.get()
                .error(
                        meant.isEmpty()
                                ? Names.unknown("baseline", given.get().text(), labels)
                                : "the baseline must be one label: " + String.join(" or ", meant));
    }
}
