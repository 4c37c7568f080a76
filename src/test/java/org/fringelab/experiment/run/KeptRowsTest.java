package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.experiment.run.Sweep.cells;
import static org.fringelab.results.Column.ALGORITHM;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.fringelab.search.Search;
import org.fringelab.testing.Cli;
import org.fringelab.testing.Forked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test makes one harmless change between two commands, and the first one's rows must still count. */
class KeptRowsTest {
    private static final String[] COUNTING = {"--counts-only", "--jobs=1"};

    @TempDir
    Path dir;

    @Test
    void carriageReturnsAsLineEndsLoseNoRow() throws IOException {
        Sweep sweep = Sweep.in(dir, 2, "algorithms: [astar]");
        List<String> before = Sweep.text(sweep.complete("out", COUNTING));
        sweep.write(
                "out/runs.csv", Files.readString(dir.resolve("out/runs.csv")).replace('\n', '\r'));
        sweep.configure("algorithms: [fringe]").complete("out", COUNTING);
        assertThat(dir.resolve("out/superseded.csv")).as("the rows of astar").exists();
        assertThat(Sweep.text(Sweep.rows(dir.resolve("out/superseded.csv")))).isEqualTo(before);
    }

    @Test
    void anAlgorithmAddedAfterASpreadsheetWroteFalseInCapitalsJoinsTheSameTable() throws IOException {
        Sweep sweep = Sweep.in(dir, 2, "algorithms: [astar]\nfigures: []");
        sweep.complete("out", COUNTING);
        sweep.write(
                "out/runs.csv", Files.readString(dir.resolve("out/runs.csv")).replace("false", "FALSE"));
        sweep.configure("algorithms: [astar, fringe]\nfigures: []").complete("out", COUNTING);
        assertThat(Cli.run("report", dir.resolve("out")).out().lines())
                .filteredOn(line -> line.strip().startsWith("Algorithm "))
                .as("the tables' headings")
                .hasSize(1);
    }

    @Test
    void aRenamedFolderKeepsItsRows() throws IOException {
        Sweep old = Sweep.in(dir.resolve("old"), 1, "algorithms: [astar]");
        old.complete("out", COUNTING);
        var sweep = new Sweep(Files.move(old.dir(), dir.resolve("new")));
        assertThat(sweep.run("out", COUNTING).err()).contains("Nothing is left").doesNotContain("Moved");
    }

    @Test
    void aCommentInAPlugInKeepsItsRowsAndAnEditIsNamed() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [Variant.java]");
        sweep.variant("");
        sweep.complete("out", COUNTING);
        sweep.variant("// A comment, which moves every later line down.\n");
        assertThat(sweep.run("out", COUNTING).err()).contains("Nothing is left").doesNotContain("Moved");
        sweep.variant("x++;");
        assertThat(sweep.run("out", "--counts-only", "--dry-run").out())
                .contains("superseded.csv: the code of algorithm Variant changed");
    }

    /** A lambda's class has another name in each JVM. */
    @Test
    void theShardsOfADomainWhoseHeuristicIsALambdaAreTaken() throws IOException {
        var sweep = new Sweep(dir);
        assertThat(Cli.run("new", "Mine", "--template", "domain", "--out", dir).status())
                .isZero();
        sweep.write("Pancake.java", Files.readString(Path.of("examples/Pancake.java")));
        sweep.write("sweep.yaml", """
                instances: [{domain: Mine.java, pairs: 1}, {domain: Pancake.java, options: {size: 5}, pairs: 1}]
                algorithms: [astar]
                """);
        sweep.complete("out/shards/1-of-1", "--counts-only", "--jobs=1", "--shard=1/1");
        assertThat(runIn(new Forked())).contains("Took 2 rows", "Nothing is left");
        assertThat(sweep.run("out", COUNTING).err()).contains("Nothing is left").doesNotContain("Moved");
    }

    @Test
    void aLabelThatIsAFormulaStaysTextInEveryCsvAndKeepsItsRows() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [{name: astar, label: '=SUM(1,2)'}]\nfigures: []");
        assertThat(cells(sweep.complete("out", COUNTING), ALGORITHM)).containsExactly("=SUM(1,2)");
        assertThat(Cli.run("report", dir.resolve("out")).out()).contains(" =SUM(1,2) ");
        for (String file : List.of("runs.csv", "summary.csv", "tables/summary.csv")) {
            assertThat(dir.resolve("out").resolve(file))
                    .content()
                    .contains("\"'=SUM(1,2)\"")
                    .doesNotContain("\"=SUM");
        }
        assertThat(sweep.run("out", COUNTING).err()).contains("Nothing is left");
    }

    /** A comment moves the line numbers in a class file, and another compiler writes other bytes for one source. */
    @Test
    void aCommentInFringelabOrAnotherCompilerKeepsTheRows() throws IOException, URISyntaxException {
        var sweep = new Sweep(dir);
        sweep.write("boards.txt", "1 0 2 3");
        sweep.write("sweep.yaml", "instances: [{tiles: boards.txt}]\nalgorithms: [astar]");
        sweep.complete("out", COUNTING);

        Path built = Path.of(
                Search.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Path rebuilt = dir.resolve("classes");
        try (Stream<Path> files = Files.walk(built)) {
            for (Path file : files.toList()) {
                Files.copy(file, rebuilt.resolve(built.relativize(file)));
            }
        }
        String boardFile = "org/fringelab/domain/tiles/BoardFile.java";
        Path commented = rebuilt.resolve("META-INF/fringelab/sources").resolve(boardFile);
        Files.createDirectories(commented.getParent());
        Files.writeString(commented, "// A comment.\n" + Files.readString(Path.of("src/main/java", boardFile)));
        String astar = "src/main/java/org/fringelab/algorithm/AStar.java";
        String[] javac = {
            "-proc:none", "-g:lines", "-encoding", "UTF-8", "-d", rebuilt.toString(), commented.toString(), astar
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac))
                .isZero();

        assertThat(runIn(new Forked().classes(rebuilt)))
                .contains("Nothing is left")
                .doesNotContain("Moved");

        // The control: an edit that is not harmless.
        Path flags = rebuilt.resolve("META-INF/fringelab/sources/org/fringelab/experiment/run/worker/Jvm.java");
        Files.writeString(flags, Files.readString(flags) + "class More {}");
        assertThat(runIn(new Forked().classes(rebuilt))).contains("Moved", "Fringelab's searching code changed");
    }

    private String runIn(Forked jvm) throws IOException {
        return jvm.run("run", dir.resolve("sweep.yaml"), "--counts-only", "--no-report", "--out", dir.resolve("out"));
    }
}
