package org.fringelab.report;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import org.fringelab.report.prose.Failure;
import org.fringelab.report.table.TextTable;

/** Prints the overview with each setting's headline, then the failures and notes. */
final class Terminal {
    private static final int WIDTH = 100;

    private Terminal() {}

    static void print(Content content, PrintWriter out) {
        TextTable table = content.tables().get(0);
        int[] widths = IntStream.range(0, table.header().size())
                .map(at -> table.column(at)
                        .mapToInt(cell -> cell.text().length())
                        .reduce(table.header().get(at).length(), Math::max))
                .toArray();
        out.println(content.title());
        for (int at = 0; at < table.blocks().size(); at++) {
            TextTable.Block block = table.blocks().get(at);
            out.println();
            wrap(out, "", block.heading());
            for (int[] columns : panels(table.header(), widths)) {
                out.println(line(table.header(), columns, widths));
                for (TextTable.Line row : block.rows()) {
                    out.println(
                            line(row.cells().stream().map(TextTable.Cell::text).toList(), columns, widths));
                }
            }
            wrap(out, "  > ", content.findings().get(at).headline());
        }
        out.println();
        wrap(out, "", table.caption());
        if (!content.failures().isEmpty()) {
            out.printf("%nFailures%n");
        }
        for (Failure failure : content.failures()) {
            String first = failure.serious()
                    ? " First: " + StringUtils.abbreviate(failure.examples().get(0), 3 * WIDTH)
                    : "";
            wrap(out, "  - ", failure.sentence() + first);
        }
        if (!content.notes().isEmpty()) {
            out.printf("%nNotes%n");
        }
        content.notes().forEach(note -> wrap(out, "  - ", note));
    }

    /** A table that is too wide continues below, from its times on. */
    private static List<int[]> panels(List<String> header, int[] widths) {
        int times = (int)
                header.stream().takeWhile(name -> !name.startsWith("Time")).count();
        boolean fits = IntStream.of(widths).map(width -> width + 2).sum() <= WIDTH;
        return fits || times == widths.length
                ? List.of(IntStream.range(1, widths.length).toArray())
                : List.of(
                        IntStream.range(1, times).toArray(),
                        IntStream.range(times, widths.length).toArray());
    }

    private static String line(List<String> cells, int[] columns, int[] widths) {
        var line = new StringBuilder("  " + StringUtils.rightPad(cells.get(0), widths[0]));
        for (int at : columns) {
            line.append(StringUtils.leftPad(cells.get(at), widths[at] + 2));
        }
        return line.toString().stripTrailing();
    }

    private static void wrap(PrintWriter out, String bullet, String text) {
        String newLine = System.lineSeparator() + " ".repeat(bullet.length());
        out.println(bullet + WordUtils.wrap(text, WIDTH - bullet.length(), newLine, false));
    }
}
