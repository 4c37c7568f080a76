package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.experiment.run.Sweep.cells;
import static org.fringelab.experiment.run.Sweep.text;
import static org.fringelab.experiment.run.Sweep.timesAside;
import static org.fringelab.results.Column.ALGORITHM;
import static org.fringelab.results.Column.BATCH;
import static org.fringelab.results.Column.COST;
import static org.fringelab.results.Column.NANOS;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.results.Row;
import org.fringelab.results.RunsWriter;
import org.fringelab.search.Strategy;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumeTest {
    private static final String[] COUNTING = {"--counts-only", "--jobs=1"};

    @TempDir
    Path dir;

    @Test
    void aTornRunResumesAndAnAddedAlgorithmIsTimedBesideTheBaseline() throws IOException {
        Sweep sweep = Sweep.in(dir, 4, "algorithms: [astar, fringe]\nbaseline: astar\nrepeats: 1");
        List<Row> unbroken = sweep.complete("out");
        assertThat(cells(unbroken, NANOS)).hasSize(8).allMatch(nanos -> Long.parseLong(nanos) > 0);

        String whole = Files.readString(dir.resolve("out/runs.csv"));
        sweep.write("out/runs.csv", whole.substring(0, whole.length() - 30));
        List<Row> resumed = sweep.complete("out");
        assertThat(timesAside(resumed)).isEqualTo(timesAside(unbroken));
        assertThat(text(resumed)).containsAll(text(unbroken.subList(0, 7)));

        // A search that has since run with more heap does not get its old row back when the heap is small again.
        try (var aside = new RunsWriter(dir.resolve("out/superseded.csv"))) {
            aside.add(resumed.get(0)
                    .copy()
                    .set(BATCH, "earlier")
                    .set(Column.STATUS, "memory_limit")
                    .set(Column.HEAP_BYTES, 1L << 50));
        }
        assertThat(text(sweep.complete("out"))).isEqualTo(text(resumed));

        List<Row> extended = sweep.configure("algorithms: [astar, fringe, dijkstra]\nbaseline: astar\nrepeats: 1")
                .complete("out");
        List<Manifest.Batch> batches = Manifest.read(dir.resolve("out")).batches();
        assertThat(batches).hasSize(2);
        assertThat(text(extended.subList(0, 8))).isEqualTo(text(resumed));
        assertThat(cells(extended.subList(8, extended.size()), ALGORITHM, BATCH))
                .hasSize(8)
                .containsOnly(
                        "astar " + batches.get(1).id(),
                        "dijkstra " + batches.get(1).id());
        assertThat(sweep.run("out", "--dry-run").out()).contains("to run          0 rows");

        sweep.configure("algorithms: [astar, fringe, dijkstra]\nbaseline: fringe\nrepeats: 1");
        assertThat(sweep.run("out", "--dry-run").out()).contains("to run          8 rows (JVMs: 2");
    }

    @Test
    void aChangedMapIsRunAgainAndItsOldRowsAreKeptAside() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [astar]\nconnectivity: 4");
        List<Row> first = sweep.complete("out", COUNTING);
        assertThat(cells(first, COST, NANOS)).containsExactly("11 ");

        sweep.write("small.map", Sweep.MAP.replace(".@@@@@@@..", "@".repeat(10)));
        assertThat(sweep.run("out", COUNTING).err()).contains("superseded.csv: small.map changed.");
        assertThat(cells(sweep.rows("out"), COST)).containsExactly("");
        assertThat(text(Sweep.rows(dir.resolve("out/superseded.csv")))).isEqualTo(text(first));

        sweep.write("small.map", Sweep.MAP);
        assertThat(sweep.run("out", COUNTING).err()).contains("Nothing is left");
        assertThat(text(sweep.rows("out"))).isEqualTo(text(first));

        assertThat(sweep.run("out", "--counts-only", "--fresh").err()).contains("Adding 1 row");
        assertThat(dir.resolve("out/superseded.csv")).doesNotExist();
    }

    @Test
    void rowsStayWhenAFolderIsRenamedOrACommentAddedOrTheFileSavedAgain() throws IOException {
        Sweep old = Sweep.in(dir.resolve("old"), 2, "algorithms: [Variant.java]");
        old.variant("");
        old.complete("out", COUNTING);
        var sweep = new Sweep(Files.move(old.dir(), dir.resolve("new")));
        sweep.variant("// Only a comment.");
        String saved = Files.readString(sweep.dir().resolve("out/runs.csv"));
        sweep.write("out/runs.csv", saved.strip().replace('\n', '\r').replace("false", "FALSE"));
        assertThat(sweep.run("out", COUNTING).err()).contains("Nothing is left").doesNotContain("Moved");
        assertThat(sweep.dir().resolve("out/runs.csv")).hasContent(saved.replace("old", "new"));

        sweep.write("out/runs.csv", saved.replace("\"1,0\"", "1").replace("sqrt2", "Sqrt2"));
        assertThat(sweep.run("out", COUNTING).err()).contains("Nothing is left").doesNotContain("Moved");
        assertThat(sweep.dir().resolve("out/runs.csv")).hasContent(saved.replace("old", "new"));

        sweep.write("out/runs.csv", saved.replace("\"1,0\"", "\"2,0\""));
        assertThat(sweep.run("out", "--counts-only", "--dry-run").out()).contains("1 row into", "other queries");

        sweep.variant("x++;");
        assertThat(sweep.run("out", "--counts-only", "--dry-run").out())
                .contains("2 rows into superseded.csv: the code of algorithm Variant changed");
    }

    @Test
    void aFileThatAnOptionNamesCountsOnlyForThatValue() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [Variant.java]");
        sweep.variant("try { Files.readString(Path.of(weights)); } catch (Exception e) { throw new Error(e); }");
        sweep.write(
                "Variant.java",
                Files.readString(dir.resolve("Variant.java"))
                        .replace(
                                "Variant() implements Strategy {",
                                "Variant(String weights) implements Strategy { public Variant() { this("
                                        + sweep.literal("w.txt") + "); }"));
        sweep.configure("algorithms: [Variant.java, {name: Variant.java, weights: " + sweep.literal("v.txt") + "}]");
        sweep.write("v.txt", "1");
        sweep.write("w.txt", "1");
        sweep.complete("out", COUNTING);
        assertThat(sweep.run("out", "--counts-only", "--dry-run").out()).doesNotContain("superseded.csv");
        sweep.write("w.txt", "22");
        assertThat(sweep.run("out", "--counts-only", "--dry-run").out()).contains("1 row into", "w.txt changed");
    }

    @Test
    void aHelperJarReplacedInMidRunStopsIt() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [main.jar]");
        sweep.variant("new java.io.File(" + sweep.literal("helper.jar") + ").setLastModified(1000);");
        var classes = Catalog.algorithm(dir.resolve("Variant.java").toString())
                .plugin()
                .bytecode();
        try (var jar = FileSystems.newFileSystem(dir.resolve("main.jar"), Map.of("create", "true"))) {
            for (var type : classes.entrySet()) {
                Files.write(jar.getPath(type.getKey() + ".class"), type.getValue());
            }
            Path services = Files.createDirectories(jar.getPath("META-INF/services"));
            Files.writeString(services.resolve(Strategy.class.getName()), "Variant");
            Files.writeString(
                    services.resolveSibling("MANIFEST.MF"), "Manifest-Version: 1.0\nClass-Path: helper.jar\n");
        }
        FileSystems.newFileSystem(dir.resolve("helper.jar"), Map.of("create", "true"))
                .close();
        assertThat(sweep.run("out", COUNTING).err()).contains("helper.jar: changed during the run");
        assertThat(sweep.rows("out")).isEmpty();
    }

    @Test
    void anEditedVariantIsTimedBesideItsLastVersionWhichStaysOutOfTheRows() throws IOException {
        Sweep sweep = Sweep.in(dir, 3, "algorithms: [Variant.java]\nrepeats: 1");
        sweep.variant("if (x == 2 && search.goal() == grid.state(9, 2)) throw new IllegalStateException();");
        sweep.run("out");
        sweep.variant("astar.solve(search);");
        Cli cli = sweep.run("out");
        assertThat(cli.status()).as(cli.err()).isZero();
        assertThat(cli.out()).containsPattern("Variant since its last version, .* 2.00 of the expansions on 2 queries");
        assertThat(cells(sweep.rows("out"), ALGORITHM)).containsExactly("Variant", "Variant", "Variant");
        assertThat(cells(sweep.rows("out/last-edit"), BATCH))
                .hasSize(5)
                .containsOnly(sweep.rows("out").get(0).get(BATCH));
        assertThat(sweep.run("out").out()).doesNotContain("last version");
    }

    @Test
    void aMapEditedInMidRunStopsItBeforeARowIsSaved() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [Variant.java]");
        sweep.variant("new java.io.File(" + sweep.literal("small.map") + ").setLastModified(1000);");
        Cli cli = sweep.run("out", COUNTING);
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("small.map: changed during the run");
        assertThat(sweep.rows("out")).isEmpty();
    }

    @Test
    void aZipEditedInMidRunStopsItToo() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "");
        try (var zip = FileSystems.newFileSystem(dir.resolve("maps.zip"), Map.of("create", "true"))) {
            Files.writeString(zip.getPath("small.map"), Sweep.MAP);
        }
        sweep.write("sweep.yaml", "instances: [{maps: maps.zip, pairs: 1}]\nalgorithms: [Variant.java]");
        sweep.variant("new java.io.File(" + sweep.literal("maps.zip") + ").setLastModified(1000);");
        assertThat(sweep.run("out", COUNTING).err()).contains("maps.zip: changed during the run");
        assertThat(sweep.rows("out")).isEmpty();
    }

    @Test
    void aKilledRunFreesItsLockAndLeavesNoWorker() throws IOException {
        Sweep sweep = Sweep.in(dir, 4, "algorithms: [Variant.java]");
        Path hanging = sweep.variantThatHangsOnce(2);
        Process run = sweep.start("out", COUNTING);
        List<ProcessHandle> workers;
        try {
            Sweep.await(() -> Files.exists(hanging));
            workers = run.descendants().toList();
            Cli second = sweep.run("out", COUNTING);
            assertThat(second.status()).isEqualTo(2);
            assertThat(second.err()).contains("another run is writing here");
        } finally {
            run.destroyForcibly().onExit().join();
        }
        assertThat(workers).hasSize(1);
        // An orphan that has ended has no command, even while it waits to be reaped.
        Sweep.await(() -> workers.get(0).info().command().isEmpty());
        assertThat(cells(sweep.complete("out", COUNTING), Column.INSTANCE))
                .containsExactlyInAnyOrder("0", "1", "2", "3");
    }

    @Test
    void shardsMergeIntoTheRowsOfOneRun() throws IOException {
        Sweep sweep = Sweep.in(dir, 7, "algorithms: [astar]");
        List<Row> unbroken = sweep.complete("whole", "--counts-only", "--jobs=2");
        assertThat(sweep.complete("out/shards/1-of-3", "--counts-only", "--jobs=1", "--shard=1/3"))
                .hasSize(3);
        assertThat(sweep.run("out", COUNTING).err()).contains("Took 3 rows", "Adding 4 rows");
        assertThat(text(sweep.rows("out"))).hasSize(7).isEqualTo(text(unbroken));
        assertThat(sweep.complete("out/shards/2-of-3", "--counts-only", "--shard=2/3"))
                .isEmpty();
    }

    @Test
    void aMergeSaysWhyItLeavesRowsInTheShards() throws IOException {
        Sweep sweep = Sweep.in(dir, 2, "algorithms: [astar]");
        sweep.complete("out/shards/1", "--counts-only", "--jobs=1", "--shard=1/2");
        sweep.configure("algorithms: [astar]\nlimits: {expansions: 99}");
        assertThat(sweep.run("out", COUNTING).err()).contains("Left 1 row in the shards: the limits changed.");
        assertThat(sweep.run("out", COUNTING).err()).doesNotContain("Left");
    }

    @Test
    void nothingIsWrittenByADryRunOrIntoAnotherKindOfFolder() throws IOException {
        Sweep sweep = Sweep.in(dir, 5, "algorithms: [astar, fringe]\nconnectivity: [4, 8]\nheuristics: manhattan");
        assertThat(sweep.run("out", "--dry-run").out()).contains("30 rows", "left out");
        Cli refused = sweep.run(".");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("is not a results folder");
        for (String option : List.of("--shard=0/2", "--shard=3/2", "--shard=2", "--jobs=0")) {
            assertThat(sweep.run("out", option).status()).as(option).isEqualTo(2);
        }
        assertThat(dir.toFile().list()).containsExactlyInAnyOrder("sweep.yaml", "small.map", "small.map.scen");
    }
}
