package org.fringelab.experiment.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fringelab.experiment.config.Config;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.io.InputException;
import org.fringelab.results.Manifest;
import org.fringelab.results.ResultFiles;
import org.fringelab.results.Row;
import org.fringelab.results.RunsWriter;

/** A results folder, as a run finds it and keeps it. Every change leaves it fit to be resumed. */
final class ResultsFolder {
    private static final String LOCK = ".lock";

    /**
     * What a folder holds for a plan.
     *
     * @param stale the rows of {@code runs.csv} that the plan does not ask for
     * @param adopted the rows that shards or earlier configs left, and that the plan asks for
     */
    record Stock(Ledger ledger, long stale, long adopted) {}

    private final Path path;
    private final Conditions conditions;

    /** Refuses a folder that holds something else. */
    ResultsFolder(Path path, Conditions conditions) throws IOException {
        this.path = path;
        this.conditions = conditions;
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new InputException(path, "is a file, not a folder; choose another --out");
        }
        if (manifestOf(path).isEmpty() && !list(path).stream().allMatch(ResultsFolder::mayPrecedeManifest)) {
            throw new InputException(path, "is not empty, and is not a results folder; choose another --out");
        }
    }

    private static boolean mayPrecedeManifest(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(".") || name.equals(Shard.FOLDER) || name.equals(ResultFiles.MANIFEST + ".part");
    }

    Path runs() {
        return path.resolve(ResultFiles.RUNS);
    }

    /** Takes the folder for this process. The system frees the lock however the process ends. */
    Closeable lock() throws IOException {
        return lock(Files.createDirectories(path));
    }

    private static Closeable lock(Path folder) throws IOException {
        var channel = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean taken;
        try {
            taken = channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisJvm) {
            taken = false;
        }
        if (!taken) {
            channel.close();
            throw new InputException(folder, "another run is writing here; wait for it, or choose another --out");
        }
        return channel;
    }

    /** Refuses to go on while a shard of this folder is running. */
    void requireIdleShards() throws IOException {
        for (Path shard : shards()) {
            lock(shard).close();
        }
    }

    /** Deletes every row, and the record of the batches that they came from. */
    void clear() throws IOException {
        for (Path folder : withShards()) {
            Files.deleteIfExists(folder.resolve(ResultFiles.RUNS));
            Files.deleteIfExists(folder.resolve(ResultFiles.SUPERSEDED));
            Optional<Manifest> manifest = manifestOf(folder);
            if (manifest.isPresent()) {
                manifest.get().with(manifest.get().schema(), List.of()).write(folder);
            }
        }
    }

    /** Takes stock without changing anything. */
    Stock survey() throws IOException {
        return survey(row -> {});
    }

    /** Leaves in {@code runs.csv} exactly those rows of the folder and its shards that the plan asks for. */
    Stock reconcile() throws IOException {
        if (manifestOf(path).isEmpty()) {
            // The manifest is what marks the folder as ours, so it comes before any row.
            describe(List.of());
        }
        try (var runs = new RunsWriter(runs())) {
            Stock stock = survey(runs::add);
            runs.save();
            if (stock.stale() > 0) {
                var aside = new RunsWriter(path.resolve(ResultFiles.SUPERSEDED));
                runs.rewrite(
                        row -> {
                            if (!stock.ledger().wants(row)) {
                                aside.add(row);
                            }
                            return stock.ledger().wants(row);
                        },
                        aside);
            }
            return stock;
        }
    }

    private Stock survey(Consumer<Row> adopter) throws IOException {
        var ledger = new Ledger(conditions);
        var stale = new AtomicLong();
        var adopted = new AtomicLong();
        RunsWriter.scan(runs(), row -> {
            if (!ledger.add(row) && !ledger.wants(row)) {
                stale.incrementAndGet();
            }
        });
        // A shard need not run what the whole sweep has already.
        Path above = path.toAbsolutePath().normalize().getParent();
        if (above != null && above.endsWith(Shard.FOLDER)) {
            RunsWriter.scan(above.resolveSibling(ResultFiles.RUNS), ledger::add);
        }
        var stores = new ArrayList<>(List.of(path.resolve(ResultFiles.SUPERSEDED)));
        shards().forEach(shard -> stores.add(shard.resolve(ResultFiles.RUNS)));
        for (Path store : stores) {
            RunsWriter.scan(store, row -> {
                if (ledger.add(row)) {
                    adopter.accept(row);
                    adopted.incrementAndGet();
                }
            });
        }
        return new Stock(ledger, stale.get(), adopted.get());
    }

    /**
     * Writes the manifest, the config and the thumbnails.
     *
     * @param newBatches those to record besides the ones that the folder and its shards know
     */
    void describe(List<Manifest.Batch> newBatches) throws IOException {
        Map<String, Manifest.Batch> batches = new LinkedHashMap<>();
        for (Path folder : withShards()) {
            manifestOf(folder).stream()
                    .flatMap(manifest -> manifest.batches().stream())
                    .forEach(batch -> batches.putIfAbsent(batch.id(), batch));
        }
        newBatches.forEach(batch -> batches.putIfAbsent(batch.id(), batch));
        var thumbnails = new Thumbnails(conditions.plan());
        manifest(thumbnails.names(), List.copyOf(batches.values())).write(path);
        ResultFiles.replace(
                path.resolve(ResultFiles.CONFIG),
                conditions.plan().config().resolved().getBytes(UTF_8));
        thumbnails.write(path);
    }

    private Manifest manifest(Map<String, String> thumbnails, List<Manifest.Batch> batches) {
        Plan plan = conditions.plan();
        Config config = plan.config();
        var inputs = new TreeMap<>(plan.inputs());
        inputs.putAll(plan.plugins());
        return new Manifest(
                Manifest.FORMAT,
                config.name(),
                plan.baseline(),
                config.algorithms().stream()
                        .map(recipe -> new Manifest.Algorithm(recipe.label(), recipe.properName()))
                        .toList(),
                new Manifest.Limits(
                        config.limits().expansions(),
                        config.limits().seconds(),
                        config.limits().memoryBytes()),
                config.seed(),
                conditions.repeats(),
                !conditions.timed(),
                plan.leftOut(),
                inputs,
                thumbnails,
                batches);
    }

    private static Optional<Manifest> manifestOf(Path folder) {
        return Files.exists(folder.resolve(ResultFiles.MANIFEST))
                ? Optional.of(Manifest.read(folder))
                : Optional.empty();
    }

    private List<Path> shards() throws IOException {
        return list(path.resolve(Shard.FOLDER)).stream()
                .filter(shard -> Files.exists(shard.resolve(ResultFiles.MANIFEST)))
                .toList();
    }

    private List<Path> withShards() throws IOException {
        return Stream.concat(Stream.of(path), shards().stream()).toList();
    }

    private static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
