package org.fringelab.experiment.catalog;

import java.io.File;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fringelab.io.Names;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Options;
import org.fringelab.option.Records;
import org.fringelab.results.ForeignRuns;
import org.fringelab.search.Heuristic;
import org.jspecify.annotations.Nullable;

/**
 * How to make an algorithm, heuristic or domain. A worker JVM receives it serialised, and needs no compiler.
 *
 * @param kind {@code Strategy}, {@code Heuristic} or {@code Domain}
 * @param name the name in the catalogue, or a plug-in's own
 * @param label what result files call it, such as {@code astar:open=heap}
 * @param properName what figures call it, such as {@code A* (open=heap)}
 * @param chosen the options that were set; the others keep their defaults
 * @param plugin the user's code, or null for a built-in
 * @param program the outside program that it stands for, or null
 * @param heuristics those that {@code max} combines, or the one that an algorithm carries
 */
public record Recipe<T>(
        Class<T> kind,
        String name,
        String label,
        String properName,
        Map<String, Object> chosen,
        @Nullable Plugin plugin,
        @Nullable Program program,
        List<Recipe<Heuristic>> heuristics)
        implements Serializable {
    Recipe(Class<T> kind, String name, String properName, @Nullable Plugin plugin) {
        this(kind, name, name, properName, Map.of(), plugin, null, List.of());
    }

    /** Stands for an outside program. Whatever heuristic that uses is its own. */
    static <T> Recipe<T> of(Class<T> kind, Program program, String label) {
        var own = new Recipe<>(Heuristic.class, "zero", "own", "own", Map.of(), null, null, List.of());
        String name = ForeignRuns.PROGRAM + label;
        return new Recipe<>(kind, name, label, label + " (self-reported)", Map.of(), null, program, List.of(own));
    }

    /** Makes the thing itself. */
    public T create() {
        if (program != null) {
            return kind.cast(program);
        }
        if (kind == Heuristic.class && !heuristics.isEmpty()) {
            return kind.cast(Heuristics.max(heuristics));
        }
        Object defaults = plugin == null ? Catalog.builtIn(kind, name).defaults() : plugin.instantiate();
        return kind.cast(chosen.isEmpty() ? defaults : Records.with(defaults, chosen));
    }

    /** Returns the heuristic that an algorithm carries, in place of the config's. */
    public Optional<Recipe<Heuristic>> ownHeuristic() {
        return heuristics.stream().findFirst();
    }

    /** Returns the users' code behind it and its heuristics. */
    public List<Plugin> plugins() {
        return Stream.concat(Stream.ofNullable(plugin), heuristics.stream().flatMap(each -> each.plugins().stream()))
                .toList();
    }

    /** Returns every option with its value, chosen or default. */
    public List<Key<?>> options() {
        return Options.of(create());
    }

    /** Returns the option of this name, if it has one. */
    Optional<Key<?>> option(String option) {
        return options().stream()
                .filter(key -> Catalog.sameName(key.name(), option))
                .findFirst();
    }

    /** Returns all options on one line, such as {@code open=heap;ties=newest;weight=1}. */
    public String optionsText() {
        return Options.describe(create());
    }

    /** Returns text that tells its code from any other, wherever that lies. */
    public String identity() {
        if (program != null) {
            return program.identity();
        }
        return plugin == null ? name : name + " " + plugin.className() + " " + plugin.sha256();
    }

    /** Sets options, all at once since they may depend on each other. */
    Recipe<T> with(List<Map.Entry<String, YamlNode>> values) {
        var all = new LinkedHashMap<>(chosen);
        for (var value : values) {
            YamlNode node = value.getValue();
            Key<?> key = option(value.getKey())
                    .orElseThrow(() -> node.error(Names.unknown(
                            name + " option",
                            value.getKey(),
                            Options.values(create()).keySet())));
            if (all.put(key.name(), key.read(node)) != null) {
                throw node.error("the option " + key.name() + " is given twice");
            }
        }
        return new Recipe<>(kind, name, label, properName, all, plugin, program, heuristics);
    }

    /** Where another file's class has this one's label, puts the folders or the file that differ first: {@code v2/Mine}. */
    Recipe<T> apartFrom(List<Recipe<T>> others) {
        if (plugin == null || !label.startsWith(name)) {
            return this;
        }
        Path file = Path.of(plugin.file());
        Path common = file;
        String prefix = "";
        for (Recipe<T> other : others) {
            if (other.plugin != null
                    && other.label.equals(label)
                    && !other.plugin.file().equals(plugin.file())) {
                while (common.getNameCount() > 0
                        && !Path.of(other.plugin.file()).startsWith(common)) {
                    common = common.toAbsolutePath().resolveSibling("");
                }
                String rest = common.relativize(file).toString().replace(File.separatorChar, '/');
                prefix = rest.replaceFirst("[^/]*\\.java$", "").replaceFirst("\\.jar$", "/");
            }
        }
        return new Recipe<>(kind, name, prefix + label, prefix + properName, chosen, plugin, program, heuristics);
    }

    /** Gives an algorithm a heuristic of its own. */
    Recipe<T> carrying(Recipe<Heuristic> heuristic) {
        return new Recipe<>(kind, name, label, properName, chosen, plugin, program, List.of(heuristic));
    }

    /** Names it by a stem, followed by the values of some options, among which an algorithm's heuristic may be. */
    Recipe<T> labelled(String stem, String properStem, List<String> options) {
        Map<String, String> values = Options.values(create());
        ownHeuristic().ifPresent(own -> values.put(Recipes.HEURISTIC, own.label));
        List<String> shown =
                options.stream().map(each -> each + "=" + values.get(each)).toList();
        return new Recipe<>(
                kind,
                name,
                shown.isEmpty() ? stem : stem + ":" + String.join(":", shown),
                shown.isEmpty() ? properStem : properStem + " (" + String.join(", ", shown) + ")",
                chosen,
                plugin,
                program,
                heuristics);
    }
}
