package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.experiment.run.Sweep.cells;
import static org.fringelab.experiment.run.Sweep.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fringelab.results.Column;
import org.fringelab.results.Row;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a plug-in reads by itself counts as the input of its rows. */
class PluginInputsTest {
    private static final String[] COUNTING = {"--counts-only", "--jobs=1"};

    @TempDir
    Path dir;

    /** The statements see this test's folder as {@code dir}. */
    private Sweep variant(int queries, String statements) throws IOException {
        Sweep sweep = Sweep.in(dir, queries, "algorithms: [Variant.java]");
        sweep.variant("String dir = " + sweep.literal("") + "; try { Files.size(Path.of(dir)); " + statements
                + " } catch (java.io.IOException e) { throw new AssertionError(e); }");
        return sweep;
    }

    private static String dryRun(Sweep sweep) {
        return sweep.run("out", "--counts-only", "--dry-run").out();
    }

    @Test
    void aFileNamedOnlyInTheCodeRerunsItsRowsButALogDoesNot() throws IOException {
        Sweep sweep = variant(2, """
                search.count("weight", Long.parseLong(Files.readString(Path.of(dir, "w" + x + ".txt"))));
                Path log = Path.of(dir, "log.txt");
                Files.writeString(log, Files.exists(log) ? "again" : "first");
                """);
        sweep.write("w0.txt", "1");
        sweep.write("w1.txt", "1");
        sweep.complete("out/shards/1", "--counts-only", "--jobs=1", "--shard=1/2");
        assertThat(sweep.run("out", COUNTING).err()).contains("Took 1 row", "Adding 1 row");
        List<Row> first = sweep.rows("out");
        sweep.write("log.txt", "edited");
        sweep.write("w0.txt", "1");
        assertThat(dryRun(sweep)).contains("to run          0 rows");
        Path before = Files.createDirectory(dir.resolve("before"));
        for (String file : List.of("runs.csv", "manifest.json")) {
            Files.copy(dir.resolve("out").resolve(file), before.resolve(file));
        }

        // Only the shard has read this one.
        sweep.write("w0.txt", "22");
        assertThat(sweep.run("out", COUNTING).err()).contains("Moved 2 rows", "w0.txt changed.", "Adding 2 rows");
        assertThat(sweep.rows("out")).extracting(row -> row.get("weight")).containsExactly("22", "1");
        Cli report = Cli.run("report", before, dir.resolve("out"), "--out", dir.resolve("report"));
        assertThat(report.out() + report.err()).contains("Variant has other data", "Variant (out)");

        sweep.write("w0.txt", "1");
        assertThat(sweep.run("out", COUNTING).err()).contains("Nothing is left");
        assertThat(text(sweep.rows("out"))).isEqualTo(text(first));
    }

    @Test
    void aFileThatChangesInMidRunStopsIt() throws IOException {
        // Reflection stands for another process here.
        Sweep sweep = variant(1, """
                Path file = Path.of(dir, "w.txt");
                Files.readString(file);
                try {
                    Files.class.getMethod("delete", Path.class).invoke(null, file);
                } catch (ReflectiveOperationException e) {
                    throw new AssertionError(e);
                }
                """);
        sweep.write("w.txt", "1");
        assertThat(sweep.run("out", COUNTING).err()).contains("w.txt: changed during the run");
        assertThat(sweep.rows("out")).isEmpty();
    }

    @Test
    void aFileThatIsChangedAndChangedBackInMidRunStopsIt() throws IOException {
        Sweep sweep = variant(1, """
                Path file = Path.of(dir, "w.txt");
                Files.readString(file);
                try {
                    if (Boolean.TRUE.equals(Files.class.getMethod("deleteIfExists", Path.class)
                            .invoke(null, Path.of(dir, "meddle")))) {
                        java.io.File.class.getMethod("setLastModified", long.class).invoke(file.toFile(), 1000L);
                    }
                } catch (ReflectiveOperationException e) {
                    throw new AssertionError(e);
                }
                """);
        sweep.write("w.txt", "1");
        sweep.complete("out", COUNTING);
        sweep.write("meddle", "");
        assertThat(sweep.run("out", "--counts-only", "--fresh").err()).contains("w.txt: changed during the run");
        assertThat(sweep.rows("out")).isEmpty();
    }

    @Test
    void aCacheStaysThePluginsOwnAndSetsNoFolderApart() throws IOException {
        Sweep sweep = variant(2, """
                Path cache = Path.of(dir, "cache.txt");
                if (!Files.exists(cache)) Files.writeString(cache, "5");
                Files.readString(cache);
                """);
        sweep.complete("out/shards/1", "--counts-only", "--jobs=1", "--shard=1/2");
        assertThat(sweep.run("out", COUNTING).err()).contains("Took 1 row", "Adding 1 row");
        sweep.complete("other", COUNTING);
        Cli report = Cli.run("report", dir.resolve("out"), dir.resolve("other"), "--out", dir.resolve("report"));
        assertThat(report.status()).as(report.err()).isZero();
        assertThat(report.out() + report.err()).doesNotContain("stands apart");
        Files.delete(dir.resolve("cache.txt"));
        assertThat(dryRun(sweep)).contains("to run          0 rows");
    }

    @Test
    void shardsThatReadDifferentDataAreNotPooled() throws IOException {
        Sweep sweep = variant(2, """
                search.count("weight", Long.parseLong(Files.readString(Path.of(dir, "w.txt"))));
                """);
        sweep.write("w.txt", "22");
        sweep.complete("elsewhere", "--counts-only", "--jobs=1", "--shard=2/2");
        sweep.write("w.txt", "1");
        sweep.complete("out/shards/1", "--counts-only", "--jobs=1", "--shard=1/2");
        Files.move(dir.resolve("elsewhere"), dir.resolve("out/shards/2"));
        assertThat(sweep.complete("out", COUNTING))
                .extracting(row -> row.get("weight"))
                .containsExactly("1", "1");
    }

