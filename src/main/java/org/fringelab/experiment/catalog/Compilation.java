package org.fringelab.experiment.catalog;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.fringelab.io.CacheFolder;
import org.fringelab.io.Digests;
import org.fringelab.results.ResultFiles;

/**
 * What the compiler made of a {@code .java} file. It is kept on disk, since starting the compiler takes longer than many
 * a search, and so that the next version can be timed beside it.
 *
 * @param sources the text of the file and of each neighbour that it uses, by absolute path
 * @param bytecode all their classes, by name
 * @param ownClasses the names of those that the file itself declares
 */
record Compilation(Map<String, String> sources, Map<String, byte[]> bytecode, List<String> ownClasses)
        implements Serializable {
    private static final Map<String, Compilation> LATEST = new ConcurrentHashMap<>();

    /** Compiles a file, unless that has been done for the same text. */
    static Compilation of(Path file) {
        Digests.stamp(file);
        Path path = file.toAbsolutePath().normalize();
        List<File> classPath =
                SourceCompiler.classPath().stream().map(Path::toFile).toList();
        // A new neighbour may hide an imported class.
        String key = Digests.of(
                path,
                SourceCompiler.sourcesIn(path.resolveSibling("")),
                Runtime.version(),
                classPath.stream()
                        .map(jar -> jar + " " + jar.length() + " " + jar.lastModified())
                        .toList());
        // The date of a folder does not tell whether its classes have changed.
        boolean datable = classPath.stream().noneMatch(File::isDirectory);
        return LATEST.compute(
                key,
                (unused, latest) -> Optional.ofNullable(latest)
                        .or(() -> datable ? kept(key) : Optional.empty())
                        .filter(Compilation::isCurrent)
                        .orElseGet(() -> SourceCompiler.compile(file).keep(key)));
    }

    private boolean isCurrent() {
        return sources.entrySet().stream()
                .allMatch(source -> Files.exists(Path.of(source.getKey()))
                        && SourceCompiler.read(Path.of(source.getKey())).equals(source.getValue()));
    }

    String sha256() {
        return Digests.ofAll(sources.values().stream().map(SourceTokens::of).sorted());
    }

    /** Returns what is kept under a key or a {@link #sha256}. A damaged file fails its checksum, and counts as none. */
    static Optional<Compilation> kept(String name) {
        try (var zipped = new GZIPInputStream(Files.newInputStream(fileOf(name)));
                var in = new ObjectInputStream(new ByteArrayInputStream(zipped.readAllBytes()))) {
            in.setObjectInputFilter(
                    ObjectInputFilter.Config.createFilter(Compilation.class.getName() + ";java.util.*;java.lang.*;!*"));
            return Optional.of((Compilation) in.readObject());
        } catch (IOException | ClassNotFoundException missingOrDamaged) {
            return Optional.empty();
        }
    }

    private Compilation keep(String key) {
        try {
            Files.createDirectories(fileOf(key).resolveSibling(""));
            for (String name : List.of(key, sha256())) {
                ResultFiles.replace(fileOf(name), bytes -> {
                    try (var out = new ObjectOutputStream(new GZIPOutputStream(bytes))) {
                        out.writeObject(this);
                    }
                });
            }
        } catch (IOException unwritable) {
            // The next command compiles again.
        }
        return this;
    }

    private static Path fileOf(String name) {
        return CacheFolder.path().resolve("plugins").resolve(Digests.of(name).substring(0, 32) + ".gz");
    }
}
