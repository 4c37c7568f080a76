package org.fringelab.report.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fringelab.report.figure.LayoutTest.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.fringelab.analysis.Results;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.report.figure.request.FigureKeys;
import org.fringelab.report.figure.request.FigureKind;
import org.fringelab.results.Column;
import org.fringelab.results.ResultFiles;
import org.fringelab.testing.Mutations;
import org.fringelab.testing.SyntheticResults;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The default set, the {@code figures:} section, and the files. */
class FiguresTest {
    @TempDir
    Path folder;

    private Results small() {
        return new Sweep().countsOnly().runs("astar", 1, 2).runs("fringe", 3, 4).open(folder);
    }

    private static List<String> names(Results results, Optional<YamlNode> section) {
        return Figures.of(results, section).stream().map(Figure::name).toList();
    }

    @Test
    void defaultSetFollowsWhatTheSweepVaries() {
        assertThat(names(Sweep.broad("astar", "fringe", "idastar").open(folder), Optional.empty()))
                .containsExactly(
                        "ratio-time",
                        "curve-time",
                        "curve-expanded",
                        "scatter-time",
                        "cactus-time",
                        "parameter-diagonal-time",
                        "heatmap-time");
        assertThat(names(new Sweep().runs("astar", 1, 2, 3, 4, 5).open(folder), Optional.empty()))
                .containsExactly("curve-time", "curve-expanded");
        assertThat(names(small(), Optional.empty()))
                .containsExactly("ratio-expanded", "box-expanded", "scatter-expanded");
    }

    @Test
    void defaultSetUsesWhatAnImportHasMeasured() throws IOException {
        Path times = Files.writeString(folder.resolve("times.csv"), """
                map,instance,algorithm,cost,nanos
                a.map,0,astar,5,1000
                a.map,0,other,5,2000
                """);
        assertThat(names(Results.open(List.of(times), null, false), Optional.empty()))
                .containsExactly("ratio-time", "box-time", "scatter-time");

        Path counts = Files.writeString(folder.resolve("counts.csv"), """
                map,instance,algorithm,cost,nanos,expanded
                a.map,0,astar,5,1000,10
                a.map,0,other,5,,20
                """);
        assertThat(names(Results.open(List.of(counts), null, false), Optional.empty()))
                .containsExactly("ratio-expanded", "box-time", "box-expanded", "scatter-expanded");
    }

    @Test
    void defaultSetSuitsAnyRaggedSweep() {
        var random = new Random(1);
        for (int trial = 0; trial < 40; trial++) {
            var sweep = new Sweep();
            for (int job = random.nextInt(25); job >= 0; job--) {
                int weight = 1 + random.nextInt(4);
                sweep.set(Column.DOMAIN, random.nextInt(5) == 0 ? "tiles" : "grid");
                sweep.set(Column.DIAGONAL, List.of("", "1", "sqrt2", "2").get(random.nextInt(4)));
                sweep.set(Column.SET, "s" + random.nextInt(3)).set(Column.STATES, 10 << random.nextInt(4));
                sweep.set(Column.STRATEGY, "astar").set(Column.OPTIONS, "weight=" + weight);
                sweep.runs(
                        "w" + weight, random.longs(1 + random.nextInt(7), -1, 4).toArray());
            }
            assertThat(names(sweep.open(folder), Optional.empty())).hasSizeBetween(1, 12);
        }
    }

    @Test
    void sectionReplacesOrExtendsTheDefaultSet() {
        Results results = small();
        assertThat(names(results, Optional.of(yaml("none")))).isEmpty();
        assertThat(names(results, Optional.of(yaml("[cactus, Cactus]"))))
                .containsExactly("cactus-expanded", "cactus-expanded-2");
        assertThat(names(results, Optional.of(yaml("[default, {kind: cactus, name: box-expanded}]"))))
                .containsExactly("ratio-expanded", "box-expanded-2", "scatter-expanded", "box-expanded");
    }

