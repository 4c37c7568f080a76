package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Results;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a merged report says of the times that it sets side by side. */
class MergeNotesTest {
    @TempDir
    Path dir;

    private String notes(String... sources) {
        List<Path> paths = List.of(sources).stream().map(dir::resolve).toList();
        return String.join("\n", Results.open(paths, null, false).notes());
    }

    @Test
    void aFlagThatOnlyOneFolderHadIsNamed() throws IOException {
        Sweep.in(dir, 1, "algorithms: [astar]\nrepeats: 1").complete("one", "--jvm-flag=-Xint");
        Path two = Files.createDirectory(dir.resolve("two"));
        Files.copy(dir.resolve("one/runs.csv"), two.resolve("runs.csv"));
        Files.writeString(
                two.resolve("manifest.json"),
                Files.readString(dir.resolve("one/manifest.json")).replace("-Xint", "-Xmx1g"));
        assertThat(notes("one")).doesNotContain("different conditions");
        assertThat(notes("one", "two")).contains("Only some had -Xint.");
    }

    @Test
    void timesUnderOtherFlagsArePairedOnlyOnRequest() throws IOException {
        Sweep.in(dir, 1, "algorithms: [astar]\nrepeats: 1").complete("one");
        Sweep.in(dir, 1, "algorithms: [fringe]\nrepeats: 1").complete("two");
        assertThat(pairedTimes(false)).isEqualTo(1);
        Path manifest = dir.resolve("two/manifest.json");
        Files.writeString(manifest, Files.readString(manifest).replace("-Xbatch", "-Xint"));
        assertThat(pairedTimes(false)).isZero();
        assertThat(pairedTimes(true)).isEqualTo(1);
    }

    private int pairedTimes(boolean mix) {
        return Results.open(List.of(dir.resolve("one"), dir.resolve("two")), null, mix)
                .all()
                .pairs("fringe", "astar", Metric.TIME)
                .n();
    }

    @Test
    void aCopyOfAnImportIsNoRepeat() throws IOException {
        for (String name : List.of("a.csv", "b.csv")) {
            Files.writeString(dir.resolve(name), "algorithm,query,cost,nanos\nx,q,1,100\n");
        }
        assertThat(notes("a.csv", "b.csv"))
                .contains("a.csv: imported 1 row", "b.csv: left out")
                .doesNotContain("b.csv: imported");
    }
}
