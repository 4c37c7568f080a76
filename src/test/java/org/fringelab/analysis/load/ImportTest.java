package org.fringelab.analysis.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fringelab.analysis.Coverage;
import org.fringelab.analysis.Link;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Pairs;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Setting;
import org.fringelab.analysis.Slice;
import org.fringelab.io.InputException;
import org.fringelab.results.Column;
import org.fringelab.testing.Mutations;
import org.fringelab.testing.SyntheticResults;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The folder has five queries of costs 10, 17, 24, 31 and none, each timed at 1,000 ns, 4- and 8-connected. */
class ImportTest {
    private static final String HEADER = "map,instance,connectivity,algorithm,status,cost,nanos\n";
    private static final String CSV = HEADER + "map0.map,0,8,cpp,solved,10.001,2000\nmap0.map,1,8,cpp,solved,17,8000\n";
    private static final String WARTHOG_HEADER =
            "id\talg\texpanded\tgenerated\treopen\tsurplus\theapops\tnanos\tplen\tpcost\tscost\tmap\n";
    private static final String WARTHOG = WARTHOG_HEADER + """
            0\tastar\t9\t70\t0\t5\t30\t3000\t10\t10\t10\t../dao/map0.map.scen
            1\tastar\t9\t70\t0\t5\t30\t3000\t17\t17\t17\t../dao/map0.map.scen
            2\tastar\t9\t70\t0\t5\t30\t1\t25\t25\t24\t../dao/map0.map.scen
            3\tastar\t9\t70\t0\t5\t30\t1\t25\t25\t25\t../other/map0.map.scen
            4\tastar\t9\t70\t0\t5\t30\t1\t18446744073709551615\t1.79769e+308\t0\t../dao/map0.map.scen
            5\tastar\t9\t70\t0\t5\t30\t1\t25\t25\t25\t../dao/map0.map.scen
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeFolder() {
        new SyntheticResults("astar")
                .maps(1)
                .queries(5)
                .repeats(1)
                .connectivities(4, 8)
                .edit(row -> {
                    row.set(Column.NANOS, 1000);
                    if (row.instance() == 4) {
                        row.end("unreachable").set(Column.OPTIMAL_COST, "").set(Column.PUBLISHED_COST, "");
                    }
                })
                .write(folder);
    }

    private Results merged(String text) throws IOException {
        return Results.open(List.of(folder, Files.writeString(folder.resolve("other.csv"), text)), null, false);
    }

    @Test
    void matchesWarthogsRowsAndChecksTheirCosts() throws IOException {
        Results results = merged(WARTHOG);
        Slice imported = results.all().of("warthog-astar");
        assertThat(imported.bySetting().keySet().stream().map(Setting::connectivity))
                .containsExactly("8");
        assertThat(imported.coverage().outcomes())
                .isEqualTo(Map.of(Outcome.SOLVED, 2, Outcome.WRONG, 1, Outcome.UNREACHABLE, 1));
        Pairs pairs = results.all().pairs("warthog-astar", "astar", Metric.TIME);
        assertThat(pairs.ratio()).isCloseTo(3, within(1e-9));
        assertThat(results.all()
                        .compare("astar", Metric.TIME)
                        .get("warthog-astar")
                        .links())
                .isEqualTo(Map.of(Link.UNKNOWN_HARDWARE, 2));
        assertThat(results.notes())
                .containsExactly("other.csv: imported 4 rows, and left out 2 with no matching query and setting.");
    }

    @Test
    void leavesOutWarthogsRowsOnAMapWithSwamp() throws IOException {
        new SyntheticResults("astar")
                .maps(1)
                .queries(3)
                .feature("map0.map", "swamp")
                .write(folder);
        Results results = merged(WARTHOG);
        assertThat(results.algorithms()).containsExactly("astar");
        assertThat(results.notes()).anyMatch(note -> note.contains("left out 3 rows on maps with swamp or water"));
        assertThat(merged(CSV).algorithms()).contains("cpp");
    }

    @Test
    void takesJoinedOutputsAsRepeats() throws IOException {
        Results results = merged(WARTHOG + WARTHOG.replace("3000", "12000"));
        assertThat(results.all().of("warthog-astar").mean(Metric.TIME)).isCloseTo(6000, within(1e-6));
    }

    @Test
    void knowsWarthogsFourConnectedSearch() throws IOException {
        Slice imported = merged(WARTHOG.replace("astar", "astar4c")).all().of("warthog-astar4c");
        assertThat(imported.by(Column.CONNECTIVITY)).containsOnlyKeys("4");
    }

    @Test
    void reportsAFileOnItsOwn() throws IOException {
        Path file = Files.writeString(folder.resolve("alone.csv"), CSV + "map0.map,0,8,rust,solved,10,500\n");
        Results results = Results.open(List.of(file), null, false);
        assertThat(results.baseline()).isEqualTo("cpp");
        assertThat(results.all().pairs("rust", "cpp", Metric.TIME).ratio()).isCloseTo(0.25, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"set", "start"})
    void keepsApartTwoQueriesWithOneMapAndInstance(String column) throws IOException {
        Path file = Files.writeString(
                folder.resolve("alone.csv"),
                column + ",map,instance,algorithm,cost,nanos\nx,m,0,cpp,1,100\ny,m,0,cpp,9,900\ny,m,0,cpp,9,900\n");
        Slice all = Results.open(List.of(file), null, false).all();
        assertThat(all.size()).isEqualTo(2);
        assertThat(all.mean(Metric.TIME)).isCloseTo(500, within(1e-9));
    }

    @Test
    void leavesOutATimeOfZeroAndSaysSo() throws IOException {
        Results results = merged(CSV.replace("2000", "0"));
        assertThat(results.all().pairs("cpp", "astar", Metric.TIME).ratio()).isCloseTo(8, within(1e-9));
        assertThat(results.all().of("cpp").coverage().answered()).isEqualTo(2);
        assertThat(results.notes()).anyMatch(note -> note.contains("left out a time of 0 in 1 row"));
    }

    @Test
    void checksAgainstAnyAlgorithmThatFinished() throws IOException {
        new SyntheticResults("idastar", "astar")
                .maps(1)
                .queries(2)
                .edit(row -> {
                    if (row.algorithm().equals("idastar")) {
                        row.end("node_limit").set(Column.OPTIMAL_COST, "");
                    } else if (row.instance() == 0) {
                        row.end("unreachable").set(Column.OPTIMAL_COST, "");
                    }
                })
                .write(folder);
        assertThat(merged(CSV.replace(",17,", ",18,"))
                        .all()
                        .of("cpp")
                        .coverage()
                        .outcomes())
                .isEqualTo(Map.of(Outcome.WRONG, 2));
    }

    static Stream<String> asPeopleSaveIt() {
        return Stream.of(
                CSV,
                "\uFEFF" + CSV.replace("\n", "\r\n"),
                CSV.replace(',', ';').replace("10.001", "10,001"),
                CSV.replace(',', '\t').strip(),
                CSV.replaceFirst("cpp", "cpp\u00A0"),
                CSV.replace(",", ", ").replace("solved", "Solved").replace("algorithm", "Algorithm"),
                "Run of 3 May\n\n" + CSV.replace("\n", ",\n") + ",,,,,,,\n\n",
                CSV.replace(",8,", ",8.0,").replace("2000", "2000.0").replace("8000", "8.00E+03"),
                CSV.replaceAll("[^,\n]+", "\"$0\""),
                CSV.replace("status,", "").replace("solved,", ""),
                CSV.replace("map,instance", "query").replace("map0.map,", "map0.map.scen#"),
                CSV.replace("instance", "start,goal").replaceAll("map,(\\d),", "map,\"$1,0\",\"9,$1\","));
    }

    @ParameterizedTest
    @MethodSource
    void asPeopleSaveIt(String text) throws IOException {
        Results results = merged(text);
        assertThat(results.all().of("cpp").coverage()).isEqualTo(new Coverage(Map.of(Outcome.SOLVED, 2), 0));
        assertThat(results.all().pairs("cpp", "astar", Metric.TIME).ratio()).isCloseTo(4, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "map0.map,0,8,cpp,solved,10,2.000 | :2: nanos must be a whole number",
                "map0.map,0,8,cpp,solved,10,2,000 | :2: the row has 8 cells, but the header has 7",
                "map0.map,0,8,cpp,solved,10,-5 | :2: nanos must be a whole number",
                "map0.map,0,8,cpp,solvd,10,2000 | :2: unknown status 'solvd'; did you mean 'solved'?",
                "map0.map,0,,cpp,solved,10,2000 | :2: the row fits both '4-connected, manhattan' and",
                "map0.map,0,8,astar,solved,10,2000 | give one of them another label",
                "map0.map,0,8,cpp,,,2000 | :2: the row has neither a status nor a cost",
                "map9.map,0,8,cpp,solved,10,2000 | none of its 1 rows matches"
            })
    void refuses(String row, String message) {
        assertThatThrownBy(() -> merged(HEADER + row + "\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void asksForACompressedFileToBeUnpacked() throws IOException {
        Path file = Files.createFile(folder.resolve("other.csv.gz"));
        assertThatThrownBy(() -> Results.open(List.of(file), null, false)).hasMessageContaining("unpack it first");
    }

    @Test
    void survivesDamagedFiles() throws IOException {
        for (String good : List.of(CSV, WARTHOG)) {
            Mutations.check(
                    folder.resolve("other.csv"), good, file -> Results.open(List.of(folder, file), null, false));
        }
    }
}
