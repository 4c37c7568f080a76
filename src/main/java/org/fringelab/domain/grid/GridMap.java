package org.fringelab.domain.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.fringelab.io.InputException;
import org.jspecify.annotations.Nullable;

/** A rectangle of terrain characters. Cell 0,0 is the top left, and x is the column. It never changes. */
public final class GridMap {
    /** The most columns or rows. */
    public static final int MAX_SIDE = 30_000;

    /** The most cells. */
    public static final int MAX_CELLS = 150_000_000;

    private final byte[][] rows;
    private final boolean[] present = new boolean[256];

    // Where each row was read, for errors that only show once the terrain's costs are known.
    private final @Nullable Path file;
    private final long[] lines;

    /** Takes over rows of equal length. */
    GridMap(byte[][] rows) {
        this(rows, null, new long[0]);
    }

    GridMap(byte[][] rows, @Nullable Path file, long[] lines) {
        this.rows = rows;
        this.file = file;
        this.lines = lines;
        for (byte[] row : rows) {
            note(row);
        }
    }

    private void note(byte[] row) {
        for (byte cell : row) {
            present[cell & 0xFF] = true;
        }
    }

    /** Makes a map from its rows, such as {@code of("..@", "...")}. */
    public static GridMap of(String... rows) {
        return of(List.of(rows));
    }

    /** Makes a map from its rows. */
    public static GridMap of(List<String> rows) {
        int width = rows.isEmpty() ? 0 : rows.get(0).length();
        requireSize(width, rows.size(), IllegalArgumentException::new);
        rows.forEach(row -> requireRow(row, width, IllegalArgumentException::new));
        return new GridMap(rows.stream().map(row -> row.getBytes(ISO_8859_1)).toArray(byte[][]::new));
    }

    static void requireSize(long width, long height, Function<String, RuntimeException> error) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE || width * height > MAX_CELLS) {
            throw error.apply("a map of " + width + " by " + height + " is outside the limits: 1 to " + MAX_SIDE
                    + " a side, and " + MAX_CELLS + " cells");
        }
    }

    static void requireRow(String row, int width, Function<String, RuntimeException> error) {
        int x = Terrain.firstUnknown(row);
        if (x >= 0) {
            throw error.apply("unknown terrain character '" + Character.toString(row.codePointAt(x)) + "' at x = " + x
                    + "; expected a letter, a digit, or one of .@#");
        }
        if (row.length() != width) {
            throw error.apply("this row has " + row.length() + " cells, but the map is " + width + " wide");
        }
    }

    /** Returns the number of columns. */
    public int width() {
        return rows[0].length;
    }

    /** Returns the number of rows. */
    public int height() {
        return rows.length;
    }

    /** Tells whether the cell lies on the map. */
    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width() && y < height();
    }

    /** Returns the cell's character. */
    public char terrain(int x, int y) {
        return (char) rows[y][x];
    }

    /** Tells whether the cell is passable under the usual terrain, in which only walls and trees are not. */
    public boolean passable(int x, int y) {
        return Terrain.USUAL.passable(terrain(x, y));
    }

    /** Returns a row's characters. */
    public String row(int y) {
        return new String(rows[y], ISO_8859_1);
    }

    byte[] cells(int y) {
        return rows[y];
    }

    boolean has(char terrain) {
        return present[terrain];
    }

    /** Returns the error for the first cell of a character that the map has, and whose cost is not known. */
    InputException errorAt(char terrain, String advice) {
        int y = 0;
        while (row(y).indexOf(terrain) < 0) {
            y++;
        }
        String cause = "unknown terrain character '" + terrain + "' at x = " + row(y).indexOf(terrain);
        return file == null
                ? new InputException(cause + ", y = " + y + advice)
                : new InputException(file, lines[y], cause + advice);
    }

    @Override
    public String toString() {
        var text = new StringBuilder();
        for (int y = 0; y < height(); y++) {
            text.append(row(y)).append('\n');
        }
        return text.toString();
    }
}
