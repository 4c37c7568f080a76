package org.fringelab.report.table;

import static org.fringelab.report.table.LatexText.escape;
import static org.fringelab.report.table.LatexText.width;
import static org.fringelab.report.table.LatexText.wrappable;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fringelab.report.figure.Figure;
import org.fringelab.report.table.TextTable.Block;
import org.fringelab.report.table.TextTable.Heading;
import org.fringelab.report.table.TextTable.Span;
import org.fringelab.report.table.TextTable.TableCell;

/**
 * Writes floats for a two-column paper, with no package but booktabs, and with no scaling or type below 9 points, which
 * publishers forbid. Widths are estimated from the text: a table takes one column if it fits, or else the page, and is
 * split if that is not enough.
 *
 * @param experiment stands in each label, so that two experiments can share a paper
 */
public record Latex(String experiment) {
    /** In points: the narrowest usual layout, that of the article class. AAAI's is wider. */
    private static final double COLUMN = 229;

    private static final double PAGE = 468;
    private static final double GAP = 5;

    /** Names wrap rather than take less room than this. */
    private static final double LEAST_NAME = 55;

    /** A heading wraps rather than make its column wider than this. */
    private static final double WIDEST_HEADING = 70;

    /** A float cannot break across pages, so a longer table is continued in another. */
    private static final int MOST_LINES = 40;

    private static String paragraph(String text) {
        return wrappable(text, COLUMN / 2);
    }

    /** Returns a paragraph. Names of processors and settings hyphenate badly, so its spaces may stretch. */
    public static String prose(String text) {
        return "{\\emergencystretch=3em\n" + paragraph(text) + "\\par}\n";
    }

    private String label(String kind, String name) {
        String plain = Pattern.compile("[^\\w.-]")
                .matcher(experiment.replace(' ', '-'))
                .replaceAll(other -> Integer.toHexString(other.group().codePointAt(0)));
        return kind + ":" + plain + "-" + name;
    }

    /** Returns a figure's float, at its own width unless the column is narrower. */
    public String figure(Figure figure, String folder) {
        return String.format(
                Locale.ROOT,
                """
                \\begin{%1$s}[tp]
                \\centering
                \\includegraphics[width=\\ifdim\\linewidth<%5$.2fbp\\linewidth\\else%5$.2fbp\\fi]{%2$s/%3$s.pdf}
                \\caption{%4$s}
                \\label{%6$s}
                \\end{%1$s}
                """,
                figure.wide() ? "figure*" : "figure",
                folder,
                figure.name(),
                paragraph(figure.caption()),
                figure.drawing().width(),
                label("fig", figure.name()));
    }

    /**
     * How a table is set.
     *
     * @param wide whether it spans both columns
     * @param spare the room that is left on its line
     * @param nameWidth the width at which names wrap, or 0 if they fit
     */
    private record Fit(TextTable table, boolean wide, double spare, double nameWidth) {
        static Fit of(TextTable table) {
            double numbers = IntStream.range(1, table.header().size())
                    .mapToDouble(at -> columnWidth(table, at) + GAP)
                    .sum();
            double names = columnWidth(table, 0);
            boolean wide = numbers + Math.min(names, leastName(table)) > COLUMN;
            double room = (wide ? PAGE : COLUMN) - numbers;
            return new Fit(table, wide, Math.max(0, room - names), names > room ? room : 0);
        }

        double lineWidth() {
            return wide ? PAGE : COLUMN;
        }

        int linesOf(List<TableCell> row) {
            return nameWidth == 0 ? 1 : (int) Math.ceil(1.2 * width(row.get(0).text()) / nameWidth);
        }
    }

    /** A short table stays in one column if it fits there with each interval below its estimate. */
    private static Fit narrowest(TextTable table) {
        Fit plain = Fit.of(table);
        if (!plain.wide || table.column(0).count() > MOST_LINES / 4) {
            return plain;
        }
        Fit stacked = Fit.of(table.withNumbers(text -> text.replaceFirst(" (?=[(\\[])", "\n")));
        return stacked.wide ? plain : stacked;
    }

