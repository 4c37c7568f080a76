package org.fringelab.analysis;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.results.ResultFiles;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/**
 * The measurements of one or more results folders and imported files.
 *
 * <pre>{@code
 * Results results = Results.open(Path.of("fringelab-out/quickstart"));
 * results.all().bySetting().forEach((setting, rows) ->
 *         System.out.println(setting.label() + ": " + rows.pairs("fringe", "astar", Metric.TIME).interval()));
 * }</pre>
 */
public final class Results {
    private static final List<Column> NEEDED = List.of(Column.QUERY, Column.ALGORITHM, Column.STATUS, Column.CHECK);

    /** A results folder and its manifest. */
    public record Folder(Path path, Manifest manifest) {}

    private final Measurements measurements = new Measurements();
    private final List<Folder> folders = new ArrayList<>();
    private final List<Manifest.Batch> timedBatches = new ArrayList<>();
    private final List<Path> imports = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Map<String, String> names = new LinkedHashMap<>();
    private final boolean mixesTimings;
    private final List<String> imported;
    private final String baseline;

    private Results(List<Path> sources, @Nullable String chosenBaseline, boolean mixesTimings) {
        this.mixesTimings = mixesTimings;
        var distinct = new LinkedHashMap<Path, Path>();
        sources.forEach(source -> distinct.putIfAbsent(source.toAbsolutePath().normalize(), source));
        for (Path source : distinct.values()) {
            if (Files.isDirectory(source)) {
                read(source);
            } else if (Files.exists(source)) {
                imports.add(source);
            } else {
                throw new InputException(source, "no such folder or file");
            }
        }
        var importer = new Importer(measurements);
        int ownAlgorithms = measurements.algorithms().size();
        imports.forEach(file -> notes.addAll(importer.read(file)));
        imported = measurements.algorithms().stream().skip(ownAlgorithms).toList();
        measurements.finish();
        nameAlgorithms();
        baseline = chosenBaseline == null ? defaultBaseline() : find("baseline", chosenBaseline);
        for (String label : measurements.unsteady()) {
            notes.add(name(label) + " expanded different numbers of nodes in repeats of one query. Its counters are"
                    + " those of the first repeat that was saved.");
        }
    }

    /** Opens one results folder. */
    public static Results open(Path folder) {
        return open(List.of(folder), null, false);
    }

    /**
     * Merges results folders and files to import.
     *
     * @param baseline a label, or null for the first folder's baseline
     * @param mixTimings whether to pair times that are {@linkplain Link#unsound() not comparable}
     */
    public static Results open(List<Path> sources, @Nullable String baseline, boolean mixTimings) {
        return new Results(sources, baseline, mixTimings);
    }

    private void read(Path folder) {
        if (!Files.exists(folder.resolve(ResultFiles.MANIFEST))) {
            throw new InputException(folder, "this is no results folder: it has no " + ResultFiles.MANIFEST);
        }
        Manifest manifest = Manifest.read(folder);
        folders.add(new Folder(folder, manifest));
        var dates = new HashMap<String, String>();
        manifest.batches().forEach(batch -> dates.putIfAbsent(batch.id(), batch.date()));
        RunsFile file = RunsFile.open(folder.resolve(ResultFiles.RUNS));
        NEEDED.forEach(column -> file.require(column.header()));
        Map<Column, Integer> positions = file.positions(Column::header);
        var batches = new HashMap<List<String>, Timings.Batch>();
        var timed = new HashSet<String>();
        measurements.beginSource(folder.toString());
        file.forEach(true, row -> {
            Run run = file.run(row, positions);
            String id = run.text(Column.BATCH);
            String machine = run.text(Column.MACHINE);
            // With its date, an id is the same in a copy of the folder and different in any other folder.
            Timings.Batch batch = batches.computeIfAbsent(
                    List.of(id, machine),
                    unused -> new Timings.Batch(id + " " + dates.get(id), folder.toString(), machine));
            measurements.add(run, batch);
            if (run.has(Column.NANOS)) {
                timed.add(id);
            }
        });
        manifest.batches().stream().filter(batch -> timed.contains(batch.id())).forEach(timedBatches::add);
    }

