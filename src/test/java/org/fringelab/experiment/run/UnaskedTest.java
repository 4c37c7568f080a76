package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a user who has not read the manual is spared, or told. */
class UnaskedTest {
    @TempDir
    Path dir;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theModulesThatAScriptNamesRerunItsRows() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [{command: 'sh main.sh {scenario}', bound: inf}]");
        Files.createDirectory(dir.resolve("lib"));
        sweep.write("main.sh", ". ./helper.sh\necho instance,cost,expanded\necho 0,99,$N\n");
        sweep.write("helper.sh", ". ./lib/deep.sh\n");
        sweep.write("lib/deep.sh", "N=1\n");
        sweep.complete("out", "--counts-only");
        sweep.write("plot.sh", "");
        assertThat(sweep.run("out", "--counts-only").err()).contains("Nothing is left");
        sweep.write("lib/deep.sh", "N=222\n");
        assertThat(sweep.run("out", "--counts-only").err()).contains("deep.sh changed");
        assertThat(sweep.rows("out")).extracting(row -> row.get("expanded")).containsExactly("222");
    }

    @Test
    void aRunSaysThatItsFlagsWereNotUsed() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [astar]\nrepeats: 1");
        sweep.complete("out");
        assertThat(sweep.run("out").err()).contains("Nothing is left").doesNotContain("--fresh");
        assertThat(sweep.run("out", "--jvm-flag=-Xint").err()).contains("Nothing is left", "--fresh");
    }

    @Test
    void aReportReplacesNoFileOfTheUsers() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [astar]\nfigures: []");
        sweep.complete("out", "--counts-only");
        Path own = Files.createDirectories(dir.resolve("paper/tables")).resolve("summary.csv");
        Files.writeString(own, "mine");
        Object[] report = {"report", dir.resolve("out"), "--out", dir.resolve("paper")};
        assertThat(Cli.run(report).err()).contains("summary.csv: the report would replace this");
        assertThat(own).hasContent("mine");
        Files.delete(own);
        assertThat(Cli.run(report).status()).isZero();
        assertThat(Cli.run(report).status()).isZero();
    }
}
