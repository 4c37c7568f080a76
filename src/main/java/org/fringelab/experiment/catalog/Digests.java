package org.fringelab.experiment.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;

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
    static void stamp(Path file) {
        boolean zipped = !file.getFileSystem().equals(FileSystems.getDefault());
        var onDisk = new File(zipped ? file.getFileSystem().toString() : file.toString());
        STAMPS.put(onDisk.toPath().toAbsolutePath().normalize().toString(), new Stamp(onDisk));
    }

    /** Refuses to go on if a hashed file, given by its absolute path, has been written since. */
    public static void requireUnchanged(String file) {
        for (File place = new File(file); place != null; place = place.getParentFile()) {
            Stamp stamp = STAMPS.get(place.getPath());
            if (stamp != null && !stamp.equals(new Stamp(stamp.file))) {
                throw new InputException(
                        place.toPath(), "changed during the run; the same command reruns what that touches");
            }
        }
    }

    /** Hashes a file's bytes. */
    public static String ofFile(Path file) {
        stamp(file);
        try (var bytes = new DigestInputStream(Files.newInputStream(file), sha256())) {
            bytes.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(bytes.getMessageDigest().digest());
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
        MessageDigest digest = sha256();
        values.forEachOrdered(value -> digest.update((value + "\0").getBytes(UTF_8)));
        return HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JVM has SHA-256", e);
        }
    }
}
