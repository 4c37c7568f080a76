package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.experiment.run.Sweep.cells;
import static org.fringelab.results.Column.ALGORITHM;
import static org.fringelab.results.Column.CHECK;
import static org.fringelab.results.Column.CONNECTIVITY;
import static org.fringelab.results.Column.COST;
import static org.fringelab.results.Column.GENERATED;
import static org.fringelab.results.Column.MESSAGE;
import static org.fringelab.results.Column.NANOS;
import static org.fringelab.results.Column.PATH_LENGTH;
import static org.fringelab.results.Column.REFERENCE;
import static org.fringelab.results.Column.STATUS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Summary;
import org.fringelab.report.prose.Method;
import org.fringelab.results.Column;
import org.fringelab.results.Row;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On the sweep's map, the best path from x,0 turns at 8,0 and 9,1, and costs 9 - x + √2. */
@EnabledOnOs(OS.LINUX)
class ProgramTest {
    private static final String COMMAND = "{label: mine, command: \"sh 'my solver.sh' {map} {scenario}\"%s}";
    private static final String RIGHT = "print i \",\" 10.41421 - x \",1000\"";

    @TempDir
    Path dir;

    /** Writes a program that runs these statements of awk on each query, with its row {@code i} and start {@code x}. */
    private Sweep sweep(String header, String statements, String keys, String config) throws IOException {
        Sweep sweep = Sweep.in(dir.resolve("a b"), 3, "algorithms: [" + COMMAND.formatted(keys) + "]\n" + config);
        sweep.write(
                "my solver.sh",
                "echo '" + header + "'\nawk -F'\\t' 'NR > 1 { i = NR - 2; x = $5; " + statements + " }' \"$2\"\n");
        return sweep;
    }

    private Sweep sweep(String statements, String config) throws IOException {
        return sweep("instance,cost,nanos", statements, "", config);
    }

    private static List<Row> rowsOfFailed(Sweep sweep) {
        Cli cli = sweep.run("out");
        assertThat(cli.status()).as(cli.err()).isEqualTo(1);
        return sweep.rows("out");
    }

    @Test
    void repeatsResumesShardsAndRerunsAfterAnEdit() throws IOException {
        Sweep sweep = sweep("instance,cost,nanos", RIGHT, ", uses: helper", "repeats: 2");
        sweep.write("helper", "one");
        List<Row> rows = sweep.complete("out");
        assertThat(cells(rows, CHECK, REFERENCE, NANOS)).hasSize(6).containsOnly("ok oracle 1000");
        assertThat(sweep.run("out").err()).contains("Nothing is left");
        assertThat(Sweep.text(Stream.concat(
                                sweep.complete("one", "--shard=1/2").stream(),
                                sweep.complete("two", "--shard=2/2").stream())
                        .toList()))
                .isEqualTo(Sweep.text(rows));

        Sweep moved = new Sweep(Files.move(sweep.dir(), dir.resolve("moved")));
        assertThat(moved.run("out").err()).contains("Nothing is left");
        Path script = moved.dir().resolve("my solver.sh");
        Files.writeString(script, Files.readString(script).replace("1000", "2000"));
        assertThat(moved.run("out").err()).contains("my solver.sh changed");
        assertThat(cells(moved.rows("out"), NANOS)).hasSize(6).containsOnly("2000");
        moved.write("helper", "two");
        assertThat(moved.run("out").err()).contains("helper changed");
    }

