package org.fringelab.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fringelab.report.prose.Failure;
import org.fringelab.report.prose.Findings;
import org.fringelab.report.table.TextTable;

/** Writes tables, and the whole report but its pictures, as GitHub's Markdown. */
final class Markdown {
    private Markdown() {}

    private static String escape(String text) {
        return text.replaceAll("[\\\\`*_\\[\\]<>&|~$#]", "\\\\$0");
    }

    static String table(TextTable table) {
        int width = table.header().size();
        var text = new StringBuilder(row(table.header().stream().map(heading -> escape(heading.whole()))));
        text.append("|:--|").append("--:|".repeat(width - 1)).append('\n');
        for (TextTable.Block block : table.blocks()) {
            if (!block.heading().isBlank()) {
                text.append("| *" + escape(block.heading().strip()) + "* |" + " |".repeat(width - 1) + "\n");
            }
            for (List<TextTable.TableCell> row : block.rows()) {
                text.append(row(row.stream()
                        .map(cell -> cell.bold() ? "**" + escape(cell.text()) + "**" : escape(cell.text()))));
            }
        }
        return text + "\n" + escape(table.legend()) + "\n";
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    static String report(Content content) {
        var text = new StringBuilder("# " + escape(content.title()) + "\n\n");
        if (!content.unfinished().isEmpty()) {
            text.append("**" + content.unfinished() + "**\n\n");
        }
        text.append("## Findings\n");
        for (Findings findings : content.findings()) {
            text.append("\n### " + escape(findings.heading()) + "\n\n" + escape(findings.headline()) + "\n");
            text.append(bullets("", findings.details()));
        }
        content.tables().forEach(table -> text.append("\n## " + escape(table.title()) + "\n\n" + table(table)));
        text.append(bullets(
                "\n## Failures\n",
                content.failures().stream().map(Failure::sentence).toList()));
        text.append(bullets("\n## Notes\n", content.notes()));
        return text + "\n## Method\n\n" + escape(content.method()) + "\n";
    }

    private static String bullets(String heading, List<String> items) {
        return items.isEmpty()
                ? ""
                : items.stream()
                        .map(item -> "- " + escape(item) + "\n")
                        .collect(Collectors.joining("", heading + "\n", ""));
    }
}
