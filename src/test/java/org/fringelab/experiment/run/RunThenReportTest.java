package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a report can say only if the run has recorded it. */
class RunThenReportTest {
    private static final String[] COUNTING = {"--counts-only", "--jobs=1"};

    @TempDir
    Path dir;

    @Test
    void warthogsDetoursAroundSwampAndWaterAreLeftOutAndNotCalledWrong() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("swamp.map", "type octile\nheight 2\nwidth 3\nmap\n.S.\n...\n");
        sweep.write("swamp.map.scen", "0 swamp.map 3 2 0 0 2 0 2\n");
        sweep.write("water.map", "type octile\nheight 1\nwidth 3\nmap\nWWW\n");
        sweep.write("water.map.scen", "0 water.map 3 1 0 0 2 0 2\n");
        sweep.write("sweep.yaml", "instances: [{scenarios: '*.scen'}]\nalgorithms: [astar]\nfigures: []");
        sweep.complete("out", COUNTING);
        sweep.write("warthog.tsv", """
                id alg expanded generated reopen surplus heapops nanos plen pcost scost map
                0 astar 5 9 0 0 9 3000 4 4 2 swamp.map.scen
                0 astar 0 0 0 0 0 3000 18446744073709551615 1.79769e+308 2 water.map.scen
                """.replace(' ', '\t'));
        Cli cli = Cli.run("report", dir.resolve("out"), dir.resolve("warthog.tsv"));
        assertThat(cli.out().replaceAll("\\s+", " "))
                .as(cli.err())
                .doesNotContain("wrong answer")
                .contains("left out 2 rows on maps with swamp or water");
    }

    @Test
    void lengthsForFourConnectedOrAnyAngleMovesAreNotCalledTheFilesFault() throws IOException {
        var sweep = new Sweep(dir);
        var four = new StringBuilder();
        var anyAngle = new StringBuilder();
        for (int x = 2; x < 12; x++) {
            four.append("0 four.map 12 2 0 0 " + x + " 1 " + (x + 1) + "\n");
            anyAngle.append("0 any.map 12 2 0 0 " + x + " 1 " + Math.hypot(x, 1) + "\n");
        }
        String open = "type octile\nheight 2\nwidth 12\nmap\n............\n............\n";
        sweep.write("four.map", open);
        sweep.write("four.map.scen", four.toString());
        sweep.write("any.map", open);
        sweep.write("any.map.scen", anyAngle.toString());
        sweep.write("sweep.yaml", "instances: [{scenarios: '*.scen'}]\nalgorithms: [astar]\nfigures: []");
        Cli cli = sweep.run("out", COUNTING);
        assertThat((cli.out() + cli.err()).replaceAll("\\s+", " "))
                .doesNotContain("file's fault")
                .containsPattern("seem to assume other moves, such as 4-connected[^.]* on four.map")
                .containsPattern("seem to assume other moves, such as any angle[^.]* on any.map");
    }

    @Test
    void eachSizeOfAUsersDomainIsASettingAndAFiguresAxis() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("Pancake.java", Files.readString(Path.of("examples/Pancake.java")));
        sweep.write("sweep.yaml", """
                instances: [{domain: Pancake.java, options: {size: [4, 6]}, pairs: 2}]
                algorithms: [astar]
                figures: [{kind: parameter, name: sizes, x: option.size, metric: expanded}]
                """);
        sweep.complete("out", COUNTING);
        Cli cli = Cli.run("report", dir.resolve("out"));
        assertThat(Files.readAllLines(dir.resolve("out/summary.csv")))
                .as("a header and two settings; %s", cli.err())
                .hasSize(3);
        assertThat(dir.resolve("out/figures/sizes.svg")).as(cli.err()).isNotEmptyFile();
    }

    /** A kill leaves the rows that were written until then: here, all of the first map's and none of the second's. */
    @Test
    void everyOutputOfAKilledRunSaysHowMuchIsMissingAndNamesNoWinner() throws IOException {
        Sweep sweep = Sweep.in(dir, 8, "");
        sweep.write("later.map", Sweep.MAP.replace('@', '.'));
        sweep.write("later.map.scen", "0 later.map 10 3 0 0 9 0 9\n0 later.map 10 3 1 0 9 0 8\n");
        sweep.write("sweep.yaml", "instances: [{scenarios: '*.scen'}]\nalgorithms: [astar, dijkstra]\nfigures: []");
        sweep.complete("out", COUNTING);
        Path out = dir.resolve("out");
        List<String> lines = Files.readAllLines(out.resolve("runs.csv"));
        lines.removeIf(line -> line.contains("later.map"));
        Files.write(out.resolve("runs.csv"), lines);

        assertThat(Cli.run("report", out).out().replaceAll("\\s+", " "))
                .doesNotContain("every query", "fewest")
                .contains("Unfinished run: 16 of 20 rows");
        try (Stream<Path> files = Files.walk(out)) {
            assertThat(files.filter(
                            file -> file.toString().matches(".*(summary\\..*|\\.html|tables.+\\.(tex|md|csv))")))
                    .hasSizeGreaterThan(5)
                    .allSatisfy(file ->
                            assertThat(file).content().contains("16 of 20 rows").doesNotContain("textbf", "| **"));
        }
    }
}
