package org.fringelab.report;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.fringelab.analysis.Link;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Summary;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.report.figure.Figure;
import org.fringelab.report.figure.Figures;
import org.fringelab.report.prose.Notes;
import org.fringelab.report.prose.Words;
import org.fringelab.report.table.Latex;
import org.fringelab.report.table.Tables;
import org.fringelab.report.table.TextTable;
import org.fringelab.results.Csv;
import org.fringelab.results.ResultFiles;
import org.jspecify.annotations.Nullable;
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
        Csv.write(folder.resolve("summary.csv"), cells(summary.table()));
        ResultFiles.replace(folder.resolve("summary.md"), Markdown.report(content));
        Path tables = Files.createDirectories(folder.resolve("tables"));
        for (String id : Tables.IDS) {
            if (content.tables().stream().anyMatch(table -> table.id().equals(id))) {
                continue;
            }
            Files.deleteIfExists(tables.resolve(id + ".tex"));
            Files.deleteIfExists(tables.resolve(id + ".md"));
        }
        for (TextTable table : content.tables()) {
            ResultFiles.replace(tables.resolve(table.id() + ".tex"), Latex.table(table));
            ResultFiles.replace(tables.resolve(table.id() + ".md"), Markdown.table(table));
        }
        ResultFiles.replace(tables.resolve("method.tex"), Latex.prose(content.method()));
    }

    private static List<List<String>> cells(Table table) {
        var rows = new ArrayList<>(List.of(table.columnNames()));
        for (int at = 0; at < table.rowCount(); at++) {
            int row = at;
            rows.add(table.columns().stream()
                    .map(column -> column.getUnformattedString(row))
                    .toList());
        }
        return rows;
    }

    /** A fault in the figures section leaves the page without figures, and never with the numbers of an older report. */
    private static void writePage(Results results, Content content, Path folder, Supplier<List<Figure>> draw)
            throws IOException {
        List<Figure> figures = List.of();
        try {
            figures = draw.get();
            ResultFiles.replace(folder.resolve(FIGURES).resolve("figures.tex"), Latex.figures(figures, FIGURES));
        } finally {
            List<Html.Picture> pictures = figures.stream()
                    .map(figure -> new Html.Picture(
                            figure.name(),
                            figure.caption(),
                            folder.resolve(FIGURES).resolve(figure.name() + ".png")))
                    .toList();
            ResultFiles.replace(folder.resolve("report.html"), Html.page(content, results, pictures));
        }
    }
}
