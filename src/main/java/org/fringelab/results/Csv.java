package org.fringelab.results;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.io.Fields;

/** Writes every CSV file. A cell that a spreadsheet would run as a formula gets an apostrophe in front. */
public final class Csv {
    private Csv() {}

    /** Writes a file, whole or not at all. */
    public static void write(Path file, Iterable<? extends List<String>> rows) throws IOException {
        ResultFiles.replace(file, bytes(rows));
    }

    static byte[] bytes(Iterable<? extends List<String>> rows) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var csv = writer(bytes)) {
            rows.forEach(row -> write(csv, row));
        }
        return bytes.toByteArray();
    }

    static CsvWriter writer(OutputStream out) {
        return CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    }

    static void write(CsvWriter csv, List<String> row) {
        csv.writeRecord(
                row.stream().map(cell -> needsGuard(cell) ? "'" + cell : cell).toList());
    }

    /** Returns a cell as it was given to the writer. */
    static String unguard(String cell) {
        return cell.startsWith("'") && needsGuard(cell) ? cell.substring(1) : cell;
    }

    /** Text that looks guarded already is guarded again, so that it too reads back as given. */
    private static boolean needsGuard(String cell) {
        String text = StringUtils.stripStart(cell, "'");
        return !text.isEmpty() && "=+@-\t\r".indexOf(text.charAt(0)) >= 0 && Fields.decimalOrNull(cell) == null;
    }
}
