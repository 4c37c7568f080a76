package org.fringelab.family;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.fringelab.experiment.config.ConfigFile;
import org.fringelab.experiment.plan.Planner;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("NullAway.Init")
class FileKindTest {
    private static final String MAP = "type octile/height 1/width 3/map/...";
    private static final String SCENARIO = "version 1/0 a.map 3 1 0 0 2 0 2";

    @TempDir
    Path folder;

    /** A slash separates lines. */
    private Path write(String name, String lines) throws IOException {
        Files.createDirectories(folder.resolve(name).resolveSibling(""));
        return Files.writeString(folder.resolve(name), lines.replace('/', '\n') + "\n");
    }

    private Cli solve(String name, String lines, String arguments) throws IOException {
        return Cli.run(Stream.concat(Stream.of("solve", write(name, lines)), Stream.of(arguments.split(" +")))
                .toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.grid     | type octile/height 1/width 3/map/...     | --from 0,0 --to 2,0                        | 2
            a.txt      | type octile/height 1/width 3/map/...     | --from 0,0 --to 2,0                        | 2
            a.scenario | version 1/0 a.map 3 1 0 0 2 0 2          | --instance 0                               | 2
            snap.txt   | # FromNodeId\tToNodeId/0\t1/1\t2         | --from 0 --to 2                            | 2
            nx.txt     | a b 1.5/b c 2/a c 4/c d 1                | --from a --to d                            | 4.5
            roads      | p sp 2 1/a 1 2 7                         | --from 1 --to 2                            | 7
            b.txt      | 1 0 2 3/1 3 2 0                          | --instance 1                               | 2
            b.txt      | 1 0 2 3/1 3 2 0                          | --instance 1 --tile-costs heavy            | 4
            p.txt      | 2 1 0 3 4                                | --algorithm idastar                        | 1
            pancakes   | 3 2 1 0                                  | --algorithm idastar                        | 1
            b.txt      | 3 2 1 0                                  | --format pancakes                          | 1
            odd.map    | a,b,3                                    | --from b --to a --format edges --undirected | 3
            bits.csv   | 0,1,1/1,0,1                              | --from 1 --to 0 --format edges             | 1
            """)
    void goesByContentWhereTheNameDoesNotTell(String name, String lines, String arguments, String cost)
            throws IOException {
        write("a.map", MAP);
        Cli cli = solve(name, lines, arguments);
        assertThat(cli.out()).as(cli.err()).containsPattern("(?m)^cost +" + cost + "$");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            maze.txt | '#####/#...#/#####'       | type octile
            bits.csv | 0,0,1,0/0,1,0,0/0,0,0,0   | type octile
            notes    | Dear reader: this is not a file of any kind.  | give its format
            """)
    void saysWhatAnUnknownFileLooksLike(String name, String lines, String advice) throws IOException {
        Cli cli = solve(name, lines, "--from 1,1 --to 2,1");
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains(name, advice);
    }

    @Test
    void aConfigDecidesAsTheCommandLineDoes() throws IOException {
        write("g.txt", "a b 1.5/b c 2");
        write("odd.gr", "a,b,3");
        Path config = write("c.yaml", "algorithms: astar/instances: [graph: g.txt, {graph: odd.gr, format: edges}]");
        assertThat(Planner.plan(ConfigFile.read(config)).jobs())
                .extracting(job -> job.workload().space().create().size())
                .containsExactly(3, 2);
    }

    @Test
    void aScenarioTakesTheMapThatIsNamedWithIt() throws IOException {
        Path map = write("far/away/a.map", MAP);
        Path scenario = write("here/a.scen", SCENARIO);
        assertThat(Cli.run("solve", scenario).err()).contains("cannot find the map");
        assertThat(Cli.run("solve", scenario, map).out()).contains("ok (optimal)");
        assertThat(Cli.run("solve", scenario, "--map", map).out()).contains("ok (optimal)");
        assertThat(Cli.run("compare", scenario, map, "--dry-run").out()).containsPattern("queries +1\\R");
    }

    @Test
    void aFallBackToZeroIsSaid() throws IOException {
        String graph = "p sp 2 2/a 1 2 7/a 2 1 7";
        assertThat(solve("g.gr", graph, "--from 1 --to 2").err()).contains("g.gr has no coordinates", "zero");
        assertThat(solve("g.gr", graph, "--from 1 --to 2 --heuristic zero").err())
                .isEmpty();
        assertThat(Cli.run("compare", folder.resolve("g.gr"), "--dry-run").out())
                .contains("heuristic is zero");
        assertThat(Cli.run("solve", "examples/romania.graph.yaml").err()).isEmpty();
        assertThat(Cli.run("solve", "examples/romania.graph.yaml", "--to", "Iasi")
                        .err())
                .contains("they are zero");
    }
}
