package org.fringelab.domain.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.fringelab.algorithm.AStar;
import org.fringelab.io.InputException;
import org.fringelab.testing.Mutations;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridFilesTest {
    private static final String MAP = "type octile\nheight 2\nwidth 3\nmap\n.T.\n@W.\n";
    private static final String SCENARIO = "version 1\n0\ta b.map\t3\t2\t2\t0\t2\t1\t1.00\n";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                MAP,
                "\uFEFFtype octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.T.\r\n@W.\r\n\r\n",
                "TYPE Octile\rWIDTH\t3\r\rHEIGHT  2 \rMap\r.T. \r@W.",
                "\nheight 2\nwidth 3\nmap\n\n.T.\n\n@W.\n \n"
            })
    void aMapAsPeopleSaveIt(String text) throws IOException {
        assertThat(MapFile.text(MapFile.read(write("a.map", text)))).isEqualTo(MAP);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            height 2/width 3/map/...        | 4: the file ends after 1 of its 2 rows
            height 2/width 3/map/.../..     | 5: this row has 2 cells, but the map is 3 wide
            height 1/width 3/map/.?.        | 4: unknown terrain character '?' at x = 1
            height 1/width 3/map/.../...    | 5: the map has more rows than its height of 1
            height 1000000000/width 3/map   | 1: the height must be from 1 to 30000
            height 30000/width 30000/map    | 3: a map of 30000 by 30000 is outside the limits
            heigth 1/width 3/map/...        | 1: expected type, height, width or map, not 'heigth'
            height 1/height 1/map/.         | 2: the height is given twice
            height 1/width 3/...            | 3: the rows must follow the lines
            """)
    void aBadMap(String lines, String message) throws IOException {
        Path file = write("a.map", lines.replace('/', '\n'));
        assertThatThrownBy(() -> MapFile.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file + ":" + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ABA/AAA | A=1,B=9 | 4
            191/111 | 1=1,9=9 | 4
            .#./... |         | 4
            """)
    void anyLetterOrDigitIsTerrainAtAPrice(String rows, @Nullable String prices, double cost) throws IOException {
        GridMap map = MapFile.read(write("a.grid", "height 2\nwidth 3\nmap\n" + rows.replace('/', '\n')));
        var grid =
                new GridSpace(map, new Movement(4, Diagonal.SQRT2, false, Terrain.parse(prices == null ? "" : prices)));
        assertThat(new AStar()
                        .searcher(grid)
                        .search(grid.state(0, 0), grid.state(2, 0))
                        .cost())
                .isEqualTo(cost);
        assertThat(RandomPairs.draw(map, 3, 1)).hasSize(3);
    }

    @Test
    void terrainWithNoPriceIsRefusedAtItsLine() throws IOException {
        GridMap map = MapFile.read(write("a.map", "height 2\nwidth 3\nmap\nFFF\nFGx"));
        assertThatThrownBy(() -> new GridSpace(map, new Movement(4, Diagonal.SQRT2, false, Terrain.parse("F=2,G=3"))))
                .hasMessageContaining("a.map:5: unknown terrain character 'x' at x = 2");
        assertThatThrownBy(() -> new GridSpace(map, new Movement(4, Diagonal.SQRT2, false, Terrain.parse("F=2,x=3"))))
                .hasMessageContaining("a.map:5: unknown terrain character 'G'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#..#\n#..#\n####", "0,1,0,0\n0,0,0,1\n1,0,0,0\n"})
    void aMapWithNoHeaderIsToldWhichToAdd(String text) throws IOException {
        Path file = write("a.txt", text);
        assertThat(MapFile.recognises(file)).isFalse();
        assertThatThrownBy(() -> MapFile.refuseIfHeaderless(file))
                .hasMessageContainingAll("looks like a map", "'height 3', 'width 4'");
    }

    @Test
    void aScenarioFindsTheMapsOfItsSetOrOneThatIsNamed() throws IOException {
        Path map = write("maps/mapf/a b.map", MAP);
        Path even = write("scenarios/mapf/scen-even/a.scenario", SCENARIO);
        assertThat(ScenarioFile.recognises(even) && MapFile.recognises(map)).isTrue();
        assertThat(ScenarioFile.read(even).get(0).map()).isEqualTo(map);
        assertThat(ScenarioFile.read(write("far/a.scen", SCENARIO), List.of(map))
                        .get(0)
                        .map())
                .isEqualTo(map);
        Path unpacked = write("mapf-map/a b.map", MAP);
        assertThat(ScenarioFile.read(write("mapf-scen-even/scen-even/a.scen", SCENARIO))
                        .get(0)
                        .map())
                .isEqualTo(unpacked);
    }

    @Test
    void aScenarioFindsItsGzippedMap() throws IOException {
        Path map = folder.resolve("a b.map.gz");
        try (var out = new GZIPOutputStream(Files.newOutputStream(map))) {
            out.write(MAP.getBytes(ISO_8859_1));
        }
        assertThat(ScenarioFile.read(write("a.scen", SCENARIO)).get(0).map()).isEqualTo(map);
    }

    @Test
    void aChangedCellInAZipIsRefused() throws IOException {
        Path zip = folder.resolve("a.zip");
        try (var files = FileSystems.newFileSystem(zip, Map.of("create", "true", "noCompression", "true"))) {
            Files.writeString(files.getPath("a.map"), MAP);
        }
        Files.writeString(zip, Files.readString(zip, ISO_8859_1).replace(".T.", "..."), ISO_8859_1);
        try (var files = FileSystems.newFileSystem(zip)) {
            assertThatThrownBy(() -> MapFile.read(files.getPath("a.map")))
                    .hasMessageContaining("a.zip/a.map: is damaged");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SCENARIO,
                "\uFEFFVERSION 1.0\r\n\r\n0 a b.map 3 2 2 0 2 1 1\r\n",
                "0\tmaps\\old\\a b.map\t3\t2\t2\t0\t2\t1\t1\t"
            })
    void aScenarioAsPeopleSaveIt(String text) throws IOException {
        Path map = write("a b.map", MAP);
        Scenario row = ScenarioFile.read(write("a.scen", text)).get(0);
        assertThat(row).isEqualTo(new Scenario(0, row.line(), map, new Cell(2, 0), new Cell(2, 1), 1));
    }

    @Test
    void aScenarioTakesTheMapOfItsNameAndSize() throws IOException {
        write("maps/small/a.map", "height 1\nwidth 1\nmap\n.");
        Path scenario = write("scenarios/big/a.scen", "0 maps/small/a.map 3 2 2 0 2 1 1");
        assertThatThrownBy(() -> ScenarioFile.read(scenario)).hasMessageContainingAll("a.scen:1", "3 by 2", "1 by 1");
        Path right = write("maps/big/a.map", MAP);
        assertThat(ScenarioFile.read(scenario).get(0).map()).isEqualTo(right);
    }

    @Test
    void aWrittenScenarioReadsBack() throws IOException {
        Path map = write("a.map", MAP);
        var rows = List.of(new Scenario(0, 2, map, new Cell(0, 0), new Cell(2, 1), 0));
        ScenarioFile.write(rows, MapFile.read(map), folder.resolve("a.scen"));
        assertThat(ScenarioFile.read(folder.resolve("a.scen"))).isEqualTo(rows).allMatch(Scenario::claimsNoPath);
    }

    @Test
    void mutatedFilesGiveAResultOrOurOwnError() throws IOException {
        write("a b.map", MAP);
        Mutations.check(folder.resolve("mutant.map"), MAP, MapFile::read);
        Mutations.check(folder.resolve("mutant.scen"), SCENARIO, ScenarioFile::read);
    }
}
