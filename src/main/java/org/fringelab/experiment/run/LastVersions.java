package org.fringelab.experiment.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.results.ResultFiles;
import org.fringelab.results.Row;
import org.fringelab.results.RunsWriter;
import org.fringelab.search.Status;
import org.fringelab.search.Strategy;
import org.jspecify.annotations.Nullable;

/**
 * Times each edited variant beside the version that the folder last held. The rows of both go to a folder of their own,
 * so the experiment's rows and tables know nothing of the old version.
 */
public final class LastVersions implements Closeable {
    /** The folder, within the results folder. */
    public static final String FOLDER = "last-edit";

    /** Follows the label of an earlier version. */
    public static final String SUFFIX = " (last version)";

    /** An earlier version gets a sample of the queries that it solved, of about this much searching. */
    private static final double MOST_NANOS = 10e9;

    private final Path results;
    private final List<String> columns;
    private final Map<String, Recipe<Strategy>> earlier = new HashMap<>();
    private final Map<String, Map<List<String>, Double>> solved = new HashMap<>();
    private final IdentityHashMap<Job, Job> successors = new IdentityHashMap<>();
    private @Nullable RunsWriter runs;

    /** Forgets the previous comparison, and looks for edits. It must see the folder before its rows are set aside. */
    LastVersions(Conditions conditions) throws IOException {
        results = conditions.settings().folder();
        columns = new ArrayList<>(conditions.plan().schema().axisNames());
        columns.add(Column.MAP_ID.header());
        Files.deleteIfExists(results.resolve(FOLDER).resolve(ResultFiles.RUNS));
        boolean whole = conditions.settings().shard().count() == 1;
        if (conditions.timed() && whole && Files.exists(results.resolve(ResultFiles.MANIFEST))) {
            find(conditions.plan());
        }
    }

    private void find(Plan plan) {
        Map<String, String> hashes = Manifest.read(results).inputs();
        plan.config().algorithms().forEach(now -> earlier(now, hashes).ifPresent(old -> earlier.put(now.label(), old)));
        if (earlier.isEmpty()) {
            return;
        }
        RunsWriter.scan(results.resolve(ResultFiles.RUNS), row -> {
            boolean right =
                    row.status().orElse(null) == Status.SOLVED && !row.check().isWrong();
            if (earlier.containsKey(row.get(Column.ALGORITHM)) && right && row.has(Column.NANOS)) {
                solved.computeIfAbsent(row.get(Column.ALGORITHM), unused -> new LinkedHashMap<>())
                        .merge(key(row::get, row.get(Column.INSTANCE)), row.number(Column.NANOS), Double::sum);
            }
        });
        for (Map<List<String>, Double> queries : solved.values()) {
            double total = queries.values().stream().mapToDouble(nanos -> nanos).sum();
            int stride = 1 + (int) (total / MOST_NANOS);
            var all = List.copyOf(queries.keySet());
            for (int at = 0; at < all.size(); at++) {
                if (at % stride != 0) {
                    queries.remove(all.get(at));
                }
            }
        }
    }

    private static Optional<Recipe<Strategy>> earlier(Recipe<Strategy> now, Map<String, String> hashes) {
        Plugin plugin = now.plugin();
        if (plugin == null) {
            return Optional.empty();
        }
        try {
            Optional<Recipe<Strategy>> old = plugin.earlier(hashes.getOrDefault(plugin.file(), plugin.sha256()))
                    .map(code -> new Recipe<>(
                            now.kind(),
                            now.name(),
                            now.label() + SUFFIX,
                            now.properName(),
                            now.chosen(),
                            code,
                            null,
                            now.heuristics()));
            old.ifPresent(Recipe::create);
            return old;
        } catch (RuntimeException | LinkageError otherClassesOrOptions) {
            return Optional.empty();
        }
    }

    private List<String> key(Function<String, String> cells, String instance) {
        var key = new ArrayList<>(List.of(instance));
        columns.forEach(column -> key.add(cells.apply(column)));
        return key;
    }

    /** Returns the tasks of the earlier versions that go with these. */
    List<Task> beside(List<Task> tasks) throws IOException {
        var more = new ArrayList<Task>();
        for (Task task : tasks) {
            Job job = task.job();
            Recipe<Strategy> old = earlier.get(job.algorithm().label());
            if (old != null) {
                var cells = new HashMap<>(job.columns());
                cells.put(Column.ALGORITHM.header(), old.label());
                var twin = new Job(job.workload(), job.heuristic(), old, cells, job.fingerprint() + SUFFIX);
                successors.put(twin, job);
                var sample = solved.getOrDefault(job.algorithm().label(), Map.of());
                more.add(new Task(twin, task.repeat(), task.queries())
                        .only(place -> sample.containsKey(key(
                                job::cell,
                                Integer.toString(job.queries().get(place).instance())))));
            }
        }
        more.removeIf(task -> task.size() == 0);
        if (!more.isEmpty()) {
            Path folder = Files.createDirectories(results.resolve(FOLDER));
            Manifest.read(results).write(folder);
            runs = new RunsWriter(folder.resolve(ResultFiles.RUNS));
        }
        return more;
    }

    /** Returns the plan's job that an earlier version's stands beside, or null for any other. */
    @Nullable
    Job successorOf(Job job) {
        return successors.get(job);
    }

    /** Keeps the rows of either version of an edited variant. */
    void add(Job job, List<Row> rows) {
        if (runs != null
                && (successors.containsKey(job)
                        || earlier.containsKey(job.algorithm().label()))) {
            rows.forEach(runs::add);
        }
    }

    @Override
    public void close() throws IOException {
        if (runs != null) {
            runs.close();
        }
    }
}
