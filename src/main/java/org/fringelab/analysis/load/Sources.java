package org.fringelab.analysis.load;

import com.google.common.collect.LinkedHashMultiset;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Results.Folder;
import org.fringelab.analysis.Setting;
import org.fringelab.io.Digests;
import org.fringelab.io.InputException;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.results.ResultFiles;
import org.fringelab.results.Row;
import org.fringelab.results.RunsFile;
import org.fringelab.results.Schema;

/** Reads results folders and files to import into one set of measurements, and remembers where they came from. */
public final class Sources {
    private static final List<Column> NEEDED = List.of(Column.QUERY, Column.ALGORITHM, Column.STATUS, Column.CHECK);
    private static final int MOST_CONDITIONS_SHOWN = 6;

    private final List<Folder> folders = new ArrayList<>();
    private final List<Path> imports = new ArrayList<>();
    private final Set<String> importHashes = new HashSet<>();
    private final Set<Manifest.Batch> timedBatches = new LinkedHashSet<>();
    private final List<String> notes = new ArrayList<>();
    private final Map<String, Manifest.Algorithm> declared = new LinkedHashMap<>();
    private final Set<String> ownHeuristics = new HashSet<>();
    private final Versions versions = new Versions(notes);
    private final Map<Path, Consumer<Row>> renamers = new HashMap<>();
    private final Completeness completeness = new Completeness();
    private final Optional<String> unfinished;
    private final Improvements improvements;
    private final NavigableMap<Integer, Folder> folderFromRow = new TreeMap<>();
    private final Schema schema;
    private final Measurements measurements;
    private final List<String> imported;

    public Sources(List<Path> sources) {
        var distinct = new LinkedHashMap<Path, Path>();
        sources.forEach(source -> distinct.putIfAbsent(source.toAbsolutePath().normalize(), source));
        distinct.values().forEach(this::find);
        schema = folders.stream()
                .map(folder -> folder.manifest().schema())
                .reduce(Schema::merge)
                .orElse(Schema.FORMAT_1);
        measurements = new Measurements(schema);
        // An algorithm with its own heuristic stands under the others' settings, so those are read first.
        folders.forEach(folder -> read(folder, false));
        folders.forEach(folder -> read(folder, true));
        noteConditions();
        unfinished = completeness.shortfall(measurements);
        improvements = new Improvements(measurements);
        folders.forEach(folder -> improvements.read(folder, renamer(folder)));
        int ownAlgorithms = measurements.cases().labels().size();
        var features = new HashMap<String, List<String>>();
        folders.forEach(folder -> features.putAll(folder.manifest().features()));
        var importer = new Importer(measurements, features);
        imports.forEach(file -> notes.addAll(importer.read(file)));
        imported = measurements.cases().labels().stream().skip(ownAlgorithms).toList();
        measurements.finish();
        for (String label : measurements.unsteady()) {
            notes.add(label + " expanded different numbers of nodes in repeats of one query. Its counters are"
                    + " those of the first repeat that was saved.");
        }
    }

    /** Another Java, flag or number of jobs can change a time more than the algorithm does. */
    private void noteConditions() {
        var batchesWith = LinkedHashMultiset.<String>create();
        timedBatches.forEach(batch -> batchesWith.addAll(batch.conditions()));
        List<String> differing = batchesWith.elementSet().stream()
                .filter(condition -> batchesWith.count(condition) < timedBatches.size())
                .limit(MOST_CONDITIONS_SHOWN)
                .toList();
        if (!differing.isEmpty()) {
            notes.add(
                    "The times were taken under different conditions, which may outweigh the algorithms. Only some had "
                            + String.join("; ", differing) + ".");
        }
    }

    private void find(Path source) {
        if (Files.exists(source.resolve(ResultFiles.MANIFEST))) {
            folders.add(new Folder(source, Manifest.read(source)));
        } else if (Files.isDirectory(source)) {
            throw new InputException(source, "this is no results folder: it has no " + ResultFiles.MANIFEST);
        } else if (Files.exists(source)) {
            // A copy would pass for a second repeat, with no noise.
            if (Files.isRegularFile(source) && !importHashes.add(Digests.ofFile(source))) {
                notes.add(source.getFileName() + ": left out, as it is a copy of another imported file.");
            } else {
                imports.add(source);
            }
        } else {
            throw new InputException(source, "no such folder or file");
        }
    }

    private Consumer<Row> renamer(Folder folder) {
        return renamers.computeIfAbsent(folder.path(), unused -> versions.renamer(folder));
    }

