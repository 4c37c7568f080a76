package org.fringelab.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.io.InputException;
import org.fringelab.io.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file of runs or solutions: one of a results folder, or one to import.
 *
 * @param headerLine the header's line, counted from 1; titles and comments may stand above it
 * @param header the names of the columns. That of a {@link Column} is spelt as we do, and any other as in the file.
 */
public record RunsFile(Path path, char separator, long headerLine, List<String> header) {
    private static final int MOST_TITLE_LINES = 50;

    /** Reads the header. */
    public static RunsFile open(Path path) {
        return open(path, "algorithm", "alg");
    }

    /** Reads the header, which is the first line that has one of these columns. */
    public static RunsFile open(Path path, String... keys) {
        if (path.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
            throw new InputException(path, "this file is compressed; unpack it first");
        }
        try (var text = new TextFile(path)) {
            for (String line = text.nextRaw(); line != null && text.line() <= MOST_TITLE_LINES; line = text.nextRaw()) {
                for (char separator : new char[] {',', ';', '\t', '|'}) {
                    var file = new RunsFile(path, separator, text.line(), names(line, separator));
                    if (file.header.size() > 2 && Stream.of(keys).anyMatch(file::has)) {
                        return file;
                    }
                }
            }
        }
        throw new InputException(
                path,
                1,
                "found no header with an '" + keys[0] + "' column; expected the columns of runs.csv or Warthog's");
    }

    private static List<String> names(String line, char separator) {
        try {
            return reader(separator).ofCsvRecord(line).stream()
                    .flatMap(record -> record.getFields().stream())
                    .map(typed -> Csv.unguard(typed.replace("\"", "").strip()))
                    .map(name -> Column.named(plain(name)) == null ? name : plain(name))
                    .toList();
        } catch (CsvParseException e) {
            return List.of();
        }
    }

    private static CsvReader.CsvReaderBuilder reader(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraCharsAfterClosingQuote(true)
                .allowExtraFields(true)
                .allowMissingFields(true);
    }

    /** Returns a heading without the differences that people type: {@code Path length} is {@code path_length}. */
    static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s-]+", "_");
    }

    /** Tells whether there is a column of this name, given in lower case. */
    public boolean has(String name) {
        return header.stream().map(RunsFile::plain).anyMatch(name::equals);
    }

    /** Refuses a file that lacks a column. */
    public void require(String name) {
        if (!has(name)) {
            throw new InputException(path, headerLine, "the column '" + name + "' is missing");
        }
    }

    /** Passes on the rows that Fringelab wrote, as it wrote them. A last row that a crash has torn is skipped. */
    public void forEach(Consumer<Row> action) {
        forEach(action, torn -> {});
    }

    /** Passes on the text of a torn last row as well. */
    public void forEach(Consumer<Row> action, Consumer<String> torn) {
        read(ownNames(), torn, action);
    }

    /** Names the columns that have no heading, but for the first, where pandas and R put the rows' numbers. */
    List<String> ownNames() {
        return IntStream.range(0, header.size())
                .mapToObj(at -> at > 0 && header.get(at).isEmpty() ? "column " + (at + 1) : header.get(at))
                .toList();
    }

    /** Passes on another program's rows as they stand, given our names for some of its columns, by theirs. */
    public void forEachForeign(Map<String, String> ourNames, Consumer<Row> action) {
        List<String> names = header.stream()
                .map(name -> ourNames.getOrDefault(plain(name), ourNames.containsValue(name) ? "" : name))
                .toList();
        read(names, null, action);
    }

    private void read(List<String> names, @Nullable Consumer<String> torn, Consumer<Row> action) {
        boolean own = torn != null;
        @Nullable Column[] columns = names.stream().map(Column::named).toArray(Column[]::new);
        int width = 0;
        for (int at = 0; at < names.size(); at++) {
            if (!names.get(at).isEmpty() && names.indexOf(names.get(at)) < at && (own || columns[at] != null)) {
                throw new InputException(path, headerLine, "there are two columns named '" + names.get(at) + "'");
            }
            width = header.get(at).isEmpty() ? width : at + 1;
        }
        var builder = reader(separator).trimWhitespacesAroundQuotes(!own).allowExtraCharsAfterClosingQuote(own);
        try (var reader = builder.ofCsvRecord(new InputStreamReader(Files.newInputStream(path), UTF_8))) {
            reader.skipLines((int) headerLine);
            for (Iterator<CsvRecord> records = reader.iterator(); records.hasNext(); ) {
                CsvRecord record = records.next();
                int count = record.getFieldCount();
                if (blankFrom(record, 0) || repeatsHeader(record)) {
                    continue;
                }
                boolean cut = count < width
                        || (columns[width - 1] == Column.FINGERPRINT
                                && record.getField(width - 1).length() < Row.FINGERPRINT_LENGTH);
                if (torn != null && cut && !records.hasNext()) {
                    torn.accept(String.join(",", record.getFields()));
                } else if (count < width || !blankFrom(record, names.size())) {
                    throw new InputException(
                            path,
                            record.getStartingLineNumber(),
                            "the row has " + count + " cells, but the header has " + width);
                } else {
                    action.accept(row(record, names, columns, own));
                }
            }
        } catch (CsvParseException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw cause instanceof InputException ours
                    ? ours
                    : new InputException(path, "bad CSV: " + cause.getMessage());
        } catch (IOException e) {
            throw TextFile.unreadable(path, e);
        }
    }

    private Row row(CsvRecord record, List<String> names, @Nullable Column[] columns, boolean own) {
        var row = new Row(path, record.getStartingLineNumber());
        for (int at = 0; at < Math.min(names.size(), record.getFieldCount()); at++) {
            String cell = record.getField(at);
            Column column = columns[at];
            if (cell.isEmpty() || names.get(at).isEmpty()) {
                continue;
            }
            if (cell.indexOf('\uFFFD') >= 0 && column != Column.MESSAGE && (own || column != null)) {
                throw row.error("this is not UTF-8 text; save it as UTF-8");
            }
            cell = Csv.unguard(own ? asWritten(cell, column) : cell);
            if (column == null) {
                row.setOther(names.get(at), cell);
            } else {
                row.set(column, cell);
            }
        }
        return row;
    }

    /** Undoes what spreadsheets, pandas and R do to the cells that they take for numbers, truths or missing. */
    private String asWritten(String cell, @Nullable Column column) {
        if (column != null && column.isName()) {
            return cell;
        }
        if (cell.equals("NA")) {
            return "";
        }
        if (cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false")) {
            return cell.toLowerCase(Locale.ROOT);
        }
        // Spreadsheets use semicolons exactly where the comma is the decimal mark.
        String text = separator == ';' && cell.matches("-?\\d+,\\d+(E[-+]\\d+)?") ? cell.replace(',', '.') : cell;
        return text.endsWith(".0") && text.matches("-?\\d+\\.0") ? text.substring(0, text.length() - 2) : text;
    }

    /** The outputs of several runs are often joined into one file. */
    private boolean repeatsHeader(CsvRecord record) {
        return record.getFieldCount() > 1
                && record.getField(0).strip().equalsIgnoreCase(header.get(0))
                && record.getField(1).strip().equalsIgnoreCase(header.get(1));
    }

    private static boolean blankFrom(CsvRecord record, int first) {
        for (int at = first; at < record.getFieldCount(); at++) {
            if (!record.getField(at).isBlank()) {
                return false;
            }
        }
        return true;
    }
}
