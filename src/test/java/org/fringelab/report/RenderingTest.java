package org.fringelab.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.fringelab.results.Column;
import org.fringelab.testing.Browser;
import org.fringelab.testing.Cli;
import org.fringelab.testing.SyntheticResults;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives a plain report and an awkward one to the programs that readers use. */
class RenderingTest {
    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeAll
    static void report() {
        new SyntheticResults("astar", "fringe", "idastar")
                .maps(12)
                .connectivities(4, 8)
                .sets(3)
                .counter("pushes")
                .edit(row -> row.set("pushes", row.algorithm().equals("fringe") ? 1000 + row.instance() : ""))
                .config("""
                        figures: []
                        tables:
                          - {name: length, rows: optimal_cost, statistic: ratio, where: {connectivity: 8}}
                          - {name: stacked, statistic: ratio, metric: [time, expanded], algorithms: fringe, baseline: idastar}
                          - {name: pushes, columns: connectivity, metric: pushes, algorithms: fringe}
                        """)
                .write(folder.resolve("plain"));
        new SyntheticResults(
                        "astar",
                        ReportTest.ODD,
                        "[x]*",
                        "\\input{x} #~^$|",
                        "ε=0.5 é 搜索 ΓΛΥΩ “≤±∞’—",
                        "<script>alert(1)</script>",
                        "fringe-stepped(step=0.25;weight=1.5;open=buckets)",
                        "W".repeat(40),
                        "rbfs",
                        "idastar",
                        "me-idastar",
                        "fringe")
                .sets(2)
                .connectivities(4, 8, 16)
                .config("""
                        figures: [{kind: cactus, where: {connectivity: 8}}]
                        tables: [{name: wide, statistic: [ratio, coverage], where: {connectivity: 8}}]
                        """)
                .edit(row -> {
                    List<String> endings = List.of("unreachable", "node_limit", "time_limit", "memory_limit", "error");
                    row.set(Column.BOUND, 1.25)
                            .set(Column.PREPROCESS_BYTES, 1 << 30)
                            .set(Column.PREPROCESS_NANOS, 5000);
                    if (row.algorithm().equals("rbfs") && row.instance() < endings.size()) {
                        row.end(endings.get(row.instance()));
                    } else if (row.algorithm().equals("fringe") && row.instance() == 5) {
                        row.set(Column.CHECK, "suboptimal");
                    } else if (row.algorithm().equals("idastar")) {
                        row.set(Column.NANOS, 9_000_000_000L >> (4 * row.map()))
                                .set(Column.EXPANDED, 1L << (8 * row.map()));
                    }
                })
                .write(folder.resolve("awkward"));
        for (String name : List.of("plain", "awkward")) {
            assertThat(Cli.run("report", folder.resolve(name)).err()).isEmpty();
        }
    }

    @AfterAll
    static void endBrowser() throws IOException {
        if (browser != null) {
            browser.close();
        }
    }

    /** Computer Modern is the widest usual face, so the awkward tables are set in that. */
    @ParameterizedTest
    @CsvSource({"times, plain awkward", "amsmath, awkward"})
    void tablesFitATwoColumnPaper(String fonts, String reports) throws Exception {
        var paper = new StringBuilder("\\documentclass[twocolumn]{article}\\usepackage{booktabs,graphicx," + fonts + "}"
                + "\\graphicspath{{awkward/}}\\begin{document}\\input{awkward/figures/figures}\n");
        var labels = new ArrayList<String>();
        for (String name : reports.split(" ", -1)) {
            try (Stream<Path> files = Files.list(folder.resolve(name).resolve("tables"))) {
                for (Path file : files.filter(each -> each.toString().endsWith(".tex"))
                        .sorted()
                        .toList()) {
                    paper.append("\\input{" + name + "/tables/" + file.getFileName() + "}\\clearpage\n");
                    assertThat(file).content().doesNotContain("scriptsize", "footnotesize");
                    Files.readAllLines(file).stream()
                            .filter(line -> line.startsWith("\\label"))
                            .forEach(labels::add);
                }
            }
        }
        assertThat(labels).doesNotHaveDuplicates().contains("\\label{tab:synthetic-awkward-time}");
        Files.writeString(folder.resolve("paper.tex"), paper + "\\end{document}\n");
        String log = run("pdflatex", List.of("-interaction=nonstopmode", "-halt-on-error", "paper.tex"));
        assertThat(log).contains("Output written").doesNotContain("Overfull", "Float too large");
    }

