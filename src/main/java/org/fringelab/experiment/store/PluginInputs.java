package org.fringelab.experiment.store;

import com.google.common.util.concurrent.Uninterruptibles;
import java.lang.management.ManagementFactory;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Access;
import org.fringelab.experiment.catalog.Access.AccessKind;
import org.fringelab.experiment.catalog.Accesses;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.plan.Job;
import org.fringelab.files.Location;
import org.fringelab.io.Digests;
import org.fringelab.io.InputException;
import org.fringelab.option.Options;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.results.Manifest.Reads;

/**
 * What a plan's plug-ins read by themselves, which shows only when they run. So it cannot go into a fingerprint, and the
 * number of a version goes there instead. The manifest lists what has been read under each version, and a run takes the
 * first whose list is still true. When a file changes, that is a new version; when it changes back, the old one.
 */
final class PluginInputs {
    /**
     * A plug-in under some values of its options.
     *
     * @param version the hash of both, and the number that holds now
     * @param users the columns and cells that it stands behind
     * @param jobs their fingerprints
     */
    private record Use(Plugin plugin, List<String> options, String version, Set<String> users, Set<String> jobs) {}

    private static final Duration NOTICE_DELAY = Duration.ofMillis(250);

    private final List<String> jvmFlags;
    private final Map<String, Map<String, String>> hashesByVersion = new TreeMap<>();
    private final Map<String, Use> usesByHash = new TreeMap<>();
    private final IdentityHashMap<Recipe<?>, List<String>> optionsByRecipe = new IdentityHashMap<>();
    private final Map<PluginInput, String> firstStamps = new HashMap<>();
    private final Set<Path> outputs = new HashSet<>();
    private final Set<String> plannedFiles;

    /** Takes the files that fingerprints cover already, and the user's flags for the workers. */
    PluginInputs(Set<String> plannedFiles, List<String> jvmFlags) {
        this.plannedFiles = plannedFiles;
        this.jvmFlags = jvmFlags;
    }

    /** Adds what another folder, or an earlier run, has seen. A version that has seen two values is true no more. */
    void merge(Manifest manifest) {
        manifest.reads().forEach((version, reads) -> {
            Map<String, String> hashes = hashes(version);
            reads.hashes().forEach((key, hash) -> hashes.merge(key, hash, PluginInputs::both));
            for (String key : List.copyOf(hashes.keySet())) {
                if (isOwn(PluginInput.parse(key), hashes)) {
                    markOwn(PluginInput.parse(key), hashes);
                }
            }
        });
    }

    /** A file stays the plug-in's own for a resumed run or a shard, which finds it made. */
    private static boolean isOwn(PluginInput input, Map<String, String> hashes) {
        return input.isFile() && hashes.containsKey(input.outputKey());
    }

    private static void markOwn(PluginInput input, Map<String, String> hashes) {
        hashes.remove(input.key());
        String mark = input.kind() == AccessKind.FILE ? PluginInput.CACHE : PluginInput.WRITTEN;
        hashes.merge(input.outputKey(), mark, PluginInputs::both);
    }

    private static String both(String one, String other) {
        return one.contains(other) ? one : other.contains(one) ? other : one + "," + other;
    }

    private Map<String, String> hashes(String version) {
        return hashesByVersion.computeIfAbsent(version, unused -> new TreeMap<>());
    }

    /** Returns the versions that hold now for a job's plug-ins. */
    List<String> versionsOf(Job job) {
        var versions = new ArrayList<String>();
        List<String> setting = List.copyOf(job.workload().setting().values());
        versions.addAll(versionsOf(job, Column.DOMAIN, job.workload().plugins(), setting));
        versions.addAll(versionsOf(job, Column.HEURISTIC, job.heuristic().plugins(), optionsOf(job.heuristic())));
        versions.addAll(versionsOf(job, Column.ALGORITHM, job.algorithm().plugins(), optionsOf(job.algorithm())));
        return versions;
    }

    /** They are kept, since a constructor may load a large table. */
    private List<String> optionsOf(Recipe<?> recipe) {
        List<String> options = optionsByRecipe.get(recipe);
        if (options == null) {
            options = new ArrayList<>();
            if (recipe.plugin() != null) {
                options.addAll(Options.values(recipe.create()).values());
            }
            for (Recipe<?> part : recipe.heuristics()) {
                options.addAll(optionsOf(part));
            }
            optionsByRecipe.put(recipe, options);
        }
        return options;
    }

