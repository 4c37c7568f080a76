package org.fringelab.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.math.BigDecimal;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The lines of a UTF-8 file, gzipped if its name ends in {@code .gz}. Errors name the line last read. */
public final class TextFile implements AutoCloseable {
    /** The longest line that any format needs. */
    private static final int MAX_LINE = 1 << 20;

    private static final int HEAD_LINES = 100;
    private static final int BUFFER = 1 << 16;

    private final Path file;
    private final boolean strict;
    private final CRC32 sum = new CRC32();
    private final BufferedReader reader;
    /** The characters that have been fetched for the line at hand. */
    private int fetched;

    private long line;

    /** Opens the file, which may lie in a zip file system. Bytes that are not UTF-8, as in a comment, read as U+FFFD. */
    public TextFile(Path file) {
        this(file, false);
    }

    /** Opens a file of names, and refuses bytes that are not UTF-8: replacing them would make different names equal. */
    public static TextFile strict(Path file) {
        return new TextFile(file, true);
    }

    private TextFile(Path file, boolean strict) {
        this.file = file;
        this.strict = strict;
        try {
            InputStream bytes = new CheckedInputStream(Files.newInputStream(file), sum);
            boolean gzipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
            var decoder = new InputStreamReader(gzipped ? new GZIPInputStream(bytes, BUFFER) : bytes, UTF_8) {
                @Override
                public int read(char[] buffer, int from, int most) throws IOException {
                    // An endless line would fill the heap before readLine returned it.
                    refuseLonger(fetched - 1);
                    int count = super.read(buffer, from, most);
                    if (count < 0 && isDamagedZipEntry()) {
                        throw new InputException(
                                file, "is damaged: its CRC sum is not the one that the zip file gives");
                    }
                    fetched += count;
                    return count;
                }
            };
            reader = new BufferedReader(decoder, BUFFER);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Words a failure to read a file. */
    public static InputException unreadable(Path file, IOException e) {
        if (e instanceof NoSuchFileException) {
            return new InputException(file, "no such file");
        }
        return new InputException(
                file, "cannot be read: " + (e instanceof AccessDeniedException ? "permission denied" : e.getMessage()));
    }

    /** Returns the first lines that are not blank, from which to tell what a file holds. */
    public static List<String> head(Path file) {
        var lines = new ArrayList<String>();
        try (var text = new TextFile(file)) {
            for (String line = text.next(); line != null && lines.size() < HEAD_LINES; line = text.next()) {
                lines.add(line);
            }
        }
        return lines;
    }

    /** Returns the next line that is not blank, without the space around it, or null at the end. */
    public @Nullable String next() {
        for (String text = nextRaw(); text != null; text = nextRaw()) {
            if (!text.isBlank()) {
                return text.strip();
            }
        }
        return null;
    }

    /** Returns the next line as it is, or null at the end. */
    public @Nullable String nextRaw() {
        String text;
        try {
            fetched = 0;
            text = reader.readLine();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
        if (text == null) {
            return null;
        }
        refuseLonger(text.length());
        line++;
        // The decoder reads ahead, so it could not name the line itself.
        if (text.indexOf('\0') >= 0 || (strict && text.indexOf('\uFFFD') >= 0)) {
            throw error("this is not UTF-8 text; save it as UTF-8");
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private void refuseLonger(int length) {
        if (length > MAX_LINE) {
            throw new InputException(file, line + 1, "the line is longer than " + MAX_LINE + " characters");
        }
    }

    /** A zip file system checks no sums, and a changed cell would still make a valid map. */
    private boolean isDamagedZipEntry() throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("zip")
                && !Files.getAttribute(file, "zip:crc").equals(sum.getValue());
    }

    /** Returns the number of the line last read, counted from 1. */
    public long line() {
        return line;
    }

    /** Returns an error at the line last read. */
    public InputException error(String cause) {
        return new InputException(file, Math.max(1, line), cause);
    }

    /** Reads a field of the current line as a whole number within bounds. */
    public long integer(String field, String what, long least, long most) {
        long value;
        try {
            value = Long.parseLong(field);
        } catch (NumberFormatException e) {
            throw error(
                    what + " must be a whole number from " + least + " to " + most + ", not " + Fields.quote(field));
        }
        if (value < least || value > most) {
            throw error(what + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    /** Reads a field of the current line as an exact decimal. */
    public BigDecimal decimal(String field, String what) {
        BigDecimal value = Fields.decimalOrNull(field);
        if (value == null) {
            throw error(what + " must be a number such as 2.5, not " + Fields.quote(field));
        }
        return value;
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }
}
