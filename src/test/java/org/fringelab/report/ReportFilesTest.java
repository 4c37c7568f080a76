package org.fringelab.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.fringelab.results.Column;
import org.fringelab.testing.Cli;
import org.fringelab.testing.Forked;
import org.fringelab.testing.SyntheticResults;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tech.tablesaw.api.Table;

/** What a reader finds in the files that {@code report} writes. */
class ReportFilesTest {
    @TempDir
    Path folder;

    private static SyntheticResults counts(String... algorithms) {
        return new SyntheticResults(algorithms).countsOnly().config("figures: []");
    }

    private Table summary() {
        assertThat(Cli.run("report", folder).status()).isZero();
        return Table.read().csv(folder.resolve("summary.csv").toFile());
    }

    /** A run shuffles its work, so each algorithm's rows come in an order of their own. */
    @Test
    void identicalCountsGiveIdenticalIntervals() throws IOException {
        counts("a", "b", "c")
                .maps(7)
                .edit(row -> row.set(
                        Column.EXPANDED, row.algorithm().equals("a") ? 100 : 50 + 13 * row.map() + row.instance()))
                .write(folder);
        List<String> lines = Files.readAllLines(folder.resolve("runs.csv"));
        Collections.shuffle(lines.subList(1, lines.size()), new Random(1));
        Files.write(folder.resolve("runs.csv"), lines);
        Table summary = summary();
        for (String end : List.of("expanded_low", "expanded_high")) {
            assertThat(summary.numberColumn(end).getDouble(2))
                    .as(end)
                    .isPositive()
                    .isEqualTo(summary.numberColumn(end).getDouble(1));
        }
    }

    @Test
    void fiveEqualDifferencesGetWilcoxonsExactValue() {
        counts("a", "b")
                .maps(1)
                .queries(5)
                .edit(row -> row.set(Column.EXPANDED, row.algorithm().equals("a") ? 100 : 200))
                .write(folder);
        assertThat(summary().numberColumn("expanded_p").getDouble(1)).isEqualTo(0.0625);
    }

    @Test
    void theMethodSaysThatOnlyTheCostsOfAnImportWereChecked() throws IOException {
        counts("astar").maps(1).write(folder);
        Path file = Files.writeString(
                folder.resolve("cpp.csv"), "map,instance,algorithm,cost,nanos\nmap0.map,0,cpp,10,5\n");
        assertThat(Cli.run("report", folder, file).status()).isZero();
        assertThat(folder.resolve("tables/method.tex"))
                .content()
                .contains("Their paths were not checked; their costs were held against the optimum.");
    }

    /**
     * A limit of 800 KiB on the size of files stands in for the full disk. It leaves room to unpack the font, and the
     * long note takes the page alone past it, since HTML spells each ampersand in five characters.
     */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPageThatAFullDiskCutsOffDoesNotReplaceTheGoodOne() throws IOException {
        counts("astar").maps(1).notes("& ".repeat(150_000)).write(folder);
        assertThat(Cli.run("report", folder).status()).isZero();
        Path page = folder.resolve("report.html");
        byte[] good = Files.readAllBytes(page);
        assertThat(new Forked().fileSizeLimit(1600).run("report", folder)).contains("cannot be written");
        assertThat(page).hasSize(good.length).hasBinaryContent(good);
    }
}
