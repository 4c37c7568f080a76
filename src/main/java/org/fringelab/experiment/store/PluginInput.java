package org.fringelab.experiment.store;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Access;
import org.fringelab.experiment.catalog.Access.AccessKind;
import org.fringelab.io.Digests;
import org.fringelab.io.InputException;
import org.fringelab.results.Manifest.Reads;

/**
 * Something that a plug-in has read. A relative path stays relative. An absolute one within the current folder has
 * {@link Reads#HERE} after that folder, which may later be moved or copied.
 */
record PluginInput(AccessKind kind, String name) {
    /** The hash of something unseen, until the run that uses it has finished. */
    static final String UNFINISHED = "unfinished";

    static final String ABSENT = "absent";

    /** The hash of an output, whatever it holds. */
    static final String WRITTEN = "written";

    /** The hash of an output that is read too. What it held at the end of each run follows, after commas. */
    static final String CACHE = WRITTEN + " and read";

    /** By a file's name and stamp, since a run asks again before each save. */
    private static final Map<List<String>, String> HASHES = new ConcurrentHashMap<>();

    static PluginInput of(Access access) {
        if (List.of(AccessKind.VARIABLE, AccessKind.PROPERTY, AccessKind.UNSEEN).contains(access.kind())) {
            return new PluginInput(access.kind(), access.name());
        }
        Path here = Path.of("").toAbsolutePath();
        Path path = Path.of(access.name()).normalize();
        String name = path.startsWith(here) ? here + Reads.HERE + here.relativize(path) : path.toString();
        return new PluginInput(access.kind(), name);
    }

    /** Reads what {@link #key} gave. */
    static PluginInput parse(String key) {
        String[] words = key.split(" ", 2);
        return new PluginInput(AccessKind.valueOf(words[0].toUpperCase(Locale.ROOT)), words[1]);
    }

    /** Returns its name in a manifest, such as {@code file tables/3.csv}. */
    String key() {
        return kind.name().toLowerCase(Locale.ROOT) + " " + name;
    }

    boolean isFile() {
        return kind == AccessKind.FILE || kind == AccessKind.PRESENCE;
    }

    /** Returns the key that marks this file as one that the plug-in makes itself, such as a log or a cache. */
    String outputKey() {
        return new PluginInput(AccessKind.OUTPUT, name).key();
    }

    /** Returns text that changes when a file is written, even with the bytes that it once had. */
    String stamp() {
        return Access.stampOf(kind, name) + " " + Access.stampOf(kind, Reads.relative(name));
    }

    /** Tells whether it is a file, or is not, because something was written to this absolute path. */
    boolean isMadeBy(Path output) {
        return isFile() && output.startsWith(Path.of(name).toAbsolutePath().normalize());
    }

    /** Tells whether it only describes the machine, the Java or the process, which keep no row from standing. */
    boolean isOfTheMachine() {
        return name.matches(
                switch (kind) {
                    case VARIABLE -> "HOME|USER|PWD|TMPDIR|HOSTNAME|SLURM_.*";
                    case PROPERTY ->
                        "(java|jdk|sun|os)\\..*|user\\.(dir|home|name|language|country|timezone)|\\w+\\.(separator|encoding)";
                    default -> "/(dev(?!/shm)|proc|sys)/.*";
                });
    }

    /** Hashes what a worker with these flags would get now. */
    String hash(List<String> jvmFlags) {
        return switch (kind) {
            case VARIABLE -> Digests.ofAll(Stream.ofNullable(System.getenv(name)));
            case PROPERTY -> Digests.ofAll(settings(jvmFlags).stream());
            case OUTPUT -> new PluginInput(AccessKind.FILE, name).hash(jvmFlags);
            case UNSEEN -> UNFINISHED;
            default -> {
                // The code may have spelt out the old place, or may find the new one.
                List<String> found = Stream.of(name, Reads.relative(name))
                        .map(this::hashAt)
                        .filter(hash -> !hash.equals(ABSENT))
                        .distinct()
                        .toList();
                yield found.isEmpty() ? ABSENT : String.join(" ", found);
            }
        };
    }

    /** Tells whether a saved hash is still true. A cache that is missing will be made again. */
    boolean matches(String saved, List<String> jvmFlags) {
        if (kind != AccessKind.OUTPUT) {
            return hash(jvmFlags).equals(saved);
        }
        return !saved.contains(",") || hash(jvmFlags).equals(ABSENT) || saved.contains(hash(jvmFlags));
    }

    /** Returns those of a JVM's flags that set this property. */
    List<String> settings(List<String> jvmFlags) {
        return jvmFlags.stream()
                .filter(flag -> (flag + "=").startsWith(name.isEmpty() ? "-D" : "-D" + name + "="))
                .toList();
    }

    private String hashAt(String place) {
        Path path = Path.of(place);
        try {
            if (!Files.exists(path)) {
                return ABSENT;
            }
            if (kind == AccessKind.FILE && Files.isRegularFile(path)) {
                return HASHES.computeIfAbsent(
                        List.of(new File(place).getAbsolutePath(), Access.stampOf(kind, place)),
                        unused -> Digests.ofFile(path));
            }
            if (isFile()) {
                return "present";
            }
            int depth = kind == AccessKind.FOLDER ? 1 : Integer.MAX_VALUE;
            try (Stream<Path> files = Files.walk(path, depth, FileVisitOption.FOLLOW_LINKS)) {
                return Digests.ofAll(files.map(path::relativize).sorted());
            }
        } catch (IOException | UncheckedIOException | InputException e) {
            return "unreadable";
        }
    }

    /** Returns a clause for a message. */
    String change() {
        return switch (kind) {
            case VARIABLE -> "the environment variable " + name + " changed";
            case PROPERTY -> (name.isEmpty() ? "the system properties" : "the system property " + name) + " changed";
            case UNSEEN -> "a plug-in uses " + name + ", where a change cannot be seen";
            default -> Reads.relative(name) + " changed";
        };
    }
}
