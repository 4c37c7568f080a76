package org.fringelab.report;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fringelab.analysis.Link;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Summary;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.report.figure.Figure;
import org.fringelab.report.figure.Figures;
import org.fringelab.report.prose.Notes;
import org.fringelab.report.prose.Words;
import org.fringelab.report.table.CsvLayout;
import org.fringelab.report.table.Latex;
import org.fringelab.report.table.Tables;
import org.fringelab.report.table.TextTable;
import org.fringelab.results.Csv;
import org.fringelab.results.ResultFiles;
import org.jspecify.annotations.Nullable;

/**
 * Prints the summary of some results, and writes {@code summary.csv}, {@code summary.md}, {@code tables/},
 * {@code figures/} and {@code report.html}. It reads nothing but the results, and changes no measurement.
 */
public final class Report {
    private static final String FIGURES = "figures";
    private static final String TABLES = "tables";

    /** Lists the tables in a folder, so that the next report can tell its own old files from the user's. */
    private static final String INDEX = ".written";

    private static final List<String> FORMATS = List.of(".tex", ".md", ".csv");

    private final Results results;
    private final Path folder;

    /** A fault in an entry costs only that table or figure, and is raised once the rest is written. */
    private final List<InputException> faults = new ArrayList<>();

    private Report(Results results, Path folder) {
        this.results = results;
        this.folder = folder;
    }

    /** Reports on a results folder, into that folder. */
    public static void write(Path folder, PrintWriter out) {
        write(Results.open(folder).comparing(null, null), folder, null, null, out);
    }

    /** Prints the summary of a results folder, and writes nothing. */
    public static void print(Path folder, PrintWriter out) {
        Terminal.print(Content.of(Summary.of(Results.open(folder).comparing(null, null)), new Tables.Requested()), out);
    }

    /**
     * Reports on results that may be merged.
     *
     * @param target the folder to write into; null for the results folder, if there is just one
     * @param figures a file whose {@code figures:} section replaces the one that the results were run with, or null
     * @param tables likewise for the {@code tables:} section; if null, the file of the figures may have one
     */
    public static void write(
            Results results, @Nullable Path target, @Nullable Path figures, @Nullable Path tables, PrintWriter out) {
        if (target == null && results.folders().size() != 1) {
            throw new InputException("name a folder for this report with --out");
        }
        Path folder = target == null ? results.folders().get(0).path() : target;
        Optional<Path> saved = results.folders().stream()
                .findFirst()
                .map(first -> first.path().resolve(ResultFiles.CONFIG))
                .filter(Files::exists);
        Optional<YamlNode> tablesSection = tables != null
                ? section(tables, TABLES)
                : Optional.ofNullable(figures)
                        .flatMap(file -> section(file, TABLES))
                        .or(() -> saved.flatMap(file -> section(file, TABLES)));
        Optional<YamlNode> figuresSection =
                Optional.ofNullable(figures).or(() -> saved).flatMap(file -> section(file, FIGURES));
        try {
            new Report(results, folder).write(tablesSection, figuresSection, out);
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(folder, "the report cannot be written here: " + e);
        }
    }

    private static Optional<YamlNode> section(Path config, String key) {
        return Optional.ofNullable(YamlNode.read(config).lowerCaseEntries().get(key));
    }

    private void write(Optional<YamlNode> tablesSection, Optional<YamlNode> figuresSection, PrintWriter out)
            throws IOException {
        Summary summary = Summary.of(results);
        refuseMixedHardware(summary);
        Tables.Requested requested =
                tablesSection.map(section -> Tables.requested(results, section)).orElseGet(Tables.Requested::new);
        faults.addAll(requested.faults());
        Content content = Content.of(summary, requested);
        Latex latex = new Latex(experiment());
        refuseToReplaceOthers(content);
        Files.createDirectories(folder);
        Csv.write(folder.resolve("summary.csv"), summary.cells());
        ResultFiles.replace(folder.resolve("summary.md"), Markdown.report(content));
        List<Html.TypesetTable> tables = writeTables(content, latex);
        Terminal.print(content, out);
        Path pictures = folder.resolve(FIGURES);
        var figures = new ArrayList<Html.Image>();
        for (Figure figure : draw(figuresSection, out)) {
            Path png = pictures.resolve(figure.name() + ".png");
            figures.add(new Html.Image(figure.name(), figure.caption(), png, latex.figure(figure, FIGURES)));
        }
        String needs = "% Needs \\usepackage{graphicx}, and \\graphicspath{{DIR/}} where DIR holds " + FIGURES + "/.\n";
        TexFiles.write(
                Files.createDirectories(pictures).resolve("figures.tex"),
                needs + String.join("\n", Lists.transform(figures, Html.Image::latex)));
        ResultFiles.replace(folder.resolve("report.html"), Html.page(content, results, tables, figures));
        out.println();
        out.println("Report: " + folder.resolve("report.html"));
        out.println("Beside it: summary.csv, summary.md, " + TABLES + "/ and " + FIGURES + "/");
        out.flush();
        if (!faults.isEmpty()) {
            throw new InputException(
                    faults.stream().map(InputException::getMessage).collect(Collectors.joining("\n")));
        }
    }

