package org.fringelab.report;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.fringelab.analysis.Link;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Summary;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.report.figure.Figure;
import org.fringelab.report.figure.Figures;
import org.fringelab.report.prose.Notes;
import org.fringelab.report.prose.Words;
import org.fringelab.report.table.Latex;
import org.fringelab.report.table.Tables;
import org.fringelab.report.table.TextTable;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * Prints the summary of some results, and writes {@code summary.csv}, {@code summary.md}, {@code tables/},
 * {@code figures/} and {@code report.html}. It reads nothing but the results, and changes no measurement.
 */
public final class Report {
    private static final String FIGURES = "figures";

    private Report() {}

    /** Reports on a results folder, into that folder. */
    public static void write(Path folder, PrintWriter out) {
        write(Results.open(folder).comparing(null, null), folder, null, out);
    }

    /**
     * Reports on results that may be merged.
     *
     * @param target the folder to write into; null for the results folder, if there is just one
     * @param config a file whose {@code figures:} section replaces the one that the results were run with, or null
     */
    public static void write(Results results, @Nullable Path target, @Nullable Path config, PrintWriter out) {
        if (target == null && results.folders().size() != 1) {
            throw new InputException("name a folder for this report with --out");
        }
        Path folder = target == null ? results.folders().get(0).path() : target;
        Path pictures = folder.resolve(FIGURES);
        Optional<YamlNode> section = config == null ? Optional.empty() : Figures.section(config);
        Summary summary = Summary.of(results);
        refuseMixedHardware(summary);
        Content content = Content.of(summary);
        try {
            writeTables(summary, content, Files.createDirectories(folder));
            Terminal.print(content, out);
            out.flush();
            writePage(
                    results,
                    content,
                    folder,
                    () -> config == null ? Figures.draw(results, pictures) : Figures.draw(results, section, pictures));
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(folder, "the report cannot be written here: " + e);
        }
        out.println();
        out.println("Report: " + folder.resolve("report.html"));
        out.println("Beside it: summary.csv, summary.md, tables/ and " + FIGURES + "/");
        out.flush();
    }

    /** One folder is always reported, without the ratios that it cannot support. A merge is the user's to put right. */
    private static void refuseMixedHardware(Summary summary) {
        Results results = summary.results();
        List<String> names = Notes.linked(summary, Link.OTHER_HARDWARE);
        if (!names.isEmpty()
                && !results.mixesTimings()
                && results.folders().size() + results.imports().size() > 1) {
            throw new InputException(Words.list(names) + " and the baseline " + results.name(results.baseline())
                    + " were timed on different hardware, so their times cannot be paired; run them on one machine,"
                    + " or give --mix-timings to pair them anyway");
        }
    }

    private static void writeTables(Summary summary, Content content, Path folder) throws IOException {
        Files.writeString(folder.resolve("summary.csv"), csv(summary.table()));
        Files.writeString(folder.resolve("summary.md"), Markdown.report(content));
        Path tables = Files.createDirectories(folder.resolve("tables"));
        for (String id : Tables.IDS) {
            Files.deleteIfExists(tables.resolve(id + ".tex"));
            Files.deleteIfExists(tables.resolve(id + ".md"));
        }
        for (TextTable table : content.tables()) {
            Files.writeString(tables.resolve(table.id() + ".tex"), Latex.table(table));
            Files.writeString(tables.resolve(table.id() + ".md"), Markdown.table(table));
        }
        Files.writeString(tables.resolve("method.tex"), Latex.prose(content.method()));
    }

    private static String csv(Table table) {
        for (StringColumn column : table.stringColumns()) {
            table.replaceColumn(column.map(Fields::inert));
        }
        var text = new StringWriter();
        table.write().csv(text);
        return text.toString();
    }

    /** A fault in the figures section leaves the page without figures, and never with the numbers of an older report. */
    private static void writePage(Results results, Content content, Path folder, Supplier<List<Figure>> draw)
            throws IOException {
        List<Figure> figures = List.of();
        try {
            figures = draw.get();
            Files.writeString(folder.resolve(FIGURES).resolve("figures.tex"), Latex.figures(figures, FIGURES));
        } finally {
            List<Html.Picture> pictures = figures.stream()
                    .map(figure -> new Html.Picture(
                            figure.name(),
                            figure.caption(),
                            folder.resolve(FIGURES).resolve(figure.name() + ".png")))
                    .toList();
            Files.writeString(folder.resolve("report.html"), Html.page(content, results, pictures));
        }
    }
}
