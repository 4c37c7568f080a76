package org.fringelab.report.figure.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.report.canvas.Drawing;
import org.fringelab.report.canvas.Palette;
import org.fringelab.report.canvas.Typeface;
import org.junit.jupiter.api.Test;

/** Axes, marks and styles. */
class ChartTest {
    private static final Typeface TEXT = Typeface.DEFAULT;

    private static ChartAxis axis(Scale scale, double length, boolean horizontal, double... values) {
        return new ChartAxis(scale, values, new double[0], length, horizontal, TEXT);
    }

    /** Paints a panel at four pixels to the point, with its corner 10 points from the image's. */
    private static BufferedImage paint(Scale xScale, ChartAxis x, Scale yScale, ChartAxis y, Mark... marks) {
        var panel = new Panel("", "", Optional.empty(), "", xScale, yScale);
        panel.add(marks);
        var chart = new PanelChart(panel, x, y, 0, TEXT);
        return new Drawing(
                        x.length + 20, y.length + 20, g -> Drawing.paintAt(g, 10, 10, inner -> chart.paint(inner, 999)))
                .image(288);
    }

    @Test
    void marksLieWhereTheLabelsSay() {
        ChartAxis x = axis(Scale.LOG, 200, true, 0, 1, 1000);
        ChartAxis y = axis(Scale.LINEAR, 100, false, 0, 10, Double.POSITIVE_INFINITY);
        var style = new SeriesStyle("a", 1, Palette.VERMILION);
        for (double[] point : new double[][] {{10, 2}, {0, Double.POSITIVE_INFINITY}, {1000, 0}}) {
            BufferedImage image = paint(Scale.LOG, x, Scale.LINEAR, y, Mark.point(style, point[0], point[1], false));
            int[] inked = IntStream.range(0, 880 * 480)
                    .filter(at ->
                            image.getRGB(at % 880, at / 880) == style.colour().getRGB())
                    .toArray();
            assertThat(IntStream.of(inked).map(at -> at % 880).average().orElseThrow() / 4 - 10)
                    .isCloseTo(x.place(point[0]), within(0.3));
            assertThat(IntStream.of(inked).map(at -> at / 880).average().orElseThrow() / 4 - 10)
                    .isCloseTo(100 - y.place(point[1]), within(0.3));
        }
    }

    @Test
    void xChartPutsATickAtEveryLabel() {
        var random = new SplittableRandom(1);
        for (int trial = 0; trial < 60; trial++) {
            Scale xScale = random.nextBoolean() ? Scale.LOG : Scale.LINEAR;
            Scale yScale = random.nextBoolean() ? Scale.LOG : Scale.LINEAR;
            ChartAxis x = axis(xScale, random.nextInt(95, 300), true, range(random));
            ChartAxis y = axis(yScale, random.nextInt(40, 130), false, range(random));
            BufferedImage image = paint(xScale, x, yScale, y);
            for (ChartAxis.Tick tick : x.ticks) {
                assertThat(image.getRGB((int) (4 * (10 + tick.place())), (int) (4 * (11 + y.length))) & 0xFF)
                        .as("x = %s in trial %s", tick.label(), trial)
                        .isLessThan(100);
            }
            for (ChartAxis.Tick tick : y.ticks) {
                assertThat(image.getRGB(36, (int) (4 * (10 + y.length - tick.place()))) & 0xFF)
                        .as("y = %s in trial %s", tick.label(), trial)
                        .isLessThan(100);
            }
        }
    }

    private static double[] range(SplittableRandom random) {
        double least = Math.pow(10, random.nextDouble(-5, 8));
        return new double[] {least, least * Math.pow(10, Math.pow(10, random.nextDouble(-1.5, 1)))};
    }

    @Test
    void axesLabelZeroInfinityAndNarrowRanges() {
        assertThat(labels(0, 1, 1e4, Double.POSITIVE_INFINITY))
                .containsExactly("0", "10⁰", "10¹", "10²", "10³", "10⁴", "∞");
        assertThat(labels(3100, 3300)).containsExactly("3100", "3150", "3200", "3250", "3300");
        assertThat(labels(0.5, 5)).containsExactly("0.5", "1", "2", "5");
    }

    private static List<String> labels(double... values) {
        return axis(Scale.LOG, 200, false, values).ticks.stream()
                .map(ChartAxis.Tick::label)
                .toList();
    }

    @Test
    void everyRangeGetsTwoLabelsThatDoNotTouch() {
        var random = new SplittableRandom(1);
        for (int i = 0; i < 500; i++) {
            double[] values = range(random);
            Scale scale = random.nextBoolean() ? Scale.LOG : Scale.LINEAR;
            List<ChartAxis.Tick> ticks = axis(scale, random.nextInt(145, 400), true, values).ticks;
            assertThat(ticks)
                    .as("%s from %s to %s", scale.type(), values[0], values[1])
                    .hasSizeGreaterThanOrEqualTo(2);
            for (int at = 1; at < ticks.size(); at++) {
                assertThat(ticks.get(at).place() - ticks.get(at - 1).place())
                        .isGreaterThan((TEXT.width(ticks.get(at).label())
                                        + TEXT.width(ticks.get(at - 1).label()))
                                / 2);
            }
        }
    }

    @Test
    void anAlgorithmKeepsItsStyleAndNoTwoShareOne() {
        SeriesStyle fringe =
                SeriesStyle.assign(List.of("astar", "fringe"), List.of()).get("fringe");
        assertThat(SeriesStyle.assign(List.of("mine", "yours", "rbfs", "fringe"), List.of()))
                .containsEntry("fringe", fringe);
        List<String> labels = Stream.concat(IntStream.range(0, 11).mapToObj(i -> "v" + i), Stream.of("fringe"))
                .toList();
        assertThat(SeriesStyle.assign(labels, labels).values())
                .extracting(SeriesStyle::slot)
                .hasSize(12)
                .doesNotHaveDuplicates();
    }

    @Test
    void noColourIsUsedTwiceWhileOneIsFree() {
        var labels = new ArrayList<>(List.of("astar", "fringe", "jps"));
        assertThat(SeriesStyle.assign(labels, labels).values())
                .extracting(SeriesStyle::colour)
                .doesNotHaveDuplicates();
        IntStream.range(0, 20).forEach(i -> labels.add("v" + i));
        var random = new Random(1);
        for (int size = 1; size <= labels.size(); size++) {
            Collections.shuffle(labels, random);
            List<String> shown = labels.subList(0, size);
            assertThat(shown.stream()
                            .map(SeriesStyle.assign(labels, shown)::get)
                            .map(SeriesStyle::colour)
                            .distinct())
                    .hasSize(Math.min(size, Palette.LINES.size()));
        }
    }
}