    @ParameterizedTest
    @ValueSource(strings = {"time", "coverage", "length", "pushes", "stacked"})
    void aSmallTableTakesOneColumnAndAShortCaption(String table) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("plain/tables/" + table + ".tex"));
        assertThat(lines).contains("\\begin{table}[tp]");
        assertThat(lines)
                .filteredOn(line -> line.startsWith("\\caption"))
                .singleElement()
                .asString()
                .hasSizeLessThan(170);
    }

    private static Browser page() throws IOException {
        if (browser == null) {
            browser = new Browser(folder.resolve("profile"));
            browser.resize(1366, 650);
            browser.open(folder.resolve("awkward/report.html").toUri().toString());
        }
        browser.call("Emulation.setEmulatedMedia", Map.of());
        return browser;
    }

    @Test
    void theFirstScreenHasWhatWentWrongThenTheWinnersAndTheMainFigure() throws IOException {
        Browser page = page();
        assertThat(page.texts(".status").get(0))
                .startsWith("Fringe returned too costly a path")
                .contains("RBFS crashed");
        assertThat(page.texts("#overview td b")).isNotEmpty().containsOnly("A*");
        assertThat(page.eval(
                                "document.querySelector('header').offsetHeight <= innerHeight && document.querySelector('header img').naturalWidth > 0")
                        .asBoolean())
                .isTrue();
        assertThat(page.eval("document.documentElement.scrollWidth <= innerWidth && document.scripts.length == 1")
                        .asBoolean())
                .isTrue();
        assertThat(page.texts("#table-summary td:first-child")).contains(ReportTest.ODD, "<script>alert(1)</script>");
    }

    @Test
    void everyTableAndFigureLinksToFilesThatExist() throws IOException {
        Browser page = page();
        var files = new ArrayList<Path>();
        page.eval("[...document.links].filter(a => !a.hash).map(a => a.href)")
                .forEach(link -> files.add(Path.of(URI.create(link.asText()))));
        try (Stream<Path> written = Files.walk(folder.resolve("awkward"))) {
            assertThat(files)
                    .containsExactlyInAnyOrderElementsOf(written.filter(file -> folder.relativize(file)
                                    .toString()
                                    .matches("awkward/(summary.*|(tables|figures)/(?!figures.tex)\\w.*)"))
                            .toList());
        }
        assertThat(page.eval("[...document.links].every(a => !a.hash || document.getElementById(a.hash.slice(1)))")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void buttonsCopyLatexAndCommands() throws IOException {
        String file = Files.readString(folder.resolve("awkward/tables/wide.tex"));
        assertThat(copy("#table-wide button")).isEqualTo(file.substring(0, file.lastIndexOf("% The next report")));
        assertThat(copy("li button"))
                .isEqualTo("fringelab show " + folder.resolve("awkward")
                        + " --query map0.map.scen#5 --algorithms fringe --algorithms astar --where connectivity=4");
    }

    private static String copy(String button) throws IOException {
        return page().eval(
                        "new Promise(done => { navigator.clipboard.writeText = async text => done(text); document.querySelector('"
                                + button + "').click() })")
                .asText();
    }

    @Test
    void followsTheSystemsDarkMode() throws IOException {
        Browser page = page();
        String brightness = "parseInt(getComputedStyle(document.body).backgroundColor.slice(4))";
        assertThat(page.eval(brightness).asInt()).isEqualTo(255);
        page.call(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        assertThat(page.eval(brightness).asInt()).isLessThan(50);
    }

    @Test
    void printsEveryCell() throws IOException {
        Browser page = page();
        byte[] pdf = Base64.getDecoder()
                .decode(page.call("Page.printToPDF", Map.of("paperWidth", 8.27, "paperHeight", 11.69))
                        .get("data")
                        .asText());
        try (PDDocument document = Loader.loadPDF(pdf)) {
            String printed = new PDFTextStripper().getText(document).replaceAll("\\s", "");
            List<String> rows = new ArrayList<>();
            page.eval(
                            "[...document.querySelectorAll('.scroll tbody tr')].map(row => [...row.cells].slice(1).map(cell => cell.textContent).join(''))")
                    .forEach(row -> rows.add(row.asText().replaceAll("\\s", "")));
            assertThat(rows)
                    .hasSizeGreaterThan(200)
                    .filteredOn(row -> !printed.contains(row))
                    .isEmpty();
        }
    }

    private static String run(String program, List<String> arguments) throws IOException, InterruptedException {
        boolean installed = Pattern.compile(File.pathSeparator)
                .splitAsStream(Objects.requireNonNullElse(System.getenv("PATH"), ""))
                .anyMatch(place -> new File(place, program).canExecute());
        assumeTrue(installed, program + " is not on PATH");
        Path log = folder.resolve(program + ".out");
        Process process = new ProcessBuilder(
                        Stream.concat(Stream.of(program), arguments.stream()).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as(program + " ended")
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        return Files.readString(log, ISO_8859_1);
    }
}
