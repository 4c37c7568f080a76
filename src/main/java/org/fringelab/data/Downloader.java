package org.fringelab.data;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.fringelab.io.InputException;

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
                out.println(
                        present > 0
                                ? "Kept " + target + ", which already holds " + files(present)
                                        + ". To download the whole set afresh, move it away."
                                : "Unpacked " + files(install(set, part, target, err)) + " into " + target);
            } catch (IOException e) {
                throw new InputException(
                        "cannot get " + mirror.address(set, part) + mirror.route(set, part) + ": " + cause(e));
            }
            out.println("  In a config:  - " + part.key() + ": " + DataFolder.inConfig(part));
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

    private int install(BenchmarkSet set, Part part, Path target, PrintWriter err) throws IOException {
        try (var stage = new DraftFolder(target)) {
            mirror.download(set, part, stage.archive(), err);
            int files = Archive.unpack(stage.archive(), part.extension(), stage.files(), bounds);
            stage.publish();
            return files;
        }
    }

    private static String files(long count) {
        return count + (count == 1 ? " file" : " files");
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
