package org.fringelab.domain.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;

/** Reads and writes Moving AI {@code .map} files. */
public final class MapFile {
    private static final Pattern FIRST_LINE = Pattern.compile("(?i)type\\s+octile|(height|width)\\s+\\d+");

    private MapFile() {}

    /** A map's size, as its header gives it. */
    record Size(int width, int height) {
        @Override
        public String toString() {
            return width + " by " + height;
        }
    }

    /**
     * Reads a map.
     *
     * @throws org.fringelab.io.InputException naming the line and the cause, if the file is no whole map
     */
    public static GridMap read(Path file) {
        try (var text = new TextFile(file)) {
            Size size;
            try {
                size = header(text);
            } catch (InputException e) {
                refuseIfHeaderless(file);
                throw e;
            }
            byte[][] rows = new byte[size.height()][];
            long[] lines = new long[rows.length];
            for (int y = 0; y < rows.length; y++) {
                String row = text.next();
                if (row == null) {
                    throw text.error("the file ends after " + y + " of its " + rows.length + " rows");
                }
                GridMap.requireRow(row, size.width(), text::error);
                rows[y] = row.getBytes(ISO_8859_1);
                lines[y] = text.line();
            }
            if (text.next() != null) {
                throw text.error("the map has more rows than its height of " + rows.length);
            }
            return new GridMap(rows, file, lines);
        }
    }

    /** Tells whether a file starts as a map does, whatever its name. */
    public static boolean recognises(Path file) {
        return TextFile.head(file).stream().limit(1).anyMatch(FIRST_LINE.asMatchPredicate());
    }

    /** Refuses a file that is only a picture of a maze, or a table of 0 and 1, and says how to make a map of it. */
    public static void refuseIfHeaderless(Path file) {
        List<String> head = TextFile.head(file);
        if (!head.isEmpty() && FIRST_LINE.matcher(head.get(0)).matches()) {
            return;
        }
        List<String> digits =
                head.stream().map(row -> row.replaceAll("[,;\\s]", "")).toList();
        boolean picture = allLike(head, "(?=.*[.#@])[.#@SGETWO*]{2,}");
        if (!picture && !allLike(digits, "[01]{3,}")) {
            return;
        }
        int height = 0;
        try (var text = new TextFile(file)) {
            while (text.next() != null) {
                height++;
            }
        }
        int width = (picture ? head : digits).get(0).length();
        throw new InputException(
                file,
                1,
                "this looks like a map with no header; start it with the lines 'type octile', 'height " + height
                        + "', 'width " + width + "' and 'map', and write . for a free cell and @ or # for a blocked one"
                        + (picture ? "" : ", with nothing between cells"));
    }

    private static boolean allLike(List<String> rows, String pattern) {
        return rows.size() > 1
                && rows.stream().allMatch(row -> row.length() == rows.get(0).length() && row.matches(pattern));
    }

    static Size size(Path file) {
        try (var text = new TextFile(file)) {
            return header(text);
        }
    }

    private static Size header(TextFile text) {
        int width = 0;
        int height = 0;
        for (String line = text.next(); line != null; line = text.next()) {
            List<String> fields = Fields.split(line);
            String keyword = fields.isEmpty() ? line : fields.get(0).toLowerCase(Locale.ROOT);
            String value = String.join(" ", fields.subList(Math.min(1, fields.size()), fields.size()));
            switch (keyword) {
                case "type" -> {
                    if (!value.equalsIgnoreCase("octile")) {
                        throw text.error("the type must be octile, not " + Fields.quote(value));
                    }
                }
                case "width" -> width = side(text, keyword, value, width);
                case "height" -> height = side(text, keyword, value, height);
                case "map" -> {
                    if (width == 0 || height == 0) {
                        throw text.error("the header gives no " + (width == 0 ? "width" : "height"));
                    }
                    GridMap.requireSize(width, height, text::error);
                    return new Size(width, height);
                }
                default ->
                    throw text.error(
                            fields.size() == 1 && Terrain.firstUnknown(line) < 0
                                    ? "the rows must follow the lines 'type octile', 'height H', 'width W' and 'map'"
                                    : "expected type, height, width or map, not " + Fields.quote(keyword));
            }
        }
        throw text.error("the file ends before the line 'map'");
    }

    private static int side(TextFile text, String keyword, String value, int earlier) {
        if (earlier != 0) {
            throw text.error("the " + keyword + " is given twice");
        }
        return (int) text.integer(value, "the " + keyword, 1, GridMap.MAX_SIDE);
    }

    /** Returns the text of a map's file. */
    public static String text(GridMap map) {
        return "type octile\nheight " + map.height() + "\nwidth " + map.width() + "\nmap\n" + map;
    }

    /** Writes a map, replacing any file of that name. */
    public static void write(GridMap map, Path file) {
        try {
            Files.writeString(file, text(map));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
