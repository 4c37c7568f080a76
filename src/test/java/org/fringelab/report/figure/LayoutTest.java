package org.fringelab.report.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fringelab.report.figure.MadeUpRuns.AWKWARD;
import static org.fringelab.report.figure.MadeUpRuns.LIMIT;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.analysis.Results;
import org.fringelab.io.YamlNode;
import org.fringelab.report.canvas.Drawing;
import org.fringelab.report.figure.chart.FigureLayout;
import org.fringelab.report.figure.request.FigureKind;
import org.fringelab.results.Column;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.knowm.xchart.BitmapEncoder;

/** Layout and painting. */
class LayoutTest {
    static final String EVERY_KIND =
            "[curve, ratio, speedup, anytime, {kind: pareto, x: cost, y: expanded}, scatter, cactus, profile,"
                    + " box, {kind: heatmap, x: diagonal, y: set},"
                    + " {kind: parameter, x: diagonal}]";

    @TempDir
    Path folder;

    static YamlNode yaml(String text) {
        return YamlNode.parse(Path.of("config.yaml"), text);
    }

    /** Returns a section's figures without writing them, or throws its first fault. */
    static List<Figure> figuresOf(Results results, Optional<YamlNode> section) {
        return Figures.of(results, section, fault -> {
            throw fault;
        });
    }

    static Stream<Arguments> awkwardSweeps() {
        var twelve = new MadeUpRuns();
        IntStream.range(0, 12)
                .forEach(i -> twelve.runs(i == 3 ? AWKWARD.repeat(4) : "variant-" + i, 10 + i, 200L * i, LIMIT));
        return Stream.of(
                Arguments.of("twelve algorithms", twelve),
                Arguments.of("one instance", new MadeUpRuns().runs("astar", 5).runs(AWKWARD, 7)),
                Arguments.of(
                        "nothing solved",
                        new MadeUpRuns().runs("astar", LIMIT, LIMIT).runs("fringe", LIMIT, LIMIT)),
                Arguments.of(
                        "counts only, with zeros",
                        new MadeUpRuns().countsOnly().runs("astar", 0, 0, 9).runs("fringe", 0, 0, 0)),
                Arguments.of(
                        "within a decade",
                        new MadeUpRuns().runs("astar", 3100, 3200, 3300).runs("fringe", 3150, 3210, 3250)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("awkwardSweeps")
    void everyKindFitsItsPage(String name, MadeUpRuns sweep) {
        Results results = sweep.open(folder);
        List<Figure> figures = figuresOf(results, Optional.of(yaml(EVERY_KIND)));
        assertThat(figures)
                .hasSizeGreaterThanOrEqualTo(FigureKind.values().length)
                .allSatisfy(LayoutTest::assertFits);
        for (Figure figure : figures) {
            assertThat(BitmapEncoder.getBufferedImage(figure.chart(0)).getWidth())
                    .isEqualTo(800);
        }
        assertThat(figuresOf(results, Optional.empty())).isNotEmpty().allSatisfy(LayoutTest::assertFits);
    }

    /** Paints with a margin around the figure, on which nothing may fall. */
    private static void assertFits(Figure figure) {
        Drawing drawing = figure.drawing();
        assertThat(drawing.width()).isIn(Drawing.COLUMN, Drawing.PAGE);
        assertThat(drawing.height()).as(figure.name()).isLessThanOrEqualTo(FigureLayout.TALLEST);
        int margin = 10;
        BufferedImage image = new Drawing(drawing.width() + 2 * margin, drawing.height() + 2 * margin, g -> {
                    g.translate(margin, margin);
                    drawing.painter().accept(g);
                })
                .image(72);
        int inside = 0;
        int outside = 0;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.getRGB(x, y) != 0xFFFFFFFF) {
                    boolean within =
                            Math.min(x, y) >= margin && x < margin + drawing.width() && y < margin + drawing.height();
                    inside += within ? 1 : 0;
                    outside += within ? 0 : 1;
                }
            }
        }
        assertThat(outside).as("pixels cut off from %s", figure.name()).isZero();
        assertThat(inside).as("pixels of %s", figure.name()).isGreaterThan(500);
    }

    @Test
    void manyAlgorithmsGetRoomOrRowsOfTheirOwn() {
        var sweep = new MadeUpRuns();
        IntStream.range(0, 12).forEach(i -> sweep.runs("a variant of ours " + i, 10 + i, 200 + i));
        Results results = sweep.open(folder);
        assertThat(Figures.one(results, "cactus").wide()).isTrue();
        Figure ratio = Figures.one(results, "ratio");
        assertThat(ratio.wide()).isFalse();
        assertThat(ratio.chart(0).getStyler().isLegendVisible()).isFalse();
    }

    @Test
    void sizeIsAsAsked() {
        Results results = MadeUpRuns.broad("astar", "fringe").open(folder);
        Figure figure = Figures.one(results, "{kind: cactus, width: 5, height: 3}");
        assertThat(figure.drawing().width()).isEqualTo(360);
        assertThat(figure.drawing().height()).isCloseTo(216, within(2.0));
        assertThat(figure.image().getWidth()).isEqualTo(750);
    }

    @Test
    void manyPanelsGoOnSeveralPagesAndNoneIsLost() {
        var sweep = new MadeUpRuns();
        IntStream.range(0, 30).forEach(i -> sweep.set(Column.HEURISTIC, "h" + i).runs("astar", 1 + i));
        Results results = sweep.open(folder);
        List<Figure> parts = figuresOf(results, Optional.of(yaml("{kind: cactus, name: c}")));
        assertThat(parts).extracting(Figure::name).containsExactly("c", "c-part2", "c-part3", "c-part4");
        assertThat(parts.stream().mapToInt(part -> part.numbers().size() - 1).sum())
                .isEqualTo(30);
        assertThat(parts).allSatisfy(LayoutTest::assertFits);
        assertThat(figuresOf(results, Optional.empty()))
                .hasSize(2)
                .allSatisfy(figure -> assertThat(figure.caption()).contains("Only 9 of 30 settings"));
    }
}
