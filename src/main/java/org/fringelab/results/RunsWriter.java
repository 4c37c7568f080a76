package org.fringelab.results;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Adds rows to a file of a results folder. A row may bring new columns, and the file may have been saved by another
 * program; either way it is first written anew, whole or not at all.
 */
public final class RunsWriter implements Closeable {
    private static final int MOST_UNSAVED = 4096;

    private final Path file;
    private final Set<String> names = new LinkedHashSet<>();
    private final List<Row> unsaved = new ArrayList<>();

    /** Opens a file that has at least these columns, and creates it with its first save. */
    public RunsWriter(Path file, List<String> columns) throws IOException {
        this.file = file;
        names.addAll(columns);
        takeColumns();
    }

    /** Opens a file with every {@link Column}. */
    public RunsWriter(Path file) throws IOException {
        this(file, Stream.of(Column.values()).map(Column::header).toList());
    }

    /** Visits the rows of a file, if it exists. */
    public static void scan(Path file, Consumer<Row> visitor) {
        if (exists(file)) {
            RunsFile.open(file).forEach(visitor);
        }
    }

    private static boolean exists(Path file) {
        return file.toFile().length() > 0;
    }

    private void takeColumns() {
        if (exists(file)) {
            RunsFile.open(file).ownNames().stream()
                    .filter(name -> !name.isEmpty())
                    .forEach(names::add);
        }
    }

    private boolean isAsWritten() throws IOException {
        byte[] expected = Csv.bytes(List.of(header()));
        try (var bytes = new RandomAccessFile(file.toFile(), "r")) {
            byte[] first = new byte[(int) Math.min(expected.length, bytes.length())];
            bytes.readFully(first);
            bytes.seek(bytes.length() - 1);
            return Arrays.equals(first, expected) && bytes.read() == '\n';
        }
    }

    /** The fingerprint comes last, since its fixed length tells a torn row from one that only lacks its line end. */
    private List<String> header() {
        String last = Column.FINGERPRINT.header();
        return Stream.concat(names.stream().filter(name -> !name.equals(last)), Stream.of(last))
                .toList();
    }

    /** Adds a row, to be written by the next save at the latest. */
    public synchronized void add(Row row) {
        names.addAll(row.others().keySet());
        unsaved.add(row);
        if (unsaved.size() >= MOST_UNSAVED) {
            try {
                save();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Hands the added rows to the operating system. On a full disk the file is left as it was. */
    public synchronized void save() throws IOException {
        // A spreadsheet may have saved the file since the last time.
        if (!exists(file) || !isAsWritten()) {
            rewrite(row -> true, () -> {});
        }
        List<String> header = header();
        byte[] bytes = Csv.bytes(unsaved.stream().map(row -> cells(row, header)).toList());
        unsaved.clear();
        try (var channel = FileChannel.open(file, APPEND)) {
            long end = channel.size();
            try {
                Channels.newOutputStream(channel).write(bytes);
            } catch (IOException full) {
                channel.truncate(end);
                throw full;
            }
        }
    }

    /**
     * Replaces the file by a copy of the saved rows, whole or not at all. A torn last row goes to {@link
     * ResultFiles#TORN}.
     *
     * @param keep may change a row's cells, but adds no column
     * @param beforeReplacing closed first, so that rows which moved there are safe before they leave this file
     */
    public synchronized void rewrite(Predicate<Row> keep, Closeable beforeReplacing) throws IOException {
        takeColumns();
        List<String> header = header();
        ResultFiles.replace(file, out -> {
            try (beforeReplacing) {
                CsvWriter csv = Csv.writer(out);
                Csv.write(csv, header);
                Consumer<Row> copy = row -> {
                    if (keep.test(row)) {
                        Csv.write(csv, cells(row, header));
                    }
                };
                var torn = new ArrayList<String>();
                if (exists(file)) {
                    RunsFile.open(file).forEach(copy, torn::add);
                }
                csv.flush();
                keepTorn(torn);
            }
        });
    }

    /** Adds to {@link ResultFiles#TORN} what a crash has left of rows. */
    public void keepTorn(List<String> lines) throws IOException {
        if (!lines.isEmpty()) {
            Files.write(file.resolveSibling(ResultFiles.TORN), lines, CREATE, APPEND);
        }
    }

    private static List<String> cells(Row row, List<String> header) {
        return header.stream().map(name -> Row.oneLine(row.get(name))).toList();
    }

    /** Saves what is left, and waits for the disk. It creates no file unless a row was added. */
    @Override
    public synchronized void close() throws IOException {
        if (!unsaved.isEmpty()) {
            save();
        }
        if (exists(file)) {
            try (var channel = FileChannel.open(file, APPEND)) {
                channel.force(false);
            }
        }
    }
}