    @Test
    void walksTurningPointsAndCatchesAPathThroughAWall() throws IOException {
        Sweep sweep = sweep("instance|cost|path", """
                if (x == 0) print i "|10.414|0,0;8,0;9,1;9,2"
                if (x == 1) print i "|8.828|1,0;3,2;9,2"
                if (x == 2) print i "|8.414|2,0;9,0;9,2"
                """, "", "repeats: 1");
        List<Row> rows = rowsOfFailed(sweep);
        assertThat(cells(rows, CHECK, MESSAGE))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("ok "),
                        row -> assertThat(row).isEqualTo("invalid_path no arc leads from 1,0 to 2,1"),
                        row -> assertThat(row).startsWith("invalid_path the path costs 9, but 8.41"));
        assertThat(cells(rows, PATH_LENGTH, COST).get(0)).startsWith("10 10.41421356");
    }

    @Test
    void theMethodSaysWhoseTimesTheyAreAndWhatWasChecked() throws IOException {
        Sweep sweep = sweep(
                "instance|cost|nanos|path",
                "print i \"|\" 10.41421 - x \"|5|\" (x ? \"\" : \"0,0;8,0;9,1;9,2\")",
                "",
                "repeats: 1");
        sweep.complete("out");
        assertThat(Method.of(Summary.of(Results.open(sweep.dir().resolve("out")))))
                .contains("mine (self-reported)", "own report", "1 of 3 came with a path", "all had the cost checked")
                .doesNotContain("JVM");
    }

    @Test
    void holdsCostsAloneAgainstTheOracleAndTheBound() throws IOException {
        String costs = "print i \",\" (x == 0 ? 11 : x == 1 ? 9 : \"inf\") \",1000\"";
        assertThat(cells(rowsOfFailed(sweep(costs, "repeats: 1")), CHECK))
                .containsExactly("suboptimal", "invalid_path", "missed_path");
        assertThat(cells(rowsOfFailed(sweep("instance,cost,nanos", costs, ", bound: 1.1", "repeats: 1")), CHECK))
                .containsExactly("ok", "invalid_path", "missed_path");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            print "boom" > "/dev/stderr"; exit 3   | exited with status 3; it said: boom
            printf "%d,9.41421,10", i; exit 3      | exited with status 3
            while (1) printf "%60000s", ""         | printed more than
            print i ",cheap,1000"; next            | cost must be a number
            print i + 1 ",9.41421,1000"; next      | counted from 0
            next                                   | printed no row
            """)
    void aFailureCostsOnlyItsQuery(String failure, String cause) throws IOException {
        List<Row> rows = rowsOfFailed(sweep("if (x == 1) { " + failure + " }; " + RIGHT, "repeats: 1"));
        assertThat(cells(rows, Column.INSTANCE, STATUS, CHECK))
                .containsExactlyInAnyOrder("0 solved ok", "1 error unchecked", "2 solved ok");
        assertThat(String.join("", cells(rows, MESSAGE))).contains(cause);
    }

    @Test
    void anAnswerDoesNotExcuseAFailureAfterIt() throws IOException {
        String statements = """
                print i "," (x == 2 ? "memory_limit," : "solved," 10.41421 - x)
                if (x > 0) status = 3 } END { exit status
                """;
        List<Row> rows = rowsOfFailed(sweep("instance,status,cost", statements, "", "repeats: 1"));
        assertThat(cells(rows, Column.INSTANCE, STATUS))
                .containsExactlyInAnyOrder("0 solved", "1 error", "2 memory_limit");
        assertThat(String.join("", cells(rows, MESSAGE))).containsOnlyOnce("exited with status 3");
    }

    @Test
    void separatorsAloneAreNoPath() throws IOException {
        Sweep sweep = sweep("instance|status|cost|path", "print i \"|solved||;\"", ", bound: inf", "repeats: 1");
        List<Row> rows = rowsOfFailed(sweep);
        assertThat(cells(rows, STATUS, CHECK)).containsOnly("error unchecked");
        assertThat(rows.get(0).get(MESSAGE)).contains("neither a cost nor a path");
    }

    @Test
    void aHangIsStoppedWithItsOrphans() throws IOException {
        Sweep sweep = Sweep.in(
                dir, 1, "algorithms: [" + COMMAND.formatted(", startup: 0") + "]\nrepeats: 1\nlimits: {seconds: 0.3}");
        sweep.write("my solver.sh", "(sleep 300 & echo $! > orphan)\nsleep 300\n");
        assertThat(cells(sweep.complete("out"), STATUS)).containsExactly("time_limit");

        sweep.configure("algorithms: [" + COMMAND.formatted("") + "]\nrepeats: 1");
        sweep.write("my solver.sh", "(sleep 300 & echo $! >> orphan)\nprintf 'instance,cost,nanos\\n0,10.414,5\\n'");
        assertThat(cells(sweep.complete("out"), CHECK)).containsExactly("ok");
        for (String pid : Files.readAllLines(dir.resolve("orphan"))) {
            assertThat(ProcessHandle.of(Long.parseLong(pid))
                            .flatMap(orphan -> orphan.info().command()))
                    .isEmpty();
        }
    }

    @Test
    void reportedWorkIsHeldToTheLimits() throws IOException {
        Sweep sweep = sweep(
                "instance,cost,nanos,expanded",
                "print i \",\" 10.41421 - x \",\" (x == 1 ? \"61e9\" : 5) \",\" 10 * x",
                "",
                "repeats: 1\nlimits: {seconds: 60, expansions: 15}");
        assertThat(cells(sweep.complete("out"), STATUS)).containsExactly("solved", "time_limit", "node_limit");
    }

    @ParameterizedTest
    @CsvSource({
        "id alg expanded generated reopen surplus heapops nanos plen pcost scost map, 7 20 0 0 0 1000 9 $9 $9",
        "id alg expanded inserted updated touched nanos pcost plen map,               7 9 0 20 1e+03 $9 9"
    })
    void readsWarthogAndLeavesItOutUnderOtherRules(String header, String numbers) throws IOException {
        String statements = "OFS = \"\\t\"; print i, \"astar4c\", " + numbers.replace(" ", ", ") + ", \"a.scen\"";
        Sweep sweep = sweep(header.replace(' ', '\t'), statements, "", "");
        sweep.configure("algorithms: [" + COMMAND.formatted("").replace("{scenario}", "{scenario} --alg astar4c")
                + "]\nrepeats: 1\nconnectivity: [4, 8]");
        assertThat(sweep.run("out").err()).contains("mine is left out on grid (8-connected", "assumes connectivity 4");
        assertThat(cells(sweep.rows("out"), CONNECTIVITY, CHECK, NANOS, GENERATED))
                .hasSize(3)
                .containsOnly("4 ok 1000 20");

        sweep.write("small.map", Sweep.MAP.replaceFirst("@", "S"));
        assertThat(sweep.run("out").err()).contains("nothing is left to run", "swamp");
    }

    @Test
    void aProgramThatSaysItRanUnderOtherRulesIsNotCalledWrong() throws IOException {
        List<Row> rows = rowsOfFailed(sweep("instance,cost,connectivity", "print i \",11,4\"", "", "repeats: 1"));
        assertThat(cells(rows, STATUS, CHECK)).containsOnly("error unchecked");
        assertThat(rows.get(0).get(MESSAGE)).contains("connectivity 4; say so with 'assumes'");
    }

    @Test
    void preparesAndReadsAnEntryOfTheStartKit() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [{command: './run -check {map} {scenario}'}]\nrepeats: 1");
        sweep.write("run", """
                #!/bin/sh
                if [ $1 = -pre ]; then echo 4321 > index_data/time; exit; fi
                echo map,scen,experiment_id,path_size,path_length,ref_length,time_cost > result.csv
                echo $2,$3,0,4,10.414213562,1,$(cat index_data/time) >> result.csv
                echo 0 0 9 2 valid 4 0 0 8 0 9 1 9 2 10.41421
                """);
        assertThat(sweep.run("out").err()).contains("sweep.yaml:2", "is not executable");
        assertThat(dir.resolve("run").toFile().setExecutable(true)).isTrue();
        assertThat(cells(sweep.complete("out"), ALGORITHM, CHECK, PATH_LENGTH, NANOS))
                .containsExactly("run ok 10 4321");
    }

    @Test
    void everyFamilyHasItsFilesAndPaths() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("boards.txt", "1 0 2 3 4 5 6 7 8\n");
        sweep.write("stacks.txt", "2 1 3 4\n");
        sweep.write("two.gr", "p sp 2 1\na 2 1 1\n");
        sweep.write("two.p2p", "p aux sp p2p 1\nq 2 1\n");
        sweep.write("step.awk", """
                BEGIN { FS = "\\t"; print "instance,cost,path" }
                /^q/ { split($0, q, " "); print "0,1," q[2] ";" q[3] }
                NF == 2 { print "0,1," $1 ";" $2 }
                """);
        sweep.write("sweep.yaml", """
                instances: [{tiles: boards.txt}, {pancakes: stacks.txt}, {graph: two.gr}]
                repeats: 1
                algorithms:
                  - {label: tiles, command: "awk -f step.awk {boards}"}
                  - {label: pancakes, command: [awk, -f, step.awk, "{stacks}"]}
                  - {label: graph, command: "awk -f step.awk {p2p}"}
                """);
        assertThat(cells(sweep.complete("out"), ALGORITHM, CHECK, PATH_LENGTH))
                .containsExactlyInAnyOrder("tiles ok 1", "pancakes ok 1", "graph ok 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Hanoi.java", "Pancake.java"})
    void aUsersDomainHasItsFilesAndPaths(String example) throws IOException {
        var sweep = new Sweep(dir);
        Files.copy(Path.of("examples", example), dir.resolve(example));
        sweep.write("jump.awk", "BEGIN { FS = \"\\t\"; print \"instance|cost|path\" } { print \"0|1|\" $1 \";\" $2 }");
        sweep.write(
                "sweep.yaml",
                "instances: [{domain: " + example + ", pairs: 1}]\nrepeats: 1\n"
                        + "algorithms: [{command: 'awk -f jump.awk {queries}'}]");
        Row row = rowsOfFailed(sweep).get(0);
        assertThat(row.get(CHECK)).isEqualTo("invalid_path");
        assertThat(row.get(MESSAGE)).startsWith("no arc leads from " + row.get(Column.START));
    }

    @Test
    void aCostWithoutAPathRefutesNoOtherAnswer() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("sweep.yaml", """
                instances: [{generate: {type: tiles, size: 4, steps: 40, count: 1}}]
                counts_only: true
                algorithms: [astar, idastar, {command: [sh, -c, "echo instance,cost,nanos; echo 0,2,5", "{boards}"]}]
                """);
        assertThat(cells(rowsOfFailed(sweep), ALGORITHM, CHECK, REFERENCE))
                .containsExactlyInAnyOrder("astar ok agreement", "idastar ok agreement", "sh invalid_path agreement");
    }

    @Test
    void writesTheInstanceFilesOnRequest() throws IOException {
        Sweep sweep = Sweep.in(dir, 2, "algorithms: [astar]\nconnectivity: 4");
        String option = "--write-instances=" + dir.resolve("files");
        assertThat(sweep.run("out", option).status()).isZero();
        List<String> index = Files.readAllLines(dir.resolve("files/queries.csv"));
        Path scenario = dir.resolve("files").resolve(index.get(2).split(",", -1)[0]);
        assertThat(scenario)
                .hasContent("version 1\n2\tsmall.map\t10\t3\t0\t0\t9\t2\t11.00000000\n"
                        + "2\tsmall.map\t10\t3\t1\t0\t9\t2\t10.00000000");
        assertThat(scenario.resolveSibling("small.map")).hasContent(Sweep.MAP);
        assertThat(dir.resolve("out")).doesNotExist();
        assertThat(sweep.run("out", option).err()).contains("is not empty");
    }

    @Test
    void writesTheInstanceFilesToARelativeFolder() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [astar]");
        Path relative = Path.of("").toAbsolutePath().relativize(dir.resolve("files"));
        assertThat(sweep.run("out", "--write-instances=" + relative).status()).isZero();
        String file =
                Files.readAllLines(dir.resolve("files/queries.csv")).get(1).split(",", -1)[0];
        assertThat(Path.of(file)).isRelative();
        assertThat(dir.resolve("files").resolve(file)).exists();
    }
}
