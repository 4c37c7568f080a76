package org.fringelab.report;

import com.google.common.collect.Lists;
import java.io.PrintWriter;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import org.fringelab.report.prose.Failure;
import org.fringelab.report.table.TextTable;

/** Prints the summary table with each setting's headline, then the failures and notes. */
final class Terminal {
    private static final int WIDTH = 100;

    private Terminal() {}

    static void print(Content content, PrintWriter out) {
        TextTable table = content.summary();
        List<TextTable> panels = table.panels(at -> table.characters(at) + 2, WIDTH);
        out.println(content.title());
        if (!content.unfinished().isEmpty()) {
            out.println(content.unfinished());
        }
        for (int block = 0; block < table.blocks().size(); block++) {
            out.println();
            wrap(out, "", table.blocks().get(block).heading());
            for (TextTable panel : panels) {
                out.println(line(panel, Lists.transform(panel.header(), TextTable.Heading::name)));
                panel.blocks()
                        .get(block)
                        .rows()
                        .forEach(row -> out.println(line(panel, Lists.transform(row, TextTable.TableCell::text))));
            }
            wrap(out, "  > ", content.findings().get(block).headline());
        }
        out.println();
        wrap(out, "", table.caption());
        if (!content.failures().isEmpty()) {
            out.printf("%nFailures%n");
        }
        for (Failure failure : content.failures()) {
            String first = failure.serious()
                    ? " First: "
                            + StringUtils.abbreviate(failure.examples().get(0).text(), 3 * WIDTH)
                    : "";
            wrap(out, "  - ", failure.sentence() + first);
        }
        if (!content.notes().isEmpty()) {
            out.printf("%nNotes%n");
        }
        content.notes().forEach(note -> wrap(out, "  - ", note));
        out.flush();
    }

    private static String line(TextTable table, List<String> cells) {
        var line = new StringBuilder("  " + StringUtils.rightPad(cells.get(0), table.characters(0)));
        for (int at = 1; at < cells.size(); at++) {
            line.append(StringUtils.leftPad(cells.get(at), table.characters(at) + 2));
        }
        return line.toString().stripTrailing();
    }

    private static void wrap(PrintWriter out, String bullet, String text) {
        String newLine = System.lineSeparator() + " ".repeat(bullet.length());
        out.println(bullet + WordUtils.wrap(text, WIDTH - bullet.length(), newLine, false));
    }
}
