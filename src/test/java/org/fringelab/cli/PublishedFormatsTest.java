package org.fringelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.fringelab.testing.Cli;
import org.fringelab.testing.Forked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as other programs write them, from the command line to the answer. A slash ends a line. */
class PublishedFormatsTest {
    private static final String MAP = "type octile/height 1/width 3/map/...";
    private static final String SCENARIO = "version 1/0 X.map 3 1 0 0 2 0 2";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pgrouting.csv | id,source,target,cost,reverse_cost/1,1,2,1,1/2,2,3,1,1/3,3,1,10,-1 | --from 3 --to 1 | 2
            closed.csv    | id,source,target,cost,reverse_cost/1,1,2,-1,1/2,1,3,4,1/3,3,2,1,-1 | --from 1 --to 2 | 5
            directed.csv  | source,target,directed,length/A,B,0,1/B,C,0,1/C,A,1,9      | --from C --to A | 2
            oneway.csv    | source,target,oneway,length/A,B,0,1/B,C,0,1/C,A,1,9        | --from C --to A | 2
            both.csv      | source,target,bidirectional,length/A,B,1,1/B,C,1,1/C,A,0,9 | --from C --to A | 2
            hash.csv      | source,target,cost/A,# 5,1/# 5,B,1/A,B,9                   | --from A --to B | 2
            snap.txt      | '# FromNodeId\tToNodeId/0\t1/1\t2'                         | --from 0 --to 2 | 2
            networkx.txt  | a b 1.5/b c 2/a c 4/c d 1                                  | --from a --to d | 4.5
            networkx.csv  | a b 1.5/b c 2/a c 4/c d 1                                  | --from a --to d | 4.5
            towns.csv     | town1,town2,distance_miles/A,B,2/B,C,3                     | --from A --to C | 5
            links.csv     | from_node_id,to_node_id,length_m/1,2,2/2,3,3               | --from 1 --to 3 | 5
            letters.map   | type octile/height 2/width 3/map/ABA/AAA | --from 0,0 --to 2,0 --connectivity 4 --terrain A=1,B=9 | 4
            digits.map    | type octile/height 2/width 3/map/191/111 | --from 0,0 --to 2,0 --connectivity 4 --terrain 1=1,9=9 | 4
            rows.txt      | 3/1 2 3/0 4 6/7 5 8                      | --algorithm astar   | 3
            burns.txt     | 3 3/starting positions for each tile:/4/0/2/3/1/5/6/7/8/goal positions:/0/1/2/3/4/5/6/7/8 | --algorithm astar | 2
            X.grid        | type octile/height 1/width 3/map/...     | --from 0,0 --to 2,0 | 2
            X.scenario    | version 1/0 X.map 3 1 0 0 2 0 2          | --instance 0        | 2
            """)
    void isSolvedAsItsWriterMeantIt(String name, String lines, String options, String cost) throws IOException {
        write("X.map", MAP);
        Cli cli = solve(write(name, lines), options);
        assertThat(cli.out()).as(cli.err()).containsPattern("(?m)^cost +" + cost + "$");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            direction.csv | source,target,cost,Direction/A,B,1,FT       | --from A --to B     | Direction' seems to give
            listed.txt    | 1 1 2 3 4 5 6 7 0 8 1/2 1 2 3 4 0 6 7 5 8 2 | --instance 0        | goal blank-last
            lone.txt      | 1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15       | --algorithm astar   | goal blank-last
            rows.txt      | 1 2 3/0 4 6/7 5 8                           | --algorithm astar   | goal blank-last
            maze.txt      | '#####/#...#/#####'                         | --algorithm astar   | type octile
            bits.csv      | 0,0,1,0/0,1,0,0/0,0,0,0                     | --from 0,0 --to 1,0 | type octile
            """)
    void isRefusedWithWhatToChange(String name, String lines, String options, String advice) throws IOException {
        Cli cli = solve(write(name, lines), options);
        assertThat(cli.err()).as(cli.out()).contains(name, advice);
        assertThat(cli.status()).isEqualTo(2);
    }

    @Test
    void columnsThatAreIgnoredAreListed() throws IOException {
        Cli cli = solve(write("g.csv", "source,target,cost,toll/A,B,1,5"), "--from A --to B");
        assertThat(cli.err() + cli.out()).contains("ignored columns: 'toll'");
    }

    @Test
    void travelTimesTakeTheCoordinatesPublishedWithTheDistances() throws IOException {
        gzip("USA-road-d.NY.co.gz", "p aux sp co 2/v 1 0 0/v 2 3 4");
        Cli cli = solve(gzip("USA-road-t.NY.gr.gz", "p sp 2 2/a 1 2 7/a 2 1 7"), "--from 1 --to 2");
        assertThat(cli.out()).as(cli.err()).contains("straight-line").doesNotContain("zero");
    }

    @Test
    void aFallBackToZeroIsSaid() throws IOException {
        Cli cli = solve(write("g.gr", "p sp 2 2/a 1 2 7/a 2 1 7"), "--from 1 --to 2");
        assertThat(cli.err()).contains("g.gr has no coordinates", "zero");
    }

    @Test
    void aScenarioFindsItsMapInTheLayoutOfTheMapfSet() throws IOException {
        write("maps/mapf/X.map", MAP);
        Cli cli = Cli.run("solve", write("scenarios/mapf/scen-even/X.scen", SCENARIO));
        assertThat(cli.out()).as(cli.err()).contains("ok (optimal)");
    }

    @Test
    void aScenarioTakesTheMapThatIsNamedWithIt() throws IOException {
        Cli cli = Cli.run("compare", write("here/X.scen", SCENARIO), write("far/away/X.map", MAP), "--dry-run");
        assertThat(cli.out()).as(cli.err()).containsPattern("queries +1\\R");
    }

    /** The archives come from the test's own server on loopback. */
    @Test
    @SuppressWarnings("AddressSelection")
    void getFetchesTheThreeArchivesOfTheMapfSet() throws IOException {
        Map<String, String> entries = Map.of(
                "/mapf/mapf-map.zip", "X.map",
                "/mapf/mapf-scen-even.zip", "scen-even/X.scen",
                "/mapf/mapf-scen-random.zip", "scen-random/X.scen");
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        entries.forEach((archive, entry) -> server.createContext(archive, exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try (var zip = new ZipOutputStream(exchange.getResponseBody())) {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write(text(entry.endsWith(".map") ? MAP : SCENARIO).getBytes(UTF_8));
            }
        }));
        server.start();
        try {
            String mirror = "http://127.0.0.1:" + server.getAddress().getPort();
            Forked get = new Forked().variable("FRINGELAB_DATA", folder);
            assertThat(get.run("get", "mapf", "--from", mirror)).contains("Unpacked");
        } finally {
            server.stop(0);
        }
        assertThat(folder.resolve("maps/mapf/X.map")).exists();
        assertThat(folder.resolve("scenarios/mapf/scen-even/X.scen")).exists();
        assertThat(folder.resolve("scenarios/mapf/scen-random/X.scen")).exists();
    }

    private static Cli solve(Path file, String options) {
        return Cli.run(Stream.concat(Stream.of("solve", file), Stream.of(options.split(" ")))
                .toArray());
    }

    private static String text(String lines) {
        return lines.replace('/', '\n') + "\n";
    }

    private Path write(String name, String lines) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text(lines));
    }

    private Path gzip(String name, String lines) throws IOException {
        try (var out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            out.write(text(lines).getBytes(UTF_8));
        }
        return folder.resolve(name);
    }
}
