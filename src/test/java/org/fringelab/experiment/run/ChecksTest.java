package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.experiment.run.Sweep.cells;
import static org.fringelab.results.Column.ALGORITHM;
import static org.fringelab.results.Column.CHECK;
import static org.fringelab.results.Column.MESSAGE;
import static org.fringelab.results.Column.OPTIMAL_COST;
import static org.fringelab.results.Column.REFERENCE;
import static org.fringelab.results.Column.STATUS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.fringelab.results.Column;
import org.fringelab.results.Row;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChecksTest {
    @TempDir
    Path dir;

    @Test
    void aWrongPublishedLengthIsTheFilesFault() throws IOException {
        Sweep sweep = Sweep.in(dir, 0, "algorithms: [astar]");
        sweep.write("small.map", "type octile\nheight 1\nwidth 6\nmap\n....@.\n");
        sweep.write("small.map.scen", """
                0 small.map 6 1 0 0 3 0 3.00
                0 small.map 6 1 0 0 3 0 2.5
                0 small.map 6 1 0 0 5 0 0
                0 small.map 6 1 0 0 5 0 5
                0 small.map 6 1 0 0 2 0 0
                0 small.map 6 1 0 0 4 0 4
                """);
        Cli cli = sweep.run("out", "--counts-only", "--jobs=1");
        assertThat(cli.status()).isZero();
        assertThat(cli.out() + cli.err()).containsOnlyOnce("published length is");
        assertThat(cells(sweep.rows("out"), Column.INSTANCE, STATUS, CHECK, REFERENCE, OPTIMAL_COST))
                .containsExactlyInAnyOrder(
                        "0 solved ok published 3",
                        "1 solved ok oracle 3",
                        "2 unreachable ok published ",
                        "3 unreachable ok oracle ",
                        "4 solved ok oracle 2",
                        "5 invalid_query unchecked  ");
        assertThat(cells(sweep.rows("out"), Column.INSTANCE, MESSAGE))
                .contains("0 ", "1 the file's length is wrong: it gives 2.5, but a path costs 3");
    }

    @Test
    void wrongAnswersAreCaughtAndFailEveryLaterRunToo() throws IOException {
        Sweep sweep = Sweep.in(dir, 10, "algorithms: [Variant.java]\nconnectivity: 4");
        sweep.variant("""
                long goal = search.goal();
                if (x == 0) return Optional.empty();
                if (x == 1) return Optional.of(new Route(10 * space.unit(), new long[] {search.start(), goal}));
                if (x == 2) return astar.solve(search).map(path -> new Route(path.cost() - 1, path.states()));
                if (x == 9) return Optional.of(new Route(4 * space.unit(), new long[] {
                    search.start(), grid.state(8, 0), grid.state(8, 1), grid.state(9, 1), goal}));
                """);
        assertThat(sweep.run("out", "--counts-only", "--jobs=1").status()).isEqualTo(1);
        assertThat(cells(sweep.rows("out"), Column.INSTANCE, CHECK))
                .filteredOn(row -> !row.endsWith(" ok"))
                .containsExactly("0 missed_path", "1 invalid_path", "2 invalid_path", "9 suboptimal");
        Cli again = sweep.run("out", "--counts-only");
        assertThat(again.status()).isEqualTo(1);
        assertThat(again.err()).contains("Nothing is left", "Variant: invalid_path in 2 rows");
    }

    @Test
    void aStrategyThatMisbehavesCostsOneQuery() throws IOException {
        Sweep sweep =
                Sweep.in(dir, 10, "algorithms: [Variant.java]\nconnectivity: 4\nrepeats: 1\nlimits: {seconds: 0.4}");
        sweep.variant("""
                if (x == 1) throw new IllegalStateException("two\\nlines");
                if (x == 2) System.exit(0);
                if (x == 3) while (x > 0) {}
                if (x == 4) while (x > 0) HOARD.add(new long[1 << 16]);
                if (x == 5) System.out.println("hello");
                if (x == 6) new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).print(x);
                if (x == 7) return solve(search);
                """);
        assertThat(sweep.run("out", "--jvm-flag=-Xmx32m", "--jvm-flag=-XX:TieredStopAtLevel=1")
                        .status())
                .isEqualTo(1);
        List<Row> rows = sweep.rows("out").stream()
                .sorted(Comparator.comparing(row -> row.get(Column.INSTANCE)))
                .toList();
        assertThat(cells(rows, STATUS, CHECK, MESSAGE))
                .zipSatisfy(
                        List.of(
                                "solved ok ",
                                "error unchecked .*IllegalStateException: two lines at Variant.java:16",
                                "error unchecked .*exit status 0, as by System.exit",
                                "time_limit unchecked .*killed",
                                "memory_limit unchecked the heap ran out",
                                "solved ok the strategy printed.*",
                                "solved ok ",
                                "error unchecked .*StackOverflowError.*",
                                "solved ok ",
                                "solved ok "),
                        (row, pattern) -> assertThat(row).matches(pattern));
    }

    @Test
    void aPlugInThatMatchesAWrongLengthIsHeldAgainstTheOracle() throws IOException {
        Sweep sweep = Sweep.in(dir, 0, "algorithms: [Variant.java]");
        sweep.write("small.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n");
        sweep.write("small.map.scen", "0 small.map 2 2 0 0 1 1 2\n0 small.map 2 2 1 0 0 1 2\n");
        sweep.variant("""
                if (x == 0) return Optional.of(new Route(2 * space.unit(), new long[] {
                    search.start(), grid.state(1, 0), search.goal()}));
                """);
        assertThat(sweep.run("out", "--counts-only", "--jobs=1").out()).contains("seem to assume other moves");
        assertThat(cells(sweep.rows("out"), CHECK, REFERENCE)).containsExactly("suboptimal oracle", "ok oracle");
    }

    @Test
    void widePathsAreWalkedFromTheirText() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("Hanoi.java", Files.readString(Path.of("examples/Hanoi.java")));
        sweep.write(
                "sweep.yaml", "instances: [{domain: Hanoi.java, options: {discs: 4}, pairs: 9}]\nalgorithms: [astar]");
        assertThat(cells(sweep.complete("out", "--counts-only", "--jobs=1"), CHECK, REFERENCE))
                .hasSize(9)
                .containsOnly("ok oracle");
        assertThat(sweep.rows("out")).allMatch(row -> row.get("discs").equals("4"));
    }

    @Test
    void aWorkerThatCannotStartIsNotTheStrategysFault() throws IOException {
        Sweep sweep = Sweep.in(dir, 2, "algorithms: [astar]");
        Cli cli = sweep.run("out", "--jvm-flag=-XX:+NoSuchFlag");
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("did not start", "NoSuchFlag");
        assertThat(sweep.rows("out")).isEmpty();
    }

    @Test
    void boardsBeyondTheOracleAreCheckedByAgreementOrProof() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("boards.txt", """
                14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15
                0 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15
                1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15
                """);
        sweep.write("sweep.yaml", "instances: [{tiles: boards.txt}]\nalgorithms: [idastar]");
        assertThat(cells(sweep.complete("out", "--counts-only", "--jobs=1"), CHECK, REFERENCE, OPTIMAL_COST))
                .containsExactly("unchecked  ", "ok proof ", "ok oracle 1");

        sweep.write("sweep.yaml", "instances: [{tiles: boards.txt}]\nalgorithms: [idastar, astar]");
        assertThat(cells(sweep.complete("out", "--counts-only", "--jobs=1"), ALGORITHM, CHECK, REFERENCE, OPTIMAL_COST))
                .hasSize(6)
                .contains("idastar ok agreement 45", "astar ok agreement 45");
    }
}
