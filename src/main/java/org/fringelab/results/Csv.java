package org.fringelab.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.fringelab.io.Fields;

/** Writes every CSV file. A cell that a spreadsheet would run as a formula gets an apostrophe in front. */
public final class Csv {
    private Csv() {}

    /** Writes a file, whole or not at all. */
    public static void write(Path file, Iterable<? extends List<String>> rows) throws IOException {
        ResultFiles.replace(file, bytes(rows));
    }

    static byte[] bytes(Iterable<? extends List<String>> rows) throws IOException {
        var text = new StringWriter();
        try (var csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            for (List<String> row : rows) {
                var record = csv.writeRecord();
                row.forEach(cell -> record.writeField(needsGuard(cell) ? "'" + cell : cell));
                record.endRecord();
            }
        }
        return text.toString().getBytes(UTF_8);
    }

    /** Returns a cell as it was given to the writer. */
    static String unguard(String cell) {
        return cell.startsWith("'") && needsGuard(cell) ? cell.substring(1) : cell;
    }

    /** Text that looks guarded already is guarded again, so that it too reads back as given. */
    private static boolean needsGuard(String cell) {
        int first = 0;
        while (first < cell.length() && cell.charAt(first) == '\'') {
            first++;
        }
        return first < cell.length()
                && "=+@-\t\r".indexOf(cell.charAt(first)) >= 0
                && Fields.decimalOrNull(cell) == null;
    }
}
