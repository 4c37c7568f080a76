package org.fringelab.experiment.catalog;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What the compiler made of a {@code .java} file.
 *
 * @param sources the text of the file and of each neighbour that it uses, by absolute path
 * @param bytecode all their classes, by name
 * @param ownClasses the names of those that the file itself declares
 */
record Compilation(Map<String, String> sources, Map<String, byte[]> bytecode, List<String> ownClasses) {
    private static final Map<Path, Compilation> LATEST = new ConcurrentHashMap<>();

    /** Compiles a file, unless that has been done for the same text. */
    static Compilation of(Path file) {
        Digests.stamp(file);
        return LATEST.compute(
                file.toAbsolutePath().normalize(),
                (unused, latest) -> latest != null && latest.isCurrent() ? latest : SourceCompiler.compile(file));
    }

    private boolean isCurrent() {
        return sources.entrySet().stream()
                .allMatch(source -> Files.exists(Path.of(source.getKey()))
                        && SourceCompiler.read(Path.of(source.getKey())).equals(source.getValue()));
    }

    String sha256() {
        return Digests.ofAll(sources.values().stream().map(SourceTokens::of).sorted());
    }
}
