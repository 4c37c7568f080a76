package org.fringelab.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Version 0.1.0 wrote the folder {@code format-1} and its summary. Neither may be written again. */
class FormatOneTest {
    private static final Path FOLDER = Path.of("src/test/resources/org/fringelab/results/format-1");

    /** Intervals and tests are left out, since they depend on the method of the release that reports. */
    private static final String MEASURED = "queries|solved|wrong|unchecked|mean_.*|.*_(n|maps|mean|ratio)";

    @TempDir
    Path dir;

    @BeforeEach
    void copyTheFolder() throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, dir.resolve(FOLDER.relativize(file)));
            }
        }
    }

    @Test
    void itsReportKeepsItsNumbers() throws IOException {
        Cli cli = Cli.run("report", dir);
        assertThat(cli.status()).as(cli.err()).isZero();
        List<NamedCsvRecord> now = read(dir.resolve("summary.csv"));
        List<NamedCsvRecord> then = read(FOLDER.resolveSibling("format-1-summary.csv"));
        assertThat(now).hasSameSizeAs(then);
        for (NamedCsvRecord old : then) {
            assertThat(now)
                    .filteredOn(row -> key(row).equals(key(old)))
                    .singleElement()
                    .satisfies(row -> assertSameNumbers(row, old));
        }
    }

    @Test
    void runningIntoItLosesNoRow() throws IOException {
        List<String> before = rows("runs.csv");
        Path config = Files.writeString(
                dir.resolve("next.yaml"), "instances: [{domain: Ring.java, pairs: 1}]\nalgorithms: [astar]");
        Cli cli = Cli.run("run", config, "--out", dir, "--counts-only", "--no-report");
        assertThat(cli.err()).contains("Moved 56 rows", "Fringelab's version changed");
        assertThat(rows("superseded.csv")).isEqualTo(before);
        assertThat(rows("runs.csv")).hasSize(1);
        assertThat(Manifest.read(dir).batches()).hasSize(2);
    }

    private List<String> rows(String file) {
        var rows = new ArrayList<String>();
        RunsWriter.scan(dir.resolve(file), row -> rows.add(row.toString()));
        return rows;
    }

    private static void assertSameNumbers(NamedCsvRecord row, NamedCsvRecord old) {
        old.getFieldsAsMap().forEach((name, cell) -> {
            if (name.matches(MEASURED)) {
                assertThat(NumberUtils.toDouble(row.getField(name), -1))
                        .as("%s of %s", name, key(old))
                        .isCloseTo(NumberUtils.toDouble(cell, -1), withinPercentage(1e-6));
            }
        });
    }

    private static List<String> key(NamedCsvRecord row) {
        return Stream.of("domain", "connectivity", "heuristic", "set", "algorithm")
                .map(row::getField)
                .toList();
    }

    private static List<NamedCsvRecord> read(Path file) throws IOException {
        try (var csv = CsvReader.builder().ofNamedCsvRecord(file)) {
            return csv.stream().toList();
        }
    }
}
