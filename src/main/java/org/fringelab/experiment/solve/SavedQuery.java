package org.fringelab.experiment.solve;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.config.Config;
import org.fringelab.experiment.config.ConfigFile;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.experiment.plan.Planner;
import org.fringelab.experiment.plan.Workload;
import org.fringelab.family.SpaceSetting;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import org.fringelab.results.Column;
import org.fringelab.results.ResultFiles;
import org.fringelab.results.RunsFile;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.jspecify.annotations.Nullable;

/**
 * A query of a results folder, under one of its settings.
 *
 * @param jobs those that ran it in this setting
 */
public record SavedQuery(Config config, List<Job> jobs, PlannedQuery query) {
    /** Finds a query by its id. Of the settings whose cells are as {@code where} says, it takes the first with the fewest axes. */
    public static SavedQuery read(Path folder, String id, Map<String, String> where) {
        if (!Files.isRegularFile(folder.resolve(ResultFiles.CONFIG))) {
            throw new InputException(folder, "--query needs a results folder, with its " + ResultFiles.CONFIG);
        }
        var maps = new LinkedHashSet<String>();
        RunsFile.open(folder.resolve(ResultFiles.RUNS)).forEach(row -> {
            if (row.get(Column.QUERY).equals(id)) {
                maps.add(row.get(Column.MAP));
            }
        });
        if (maps.isEmpty()) {
            throw new InputException(folder.resolve(ResultFiles.RUNS), "no row has the query " + id);
        }
        Config config = ConfigFile.readSaved(folder.resolve(ResultFiles.CONFIG));
        List<Job> onMap = Planner.jobs(config, maps.iterator().next());
        String planned = idNow(id, onMap);
        List<Job> all =
                onMap.stream().filter(job -> find(job, planned).isPresent()).toList();
        if (all.isEmpty()) {
            throw new InputException(
                    folder, "the files behind " + id + " have changed since the run, or lie elsewhere");
        }
        List<Job> chosen = all;
        for (var cell : where.entrySet()) {
            List<String> known = chosen.stream()
                    .map(job -> job.cell(cell.getKey()))
                    .distinct()
                    .toList();
            chosen = chosen.stream()
                    .filter(job -> SpaceSetting.isSpelt(job.cell(cell.getKey()), cell.getValue()))
                    .toList();
            if (chosen.isEmpty()) {
                throw new InputException(
                        known.equals(List.of(""))
                                ? "this query has no axis " + Fields.quote(cell.getKey())
                                : Names.unknown(cell.getKey(), cell.getValue(), known));
            }
        }
        Job first = Collections.min(
                chosen, Comparator.comparingInt(job -> job.workload().setting().size()));
        // The chosen heuristic's job comes first, since the algorithms that carry none take that one.
        List<Job> jobs = Stream.concat(chosen.stream(), all.stream())
                .filter(job ->
                        job.workload().fingerprint().equals(first.workload().fingerprint()))
                .toList();
        return new SavedQuery(config, jobs, find(first, planned).orElseThrow());
    }

    /** An id starts with its set, which is named after a folder that may have been renamed. The rest tells the content. */
    private static String idNow(String id, List<Job> jobs) {
        String rest = id.substring(Math.max(0, id.lastIndexOf('/')));
        List<String> alike = jobs.stream()
                .flatMap(job -> job.queries().stream().map(PlannedQuery::id))
                .filter(each -> each.endsWith(rest))
                .distinct()
                .toList();
        return alike.size() == 1 ? alike.get(0) : id;
    }

    private static Optional<PlannedQuery> find(Job job, String id) {
        return job.queries().stream().filter(query -> query.id().equals(id)).findFirst();
    }

    /** Reads or generates the space. */
    public Problem problem() {
        Workload workload = jobs.get(0).workload();
        Space space = workload.space().create();
        return Problem.of(
                space,
                query.in(space),
                workload.publishedApplies() ? query.published() : null,
                query.id(),
                query.id(),
                workload.setting());
    }

    /** Returns the labels of the algorithms that ran it, the baseline first. */
    public List<String> labels() {
        return jobs.stream()
                .filter(job -> job.algorithm().program() == null)
                .map(job -> job.algorithm().label())
                .distinct()
                .sorted(Comparator.comparing(label -> !label.equals(config.baseline())))
                .toList();
    }

    /** Returns the experiment's algorithm of this label, or else the one that it names. */
    public Recipe<Strategy> algorithm(String label) {
        return config.algorithms().stream()
                .filter(each -> each.label().equals(label))
                .findFirst()
                .orElseGet(() -> Catalog.algorithm(label));
    }

    /** Returns the setting's heuristic, or the experiment's of this label if it has one. */
    public Optional<Recipe<Heuristic>> heuristic(@Nullable String label) {
        return jobs.stream()
                .filter(job -> label == null
                        ? !job.ownHeuristic()
                        : job.cell(Column.HEURISTIC).equals(label))
                .map(Job::heuristic)
                .findFirst();
    }
}
