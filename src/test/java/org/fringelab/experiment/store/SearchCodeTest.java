package org.fringelab.experiment.store;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchCodeTest {
    private static final String SOURCES = "META-INF/fringelab/sources/org/fringelab/";
    private static final Map<String, String> FILES = Map.ofEntries(
            entry(SOURCES + "search/collect/Heap.java", "class Heap {}"),
            entry(
                    SOURCES + "experiment/run/worker/Jvm.java",
                    "class Jvm { String quick = \"org.fringelab.domain.tiles.BoardFile::*\"; }"),
            entry(SOURCES + "experiment/run/worker/QueryTimer.java", "class QueryTimer {}"),
            entry(SOURCES + "experiment/run/DryRun.java", "class DryRun {}"),
            entry(
                    SOURCES + "algorithm/Dijkstra.java",
                    "import org.fringelab.search.Search; class Dijkstra { AStar inner; }"),
            entry(SOURCES + "algorithm/AStar.java", "class AStar { /* Not Rbfs. */ }"),
            entry(SOURCES + "algorithm/Rbfs.java", "class Rbfs {}"),
            entry(SOURCES + "domain/grid/MapFile.java", "import org.fringelab.domain.graph.Arcs; class MapFile {}"),
            entry(SOURCES + "domain/graph/Arcs.java", "class Arcs {}"),
            entry(SOURCES + "domain/tiles/BoardFile.java", "class BoardFile {}"),
            entry("org/fringelab/algorithm/Dijkstra.class", "what one compiler makes"));

    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource({
        "search/collect/Heap.java, class More {}, true",
        "experiment/run/worker/Jvm.java, class More {}, true",
        "experiment/run/worker/QueryTimer.java, class More {}, true",
        "experiment/run/DryRun.java, class More {}, false",
        "algorithm/Dijkstra.java, class More {}, true",
        "algorithm/AStar.java, class More {}, true",
        "domain/grid/MapFile.java, class More {}, true",
        "domain/graph/Arcs.java, class More {}, true",
        "domain/grid/MapFile.java, // A comment., false",
        "algorithm/Rbfs.java, class More {}, false",
        "domain/tiles/BoardFile.java, class More {}, false",
        "../../../../../org/fringelab/algorithm/Dijkstra.class, and another, false"
    })
    void onlyTheCodeThatDijkstraRunsOnAGridCounts(String file, String added, boolean counts) throws IOException {
        String before = hash(write(dir, FILES));
        Path edited = dir.resolve(SOURCES + file).normalize();
        Files.writeString(edited, Files.readString(edited) + added);
        assertThat(!hash(dir).equals(before)).isEqualTo(counts);
    }

    @Test
    void aJarGivesTheHashOfItsFolder() throws IOException {
        try (var jar = FileSystems.newFileSystem(dir.resolve("a.jar"), Map.of("create", "true"))) {
            write(jar.getPath("/"), FILES);
        }
        assertThat(hash(dir.resolve("a.jar"))).isEqualTo(hash(write(dir, FILES)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "search/Search",
                "algorithm/AStar",
                "domain/tiles/Manhattan",
                "experiment/run/worker/Jvm",
                "experiment/run/worker/QueryTimer"
            })
    void theBuildKeepsTheSourcesThatCount(String type) {
        assertThat(SearchCode.class.getResource("/" + SOURCES + type + ".java")).isNotNull();
    }

    /** Every search uses the core, so a part that the core used would run every row again when it was edited. */
    @Test
    void theCoreUsesNoDomainOrAlgorithm() {
        var code = SearchCode.running();
        assertThat(code.hash(List.of("core"))).isEqualTo(code.hash(List.of()));
    }

    private static String hash(Path classes) {
        var code = new SearchCode(classes);
        return code.core() + code.hash(List.of("algorithm Dijkstra", "domain grid"));
    }

    private static Path write(Path root, Map<String, String> files) throws IOException {
        for (var file : files.entrySet()) {
            Files.createDirectories(root.resolve(file.getKey()).getParent());
            Files.writeString(root.resolve(file.getKey()), file.getValue());
        }
        return root;
    }
}
