package org.fringelab.report.figure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.fringelab.report.Report;
import org.fringelab.report.figure.request.FigureKind;
import org.fringelab.results.ResultFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Typesets every kind of figure and every table in a two-column paper with AAAI's measures. */
class PaperTest {
    private static final String PAPER = """
            \\documentclass[letterpaper,twocolumn]{article}
            \\usepackage{booktabs,graphicx,times}
            \\setlength{\\textwidth}{7in}\\setlength{\\columnsep}{0.375in}\\setlength{\\textheight}{9in}
            \\setlength{\\oddsidemargin}{-0.25in}\\setlength{\\topmargin}{-0.5in}
            \\begin{document}
            %s
            \\input{figures/figures.tex}
            \\end{document}
            """;

    @Test
    void compilesWithNothingOverfull(@TempDir Path folder) throws Exception {
        MadeUpRuns.broad("astar", "fringe", "idastar", "me-idastar", MadeUpRuns.AWKWARD)
                .open(folder);
        Files.writeString(folder.resolve(ResultFiles.CONFIG), """
                figures:
                  - {kind: curve, where: {diagonal: sqrt2}}
                  - {kind: ratio, metric: expanded}
                  - {kind: scatter, algorithms: idastar, where: {diagonal: sqrt2}}
                  - cactus
                  - anytime
                  - {kind: pareto, x: expanded}
                  - {font: serif}
                  - {kind: profile, where: {diagonal: 1}}
                  - {kind: box, where: {diagonal: 2}}
                  - {kind: heatmap, x: diagonal, y: algorithm, metric: expanded}
                  - {kind: parameter, x: diagonal, relative: true}
                """);
        Report.write(folder, new PrintWriter(Writer.nullWriter()));
        List<String> tables = Arrays.stream(
                        Objects.requireNonNull(folder.resolve("tables").toFile().list()))
                .filter(name -> name.endsWith(".tex"))
                .sorted()
                .toList();
        assertThat(tables).hasSizeGreaterThan(2);
        String inputs =
                tables.stream().map(name -> "\\input{tables/" + name + "}").collect(Collectors.joining("\n"));
        Files.writeString(folder.resolve("paper.tex"), PAPER.formatted(inputs));

        Process latex = pdflatex(folder);
        String log = new String(latex.getInputStream().readAllBytes(), ISO_8859_1);
        assertThat(latex.waitFor()).as(log).isZero();
        assertThat(log).doesNotContain("Overfull", "Float too large", "pdfTeX warning");
        assertThat(FigureKind.values())
                .filteredOn(kind -> kind != FigureKind.SPEEDUP)
                .allMatch(kind -> log.contains("figures/" + kind + "-"));
    }

    private static Process pdflatex(Path folder) {
        var command = new ProcessBuilder("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex");
        command.environment().put("max_print_line", "10000");
        try {
            return command.directory(folder.toFile()).redirectErrorStream(true).start();
        } catch (IOException e) {
            return abort("pdflatex is not installed");
        }
    }
}