    /** Reads the rows of the algorithms that have a heuristic of their own, or those of the others. */
    private void read(Folder folder, boolean withOwnHeuristic) {
        Manifest manifest = folder.manifest();
        var algorithms = new HashMap<String, Manifest.Algorithm>();
        for (Manifest.Algorithm algorithm : manifest.algorithms()) {
            declared.putIfAbsent(algorithm.label(), algorithm);
            algorithms.put(algorithm.label(), algorithm);
        }
        if (withOwnHeuristic
                && algorithms.values().stream()
                        .allMatch(each -> each.heuristic().isEmpty())) {
            return;
        }
        RunsFile file = RunsFile.open(folder.path().resolve(ResultFiles.RUNS));
        NEEDED.forEach(column -> file.require(column.header()));
        var batches = new HashMap<List<String>, Timings.TimedBatch>();
        var timed = new HashSet<String>();
        measurements.beginSource(folder.path().toString());
        folderFromRow.put(measurements.size(), folder);
        LongSet saved = completeness.of(folder);
        Consumer<Row> renamer = renamer(folder);
        file.forEach(run -> {
            Manifest.Algorithm algorithm = algorithms.get(run.get(Column.ALGORITHM));
            if (withOwnHeuristic == (algorithm != null && !algorithm.heuristic().isEmpty())) {
                renamer.accept(run);
                if (algorithm != null) {
                    declared.putIfAbsent(run.get(Column.ALGORITHM), algorithm);
                }
                Timings.TimedBatch batch = batches.computeIfAbsent(
                        List.of(run.get(Column.BATCH), run.get(Column.MACHINE)), unused -> batchOf(folder, run));
                int row = -1;
                for (Setting setting : withOwnHeuristic ? hosts(run) : List.of(measurements.settingOf(run))) {
                    row = measurements.add(run, setting, batch);
                }
                saved.add(Completeness.key(row, run));
                if (run.has(Column.NANOS)) {
                    timed.add(run.get(Column.BATCH));
                }
            }
        });
        manifest.batches().stream().filter(batch -> timed.contains(batch.id())).forEach(timedBatches::add);
    }

    /** With its date, a batch's id is the same in a copy of the folder and different in any other folder. */
    private static Timings.TimedBatch batchOf(Folder folder, Row run) {
        String id = run.get(Column.BATCH);
        Optional<Manifest.Batch> saved = folder.manifest().batches().stream()
                .filter(batch -> batch.id().equals(id))
                .findFirst();
        return new Timings.TimedBatch(
                id + " " + saved.map(Manifest.Batch::date).orElse(""),
                folder.path().toString(),
                run.get(Column.MACHINE),
                saved.map(batch -> batch.conditions().toString()).orElse(""));
    }

    /** Returns the settings of a run's query that differ from its own only in the heuristic. */
    private List<Setting> hosts(Row run) {
        ownHeuristics.add(run.get(Column.ALGORITHM));
        Function<String, Setting> under = heuristic ->
                measurements.setting(axis -> axis.equals(Dimension.HEURISTIC) ? heuristic : run.get(axis.name()));
        int query = measurements.queryOf(run);
        List<Setting> hosts = measurements.cases().settings().stream()
                .filter(setting ->
                        measurements.cases().has(query, setting) && setting.equals(under.apply(setting.heuristic())))
                .toList();
        return hosts.isEmpty() ? List.of(under.apply("")) : hosts;
    }

    public Measurements measurements() {
        return measurements;
    }

    public Schema schema() {
        return schema;
    }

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

    /** Returns what a reader should know about the merging and importing, in sentences. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Returns a sentence that says by how much the run is unfinished, if it is. */
    public Optional<String> unfinished() {
        return unfinished;
    }

    public Improvements improvements() {
        return improvements;
    }

    /** Tells whether an algorithm declares that it finds a path whenever one exists. */
    public boolean isComplete(String label) {
        return !declared.containsKey(label) || declared.get(label).complete();
    }

    /** Returns the first folder that has a row, unless it was imported. */
    public Optional<Folder> folderOf(int row) {
        return Optional.ofNullable(folderFromRow.floorEntry(row))
                .filter(entry -> !imported.contains(measurements.cases().label(row)))
                .map(Map.Entry::getValue);
    }

    /** Returns a label as its folder spells it, which differs where other code had it first. */
    public String labelInFolder(String label) {
        return declared.containsKey(label) ? declared.get(label).label() : label;
    }

    public boolean hasOwnHeuristic(String label) {
        return ownHeuristics.contains(label);
    }

    /** Returns each algorithm's name for readers by its label, in the config's order. No two share a name. */
    public Map<String, String> names() {
        var names = new LinkedHashMap<String, String>();
        declared.forEach((label, algorithm) -> names.put(
                label,
                algorithm.properName() + label.substring(algorithm.label().length())));
        names.keySet().retainAll(measurements.cases().labels());
        measurements.cases().labels().forEach(label -> names.putIfAbsent(label, label));
        List<String> proper = List.copyOf(names.values());
        names.replaceAll((label, name) -> Collections.frequency(proper, name) > 1 ? label : name);
        return names;
    }
}