    /** A long name may take two lines to keep its table in one column. */
    private static double leastName(TextTable table) {
        double names = columnWidth(table, 0);
        return Math.min(
                names,
                Math.max(
                        Math.max(LEAST_NAME, headingWidth(table.header().get(0).name())),
                        Math.min(0.6 * names, COLUMN / 2)));
    }

    /** Returns a table's floats. */
    public String table(TextTable table) {
        String label = table.label().isEmpty() ? label("tab", table.id()) : table.label();
        var floats = new ArrayList<String>();
        for (TextTable panel : table.panels(
                at -> at == 0 ? leastName(table) : columnWidth(table, at) + GAP,
                PAGE - (table.spans().isEmpty() ? 0 : WIDEST_HEADING / 2))) {
            Fit layout = narrowest(panel);
            for (List<String> lines : parts(layout)) {
                floats.add(
                        floats.isEmpty()
                                ? floating(layout, lines, table.legend(), label)
                                : floating(
                                        layout,
                                        lines,
                                        table.title() + ", continued.",
                                        label + "-" + (floats.size() + 1)));
            }
        }
        return "% Needs \\usepackage{booktabs}.\n" + String.join("\n", floats);
    }

    /** Returns the lines of each float. A block that does not fit starts a new one, and repeats its heading if split. */
    private static List<List<String>> parts(Fit layout) {
        var parts = new ArrayList<List<String>>();
        int used = MOST_LINES;
        for (Block block : layout.table.blocks()) {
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
                    lines.add("\\midrule" + heading(block));
                    used += headingLines;
                }
                lines.add(row(block.rows().get(at), layout));
                used += layout.linesOf(block.rows().get(at));
            }
        }
        return parts;
    }

    /** A heading with a width of its own would push all the spare room into the last column. */
    private static String heading(Block block) {
        return block.heading().isEmpty()
                ? ""
                : "\n\\makebox[0pt][l]{" + box("\\linewidth", "\\itshape " + paragraph(block.heading())) + "} \\\\";
    }

    /** A table fills the line if headings in it may, or if its columns need all the room that the font leaves. */
    private static String floating(Fit layout, List<String> lines, String caption, String label) {
        TextTable table = layout.table;
        String environment = layout.wide ? "table*" : "table";
        int numbers = table.header().size() - 1;
        int padding = (int) Math.min(6, 2 + layout.spare / (2 * numbers));
        boolean fills = padding < 4
                || table.blocks().stream().anyMatch(block -> !block.heading().isEmpty());
        return String.join(
                "\n",
                "\\begin{" + environment + "}[tp]",
                "\\centering\\small\\setlength{\\tabcolsep}{" + (fills ? 2 : padding) + "pt}",
                (fills ? "\\begin{tabular*}{\\linewidth}{@{\\extracolsep{\\fill}}l" : "\\begin{tabular}{@{}l")
                        + "r".repeat(numbers) + "@{}}",
                "\\toprule" + spans(table),
                IntStream.rangeClosed(0, numbers)
                        .mapToObj(at -> header(table.header().get(at).name(), at == 0))
                        .collect(Collectors.joining(" & ", "", " \\\\")),
                String.join("\n", lines),
                "\\bottomrule",
                fills ? "\\end{tabular*}" : "\\end{tabular}",
                "\\caption{" + paragraph(caption) + "}",
                "\\label{" + label + "}",
                "\\end{" + environment + "}\n");
    }

    private static String spans(TextTable table) {
        var names = new StringJoiner(" & ", "\n", " \\\\\n").setEmptyValue("");
        var rules = new StringBuilder();
        int first = 0;
        for (Span span : table.spans()) {
            double room = IntStream.range(first, first + span.columns())
                            .mapToDouble(at -> columnWidth(table, at) + GAP)
                            .sum()
                    - GAP;
            String name = width(span.name()) > room ? wrapped("\\centering", span.name(), room) : escape(span.name());
            names.add("\\multicolumn{" + span.columns() + "}{"
                    + (first == 0
                            ? "@{}c"
                            : first + span.columns() == table.header().size() ? "c@{}" : "c") + "}{" + name + "}");
            if (!span.name().isEmpty()) {
                rules.append("\\cmidrule(l){" + (first + 1) + "-" + (first + span.columns()) + "}");
            }
            first += span.columns();
        }
        return names + rules.toString();
    }

    private static String header(String text, boolean left) {
        if (headingWidth(text) >= WIDEST_HEADING) {
            return wrapped(left ? "\\raggedright" : "\\raggedleft", text, WIDEST_HEADING);
        }
        List<String> lines = headerLines(text);
        return lines.size() == 1
                ? "{" + escape(text).replaceFirst("^[np]$", "\\$$0\\$") + "}"
                : lines.stream()
                        .map(LatexText::escape)
                        .collect(Collectors.joining("\\\\{}", left ? "\\shortstack[l]{" : "\\shortstack[r]{", "}"));
    }

    private static String wrapped(String alignment, String text, double room) {
        return "\\parbox[b]{" + (int) room + "pt}{" + alignment + " " + wrappable(text, (int) room - 1) + "}";
    }

    /** Breaks a heading at the space that makes it narrowest. */
    private static List<String> headerLines(String text) {
        return IntStream.range(0, text.length())
                .filter(at -> text.charAt(at) == ' ' && text.lastIndexOf('[', at) < 0)
                .mapToObj(at -> List.of(text.substring(0, at), text.substring(at + 1)))
                .min(Comparator.comparingDouble(lines -> Math.max(width(lines.get(0)), width(lines.get(1)))))
                .orElse(List.of(text));
    }

    private static double headingWidth(String text) {
        return Math.min(
                WIDEST_HEADING,
                headerLines(text).stream().mapToDouble(LatexText::width).max().orElse(0));
    }

    private static String row(List<TableCell> cells, Fit layout) {
        double nameWidth = layout.nameWidth;
        // In a wider layout, wrapped names get half of the extra room.
        String width = "\\dimexpr(\\linewidth-" + (int) layout.lineWidth() + "pt)/2+" + (int) nameWidth + "pt";
        // The braces keep a leading [ or * from being read as an option of the line break before it.
        String name = nameWidth == 0
                ? "{" + escape(cells.get(0).text()) + "}"
                : box(width, wrappable(cells.get(0).text(), nameWidth - 1));
        return cells.stream().skip(1).map(cell -> " & " + number(cell)).collect(Collectors.joining("", name, " \\\\"));
    }

    private static String number(TableCell cell) {
        List<String> lines = cell.text()
                .lines()
                .map(line -> cell.bold() ? "\\textbf{" + escape(line) + "}" : escape(line))
                .toList();
        return lines.size() < 2
                ? String.join("", lines)
                : "\\begin{tabular}[t]{@{}r@{}}" + String.join("\\\\{}", lines) + "\\end{tabular}";
    }

    private static String box(String width, String content) {
        return "\\parbox[t]{" + width + "}{\\raggedright " + content + "\\strut}";
    }

    /** A name that spans few columns widens them, so that its words need not break. */
    private static double columnWidth(TextTable table, int column) {
        Heading heading = table.header().get(column);
        long sharing = table.header().stream()
                .filter(other -> other.group().equals(heading.group()))
                .count();
        return table.column(column)
                .mapToDouble(cell ->
                        cell.text().lines().mapToDouble(LatexText::width).max().orElse(0) * (cell.bold() ? 1.15 : 1))
                .reduce(Math.max(headingWidth(heading.name()), headingWidth(heading.group()) / sharing), Math::max);
    }
}
