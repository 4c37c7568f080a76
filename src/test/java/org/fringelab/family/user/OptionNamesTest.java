package org.fringelab.family.user;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Summary;
import org.fringelab.results.Schema;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OptionNamesTest {
    @Test
    void noOptionTakesAHeadingOfTheSummary(@TempDir Path dir) throws IOException {
        Files.writeString(
                dir.resolve("Hanoi.java"),
                Files.readString(Path.of("examples/Hanoi.java")).replace("discs", "queries"));
        Path config = Files.writeString(
                dir.resolve("c.yaml"),
                "{instances: [{domain: Hanoi.java, options: {queries: 2}, pairs: 1}], algorithms: [astar]}");
        Cli run = Cli.run("run", config, "--counts-only", "--no-report", "--out", dir.resolve("out"));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(Summary.of(Results.open(dir.resolve("out"))).table().columnNames())
                .contains("option_queries", "queries")
                .allMatch(name -> name.equals("option_queries") || Schema.isReserved(name) || Schema.isOfSummary(name));
    }
}
