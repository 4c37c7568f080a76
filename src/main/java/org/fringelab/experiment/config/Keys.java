package org.fringelab.experiment.config;

import static org.fringelab.option.Key.optional;
import static org.fringelab.option.Key.required;
import static org.fringelab.option.Key.withDefault;
import static org.fringelab.option.Shape.TEXT;
import static org.fringelab.option.Shape.TRUTH;
import static org.fringelab.option.Shape.count;
import static org.fringelab.option.Shape.object;
import static org.fringelab.option.Shape.type;
import static org.fringelab.option.Shape.whole;

import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Recipes;
import org.fringelab.family.Families;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.option.Section.Values;
import org.fringelab.option.Shape;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Limits;
import org.fringelab.search.Strategy;

/** The keys of a config. The families add their axes, and the keys of an item of {@code instances}. */
final class Keys {
    static final Key<Long> EXPANSIONS = optional(
            "expansions",
            Shape.parsed(object("type", "integer", "minimum", 0), Amounts::expansions),
            "The most nodes to expand; no limit by default");
    static final Key<Double> SECONDS = withDefault(
            "seconds",
            Shape.parsed(object("type", "number", "exclusiveMinimum", 0), Amounts::seconds),
            Math.round(Limits.DEFAULT.seconds()),
            "The most time to spend");
    static final Key<Long> MEMORY = optional(
            "memory",
            Shape.parsed(type("string", "integer"), Amounts::bytes),
            "The most memory to hold, such as 512m or 2g; by default what the machine can spare");

    static final Key<String> PARTITION = optional("partition", TEXT, "The partition to submit to");
    static final Key<String> TIME = optional("time", TEXT, "The time limit of a task, as sbatch reads it");
    static final Key<String> TASK_MEMORY = optional("memory", TEXT, "The memory of a task, as sbatch reads it");
    static final Key<String> ACCOUNT = optional("account", TEXT, "The account to charge");
    static final Key<Integer> TASKS = withDefault("tasks", count(1, 10_000), 16, "The most tasks in the job array");

    static final Key<String> NAME = optional("name", TEXT, "The experiment's name; by default the file's");
    static final Key<Long> SEED = withDefault(
            "seed", whole(Long.MIN_VALUE, Long.MAX_VALUE), 1, "Seeds generators, random pairs and the order of runs");
    static final Key<List<YamlNode>> INSTANCES = required("instances", InstanceSet.shape(), "What to search");
    static final Key<List<YamlNode>> HEURISTICS =
            withDefault("heuristics", Recipes.shape(Heuristic.class), "default", "Names, .java files or jars");
    static final Key<List<YamlNode>> ALGORITHMS =
            required("algorithms", Recipes.shape(Strategy.class), "Names, .java files or jars");
    static final Key<YamlNode> BASELINE = optional(
            "baseline",
            Shape.node(type("string", "number", "object")),
            "The algorithm that ratios refer to; by default astar, or else the first. {heuristic: octile}, or any axis"
                    + " with one of its values, compares that instead");
    static final Key<Values> LIMITS = withDefault(
            "limits", new Section(EXPANSIONS, SECONDS, MEMORY).shape(), Map.of(), "The limits of each query");
    static final Key<Integer> REPEATS = withDefault("repeats", count(1, 1000), 3, "Separate JVMs per measurement");
    static final Key<Boolean> COUNTS_ONLY =
            withDefault("counts_only", TRUTH, false, "Skips warm-up, timing and repeats, and uses all cores");
    static final Key<Values> SLURM = withDefault(
            "slurm",
            new Section(PARTITION, TIME, TASK_MEMORY, ACCOUNT, TASKS).shape(),
            Map.of(),
            "What 'run --slurm' asks for");
    static final Key<YamlNode> FIGURES = optional(
            "figures", Shape.node(Map.of()).written(Keys::figures), "The figures to draw, in place of the default set");

    static final Key<YamlNode> TABLES =
            optional("tables", Shape.node(Map.of()), "Tables to write beside the standard ones");

    static final Section CONFIG = Section.union(Stream.of(
            List.of(NAME, SEED, INSTANCES),
            Families.axisKeys().keys(),
            List.of(HEURISTICS, ALGORITHMS, BASELINE, LIMITS, REPEATS, COUNTS_ONLY, SLURM, FIGURES, TABLES)));

    private Keys() {}

    /** Writes figures as they were typed, but for the path of a font's file, which must hold from the results folder. */
    private static Object figures(YamlNode node, UnaryOperator<String> absolute) {
        if (node.isList()) {
            return node.items().stream().map(entry -> figures(entry, absolute)).toList();
        }
        return !node.isMap()
                ? node.text()
                : new LinkedHashMap<>(Maps.transformEntries(
                        node.entries(),
                        (key, value) -> key.equalsIgnoreCase("font")
                                        && Shape.plain(value) instanceof String font
                                        && font.matches("(?i).*\\.ttf")
                                ? absolute.apply(font)
                                : Shape.plain(value)));
    }
}
