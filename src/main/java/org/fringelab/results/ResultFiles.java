package org.fringelab.results;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** The names of the files in a results folder. */
public final class ResultFiles {
    /** A row per query, setting, algorithm and repeat, with the {@link Column}s. */
    public static final String RUNS = "runs.csv";

    /** The {@link Manifest}. */
    public static final String MANIFEST = "manifest.json";

    /** The resolved config, with the user's {@code figures} section. */
    public static final String CONFIG = "config.yaml";

    /** The folder of the pictures that {@link Manifest#thumbnails()} names. */
    public static final String MAPS = "maps";

    /** Rows that the config no longer asks for, in the format of {@link #RUNS}. Reports ignore them. */
    public static final String SUPERSEDED = "superseded.csv";

    /** A row per improving solution of an anytime search, with the cells that identify its row in {@link #RUNS}. */
    public static final String SOLUTIONS = "solutions.csv";

    /** The columns of {@link #SOLUTIONS}, besides the axes. */
    public static final List<Column> SOLUTION_COLUMNS = List.of(
            Column.QUERY,
            Column.SET,
            Column.MAP,
            Column.MAP_ID,
            Column.INSTANCE,
            Column.ALGORITHM,
            Column.REPEAT,
            Column.COST,
            Column.NANOS,
            Column.EXPANDED,
            Column.BATCH,
            Column.FINGERPRINT);

    /** The folder of the shards that a run merges. */
    public static final String SHARDS = "shards";

    /** The solutions of the rows in {@link #SUPERSEDED}. */
    public static final String SUPERSEDED_SOLUTIONS = "superseded-solutions.csv";

    /** What was left of rows that a crash cut off. Their queries have run again. */
    public static final String TORN = "torn.txt";

    /** Writes a file's bytes. */
    public interface FileBody {
        void writeTo(OutputStream out) throws IOException;
    }

    private ResultFiles() {}

    /** Writes a file so that a crash or a full disk leaves either the old content or the new. */
    public static void replace(Path file, FileBody content) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".part");
        try {
            try (var out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                content.writeTo(out);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Writes bytes likewise. */
    public static void replace(Path file, byte[] content) throws IOException {
        replace(file, out -> out.write(content));
    }

    /** Writes UTF-8 text likewise. */
    public static void replace(Path file, String content) throws IOException {
        replace(file, content.getBytes(StandardCharsets.UTF_8));
    }
}
