package org.fringelab.domain.grid;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.fringelab.domain.grid.MapFile.Size;
import org.fringelab.io.Fields;
import org.fringelab.io.TextFile;

/** Reads and writes Moving AI {@code .scen} files. */
public final class ScenarioFile {
    /** The most rows in one file. */
    public static final int MAX_ROWS = 5_000_000;

    private static final int NUMBERS_AFTER_NAME = 7;
    private static final Pattern FIRST_LINE =
            Pattern.compile("(?i)version\\s+[\\d.]+|\\d+\\s.*\\.map(\\s+\\d+){6}\\s+[\\d.]+");

    private ScenarioFile() {}

    /**
     * Reads every row, and finds its map by name and size near the file.
     *
     * @throws org.fringelab.io.InputException naming the line and the cause, if a row is bad or its map is not found
     */
    public static List<Scenario> read(Path file) {
        return read(file, List.of());
    }

    /** Tells whether a file starts as a scenario does, whatever its name. */
    public static boolean recognises(Path file) {
        return TextFile.head(file).stream().limit(1).anyMatch(FIRST_LINE.asMatchPredicate());
    }

    /** Reads every row, and looks for its map first among these maps and folders, which may lie in archives. */
    public static List<Scenario> read(Path file, List<Path> mapFolders) {
        var maps = new MapFinder(file, mapFolders);
        var rows = new ArrayList<Scenario>();
        try (var text = new TextFile(file)) {
            String line = text.next();
            if (line != null && line.toLowerCase(Locale.ROOT).startsWith("version")) {
                String version = line.substring("version".length()).strip();
                if (text.decimal(version, "the version").compareTo(BigDecimal.ONE) != 0) {
                    throw text.error("only version 1 of the scenario format is known, not " + version);
                }
                line = text.next();
            }
            for (; line != null; line = text.next()) {
                if (rows.size() == MAX_ROWS) {
                    throw text.error("a scenario file may have at most " + MAX_ROWS + " rows");
                }
                rows.add(row(text, Fields.split(line), rows.size(), maps));
            }
            if (rows.isEmpty()) {
                throw text.error("the scenario has no rows");
            }
        }
        return rows;
    }

    private static Scenario row(TextFile text, List<String> fields, int instance, MapFinder maps) {
        // Numbers are counted from the end, because a map's name may hold spaces.
        int at = fields.size() - NUMBERS_AFTER_NAME;
        if (at < 2) {
            throw text.error("expected 9 fields (bucket, map, width, height, start x, start y, goal x, goal y, length)"
                    + " split by tabs or spaces, but found " + fields.size());
        }
        text.integer(fields.get(0), "the bucket", 0, Integer.MAX_VALUE);
        var size = new Size((int) text.integer(fields.get(at), "the map's width", 1, GridMap.MAX_SIDE), (int)
                text.integer(fields.get(at + 1), "the map's height", 1, GridMap.MAX_SIDE));
        Path map = maps.find(String.join(" ", fields.subList(1, at)), size, text);
        Cell start = cell(text, "start", fields.get(at + 2), fields.get(at + 3), size);
        Cell goal = cell(text, "goal", fields.get(at + 4), fields.get(at + 5), size);
        double length = text.decimal(fields.get(at + 6), "the length").doubleValue();
        if (length < 0) {
            throw text.error("the length must be zero or more, not " + fields.get(at + 6));
        }
        return new Scenario(instance, text.line(), map, start, goal, length);
    }

    private static Cell cell(TextFile text, String end, String x, String y, Size size) {
        long column = text.integer(x, "a coordinate", Integer.MIN_VALUE, Integer.MAX_VALUE);
        long row = text.integer(y, "a coordinate", Integer.MIN_VALUE, Integer.MAX_VALUE);
        if (column < 0 || row < 0 || column >= size.width() || row >= size.height()) {
            throw text.error("the " + end + " " + x + "," + y + " is off the map, which is " + size);
        }
        return new Cell((int) column, (int) row);
    }

    /** Writes rows on one map, which they name by its file's name, replacing any file of that name. */
    public static void write(List<Scenario> rows, GridMap map, Path file) {
        var text = new StringBuilder("version 1\n");
        for (Scenario row : rows) {
            text.append(String.format(
                    Locale.ROOT,
                    "%d\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%.8f\n",
                    (long) (row.length() / 4),
                    row.map().getFileName(),
                    map.width(),
                    map.height(),
                    row.start().x(),
                    row.start().y(),
                    row.goal().x(),
                    row.goal().y(),
                    row.length()));
        }
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
