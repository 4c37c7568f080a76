package org.fringelab.data;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;

/** A hidden folder beside a target, in which the target is built so that it can appear in one step. */
final class DraftFolder implements AutoCloseable {
    private final Path target;
    private final Path root;

    /** The target must be absent, or an empty folder or a link to one. */
    DraftFolder(Path target) throws IOException {
        this.target = Files.exists(target) ? target.toRealPath() : target;
        Path parent = this.target.resolveSibling("");
        root = Files.createTempDirectory(Files.isDirectory(parent) ? parent : Files.createDirectories(parent), ".get-");
        root.toFile().deleteOnExit();
        Files.createDirectory(files()).toFile().deleteOnExit();
    }

    Path archive() {
        return root.resolve("archive.zip");
    }

    Path files() {
        return root.resolve("files");
    }

    /** Both steps fail, and lose nothing, if files have appeared at the target meanwhile. */
    void publish() throws IOException {
        if (Files.isDirectory(target)) {
            Files.delete(target);
        }
        Files.move(files(), target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> left = Files.walk(root)) {
            left.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }
}
