package org.fringelab.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** SHA-256, in hexadecimal. */
public final class Digests {
    /** How each file looked just before it was last hashed. */
    private static final Map<String, Stamp> STAMPS = new ConcurrentHashMap<>();

    private record Stamp(File file, long modified, long length) {
        Stamp(File file) {
            this(file, file.lastModified(), file.length());
        }
    }

    private Digests() {}

    /** Notes a file's date and size, or those of the zip file that it lies in. */
    public static void stamp(Path file) {
        boolean zipped = !file.getFileSystem().equals(FileSystems.getDefault());
        var onDisk = new File(zipped ? file.getFileSystem().toString() : file.toString());
        STAMPS.put(onDisk.toPath().toAbsolutePath().normalize().toString(), new Stamp(onDisk));
    }

    /** Refuses to go on if a hashed file, given by its absolute path, has been written since. */
    public static void requireUnchanged(String file) {
        for (File place = new File(file); place != null; place = place.getParentFile()) {
            Stamp stamp = STAMPS.get(place.getPath());
            if (stamp != null && !stamp.equals(new Stamp(stamp.file))) {
                throw changedInRun(place.toPath());
            }
        }
    }

    /** Returns the error that stops a run whose input has changed. */
    public static InputException changedInRun(Path file) {
        return new InputException(file, "changed during the run; the same command reruns what that touches");
    }

    /** Hashes a file's bytes. */
    public static String ofFile(Path file) {
        stamp(file);
        try {
            return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
        } catch (IOException e) {
            throw TextFile.unreadable(file, e);
        }
    }

    /** Hashes the text of some values. */
    public static String of(Object... values) {
        return ofAll(Stream.of(values));
    }

    /** Hashes the text of many values. */
    public static String ofAll(Stream<?> values) {
        Hasher hasher = Hashing.sha256().newHasher();
        values.forEachOrdered(value -> hasher.putString(value + "\0", UTF_8));
        return hasher.hash().toString();
    }
}
