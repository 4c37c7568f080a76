package org.fringelab.report.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.THROWABLE;
import static org.fringelab.report.figure.LayoutTest.figuresOf;
import static org.fringelab.report.figure.LayoutTest.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.fringelab.analysis.Results;
import org.fringelab.experiment.config.ConfigFile;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.report.figure.request.FigureKeys;
import org.fringelab.report.figure.request.FigureKind;
import org.fringelab.results.Column;
import org.fringelab.results.ResultFiles;
import org.fringelab.results.Schema;
import org.fringelab.testing.Mutations;
import org.fringelab.testing.SyntheticResults;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;

/** The default set, the {@code figures:} section, and the files. */
class FiguresTest {
    @TempDir
    Path folder;

    private Results small() {
        return new MadeUpRuns()
                .countsOnly()
                .runs("astar", 1, 2)
                .runs("fringe", 3, 4)
                .open(folder);
    }

    private static List<String> names(Results results, Optional<YamlNode> section) {
        return figuresOf(results, section).stream().map(Figure::name).toList();
    }

    @Test
    void defaultSetFollowsWhatTheSweepVaries() {
        assertThat(names(MadeUpRuns.broad("astar", "fringe", "idastar").open(folder), Optional.empty()))
                .containsExactly(
                        "ratio-time",
                        "curve-time",
                        "curve-expanded",
                        "scatter-time",
                        "cactus-time",
                        "parameter-diagonal-time",
                        "heatmap-time");
        assertThat(names(new MadeUpRuns().runs("astar", 1, 2, 3, 4, 5).open(folder), Optional.empty()))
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
            var sweep = new MadeUpRuns();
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
                MadeUpRuns.broad("astar", "fringe").open(folder),
                "{kind: ratio, facet: set, where: {diagonal: √2, set: [rooms, mazes]}, baseline: Fringe,"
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
            - kind: box;  metric: expandd             | 2 | did you mean 'expanded'?
            - kind: pareto;  x: necessary;  y: tme    | 3 | did you mean 'time'?
            - kind: parameter;  x: set;  relative: speed-up | 3 | did you mean 'speedup'?
            - kind: box;  x: diagonal                 | 2 | takes no 'x'
            - box;- kind: parameter                   | 2 | needs 'x'
            - kind: heatmap;  x: set;  y: set         | 3 | other than its 'x'
            - kind: box;  facet: [sets]               | 2 | did you mean 'set'?
            - kind: box;  facet: algorithm            | 2 | must split the queries
            - kind: box;  width: 3in                  | 2 | number of inches
            - kind: box;  height: 200                 | 2 | from 1 to 12 inches
            - kind: box;  font: comic                 | 2 | sans, serif or a .ttf file
            - font: nowhere.ttf                       | 1 | nowhere.ttf: cannot be embedded
            - box;- font_size: 90                     | 2 | from 5 to 14 points
            - kind: pareto;  metric: time             | 2 | takes no 'metric'
            - kind: box;  name: ../up                 | 2 | used for files
            - {kind: box, name: a};- {kind: box, name: A} | 2 | has this name already
            - kind: box;  algorithms: [A*, frings]    | 2 | did you mean 'fringe'?
            - kind: box;  algorithms: []              | 2 | an empty list
            """)
    void faultsAreFoundBeforeARun(String lines, int line, String cause) {
        assertThatThrownBy(() -> Figures.check(
                        yaml(lines.replace(';', '\n')),
                        Map.of("astar", "A*", "fringe", "Fringe"),
                        Schema.FORMAT_1,
                        false))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("config.yaml:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            - kind: box;  metric: tim            | did you mean 'time'?
            - kind: box;  where: {set: room}     | did you mean 'rooms'?
            - kind: parameter;  x: option.weight | a value for 'option.weight'
            - kind: speedup;  algorithms: astar  | another algorithm
            """)
    void entriesThatDoNotFitTheResultsNameTheirLine(String lines, String cause) {
        Results results = small();
        assertThatThrownBy(() -> figuresOf(results, Optional.of(yaml(lines.replace(';', '\n')))))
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
                """, file -> figuresOf(results, Figures.section(file)));
    }

    @Test
    void redrawingReplacesOnlyOurOwnFiles() throws IOException {
        Results results = small();
        Path config = Files.writeString(folder.resolve(ResultFiles.CONFIG), "figures: box\n");
        Path figures = folder.resolve("figures");
        Figures.draw(results, figures);
        Path own = Files.writeString(figures.resolve("mine.pdf"), "mine");

        Files.writeString(config, "figures: {kind: box, metric: tim}\n");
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
    void aPluginsMistypedCounterCostsOnlyItsFigure() {
        String section = "[{kind: box, metric: pushs}, cactus, {kind: curve, metric: pops}]";
        Figures.check(yaml(section), Map.of(), Schema.FORMAT_1, true);
        var faults = new ArrayList<InputException>();
        assertThat(Figures.draw(small(), Optional.of(yaml(section)), folder, faults::add))
                .extracting(Figure::name)
                .containsExactly("cactus-expanded");
        assertThat(faults).hasSize(2).first(THROWABLE).hasMessageContainingAll("'pushs'", "not drawn");
        assertThat(folder.resolve("cactus-expanded.pdf")).isNotEmptyFile();
    }

    @Test
    void aRunWithoutTimesLeavesTheirFiguresOutAndSaysSo() {
        Results results = small();
        YamlNode section = yaml("[{kind: box, metric: time}, cactus, {kind: pareto, x: Time, y: cost}]");
        assertThat(names(results, Optional.of(section))).containsExactly("cactus-expanded");
        assertThat(Figures.untimed(results, section).orElseThrow()).contains("2 figures");
        assertThatThrownBy(() -> Figures.one(results, "{kind: box, metric: time}"))
                .hasMessageContaining("no times");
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
        List<Figure> figures = figuresOf(results, Optional.empty());
        assertThat(figures)
                .hasSizeGreaterThan(2)
                .allSatisfy(figure -> assertThat(figure.caption()).contains(sentence))
                .allSatisfy(figure -> assertThat(figure.numbers().get(1)).endsWith(sentence));
        figures.get(0).drawing().write(folder.resolve("a.pdf"));
        try (var pdf = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(pdf)).containsIgnoringWhitespaces(sentence);
        }
    }

    private List<String> fonts(Figure figure) throws IOException {
        figure.drawing().write(folder.resolve("a.pdf"));
        var fonts = new LinkedHashSet<String>();
        try (var pdf = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
            new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition letter) {
                    fonts.add(letter.getFont().getName().replaceFirst(".*\\+", "") + " " + letter.getFontSize());
                }
            }.getText(pdf);
        }
        return List.copyOf(fonts);
    }

    @Test
    void theFontIsSetForASectionOrForOneFigure() throws IOException {
        Results results = small();
        assertThat(fonts(Figures.one(results, "box"))).containsExactly("DejaVuSans 9.0");
        assertThat(fonts(Figures.one(results, "{kind: box, outlines: true}"))).isEmpty();
        assertThat(fonts(figuresOf(results, Optional.of(yaml("{font: times}"))).get(0)))
                .containsExactly("Tinos 9.0");
        Path own = folder.resolve("own.ttf");
        try (var font = PDFTextStripper.class.getResourceAsStream(
                "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
            Files.copy(font, own);
        }
        Path config = Files.writeString(folder.resolve("paper.yaml"), """
                instances: {generate: {type: rooms, size: 32}}
                algorithms: astar
                figures: [box, {kind: box, font: own.ttf}, {font: serif, font_size: 10}]
                """);
        Path saved = Files.writeString(
                Files.createDirectory(folder.resolve("out")).resolve(ResultFiles.CONFIG),
                ConfigFile.read(config).resolved());
        assertThat(fonts(figuresOf(results, Figures.section(saved)).get(1))).containsExactly("LiberationSans 10.0");
        List<Figure> figures = figuresOf(results, Figures.section(config));
        assertThat(fonts(figures.get(0))).containsExactly("Tinos 10.0");
        assertThat(fonts(figures.get(1))).containsExactly("LiberationSans 10.0");
    }

    @Test
    void aPanelIsAnXChartChartInTheUnitsOfItsAxes() {
        Results results = new MadeUpRuns()
                .runs("astar", 10, 20, 300, 400)
                .runs("idastar", 5, 10, MadeUpRuns.LIMIT, MadeUpRuns.LIMIT)
                .open(folder);
        XYChart chart = Figures.one(results, "{kind: curve, metric: expanded}").chart(0);
        assertThat(chart.getSeries("A*").getXData()).containsExactly(5, 25);
        assertThat(chart.getSeries("A*").getYData()).containsExactly(15, 350);
        assertThat(chart.getSeries("IDA*").getYData()[1])
                .as("unsolved")
                .isBetween(400.0, chart.getStyler().getYAxisMax());
        assertThat(chart.getYAxisTitle()).isEqualTo("Expansions");
        assertThat(chart.getTitle()).contains("8-connected");
        assertThat(chart.getStyler().isLegendVisible()).isTrue();
        assertThat(chart.getStyler().getYAxisTickLabelsFormattingFunction().apply(1000.0))
                .as("a tick in the strip for infinity")
                .isBlank();
        assertThat(Figures.one(results, "box").chart(0).getStyler().isLegendVisible())
                .as("a legend beside named rows")
                .isFalse();
        chart.getSeries("A*").setLineColor(Color.MAGENTA);
        BufferedImage image = BitmapEncoder.getBufferedImage(chart);
        assertThat(Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                        .filter(pixel -> pixel == Color.MAGENTA.getRGB())
                        .count())
                .isGreaterThan(100);
    }

    @Test
    void theEstimatesSetTheAxisAndNotOneWideInterval() {
        var sweep = new MadeUpRuns();
        for (int level = 1; level <= 3; level++) {
            sweep.set(Column.DIAGONAL, level);
            for (int map = 0; map < 2; map++) {
                sweep.set(Column.MAP_ID, "m" + map).run("astar", map, 1000, 1);
                sweep.run("fringe", map, level < 3 ? 700L * level : map == 0 ? 300 : 5000, 1);
            }
        }
        Figure figure =
                Figures.one(sweep.open(folder), "{kind: parameter, x: diagonal, relative: ratio, metric: expanded}");
        assertThat(Double.parseDouble(figure.numbers().get(3).get(5)))
                .as("the interval's top")
                .isGreaterThan(1e6);
        assertThat(figure.chart(0).getStyler().getYAxisMax()).isBetween(1.4, 3.5);
        assertThat(figure.chart(0).getStyler().getYAxisMin()).isBetween(0.3, 0.7);
    }

    @Test
    void schemaAndManualListEveryKeyAndKind() throws IOException {
        JsonNode entry = new ObjectMapper().valueToTree(Figures.schema()).at("/anyOf/1/items/anyOf/1/properties");
        assertThat(entry.fieldNames()).toIterable().containsExactlyElementsOf(FigureKeys.ENTRY.names());
        assertThat(entry.at("/kind/enum")).hasSize(FigureKind.values().length);
        String manual = Files.readString(Path.of("docs/figures.md"));
        assertThat(FigureKeys.ENTRY.names()).allMatch(key -> manual.contains("`" + key + "`"));
        assertThat(FigureKind.values()).allMatch(kind -> manual.contains("`" + kind + "`"));
    }
}
