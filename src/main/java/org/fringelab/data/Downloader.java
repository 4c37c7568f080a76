package org.fringelab.data;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import org.fringelab.io.InputException;
import org.fringelab.io.Numbers;

/** Downloads benchmark sets. Each folder appears whole or not at all, and one that holds anything is left alone. */
public final class Downloader {
    private final DataFolder data;
    private final Mirror mirror;
    private final Bounds bounds;

    /** Downloads from below an HTTP or HTTPS address, through the proxies that the environment names. */
    public Downloader(DataFolder data, String address, Map<String, String> environment) {
        this(data, address, environment, Bounds.DEFAULT);
    }

    Downloader(DataFolder data, String address, Map<String, String> environment, Bounds bounds) {
        this.data = data;
        this.mirror = new Mirror(address, new Proxies(environment), bounds);
        this.bounds = bounds;
    }

    /** Downloads what is missing of a set, with its credit and the outcome to {@code out}, and progress to {@code err}. */
    public void get(BenchmarkSet set, PrintWriter out, PrintWriter err) {
        set.credit().lines().forEach(out::println);
        for (Part part : set.parts()) {
            Path target = data.resolve(part);
            try {
                long present = entries(target);
                if (present > 0) {
                    out.println("Kept " + target + ", which already holds " + Numbers.count(present, "file")
                            + ". To download the whole set afresh, move it away.");
                } else {
                    out.println("Unpacked " + Numbers.count(install(part, target, err), "file") + " into " + target);
                }
            } catch (IOException e) {
                throw new InputException("cannot get " + mirror.route(part) + ": " + cause(e));
            }
            out.println("  In a config:  - " + part.key() + ": ${" + DataFolder.VARIABLE + "}/" + part.folder());
        }
    }

    private static long entries(Path target) throws IOException {
        if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            return 0;
        }
        if (!Files.isDirectory(target)) {
            throw new FileAlreadyExistsException(target.toString());
        }
        try (Stream<Path> entries = Files.list(target)) {
            return entries.count();
        }
    }

    /** Builds a folder in a hidden one beside it. The folder must be absent, or empty, or a link to an empty one. */
    private int install(Part part, Path folder, PrintWriter err) throws IOException {
        Path target = Files.exists(folder) ? folder.toRealPath() : folder;
        Path parent = target.resolveSibling("");
        Path draft = Files.createTempDirectory(
                Files.isDirectory(parent) ? parent : Files.createDirectories(parent), ".get-");
        draft.toFile().deleteOnExit();
        try {
            Path archive = draft.resolve("archive.zip");
            Path unpacked = Files.createDirectory(draft.resolve("files"));
            unpacked.toFile().deleteOnExit();
            mirror.download(part, archive, err);
            int files = Archive.unpack(archive, part.extension(), unpacked, bounds);
            // Both steps fail, and lose nothing, if files have appeared at the target meanwhile.
            if (Files.isDirectory(target)) {
                Files.delete(target);
            }
            Files.move(unpacked, target, StandardCopyOption.ATOMIC_MOVE);
            return files;
        } finally {
            try (Stream<Path> left = Files.walk(draft)) {
                left.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }

    private String cause(IOException e) {
        if (e instanceof SocketTimeoutException) {
            return "the server sent nothing for " + bounds.silence().toSeconds() + " s";
        }
        if ("Premature EOF".equals(e.getMessage())) {
            // The JDK has no type for this. Java 17 says it of a chunked body only, and Java 25 of any.
            return "the download was cut off";
        }
        if (e instanceof UnknownHostException) {
            return "cannot find the host " + e.getMessage();
        }
        if (e instanceof AccessDeniedException) {
            return e.getMessage() + ": permission denied; set " + DataFolder.VARIABLE + " to a folder of your own";
        }
        return e.getMessage() + (e instanceof FileAlreadyExistsException ? " is in the way, and is not a folder" : "");
    }
}