    @Test
    void sectionFacetsAndLabels() {
        Figure figure = Figures.one(
                Sweep.broad("astar", "fringe").open(folder),
                "{kind: speedup, facet: set, where: {diagonal: √2, set: [rooms, mazes]}, baseline: Fringe,"
                        + " names: {rooms: Rooms, fringe: FS}, caption: Ours.}");
        assertThat(figure.caption()).startsWith("Ours. ").contains("search time over FS's");
        assertThat(figure.numbers())
                .extracting(row -> row.get(0))
                .containsExactly(
                        "panel", "mazes, 8-connected, diagonal √2, octile", "Rooms, 8-connected, diagonal √2, octile");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            - cactos                                  | 1 | did you mean 'cactus'?
            - metric: time                            | 1 | 'kind' is missing
            - kind: box;  metrik: time                | 2 | did you mean 'metric'?
            - kind: box;  x: diagonal                 | 2 | takes no 'x'
            - box;- kind: parameter                   | 2 | needs 'x'
            - kind: heatmap;  x: set;  y: set         | 3 | other than its 'x'
            - kind: box;  facet: [sets]               | 2 | did you mean 'set'?
            - kind: box;  facet: algorithm            | 2 | must split the queries
            - kind: box;  width: 3in                  | 2 | number of inches
            - kind: box;  height: 200                 | 2 | from 1 to 12 inches
            - kind: box;  name: ../up                 | 2 | used for files
            - {kind: box, name: a};- {kind: box, name: A} | 2 | has this name already
            - kind: box;  algorithms: [A*, frings]    | 2 | did you mean 'fringe'?
            - kind: box;  algorithms: []              | 2 | an empty list
            """)
    void faultsAreFoundBeforeARun(String lines, int line, String cause) {
        assertThatThrownBy(
                        () -> Figures.check(yaml(lines.replace(';', '\n')), Map.of("astar", "A*", "fringe", "Fringe")))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("config.yaml:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            - kind: box;  metric: time           | have no times
            - kind: box;  where: {set: room}     | did you mean 'rooms'?
            - kind: parameter;  x: option.weight | a value for 'option.weight'
            - kind: speedup;  algorithms: astar  | another algorithm
            """)
    void entriesThatDoNotFitTheResultsNameTheirLine(String lines, String cause) {
        Results results = small();
        assertThatThrownBy(() -> Figures.of(results, Optional.of(yaml(lines.replace(';', '\n')))))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("config.yaml:2: ")
                .hasMessageContaining(cause);
    }

    @Test
    void mutatedSectionsGiveFiguresOrOurOwnError() throws IOException {
        Results results = small();
        Mutations.check(folder.resolve("figures.yaml"), """
                figures:
                  - {kind: heatmap, x: diagonal, y: set, relative: no, width: 3.5, height: 2, columns: 2}
                  - kind: cactus
                    where: {connectivity: [8]}
                    names: {astar: a}
                    algorithms: [astar]
                """, file -> Figures.of(results, Figures.section(file)));
    }

    @Test
    void redrawingReplacesOnlyOurOwnFiles() throws IOException {
        Results results = small();
        Path config = Files.writeString(folder.resolve(ResultFiles.CONFIG), "figures: box\n");
        Path figures = folder.resolve("figures");
        Figures.draw(results, figures);
        Path own = Files.writeString(figures.resolve("mine.pdf"), "mine");

        Files.writeString(config, "figures: {kind: box, metric: time}\n");
        assertThatThrownBy(() -> Figures.draw(results, figures)).isInstanceOf(InputException.class);
        assertThat(figures.resolve("box-expanded.pdf")).isNotEmptyFile();

        Files.writeString(config, "figures: cactus\n");
        Figures.draw(results, figures);
        assertThat(figures.toFile().list())
                .containsExactlyInAnyOrder(
                        ".drawn",
                        "mine.pdf",
                        "cactus-expanded.pdf",
                        "cactus-expanded.svg",
                        "cactus-expanded.png",
                        "cactus-expanded.csv");
        assertThat(own).hasContent("mine");
        assertThat(Files.readAllLines(figures.resolve("cactus-expanded.csv")))
                .startsWith("panel,algorithm,solved,expanded,n", "\"8-connected, diagonal √2, octile\",astar,1,1,2");
    }

    @Test
    void aFailedWriteLeavesTheEarlierFile() throws IOException {
        Path figures = folder.resolve("figures");
        Figures.draw(small(), Optional.of(yaml("box")), figures);
        byte[] good = Files.readAllBytes(figures.resolve("box-expanded.pdf"));
        // A folder in the way of the draft fails the write, as a full disk would.
        Files.createDirectories(figures.resolve("box-expanded.pdf.part/in-the-way"));
        assertThatThrownBy(() -> Figures.draw(small(), Optional.of(yaml("{kind: box, width: 5}")), figures))
                .isInstanceOf(InputException.class);
        assertThat(figures.resolve("box-expanded.pdf")).hasBinaryContent(good);
    }

    @Test
    void everyFigureOfAnUnfinishedRunSaysSoInItsCaptionAndOnItsFace() throws IOException {
        Results results = Results.open(
                new SyntheticResults("astar", "fringe").repeats(1).planned(800).write(folder));
        String sentence = results.unfinished().orElseThrow();
        List<Figure> figures = Figures.of(results, Optional.empty());
        assertThat(figures)
                .hasSizeGreaterThan(2)
                .allSatisfy(figure -> assertThat(figure.caption()).contains(sentence));
        figures.get(0).drawing().write(folder.resolve("a.pdf"));
        try (var pdf = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(pdf)).containsIgnoringWhitespaces(sentence);
        }
    }

    @Test
    void schemaAndManualListEveryKeyAndKind() throws IOException {
        JsonNode entry = new ObjectMapper().valueToTree(Figures.schema()).at("/anyOf/1/items/anyOf/1/properties");
        assertThat(entry.fieldNames()).toIterable().containsExactlyElementsOf(FigureKeys.ENTRY.names());
        assertThat(entry.at("/kind/enum")).hasSize(FigureKind.values().length);
        String manual = Files.readString(Path.of("docs/figures.md"));
        assertThat(FigureKeys.ENTRY.names()).allMatch(key -> manual.contains("`" + key + "`"));
        assertThat(FigureKind.values()).allMatch(kind -> manual.contains("| `" + kind + "` |"));
    }
}
