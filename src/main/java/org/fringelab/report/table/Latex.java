package org.fringelab.report.table;

import static org.fringelab.report.table.LatexText.escape;
import static org.fringelab.report.table.LatexText.width;
import static org.fringelab.report.table.LatexText.wrappable;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fringelab.report.figure.Figure;

/**
 * Writes tables for a two-column paper, with no package but booktabs and no scaling, which publishers forbid. Widths are
 * estimated from the text: a table takes one column if it fits, and otherwise the page.
 */
public final class Latex {
    /** In points: the narrowest usual layout, that of the article class. AAAI's is wider. */
    private static final double COLUMN = 229;

    private static final double PAGE = 468;
    private static final double GAP = 5;

    /** Names wrap rather than take less room than this. */
    private static final double LEAST_NAME = 55;

    /** A float cannot break across pages, so a longer table is continued in another. */
    private static final int MOST_LINES = 40;

    private Latex() {}

    private static String paragraph(String text) {
        return wrappable(text, COLUMN / 2);
    }

    /** Returns a paragraph. Names of processors and settings hyphenate badly, so its spaces may stretch. */
    public static String prose(String text) {
        return "{\\emergencystretch=3em\n" + paragraph(text) + "\\par}\n";
    }

    /** Returns a float for each figure, at its own width unless the column is narrower. */
    public static String figures(List<Figure> figures, String folder) {
        String needs = "% Needs \\usepackage{graphicx}, and \\graphicspath{{DIR/}} where DIR holds " + folder + "/.\n";
        return figures.stream()
                .map(figure -> String.format(
                        Locale.ROOT,
                        "\\begin{%1$s}[tp]%n\\centering%n"
                                + "\\includegraphics[width=\\ifdim\\linewidth<%5$.2fbp\\linewidth\\else%5$.2fbp\\fi]{%2$s/%3$s.pdf}%n"
                                + "\\caption{%4$s}%n\\label{fig:%3$s}%n\\end{%1$s}%n",
                        figure.wide() ? "figure*" : "figure",
                        folder,
                        figure.name(),
                        paragraph(figure.caption()),
                        figure.drawing().width()))
                .collect(Collectors.joining("\n", needs, ""));
    }

    /**
     * How a table is set.
     *
     * @param wide whether it spans both columns
     * @param size the command for its size of type
     * @param nameWidth the width at which names wrap, or 0 if they fit
     */
    private record Layout(boolean wide, String size, double nameWidth) {
        static Layout of(TextTable table) {
            double numbers = IntStream.range(1, table.header().size())
                    .mapToDouble(at -> columnWidth(table, at) + GAP)
                    .sum();
            double names = columnWidth(table, 0);
            boolean wide = numbers + Math.min(names, 1.5 * LEAST_NAME) > COLUMN;
            double room = (wide ? PAGE : COLUMN) - numbers;
            return new Layout(
                    wide,
                    room < Math.min(names, LEAST_NAME) ? "\\scriptsize" : "\\small",
                    names > room ? Math.max(room, LEAST_NAME) : 0);
        }

        double lineWidth() {
            return wide ? PAGE : COLUMN;
        }

        int linesOf(TextTable.Line row) {
            return nameWidth == 0
                    ? 1
                    : (int) Math.ceil(1.2 * width(row.cells().get(0).text()) / nameWidth);
        }
    }

    public static String table(TextTable table) {
        Layout layout = Layout.of(table);
        List<List<String>> parts = parts(table, layout);
        return IntStream.range(0, parts.size())
                .mapToObj(part -> floating(table, parts.get(part), part, layout))
                .collect(Collectors.joining("\n", "% Needs \\usepackage{booktabs}.\n", ""));
    }

    /** Returns the lines of each float. A block that does not fit starts a new one, and repeats its heading if split. */
    private static List<List<String>> parts(TextTable table, Layout layout) {
        var parts = new ArrayList<List<String>>();
        int used = MOST_LINES;
        for (TextTable.Block block : table.blocks()) {
            int headingLines = 1 + (int) (width(block.heading()) / layout.lineWidth());
            if (used + headingLines + block.rows().size() > MOST_LINES) {
                used = MOST_LINES;
            }
            for (int at = 0; at < block.rows().size(); at++) {
                boolean fresh = used >= MOST_LINES;
                if (fresh) {
                    parts.add(new ArrayList<>());
                    used = 0;
                }
                List<String> lines = parts.get(parts.size() - 1);
                if (fresh || at == 0) {
                    lines.addAll(List.of("\\midrule", heading(block)));
                    used += headingLines;
                }
                lines.add(row(block.rows().get(at).cells(), layout));
                used += layout.linesOf(block.rows().get(at));
            }
        }
        return parts;
    }

    /** A heading with a width of its own would push all the spare room into the last column. */
    private static String heading(TextTable.Block block) {
        return "\\makebox[0pt][l]{" + box("\\linewidth", "\\itshape " + paragraph(block.heading())) + "} \\\\";
    }

    private static String floating(TextTable table, List<String> lines, int part, Layout layout) {
        String environment = layout.wide ? "table*" : "table";
        return String.join(
                "\n",
                "\\begin{" + environment + "}[tp]",
                "\\centering" + layout.size + "\\setlength{\\tabcolsep}{2pt}",
                "\\begin{tabular*}{\\linewidth}{@{\\extracolsep{\\fill}}l"
                        + "r".repeat(table.header().size() - 1) + "@{}}",
                "\\toprule",
                table.header().stream().map(Latex::header).collect(Collectors.joining(" & ", "", " \\\\")),
                String.join("\n", lines),
                "\\bottomrule",
                "\\end{tabular*}",
                "\\caption{" + (part == 0 ? paragraph(table.legend()) : table.title() + ", continued.") + "}",
                "\\label{tab:" + table.id() + (part == 0 ? "" : "-" + (part + 1)) + "}",
                "\\end{" + environment + "}\n");
    }

    private static String header(String text) {
        List<String> lines = headerLines(text);
        return lines.size() == 1
                ? escape(text).replaceFirst("^[np]$", "\\$$0\\$")
                : lines.stream().map(LatexText::escape).collect(Collectors.joining("\\\\{}", "\\shortstack[r]{", "}"));
    }

    private static List<String> headerLines(String text) {
        return List.of(text.split(" ", 2));
    }

    private static String row(List<TextTable.Cell> cells, Layout layout) {
        double nameWidth = layout.nameWidth;
        // In a wider layout, wrapped names get half of the extra room.
        String width = "\\dimexpr(\\linewidth-" + (int) layout.lineWidth() + "pt)/2+" + (int) nameWidth + "pt";
        // The braces keep a leading [ or * from being read as an option of the line break before it.
        String name = nameWidth == 0
                ? "{" + escape(cells.get(0).text()) + "}"
                : box(width, wrappable(cells.get(0).text(), nameWidth - 1));
        return cells.stream()
                .skip(1)
                .map(cell -> " & " + (cell.bold() ? "\\textbf{" + escape(cell.text()) + "}" : escape(cell.text())))
                .collect(Collectors.joining("", name, " \\\\"));
    }

    private static String box(String width, String content) {
        return "\\parbox[t]{" + width + "}{\\raggedright " + content + "\\strut}";
    }

    private static double columnWidth(TextTable table, int column) {
        double header = headerLines(table.header().get(column)).stream()
                .mapToDouble(LatexText::width)
                .max()
                .orElse(0);
        return table.column(column)
                .mapToDouble(cell -> width(cell.text()) * (cell.bold() ? 1.15 : 1))
                .reduce(header, Math::max);
    }
}