    private List<String> versionsOf(Job job, Column column, List<Plugin> plugins, List<String> options) {
        var versions = new ArrayList<String>();
        for (Plugin plugin : plugins) {
            Use use = usesByHash.computeIfAbsent(
                    Digests.of(plugin.sha256(), plugin.className(), options).substring(0, 16),
                    hash -> new Use(plugin, options, firstTrue(hash), new TreeSet<>(), new HashSet<>()));
            use.users.add(column.header() + " " + job.cell(column));
            use.jobs.add(job.fingerprint());
            versions.add(use.version);
        }
        return versions;
    }

    /** Returns the values of the options of the plug-ins behind a cell, among which may be the files that they read. */
    String optionsBehind(Column column, String cell) {
        return usesByHash.values().stream()
                .filter(use -> use.users.contains(column.header() + " " + cell))
                .flatMap(use -> use.options.stream())
                .collect(Collectors.joining(";"));
    }

    private String firstTrue(String hash) {
        int number = 1;
        while (changed(hashes(hash + "-" + number)).findAny().isPresent()) {
            number++;
        }
        return hash + "-" + number;
    }

    private Stream<PluginInput> changed(Map<String, String> hashes) {
        return hashes.keySet().stream()
                .map(PluginInput::parse)
                .filter(input -> !input.matches(hashes.getOrDefault(input.key(), ""), jvmFlags));
    }

    /** Says what has changed for the plan's plug-ins since a folder was last run. */
    Stream<String> changesSince(Manifest manifest) {
        return manifest.reads().entrySet().stream()
                .filter(version -> !version.getValue().users().isEmpty()
                        && usesByHash.containsKey(version.getKey().replaceFirst("-.*", "")))
                .flatMap(version -> changed(hashes(version.getKey())))
                .map(PluginInput::change);
    }

    /** Records what planning has accessed. Older accesses may be left from another command in this JVM. */
    void takeFromPlanning() {
        Accesses.take().stream()
                .filter(access -> access.job().isEmpty())
                .forEach(access -> record(new Access(access.type(), access.kind(), access.name())));
    }

    /** Records the latest accesses, and tells whether any was new. Refuses to go on if a file has changed. */
    boolean update() {
        String before = hashesByVersion.toString();
        Accesses.take().forEach(this::record);
        try {
            requireUnchanged();
        } catch (InputException perhapsOwn) {
            // A worker tells of a write before it makes it, but another thread may not have taken that in yet.
            Uninterruptibles.sleepUninterruptibly(NOTICE_DELAY);
            Accesses.take().forEach(this::record);
            requireUnchanged();
        }
        return !hashesByVersion.toString().equals(before);
    }

    private void requireUnchanged() {
        for (Use use : usesByHash.values()) {
            hashes(use.version).forEach((key, hash) -> requireUnchanged(PluginInput.parse(key), hash));
        }
    }

    /** The hash alone would miss a file that was changed, read and changed back between two saves. */
    private void requireUnchanged(PluginInput input, String hash) {
        if (input.isFile()
                && !(firstStamps.computeIfAbsent(input, PluginInput::stamp).equals(input.stamp())
                        && input.hash(jvmFlags).equals(hash))) {
            throw Digests.changedInRun(Path.of(Reads.relative(input.name())));
        }
    }

    private void record(Access access) {
        PluginInput input;
        try {
            input = PluginInput.of(access);
        } catch (InvalidPathException noSuchFileCanExist) {
            return;
        }
        for (Use use : usesByHash.values()) {
            if (!isOf(use, access) || input.isOfTheMachine()) {
                continue;
            }
            if (access.kind() == AccessKind.OUTPUT) {
                recordOutput(input, hashes(use.version));
            } else if (usesByHash.values().stream()
                    .anyMatch(any -> isOf(any.plugin, access) && isOwn(input, hashes(any.version)))) {
                markOwn(input, hashes(use.version));
            } else if (outputs.stream().noneMatch(input::isMadeBy)) {
                recordInput(access, input, hashes(use.version));
            }
        }
    }

    private static boolean isOf(Plugin plugin, Access access) {
        return plugin.bytecode().containsKey(access.type()) || plugin.file().equals(access.type());
    }