    /** Any other fault, such as a full disk, ends the report, so that no page without figures replaces a good one. */
    private List<Figure> draw(Optional<YamlNode> section, PrintWriter out) {
        try {
            section.flatMap(entries -> Figures.untimed(results, entries)).ifPresent(out::println);
            return Figures.draw(results, section, folder.resolve(FIGURES), faults::add);
        } catch (InputException e) {
            if (section.isEmpty()
                    || !String.valueOf(e.getMessage()).startsWith(section.get().file() + ":")) {
                throw e;
            }
            faults.add(e);
            return List.of();
        }
    }

    /** One experiment can have several reports, such as against two baselines, so their folders tell them apart. */
    private String experiment() {
        return Stream.concat(
                        results.folders().stream()
                                .limit(1)
                                .map(first -> first.manifest().name()),
                        Stream.ofNullable(folder.toAbsolutePath().normalize().getFileName())
                                .map(Path::toString))
                .distinct()
                .collect(Collectors.joining("-"));
    }

    /** One folder is always reported, without the ratios that it cannot support. A merge is the user's to put right. */
    private void refuseMixedHardware(Summary summary) {
        List<String> names = Notes.linked(summary, Link.OTHER_HARDWARE);
        if (!names.isEmpty()
                && !results.mixesTimings()
                && results.folders().size() + results.imports().size() > 1) {
            throw new InputException(Words.list(names) + " and the baseline " + results.name(results.baseline())
                    + " were timed on different hardware, so their times cannot be paired; run them on one machine,"
                    + " or give --mix-timings to pair them anyway");
        }
    }

    /** In a folder that has had no report, such as a paper's, these files are the user's own. */
    private void refuseToReplaceOthers(Content content) {
        if (Stream.of(ResultFiles.MANIFEST, "report.html", TABLES + "/" + INDEX)
                .noneMatch(name -> Files.exists(folder.resolve(name)))) {
            Stream.concat(Stream.of("summary"), content.tables().stream().map(table -> TABLES + "/" + table.id()))
                    .flatMap(name -> Stream.of(folder.resolve(name + ".md"), folder.resolve(name + ".csv")))
                    .filter(Files::exists)
                    .forEach(file -> {
                        throw new InputException(file, "the report would replace this; move it, or give another --out");
                    });
        }
    }

    private List<Html.TypesetTable> writeTables(Content content, Latex latex) throws IOException {
        Path tables = Files.createDirectories(folder.resolve(TABLES));
        var set = new ArrayList<Html.TypesetTable>();
        for (TextTable table : content.tables()) {
            String tex = latex.table(table);
            set.add(new Html.TypesetTable(table, tex));
            TexFiles.write(tables.resolve(table.id() + ".tex"), tex);
            ResultFiles.replace(tables.resolve(table.id() + ".md"), Markdown.table(table));
            Csv.write(tables.resolve(table.id() + ".csv"), CsvLayout.of(table, results.unfinished()));
        }
        TexFiles.write(tables.resolve("method.tex"), Latex.prose(content.method()));
        // A table of old rows must not pass for a new one.
        List<String> written = content.tables().stream().map(TextTable::id).toList();
        Path index = tables.resolve(INDEX);
        for (String old : Files.exists(index) ? Files.readAllLines(index) : List.<String>of()) {
            if (old.matches("[\\w-]+") && written.stream().noneMatch(old::equalsIgnoreCase)) {
                TexFiles.keepIfEdited(tables.resolve(old + ".tex"));
                for (String format : FORMATS) {
                    Files.deleteIfExists(tables.resolve(old + format));
                }
            }
        }
        ResultFiles.replace(index, String.join("\n", written));
        return set;
    }
}
