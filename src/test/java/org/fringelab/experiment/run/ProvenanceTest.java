package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.Raster;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.Movement;
import org.fringelab.family.Families;
import org.fringelab.io.Digests;
import org.fringelab.io.Progress;
import org.fringelab.results.Manifest;
import org.fringelab.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProvenanceTest {
    @TempDir
    Path dir;

    @Test
    void theManifestTellsWhereTheRowsCameFrom() throws IOException {
        Sweep.in(dir, 1, "algorithms: [astar]\nseed: 7").complete("out", "--counts-only", "--jobs=3");
        Manifest manifest = Manifest.read(dir.resolve("out"));
        assertThat(manifest.seed()).isEqualTo(7);
        assertThat(manifest.algorithms()).containsExactly(new Manifest.Algorithm("astar", "A*", 1, true, false, ""));
        assertThat(manifest.planned().rows()).isEqualTo(1);
        assertThat(manifest.code("algorithm", "astar")).isNotEmpty();
        assertThat(manifest.inputs()).containsValue(Digests.ofFile(dir.resolve("small.map")));
        assertThat(manifest.batches()).singleElement().satisfies(batch -> {
            assertThat(batch.jobs()).isEqualTo(3);
            assertThat(batch.jvmFlags()).contains("-XX:+UseSerialGC");
        });
        assertThat(dir.resolve("out/maps").toFile().list())
                .hasSize(1)
                .containsExactlyElementsOf(manifest.thumbnails().values());

        Path file = dir.resolve("out/manifest.json");
        Mutations.check(file, Files.readString(file), unused -> Manifest.read(dir.resolve("out")));
    }

    @Test
    void processorsOfOneNameAreToldApart() {
        assertThat(Machine.cpuName(List.of("cpu family\t: 6", "model\t\t: 85", "model name\t: Xeon", "", "model : 1")))
                .isEqualTo("Xeon, cpu family 6, model 85");
    }

    @Test
    void aThumbnailKeepsItsMapsShape() {
        var grid = new GridSpace(GridMap.of("@@.@" + ".".repeat(197)), Movement.EIGHT);
        Raster pixels = Families.of(grid).thumbnail(grid).orElseThrow().get().getRaster();
        assertThat(pixels.getWidth()).isEqualTo(101);
        assertThat(pixels.getSamples(0, 0, 3, 1, 0, new int[3])).containsExactly(48, 149, 250);
    }

    @Test
    void progressIsABarOnATerminalAndPlainLinesInAPipe() {
        assertThat(progress(true)).contains("\rRunning", "[=", "4/4");
        assertThat(progress(false).lines()).last().asString().startsWith("Running 100% 4/4");
    }

    private static String progress(boolean terminal) {
        var text = new StringWriter();
        try (var progress = new Progress("Running", 4, new PrintWriter(text), terminal)) {
            progress.advance(4);
        }
        return text.toString();
    }
}
