package org.fringelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.fringelab.results.Row;
import org.fringelab.results.RunsFile;
import org.fringelab.testing.Cli;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("NullAway.Init")
class SolveCommandTest {
    private static final String GRAPH = "directed: true\narcs: [[S, G, 3], [S, A, 1], [A, G, 1]]\nstart: S\ngoal: G\n";
    private static final String FAULTY = """
            import java.util.Optional;
            import org.fringelab.search.*;
            public record Faulty(String fault) implements Strategy {
                public Faulty() { this(""); }
                public Solver solver(Space space, Estimator h) {
                    if (fault.equals("huge")) throw new OutOfMemoryError();
                    return new Solver() {
                        public Footprint footprint() { return new Footprint(0, 0); }
                        public Optional<Route> solve(Search search) {
                            long[] direct = {search.start(), search.goal()};
                            return switch (fault) {
                                case "dear" -> Optional.of(new Route(3 * space.unit(), direct));
                                case "lie" -> Optional.of(new Route(2 * space.unit(), direct));
                                case "blind" -> Optional.empty();
                                default -> throw new IllegalStateException("broken");
                            };
                        }
                    };
                }
            }
            """;

    @TempDir
    Path folder;

    private Cli solve(String name, String text, String arguments) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        return Cli.run(Stream.concat(Stream.of("solve", file), Stream.of(arguments.split(" +")))
                .toArray());
    }

    private Cli solveMap(String arguments) throws IOException {
        return solve("a.map", "type octile\nheight 2\nwidth 5\nmap\n.T.@.\n...@.\n", arguments);
    }

    private static JsonNode json(Cli cli) throws IOException {
        return new ObjectMapper().readTree(cli.out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --to 2,0                                    | solved      | ok        | 4
            --to 2,0 --algorithm astar:open=heap        | solved      | ok        | 4
            --to 2,0 --corner-cutting --algorithm IDA*  | solved      | ok        | 2.82842712
            --to 2,0 --corner-cutting --diagonal 1.5    | solved      | ok        | 3
            --to 2,0 --terrain T=1 --connectivity 4     | solved      | ok        | 2
            --to 0,0                                    | solved      | ok        | 0
            --to 4,0 --algorithm rbfs                   | unreachable | ok        | null
            --to 2,0 --expansions 1                     | node_limit  | unchecked | null
            """)
    void solvesAMap(String arguments, String status, String check, String cost) throws IOException {
        Cli cli = solveMap("--json --from 0,0 " + arguments);
        assertThat(cli.status()).isZero();
        assertThat(Stream.of("status", "check", "cost").map(json(cli)::get).map(JsonNode::asText))
                .containsExactly(status, check, cost);
    }

    @Test
    void aNearMissOfANodeGetsAdvice() {
        Cli run = Cli.run("solve", "examples/romania.graph.yaml", "--from", "Arrad");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("did you mean 'Arad'?");
    }

    @Test
    void theQuickReadingOfArgumentsAgreesWithPicocli() throws IOException {
        Path map = Files.writeString(folder.resolve("a.map"), "height 2\nwidth 3\nmap\n...\n@..\n");
        String plain = "solve %s --from 0,0 --to 2,1 --algorithm fringe --heuristic zero --connectivity 4 --json";
        String[] quick = plain.split(" ", -1);
        String[] full = plain.replace("--from ", "--from=").split(" ", -1);
        quick[1] = map.toString();
        full[1] = map.toString();
        assertThat(SolveCommand.ofPlainArguments(quick)).isNotNull();
        assertThat(SolveCommand.ofPlainArguments(full)).isNull();
        assertThat(Cli.run((Object[]) quick)).isEqualTo(Cli.run((Object[]) full));
        assertThat(Cli.run((Object[]) quick).out()).contains("\"cost\": 3", "fringe", "zero");
        assertThat(Cli.run("solve", map, "--from", "0,0", "--to").err()).contains("Missing required parameter");
        assertThat(Cli.run("solve", map, "--json", "--json").err()).contains("only once");
    }

    @Test
    void picocliReadsEveryPlainCommandTheSameWay() {
        List<String> words = List.of(
                "--json",
                "--from",
                "--to",
                "--algorithm",
                "--heuristic",
                "--connectivity",
                "--diagonal",
                "--",
                "-1",
                "4",
                "",
                "solve",
                "@a=b");
        int plain = 0;
        for (int length = 0; length <= 4; length++) {
            for (List<String> options : Lists.cartesianProduct(Collections.nCopies(length, words))) {
                String[] args = Stream.concat(Stream.of("solve", "a.map"), options.stream())
                        .toArray(String[]::new);
                SolveCommand quick = SolveCommand.ofPlainArguments(args);
                if (quick != null) {
                    plain++;
                    var full = (SolveCommand) Main.commandLine(List.of(SolveCommand.class))
                            .parseArgs(args)
                            .subcommand()
                            .commandSpec()
                            .userObject();
                    full.given.putAll(KeyOptions.given(full.spec));
                    assertThat(quick)
                            .as("%s", options)
                            .usingRecursiveComparison()
                            .ignoringFields("spec")
                            .isEqualTo(full);
                }
            }
        }
        assertThat(plain).isGreaterThan(200);
    }

    @Test
    void printsThePathAndCounters() throws IOException {
        assertThat(solveMap("--from 0,0 --to 1,1").out()).contains("0,0 > 0,1 > 1,1", "ok (optimal)", "octile");
        JsonNode answer = json(solveMap("--from 0,0 --to 1,1 --json"));
        assertThat(answer.get("path")).extracting(JsonNode::asText).containsExactly("0,0", "0,1", "1,1");
        assertThat(answer.get("expanded").asLong()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --from 0,0                                   | --to is missing
            --from 0,0 --to 0,4                          | 5 wide and 2 high
            --from 0,0 --to 1,0                          | the goal 1,0 is on a blocked cell
            --from 0,0 --to 2,0 --heuristic manhattan    | overestimates
            --from 0,0 --to 2,0 --connectivity 5         | one of 4, 8, 16, 32
            --from 0,0 --to 2,0 --algorithm frnge        | did you mean
            --from 0,0 --to 2,0 --seconds -1             | above 0
            """)
    void refusesBadInput(String arguments, String cause) throws IOException {
        Cli cli = solveMap(arguments);
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains(cause).hasLineCount(1);
    }

    @Test
    void solvesEveryOtherFormat() throws IOException {
        assertThat(Stream.of(
                        json(solve("g.graph.yaml", GRAPH, "--json")),
                        json(solve("g.gr", "p sp 2 1\na 1 2 7\n", "--json --from 1 --to 2")),
                        json(solve("g.csv", "a,\"b\"\"\",0.25\n", "--json --from b\" --to a --undirected")),
                        json(solve("b.txt", "1 0 2 3\n1 3 2 0\n", "--json --instance 1"))))
                .extracting(answer -> answer.get("cost").asDouble())
                .containsExactly(2.0, 7.0, 0.25, 2.0);
    }

    @Test
    void printsOwnCountersImprovingSolutionsAndGivingUp() throws IOException {
        assertThat(solveMap("--from 0,0 --to 2,0").out()).containsPattern("necessary +\\d");
        String graph = GRAPH + "estimates: {A: 1}";
        JsonNode anytime = json(solve("g.graph.yaml", graph, "--json --algorithm arastar:weight=3"));
        assertThat(anytime.get("solutions"))
                .extracting(found -> found.get("cost").asInt())
                .containsExactly(3, 2);
        String trap = "directed: true\narcs: [[S, A, 1], [S, B, 2], [B, G, 1]]\nstart: S\ngoal: G\n";
        Cli beam = solve("g.graph.yaml", trap, "--algorithm beam:width=1");
        assertThat(beam.status()).isZero();
        assertThat(beam.out()).contains("gave_up", "unchecked");
    }

    @Test
    void repeatsARowOfAResultsFolder() throws IOException {
        Path config = Files.writeString(folder.resolve("c.yaml"), """
                instances: {generate: {type: rooms, size: 24, count: 2}, pairs: 1}
                connectivity: [4, 8]
                heuristics: [default, zero]
                algorithms: {name: fringe, step: 3, label: 'a, b'}
                """);
        Path out = folder.resolve("out");
        assertThat(Cli.run("run", config, "--counts-only", "--no-report", "--out", out)
                        .status())
                .isZero();
        var rows = new ArrayList<Row>();
        RunsFile.open(out.resolve("runs.csv")).forEach(row -> rows.add(row.copy()));
        assertThat(rows).hasSize(8).allSatisfy(row -> {
            JsonNode again = json(Cli.run(
                    "solve",
                    out,
                    "--query",
                    row.get("query"),
                    "--algorithm",
                    "a, b",
                    "--json",
                    "--where",
                    "heuristic=" + row.get("heuristic"),
                    "--connectivity",
                    row.get("connectivity")));
            assertThat(List.of("start", "heuristic", "expanded", "visited"))
                    .allMatch(column -> again.get(column).asText().equals(row.get(column)));
        });
        assertThat(Cli.run("solve", out, "--query", "nosuch#0").err()).contains("no row has the query");
        assertThat(Cli.run("solve", out).err()).contains("--query ID");
    }

    @Test
    void repeatsARowAfterItsProjectHasMoved() throws IOException {
        Path project = Files.createDirectory(folder.resolve("before"));
        Files.writeString(project.resolve("g.graph.yaml"), GRAPH);
        Path config =
                Files.writeString(project.resolve("c.yaml"), "instances: {graph: '*.graph.yaml'}\nalgorithms: astar");
        Cli.run("run", config, "--counts-only", "--no-report", "--out", project.resolve("results/c"));
        Path moved = Files.move(project, folder.resolve("after"));
        Path out = moved.resolve("results/c");
        var ids = new ArrayList<String>();
        RunsFile.open(out.resolve("runs.csv")).forEach(row -> ids.add(row.get("query")));
        assertThat(json(Cli.run("solve", out, "--query", ids.get(0), "--json"))
                        .get("cost")
                        .asInt())
                .isEqualTo(2);
        Files.writeString(moved.resolve("g.graph.yaml"), GRAPH + "nodes: [Island]\n");
        assertThat(Cli.run("solve", out, "--query", ids.get(0)).err()).contains("have changed since the run");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 0 4.004 |
            2 0 3     | it gives 3, but a path costs 4
            2 0 5     | it gives 5, but a path costs 4
            2 0 0     | it gives no path, but a path costs 4
            4 0 4     | it gives 4, but no path exists
            4 0 0     |
            """)
    void saysWhenTheFileListsAWrongOptimum(String goalAndLength, @Nullable String fault) throws IOException {
        solveMap("--from 0,0 --to 0,0");
        Cli cli = solve("a.map.scen", "version 1\n0 a.map 5 2 0 0 " + goalAndLength + "\n", "--json");
        String remark = fault == null ? "" : "the file's length is wrong: " + fault;
        assertThat(cli.status()).isZero();
        assertThat(json(cli).path("message").asText()).isEqualTo(remark);
        Cli show = Cli.run("show", folder.resolve("a.map.scen"), "--out", folder.resolve("a.trace.json"));
        for (Cli each : List.of(cli, show)) {
            assertThat(each.err().lines().filter(line -> line.contains("wrong")))
                    .containsExactlyElementsOf(fault == null ? List.of() : List.of("fringelab: a.map.scen: " + remark));
        }
    }

    @Test
    void aListedOptimumThatAPathUndercutsIsNotPrintedWhereTheOracleGivesUp() throws IOException {
        String stack = "1 8 14 2 19 5 11 0 17 6 13 3 9 16 1 12 18 4 10 15 7 99\n";
        Cli cli = solve("stack.txt", stack, "--json --format pancakes --algorithm idastar");
        assertThat(json(cli).get("check").asText()).isEqualTo("unchecked");
        assertThat(json(cli).get("optimal_cost").isNull()).isTrue();
        assertThat(cli.err())
                .contains("it gives 99, but a path costs " + json(cli).get("cost"));
    }

    @Test
    void aFlagMayBeGivenAsFalse() throws IOException {
        assertThat(solveMap("--from 0,0 --to 2,0 --corner-cutting").out()).contains("corner cutting");
        assertThat(solveMap("--from 0,0 --to 2,0 --corner-cutting=false").out())
                .contains("solved")
                .doesNotContain("corner cutting");
    }

    @Test
    void refusesAnEstimateThatOverestimates() throws IOException {
        Cli cli = solve("g.graph.yaml", GRAPH + "estimates: {A: 900}", "--json");
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("g.graph.yaml:5: h overestimates at A", "the optimum is 2");
    }

    @Test
    void aHeapTooSmallForTheTablesIsNoCrash() throws IOException {
        Path source = Files.writeString(folder.resolve("Faulty.java"), FAULTY);
        Cli cli = solve("g.graph.yaml", GRAPH, "--algorithm " + source + ":fault=huge");
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("-Xmx").hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({
        "dear, suboptimal, the optimum is 2",
        "lie, invalid_path, the path costs 3",
        "blind, missed_path, found no path",
        "throw, unchecked, Faulty.java:15"
    })
    void aWrongAnswerExitsWithOne(String fault, String check, String cause) throws IOException {
        Path source = Files.writeString(folder.resolve("Faulty.java"), FAULTY);
        Cli cli = solve("g.graph.yaml", GRAPH, "--json --algorithm " + source + ":fault=" + fault);
        assertThat(cli.status()).isEqualTo(1);
        assertThat(json(cli).get("check").asText()).isEqualTo(check);
        assertThat(cli.err()).contains(cause);
    }
}
