package org.fringelab.experiment.store;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.config.Config;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.plan.Workload;
import org.fringelab.io.Digests;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.results.ResultFiles;
import org.fringelab.results.Schema;
import org.fringelab.search.Limits;
import org.fringelab.search.Strategy;

/** Writes what a report needs besides the rows: the manifest, the config, and small pictures of the maps. */
final class Description {
    private static final int MOST_THUMBNAILS = 200;

    private final PlannedRows planned;
    private final Plan plan;
    private final Map<String, Workload> pictured = new LinkedHashMap<>();

    Description(PlannedRows planned) {
        this.planned = planned;
        this.plan = planned.plan();
        for (Job job : plan.jobs()) {
            if (job.workload().hasThumbnail() && pictured.size() < MOST_THUMBNAILS) {
                pictured.putIfAbsent(job.cell(Column.MAP_ID), job.workload());
            }
        }
    }

    void write(Path folder, Schema schema, List<Manifest.Batch> batches) throws IOException {
        manifest(schema, batches).write(folder);
        ResultFiles.replace(folder.resolve(ResultFiles.CONFIG), plan.config().resolved());
        for (var map : pictured.entrySet()) {
            Path file = folder.resolve(ResultFiles.MAPS).resolve(thumbnailName(map.getKey()));
            if (!Files.exists(file)) {
                Files.createDirectories(folder.resolve(ResultFiles.MAPS));
                ResultFiles.replace(file, out -> ImageIO.write(map.getValue().thumbnail(), "png", out));
            }
        }
    }

    private static String thumbnailName(String mapId) {
        return Digests.of(mapId).substring(0, 12) + ".png";
    }

    Manifest manifest(Schema schema, List<Manifest.Batch> batches) {
        Config config = plan.config();
        Limits limits = config.limits();
        var inputs = new TreeMap<>(planned.pluginInputs().files());
        inputs.putAll(plan.inputs());
        inputs.putAll(plan.plugins());
        var code = new TreeMap<String, Map<String, String>>();
        for (Column column : PlannedRows.CODED) {
            var hashes = new TreeMap<>(planned.code(column));
            if (column == Column.HEURISTIC) {
                labelledHeuristics().forEach((label, meaning) -> hashes.merge(label, meaning, String::concat));
            }
            // A domain's options are axes, so they keep its rows apart anyway.
            hashes.replaceAll((cell, hash) -> Digests.of(
                    planned.core(),
                    hash
                            + (column == Column.DOMAIN
                                    ? ""
                                    : planned.pluginInputs().optionsBehind(column, cell))));
            code.put(column.header(), hashes);
        }
        var features = new TreeMap<String, List<String>>();
        plan.jobs()
                .forEach(job ->
                        features.put(job.cell(Column.MAP_ID), job.workload().features()));
        features.values().removeIf(List::isEmpty);
        long rows = plan.searches() * planned.repeats();
        return new Manifest(
                Manifest.FORMAT,
                config.name(),
                plan.comparedBaseline(),
                config.algorithms().stream().map(this::describe).toList(),
                new Manifest.QueryLimits(limits.expansions(), limits.seconds(), limits.memoryBytes()),
                config.seed(),
                planned.repeats(),
                !planned.timed(),
                plan.notes(),
                inputs,
                Maps.toMap(pictured.keySet(), Description::thumbnailName),
                batches,
                schema,
                code,
                features,
                new Manifest.Planned(Digests.of(planned.id(), rows).substring(0, 16), rows, Changes.parts(planned)),
                planned.pluginInputs().describe());
    }

    /** No cell says which built-in heuristic a label stands for, and in another folder it may be another. */
    private Map<String, String> labelledHeuristics() {
        var meanings = new TreeMap<String, String>();
        for (Job job : plan.jobs()) {
            Recipe<?> recipe = job.heuristic();
            if (recipe.plugin() == null && !recipe.label().equals(recipe.name())) {
                meanings.computeIfAbsent(recipe.label(), label -> recipe.name() + " " + recipe.optionsText());
            }
        }
        return meanings;
    }

    private Manifest.Algorithm describe(Recipe<Strategy> recipe) {
        Strategy strategy = recipe.create();
        return new Manifest.Algorithm(
                recipe.label(),
                recipe.properName(),
                strategy.bound(),
                strategy.isComplete(),
                strategy.needsConsistency(),
                recipe.ownHeuristic().map(Recipe::label).orElse(""));
    }
}