    @Test
    void rowsThatRewriteTheirInputLastForOneRun() throws IOException {
        Sweep sweep = variant(1, """
                Path memo = Path.of(dir, "memo.txt");
                Files.writeString(memo, Files.readString(memo) + "more");
                """);
        sweep.write("memo.txt", "learnt");
        sweep.complete("out", COUNTING);
        assertThat(dryRun(sweep)).contains("1 row into", "memo.txt as both input and output");
    }

    @Test
    void whatOnlyPlanningReadsCounts() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "");
        String source = Files.readString(Path.of("examples/Hanoi.java"))
                .replace("return new Towers(random", "new java.io.File(%s).exists(); return new Towers(random")
                .formatted(sweep.literal("starts.txt"));
        sweep.write("Hanoi.java", source);
        sweep.write("sweep.yaml", "{instances: [{domain: Hanoi.java, pairs: 1}], algorithms: [astar]}");
        sweep.complete("out", COUNTING);
        sweep.write("starts.txt", "");
        assertThat(dryRun(sweep)).contains("1 row into", "starts.txt changed");
    }

    @Test
    void aPropertyThatWorkersWouldNotGetIsRefused() throws Exception {
        Sweep sweep = variant(1, "search.count(\"step\", Integer.getInteger(\"step\", 1));");
        Process run = sweep.start(Map.of("JAVA_TOOL_OPTIONS", "-Dstep=2"), "out", COUNTING);
        assertThat(run.waitFor()).isEqualTo(2);
        assertThat(dir.resolve("log")).content().contains("add --jvm-flag=-Dstep=2");
        assertThat(sweep.rows("out")).isEmpty();
    }

    @Test
    void anOptionThatFollowsAPropertyShowsTheWorkersValue() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [Stepped.java]");
        sweep.write("Stepped.java", """
                import org.fringelab.search.*;

                public record Stepped(int step) implements Strategy {
                    public Stepped() { this(Integer.getInteger("step", 1)); }

                    public Solver solver(Space space, Estimator h) {
                        return new org.fringelab.algorithm.AStar().solver(space, h);
                    }
                }
                """);
        assertThat(cells(sweep.complete("out", "--counts-only", "--jvm-flag=-Dstep=2"), Column.OPTIONS))
                .containsExactly("step=2");
        assertThat(System.getProperty("step")).isNull();
    }

    @Test
    void twoHeuristicsUnderOneLabelAreNotPooled() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [astar]\nheuristics: [{name: octile, label: h}]");
        sweep.complete("one", COUNTING);
        sweep.configure("algorithms: [astar]\nheuristics: [{name: zero, label: h}]");
        sweep.complete("two", COUNTING);
        Cli report = Cli.run("report", dir.resolve("one"), dir.resolve("two"), "--out", dir.resolve("report"));
        assertThat(report.out() + report.err()).contains("stands apart as h (two)");
    }

    @Test
    void swappedLabelsFollowTheirAlgorithmsAndADroppedTwinIsNamed() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [{name: astar, label: a}, {name: fringe, label: b}, astar]");
        sweep.complete("out", COUNTING);
        sweep.configure("algorithms: [{name: astar, label: b}, {name: fringe, label: a}, astar]");
        assertThat(cells(sweep.complete("out", COUNTING), Column.ALGORITHM, Column.STRATEGY))
                .containsExactlyInAnyOrder("b astar", "a fringe", "astar astar");
        sweep.configure("algorithms: [{name: fringe, label: a}, astar]");
        assertThat(dryRun(sweep)).contains("to run          0 rows", "algorithm b is no longer in the plan");
    }

    @Test
    void aPropertyAndAFileThatWasMissingCountToo() throws IOException {
        Sweep sweep = variant(1, """
                search.count("step", Integer.getInteger("user.step", 1));
                new java.io.File(dir, "extra.txt").exists();
                """);
        sweep.complete("out", COUNTING);
        assertThat(sweep.run("out", "--counts-only", "--dry-run", "--jvm-flag=-Dother=2")
                        .out())
                .contains("to run          0 rows");
        assertThat(sweep.run("out", "--counts-only", "--dry-run", "--jvm-flag=-Duser.step=2")
                        .out())
                .contains("1 row into", "the system property user.step changed");
        sweep.write("extra.txt", "");
        assertThat(dryRun(sweep)).contains("1 row into", "extra.txt changed");
    }

    @Test
    void whatCannotBeSeenServesShardsButNoLaterRun() throws IOException {
        Sweep sweep = variant(2, "System.getenv().size();");
        sweep.complete("out/shards/1", "--counts-only", "--jobs=1", "--shard=1/2");
        assertThat(sweep.run("out", COUNTING).err()).contains("Took 1 row", "Adding 1 row");
        assertThat(dryRun(sweep)).contains("2 rows into", "a plug-in uses the whole environment");
    }

    @Test
    void aNewLabelKeepsTheRows() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [astar]");
        sweep.complete("out", COUNTING);
        sweep.configure("algorithms: [{name: astar, label: ours}]\nheuristics: [{name: octile, label: h}]");
        assertThat(sweep.run("out", COUNTING).err()).contains("Nothing is left");
        assertThat(cells(sweep.rows("out"), Column.ALGORITHM, Column.HEURISTIC)).containsExactly("ours h");
        sweep.configure("algorithms: [astar, {name: astar, label: twin}]");
        assertThat(dryRun(sweep)).contains("to run          1 row");
    }
}
