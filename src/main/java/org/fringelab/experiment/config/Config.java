package org.fringelab.experiment.config;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.io.YamlNode;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Limits;
import org.fringelab.search.Strategy;

/**
 * A checked config, with its defaults filled in. {@code ConfigFile.read} makes one.
 *
 * @param source the document, for errors that name a line
 * @param algorithms in the order written, with distinct labels
 * @param baseline the label of the algorithm that the others are compared with
 * @param compared the heuristic or axis to compare instead, with its baseline
 * @param limits per query; {@code Long.MAX_VALUE} where there is none
 * @param countsOnly whether to skip warm-up, timing and repeats
 * @param figures the {@code figures:} section, unchecked
 * @param tables the {@code tables:} section, unchecked
 * @param resolved the config as YAML with every default and absolute paths, for the results folder
 */
public record Config(
        YamlNode source,
        String name,
        long seed,
        List<InstanceSet> instances,
        List<Recipe<Heuristic>> heuristics,
        List<Recipe<Strategy>> algorithms,
        String baseline,
        Optional<Map.Entry<String, YamlNode>> compared,
        Limits limits,
        int repeats,
        boolean countsOnly,
        SlurmRequest slurm,
        Optional<YamlNode> figures,
        Optional<YamlNode> tables,
        String resolved) {
    /**
     * What to ask of Slurm. An empty value leaves the choice to the cluster.
     *
     * @param tasks the most tasks in the job array
     */
    public record SlurmRequest(
            Optional<String> partition,
            Optional<String> time,
            Optional<String> memory,
            Optional<String> account,
            int tasks) {}

    /** Returns where results go when no folder is given. */
    public Path defaultFolder() {
        return Path.of("fringelab-out", name.replaceAll("[^\\p{L}\\p{M}\\p{N}_. -]|^\\.", "_"));
    }
}