    private void nameAlgorithms() {
        for (Folder folder : folders) {
            folder.manifest.algorithms().forEach(each -> names.putIfAbsent(each.label(), each.properName()));
        }
        names.keySet().retainAll(measurements.algorithms());
        measurements.algorithms().forEach(label -> names.putIfAbsent(label, label));
        List<String> proper = List.copyOf(names.values());
        names.replaceAll((label, name) -> Collections.frequency(proper, name) > 1 ? label : name);
    }

    private String defaultBaseline() {
        return folders.isEmpty()
                ? names.keySet().iterator().next()
                : folders.get(0).manifest.baseline();
    }

    private String find(String kind, String typed) {
        if (names.containsKey(typed)) {
            return typed;
        }
        return names.keySet().stream()
                .filter(label -> name(label).equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new InputException(Names.unknown(kind, typed, names.keySet())));
    }

    /** Returns the label for a label or a name. The baseline is known even before it has rows. */
    String label(String typed) {
        return typed.equals(baseline) ? typed : find("algorithm", typed);
    }

    /**
     * Returns a new table with a row per query, setting and algorithm. It has the columns of {@code runs.csv} but {@code
     * repeat}, {@code batch} and {@code machine}, and also {@code setting} and {@code outcome}. Numbers are doubles, NaN
     * where missing. A row is its worst repeat, and {@code nanos} the geometric mean of all its repeats.
     */
    public Table table() {
        return all().table();
    }

    /** Returns all rows. */
    public Slice all() {
        return new Slice(this, IntStream.range(0, measurements.size()).toArray());
    }

    /** Returns a cell of a text column. */
    public String text(int row, Column column) {
        return measurements.text(row, column);
    }

    /** Returns a cell of a numeric column, or NaN. */
    public double number(int row, Column column) {
        return measurements.number(row, column);
    }

    /** Returns a row's value in a metric, or NaN. */
    public double value(int row, Metric metric) {
        return number(row, metric.column());
    }

    /** Returns the metric with this name in a config. */
    public Metric metric(String key) {
        List<String> keys = Metric.builtIn().stream().map(Metric::key).toList();
        return Metric.builtIn().stream()
                .filter(metric -> metric.key().equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(() -> new InputException(Names.unknown("metric", key, keys)));
    }

    /** Returns what became of a row's query. */
    public Outcome outcome(int row) {
        return measurements.outcome(row);
    }

    /** Returns a row's setting. */
    public Setting setting(int row) {
        return measurements.setting(row);
    }

    /** Returns the row of another algorithm for the same query and setting, or -1. */
    public int partner(int row, String algorithm) {
        return measurements.partner(row, measurements.algorithmIndex(algorithm));
    }

    /** Returns the labels that have rows, in the config's order. */
    public List<String> algorithms() {
        return List.copyOf(names.keySet());
    }

    /** Returns a label's name for readers, such as A*. No two labels share one. */
    public String name(String label) {
        return names.getOrDefault(label, label);
    }

    /** Returns the label that ratios refer to. It may have no rows. */
    public String baseline() {
        return baseline;
    }

    /** Tells whether any row has a time. */
    public boolean timed() {
        return !measurements.timings().isEmpty();
    }

    /** Returns the folders that were read. */
    public List<Folder> folders() {
        return List.copyOf(folders);
    }

    /** Returns the folders' batches that have times here. */
    public List<Manifest.Batch> timedBatches() {
        return List.copyOf(timedBatches);
    }

    /** Returns the files that were imported. */
    public List<Path> imports() {
        return List.copyOf(imports);
    }

    /** Returns the labels that only imported files have. */
    public List<String> imported() {
        return imported;
    }

    /** Returns the number of times behind a row. */
    public int repeats(int row) {
        return measurements.timings().count(row);
    }

    /** Tells whether a row's file gives a cost that applies to its setting and is not the optimum. */
    public boolean publishedIsWrong(int row) {
        double published = number(row, Column.PUBLISHED_COST);
        return measurements.provesNoPath(row)
                ? published > 0
                : RoundedCosts.differ(published, number(row, Column.OPTIMAL_COST));
    }

    /** Returns what a reader should know about the merging and importing, in sentences. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Returns the seed of the bootstrap, which is the first folder's. */
    long seed() {
        return folders.isEmpty() ? 1 : folders.get(0).manifest.seed();
    }

    /** Tells whether times are paired even where that is {@linkplain Link#unsound() unsound}. */
    public boolean mixesTimings() {
        return mixesTimings;
    }

    Measurements measurements() {
        return measurements;
    }
}
