package org.fringelab.experiment.store;

import static org.fringelab.results.ResultFiles.MANIFEST;
import static org.fringelab.results.ResultFiles.RUNS;
import static org.fringelab.results.ResultFiles.SHARDS;
import static org.fringelab.results.ResultFiles.SOLUTIONS;
import static org.fringelab.results.ResultFiles.SOLUTION_COLUMNS;
import static org.fringelab.results.ResultFiles.SUPERSEDED;
import static org.fringelab.results.ResultFiles.SUPERSEDED_SOLUTIONS;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.results.ResultFiles;
import org.fringelab.results.Row;
import org.fringelab.results.RunsWriter;
import org.fringelab.results.Schema;

/** A results folder, as a run finds it and keeps it. Every change leaves it fit to be resumed. */
public final class ResultsFolder {
    /**
     * What a folder holds for a plan.
     *
     * @param stale the rows of {@code runs.csv} that the plan does not ask for
     * @param adopted the rows that shards or earlier configs left, and that the plan asks for
     * @param left the rows of newly run shards that it does not ask for
     */
    public record Survey(Changes stale, long adopted, Changes left) {}

    private final Path path;
    private final PlannedRows planned;
    private final Description description;
    private Schema schema;

    /** Refuses a folder that holds something else. */
    public ResultsFolder(Path path, PlannedRows planned) throws IOException {
        this.path = path;
        this.planned = planned;
        this.description = new Description(planned);
        this.schema = planned.plan().schema();
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new InputException(path, "is a file, not a folder; choose another --out");
        }
        if (manifestOf(path).isEmpty() && !list(path).stream().allMatch(ResultsFolder::mayPrecedeManifest)) {
            throw new InputException(path, "is not empty, and is not a results folder; choose another --out");
        }
    }

    private static boolean mayPrecedeManifest(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(".") || name.equals(SHARDS) || name.equals(MANIFEST + ".part");
    }

    public Path runs() {
        return path.resolve(RUNS);
    }

    /** Returns the plan's axes, and every counter that the folder's rows have brought. */
    public synchronized Schema schema() {
        return schema;
    }

    /** Takes the folder for this process. */
    public Closeable lock() throws IOException {
        return FolderLock.take(Files.createDirectories(path));
    }

    /** Refuses to go on while a shard of this folder is running. */
    public void requireIdleShards() throws IOException {
        for (Path shard : shardsOf(path)) {
            FolderLock.take(shard).close();
        }
    }

    /** Deletes every row, and the record of the batches and counters that came with them. */
    public void clear() throws IOException {
        Manifest blank = description.manifest(planned.plan().schema(), List.of());
        for (Path folder : withShards(path)) {
            for (String file : List.of(RUNS, SOLUTIONS, SUPERSEDED, SUPERSEDED_SOLUTIONS, ResultFiles.TORN)) {
                Files.deleteIfExists(folder.resolve(file));
            }
            blank.write(folder);
        }
    }

    /** Opens {@code runs.csv}, which has a column for each axis even before it has a row. */
    public RunsWriter openRuns() throws IOException {
        return open(RUNS, List.of(Column.values()));
    }

    /** Opens {@code solutions.csv}, which exists only once it has a row. */
    public RunsWriter openSolutions() throws IOException {
        return open(SOLUTIONS, SOLUTION_COLUMNS);
    }

    private RunsWriter open(String file, List<Column> columns) throws IOException {
        var names = new ArrayList<>(columns.stream().map(Column::header).toList());
        names.addAll(planned.plan().schema().axisNames());
        return new RunsWriter(path.resolve(file), names);
    }

    /** Records in {@code saved} what the folder and its shards hold, and returns what would be set aside. */
    public Changes survey(SavedRows saved) throws IOException {
        Changes stale = scan(saved, new AtomicBoolean());
        RunsWriter.scan(path.resolve(SUPERSEDED), saved::add);
        shardsOf(path).forEach(shard -> RunsWriter.scan(shard.resolve(RUNS), saved::add));
        return stale;
    }

    /** Returns the rows that the plan does not ask for, of the shards that have run since they were last merged. */
    private Changes outdatedInShards(SavedRows saved) throws IOException {
        List<String> merged =
                manifestOf(path).stream().flatMap(ResultsFolder::batchIds).toList();
        var outdated = new Changes(planned);
        for (Path shard : shardsOf(path)) {
            Manifest manifest = Manifest.read(shard);
            if (!batchIds(manifest).allMatch(merged::contains)) {
                outdated.since(manifest);
                RunsWriter.scan(shard.resolve(RUNS), row -> {
                    if (!saved.wants(row)) {
                        outdated.add(row, saved.lackedHeap(row));
                    }
                });
            }
        }
        return outdated;
    }

    private static Stream<String> batchIds(Manifest manifest) {
        return manifest.batches().stream().map(Manifest.Batch::id);
    }

    /** Leaves in {@code runs.csv} exactly those rows of the folder and its shards that the plan asks for. */
    public Survey reconcile(SavedRows saved) throws IOException {
        Changes left = outdatedInShards(saved);
        if (manifestOf(path).isEmpty()) {
            // The manifest is what marks the folder as ours, so it comes before any row.
            describe(List.of());
        }
        var renamed = new AtomicBoolean();
        Changes stale = scan(saved, renamed);
        long adopted;
        try (var runs = openRuns();
                var solutions = openSolutions()) {
            runs.save();
            if (stale.rows() > 0 || renamed.get()) {
                RunsWriter aside = open(SUPERSEDED, List.of(Column.values()));
                runs.rewrite(row -> keep(row, saved, aside), aside);
            }
            // A row's solutions are saved before it, so that no crash leaves it without them.
            Predicate<Row> lacking = row -> saved.wants(row) && !saved.has(row);
            adopt(path.resolve(SUPERSEDED_SOLUTIONS), lacking, solutions);
            adopted = adopt(path.resolve(SUPERSEDED), saved::restore, runs);
            for (Path shard : shardsOf(path)) {
                adopt(shard.resolve(SOLUTIONS), lacking, solutions);
                adopted += adopt(shard.resolve(RUNS), saved::add, runs);
            }
            if (Files.exists(path.resolve(SOLUTIONS))) {
                settle(solutions, saved);
            }
        }
        describe(List.of());
        noteAccesses();
        return new Survey(stale, adopted, left);
    }

    /**
     * Keeps each solution of the saved rows once. Those whose row a crash has lost must never come back, since they would
     * be mixed with the next attempt's.
     */
    private void settle(RunsWriter solutions, SavedRows saved) throws IOException {
        var seen = new HashSet<List<String>>();
        var torn = new ArrayList<String>();
        RunsWriter aside = open(SUPERSEDED_SOLUTIONS, SOLUTION_COLUMNS);
        Predicate<Row> keep = row -> {
            if (saved.wants(row) && !saved.has(row)) {
                torn.add(
                        String.join(",", SOLUTION_COLUMNS.stream().map(row::get).toList()));
                return false;
            }
            return keep(row, saved, aside) && seen.add(solutionKey(row));
        };
        solutions.rewrite(keep, () -> {
            aside.close();
            solutions.keepTorn(torn);
        });
    }

    private static List<String> solutionKey(Row row) {
        return Stream.of(Column.FINGERPRINT, Column.INSTANCE, Column.REPEAT, Column.BATCH, Column.COST)
                .map(row::get)
                .toList();
    }

    private Changes scan(SavedRows saved, AtomicBoolean renamed) {
        var stale = new Changes(planned);
        manifestOf(path).ifPresent(stale::since);
        RunsWriter.scan(runs(), row -> {
            if (!saved.add(row) && !saved.wants(row)) {
                stale.add(row, saved.lackedHeap(row));
            } else if (planned.rename(row)) {
                renamed.set(true);
            }
        });
        // A shard need not run what the whole sweep has already.
        wholeOf(path).ifPresent(whole -> RunsWriter.scan(whole.resolve(RUNS), saved::add));
        return stale;
    }

    /** Returns the folder that a shard will be merged into. */
    private static Optional<Path> wholeOf(Path shard) {
        return Optional.ofNullable(shard.toAbsolutePath().normalize().getParent())
                .filter(above -> above.endsWith(SHARDS))
                .map(Path::getParent);
    }

    /** Returns the manifests of the whole sweep that a folder holds or is a shard of. */
    static List<Manifest> manifestsAround(Path folder) {
        return withShards(wholeOf(folder).orElse(folder)).stream()
                .flatMap(each -> manifestOf(each).stream())
                .toList();
    }

    /** Renames a row that the plan asks for, and sets any other aside. */
    private boolean keep(Row row, SavedRows saved, RunsWriter aside) {
        if (!saved.wants(row)) {
            aside.add(row);
            return false;
        }
        planned.rename(row);
        return true;
    }

    private long adopt(Path source, Predicate<Row> wanted, RunsWriter into) throws IOException {
        var count = new AtomicLong();
        RunsWriter.scan(source, row -> {
            if (wanted.test(row)) {
                planned.rename(row);
                into.add(row);
                count.incrementAndGet();
            }
        });
        if (count.get() > 0) {
            into.save();
        }
        return count.get();
    }

    /** Declares an algorithm's own counter, before the first row that has it is saved. */
    public synchronized void declare(String counter) throws IOException {
        if (!schema.withCounter(counter).equals(schema)) {
            schema = schema.withCounter(counter);
            describe(List.of());
        }
    }

    /** Records what plug-ins have read, before the rows that rest on it are saved. Stops the run if that has changed. */
    public synchronized void noteAccesses() throws IOException {
        if (planned.pluginInputs().update()) {
            describe(List.of());
        }
    }

    /** Notes that the whole plan has run. */
    public synchronized void finish() throws IOException {
        if (planned.pluginInputs().finish()) {
            describe(List.of());
        }
    }

    /** Writes the manifest and its companions, with these batches besides those that the folder and its shards know. */
    public synchronized void describe(List<Manifest.Batch> newBatches) throws IOException {
        var batches = new LinkedHashMap<String, Manifest.Batch>();
        for (Path folder : withShards(path)) {
            manifestOf(folder).ifPresent(manifest -> {
                planned.pluginInputs().merge(manifest);
                manifest.batches().forEach(batch -> batches.putIfAbsent(batch.id(), batch));
                manifest.schema().ownCounters().stream()
                        .filter(counter -> !schema.axisNames().contains(counter.name()))
                        .forEach(counter -> schema = schema.withCounter(counter.name()));
            });
        }
        newBatches.forEach(batch -> batches.putIfAbsent(batch.id(), batch));
        description.write(path, schema, List.copyOf(batches.values()));
    }

    private static Optional<Manifest> manifestOf(Path folder) {
        return Files.exists(folder.resolve(MANIFEST)) ? Optional.of(Manifest.read(folder)) : Optional.empty();
    }

    private static List<Path> shardsOf(Path folder) {
        return list(folder.resolve(SHARDS)).stream()
                .filter(shard -> Files.exists(shard.resolve(MANIFEST)))
                .toList();
    }

    private static List<Path> withShards(Path folder) {
        return Stream.concat(Stream.of(folder), shardsOf(folder).stream()).toList();
    }

    private static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw TextFile.unreadable(folder, e);
        }
    }
}
