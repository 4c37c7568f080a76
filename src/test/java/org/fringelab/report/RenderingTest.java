package org.fringelab.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fringelab.results.Column;
import org.fringelab.testing.Cli;
import org.fringelab.testing.SyntheticResults;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gives a plain report and an awkward one to the programs that readers use. */
class RenderingTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void report() {
        new SyntheticResults("astar", "fringe", "idastar")
                .maps(12)
                .connectivities(4, 8)
                .config("figures: []")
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
                .connectivities(4, 8, 16, 32)
                .config("figures: [{kind: cactus, where: {connectivity: 8}}]")
                .edit(row -> {
                    List<String> endings = List.of("unreachable", "node_limit", "time_limit", "memory_limit", "error");
                    row.set(Column.BOUND, 1.25)
                            .set(Column.PREPROCESS_BYTES, 1 << 30)
                            .set(Column.PREPROCESS_NANOS, 5000);
                    if (row.algorithm().equals("rbfs") && row.instance() < endings.size()) {
                        row.end(endings.get(row.instance()));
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

    @Test
    void tablesFitATwoColumnPaper() throws Exception {
        var paper = new StringBuilder("\\documentclass[twocolumn]{article}\\usepackage{booktabs,graphicx}"
                + "\\graphicspath{{awkward/}}\\begin{document}\\input{awkward/figures/figures}\n");
        for (String name : List.of("plain", "awkward")) {
            try (Stream<Path> files = Files.list(folder.resolve(name).resolve("tables"))) {
                files.map(file -> file.getFileName().toString())
                        .filter(file -> file.endsWith(".tex"))
                        .sorted()
                        .forEach(file -> paper.append("\\input{" + name + "/tables/" + file + "}\n"));
            }
            paper.append("\\clearpage\n");
        }
        Files.writeString(folder.resolve("paper.tex"), paper + "\\end{document}\n");
        String log = run("pdflatex", List.of("-interaction=nonstopmode", "-halt-on-error", "paper.tex"));
        assertThat(log).contains("Output written").doesNotContain("Overfull", "Float too large");
        assertThat(folder.resolve("plain/tables/time.tex")).content().contains("\\begin{table}");
    }

    @Test
    void thePageShowsItsPicturesAndRunsNoLabel() throws Exception {
        // The page forbids scripts, so a copy without that rule carries the probe.
        String page = Files.readString(folder.resolve("awkward/report.html"));
        assertThat(page).doesNotContainPattern("(src|srcset|href)=\"(?!data:|#|tables/|figures/|summary)");
        Path probed =
                Files.writeString(folder.resolve("probed.html"), page.replaceFirst("<meta http-equiv.*", "") + """
                        <script>onload = () => document.body.textContent = JSON.stringify({
                          scripts: document.scripts.length,
                          pictures: document.images.length > 0 && [...document.images].every(i => i.naturalWidth > 0),
                          fits: document.documentElement.scrollWidth <= innerWidth,
                          first: document.querySelector('h2').innerText,
                          label: document.querySelector('#table-summary tbody tr:nth-child(3) td').innerText})</script>
                        """);
        var flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                probed.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            flags.add(0, "--no-sandbox");
        }
        assertThat(run("chromium", flags))
                .contains("{\"scripts\":2,\"pictures\":true,\"fits\":true,\"first\":\"Notes\",")
                .contains("\"label\":\"a_b &amp; &lt;c&gt; 50%\"}");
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