    /** This JVM works for all jobs at once. There a file of instances, or one that an option names, is not everyone's. */
    private boolean isOf(Use use, Access access) {
        if (!isOf(use.plugin, access)) {
            return false;
        }
        if (access.kind() == AccessKind.OUTPUT) {
            // Under other options, it may be waiting to make the same cache.
            return true;
        }
        if (!access.job().isEmpty()) {
            return use.jobs.contains(access.job());
        }
        boolean named = usesByHash.values().stream().anyMatch(any -> any.options.contains(access.name()));
        return named
                ? use.options.contains(access.name())
                : !plannedFiles.contains(Location.absolute(Path.of(access.name())));
    }

    private void recordInput(Access access, PluginInput input, Map<String, String> hashes) {
        if (input.kind() == AccessKind.PROPERTY && !input.name().isEmpty()) {
            requireInWorkers(input);
        }
        // If the file is no longer what the plug-in saw, no hash is true of it.
        boolean same = access.stamp().equals(Access.stampOf(access.kind(), access.name()));
        String seen = access.stamp().isEmpty() ? PluginInput.ABSENT : "unknown";
        hashes.computeIfAbsent(input.key(), key -> same ? input.hash(jvmFlags) : seen);
    }

    /** A property that only the command has would be lost on the searches, and might yet show in their options. */
    private void requireInWorkers(PluginInput property) {
        List<String> here =
                property.settings(ManagementFactory.getRuntimeMXBean().getInputArguments());
        if (!here.isEmpty() && property.settings(jvmFlags).isEmpty()) {
            throw new InputException("a plug-in reads the system property " + property.name()
                    + ", which is set for this command but not for its searches; add --jvm-flag=" + here.get(0));
        }
    }

    /** A file that the plug-in writes is no input. If it was read first, what it held is lost. */
    private void recordOutput(PluginInput output, Map<String, String> hashes) {
        Path path = Path.of(output.name()).toAbsolutePath().normalize();
        outputs.add(path);
        Map.copyOf(hashes).forEach((key, hash) -> {
            PluginInput input = PluginInput.parse(key);
            if (input.isMadeBy(path)) {
                markOwn(input, hashes);
                if (input.kind() == AccessKind.FILE && !hash.equals(PluginInput.ABSENT)) {
                    String what = Reads.relative(input.name()) + " as both input and output";
                    hashes.put(new PluginInput(AccessKind.UNSEEN, what).key(), PluginInput.UNFINISHED);
                }
            }
        });
    }

    /**
     * Notes what the caches hold, and ends the versions that use something unseen. Until now, resumed runs and shards have
     * shared them. Tells whether there is news.
     */
    boolean finish() {
        String before = hashesByVersion.toString();
        // It holds the old text, so it wins when a shard is merged again.
        String ended = PluginInput.UNFINISHED + " until " + Instant.now();
        for (Use use : usesByHash.values()) {
            hashes(use.version).replaceAll((key, hash) -> hash.equals(PluginInput.UNFINISHED) ? ended : hash);
            hashes(use.version)
                    .replaceAll((key, hash) -> hash.startsWith(PluginInput.CACHE) ? withPresent(key, hash) : hash);
        }
        return !hashesByVersion.toString().equals(before);
    }

    private String withPresent(String cacheKey, String saved) {
        String now = PluginInput.parse(cacheKey).hash(jvmFlags);
        return now.equals(PluginInput.ABSENT) ? saved : both(saved, now);
    }

    /** Returns the SHA-256 of each file that has been read, by its absolute path. */
    Map<String, String> files() {
        var files = new TreeMap<String, String>();
        for (Use use : usesByHash.values()) {
            hashes(use.version).forEach((key, hash) -> {
                PluginInput input = PluginInput.parse(key);
                if (input.kind() == AccessKind.FILE && hash.matches("\\p{XDigit}+")) {
                    files.put(Location.absolute(Path.of(input.name())), hash);
                }
            });
        }
        return files;
    }

    /** Returns all versions under which anything was read, for the manifest. */
    Map<String, Reads> describe() {
        var all = new TreeMap<String, Reads>();
        hashesByVersion.forEach((version, hashes) -> all.put(version, new Reads(List.of(), hashes)));
        usesByHash
                .values()
                .forEach(use -> all.put(use.version, new Reads(List.copyOf(use.users), hashes(use.version))));
        all.values().removeIf(reads -> reads.hashes().isEmpty());
        return all;
    }
}
