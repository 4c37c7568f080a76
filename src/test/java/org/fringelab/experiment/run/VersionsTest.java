package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.experiment.run.Sweep.cells;
import static org.fringelab.results.Column.EXPANDED;
import static org.fringelab.results.Column.STATUS;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.search.Strategy;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two versions of a plug-in, an input or a limit never pass for one. */
class VersionsTest {
    private static final String[] COUNTING = {"--counts-only", "--jobs=1"};

    /** With the estimates of Manhattan distance, A* expands 11 nodes on the first query. */
    private static final String FOUR_CONNECTED = "\nconnectivity: 4\nfigures: []";

    @TempDir
    Path dir;

    @Test
    void aRebuiltHelperJarRunsAgain() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [main.jar]" + FOUR_CONNECTED);
        String helper = "class Helper { static int extraSearches() { return %d; } }";
        sweep.variant("for (int i = 0; i < Helper.extraSearches(); i++) astar.solve(search);");
        String variant = Files.readString(dir.resolve("Variant.java"));
        sweep.write("Variant.java", variant + helper.formatted(0));
        pack("main.jar", "Variant");
        pack("helper.jar", "Helper");
        assertThat(cells(sweep.complete("out", COUNTING), EXPANDED)).containsExactly("11");

        sweep.write("Variant.java", variant + helper.formatted(2));
        pack("helper.jar", "Helper");
        Cli again = sweep.run("out", COUNTING);
        assertThat(cells(sweep.rows("out"), EXPANDED)).as(again.err()).containsExactly("33");
    }

    @Test
    void aSearchThatRanOutOfHeapRunsAgainWithMore() throws IOException {
        Sweep sweep = Sweep.in(dir, 2, "algorithms: [Variant.java]");
        sweep.variant("if (x == 1) HOARD.add(new long[5 << 20]);");
        assertThat(cells(sweep.complete("out", "--counts-only", "--jobs=1", "--jvm-flag=-Xmx32m"), STATUS))
                .containsExactlyInAnyOrder("solved", "memory_limit");
        assertThat(sweep.run("out", "--counts-only", "--jvm-flag=-Xmx32m").err())
                .contains("Nothing is left");
        Cli again = sweep.run("out", "--counts-only", "--jvm-flag=-Xmx200m");
        assertThat(cells(sweep.rows("out"), STATUS)).as(again.err()).containsExactly("solved", "solved");
        assertThat(again.err()).contains("more heap", "Adding 1 row");
    }

    /** The second query ends its worker, so that a new one opens the jar for the third. */
    @Test
    void aJarReplacedInMidRunGivesNoRowOfTheNewVersion() throws IOException {
        Sweep sweep = Sweep.in(dir, 3, "algorithms: [main.jar]" + FOUR_CONNECTED);
        sweep.variant("if (x >= 0) throw new IllegalStateException(\"the new version\");");
        pack("next.jar", "Variant");
        sweep.variant("if (x == 1 && new java.io.File(%s).renameTo(new java.io.File(%s))) System.exit(0);"
                .formatted(sweep.literal("next.jar"), sweep.literal("main.jar")));
        pack("main.jar", "Variant");
        Cli cli = sweep.run("out", COUNTING);
        assertThat(dir.resolve("next.jar")).doesNotExist();
        assertThat(Sweep.text(sweep.rows("out"))).noneMatch(row -> row.contains("the new version"));
        assertThat(cli.err()).contains("main.jar: changed during the run");
    }

    /** Each setting of the variant has a worker of its own. The new coordinates put the start at the goal. */
    @Test
    void coordinatesReplacedInMidRunGiveNoRowsOfTwoVersions() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("g.gr", "p sp 3 2\na 1 2 5\na 2 3 5\n");
        sweep.write("g.p2p", "p aux sp p2p 2\nq 1 3\nq 1 3\n");
        sweep.write("g.co", "p aux sp co 3\nv 1 0 0\nv 2 5 0\nv 3 10 0\n");
        sweep.write("next.co", "p aux sp co 3\nv 1 0 0\nv 2 5 0\nv 3 0 0\n");
        sweep.write("Variant.java", """
                import org.fringelab.search.*;
                public record Variant(int unused) implements Strategy {
                    public Variant() { this(0); }
                    public Solver solver(Space space, Estimator h) {
                        if (!new java.io.File(%s).renameTo(new java.io.File(%s)) && h.estimate(0, 2) == 0) {
                            throw new IllegalStateException("the new version");
                        }
                        return new org.fringelab.algorithm.AStar().solver(space, h);
                    }
                }
                """.formatted(sweep.literal("next.co"), sweep.literal("g.co")));
        sweep.write("sweep.yaml", "instances: [{graph: g.gr}]\nalgorithms: [{name: Variant.java, unused: [1, 2]}]");
        Cli cli = sweep.run("out", COUNTING);
        assertThat(Sweep.text(sweep.rows("out"))).noneMatch(row -> row.contains("the new version"));
        assertThat(cli.err()).contains("g.co: changed during the run");
    }

    /** The edit changes no count, so only the hashes in the manifests tell the versions apart. */
    @Test
    void aVariantEditedBetweenTwoFoldersIsTwoAlgorithmsInTheirReport() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [Variant.java]" + FOUR_CONNECTED);
        sweep.variant("");
        sweep.complete("one", COUNTING);
        sweep.variant("Thread.yield();");
        sweep.complete("two", COUNTING);
        Cli cli = Cli.run("report", dir.resolve("one"), dir.resolve("two"), "--out", dir.resolve("both"));
        assertThat(cli.out()).as(cli.err()).containsPattern("Variant +1/1").containsPattern("Variant \\(two\\) +1/1");
    }

    /** Writes a jar of the classes in {@code Variant.java} whose names begin so. The variant's jar names its helper. */
    private void pack(String name, String prefix) throws IOException {
        Map<String, byte[]> classes = Catalog.algorithm(
                        dir.resolve("Variant.java").toString())
                .plugin()
                .bytecode();
        Files.deleteIfExists(dir.resolve(name));
        try (var jar = FileSystems.newFileSystem(dir.resolve(name), Map.of("create", "true"))) {
            for (var type : classes.entrySet()) {
                if (type.getKey().startsWith(prefix)) {
                    Files.write(jar.getPath(type.getKey() + ".class"), type.getValue());
                }
            }
            if (prefix.equals("Variant")) {
                Path services = Files.createDirectories(jar.getPath("META-INF/services"));
                Files.writeString(services.resolve(Strategy.class.getName()), "Variant");
                Files.writeString(
                        services.resolveSibling("MANIFEST.MF"), "Manifest-Version: 1.0\nClass-Path: helper.jar\n");
            }
        }
    }
}
