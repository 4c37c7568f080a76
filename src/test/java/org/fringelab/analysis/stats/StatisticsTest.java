package org.fringelab.analysis.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.fringelab.analysis.Interval;
import org.fringelab.analysis.Link;
import org.fringelab.analysis.Setting;
import org.fringelab.analysis.load.Timings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are those of R 4.2.2. */
class StatisticsTest {
    private static final Timings.TimedBatch BATCH = new Timings.TimedBatch("b", "folder", "machine", "");

    /** {@code wilcox.test(sin(1:n) + 1 / sqrt(n))} */
    @ParameterizedTest
    @CsvSource({
        "1, 1",
        "10, 0.083984375",
        "49, 0.119002799628859",
        "50, 0.127204724796155",
        "1000, 0.0368031666931511",
        "50000, 0.006170474029056",
        "100000, 0.00416389182984534"
    })
    void wilcoxonAgreesWithR(int n, double p) {
        double[] differences = IntStream.rangeClosed(1, n)
                .mapToDouble(i -> Math.sin(i) + 1 / Math.sqrt(n))
                .toArray();
        assertThat(Significance.wilcoxon(differences).p()).isCloseTo(p, withinPercentage(1e-6));
    }

    @Test
    void wilcoxonDropsZerosAndIsExactWithTies() {
        assertThat(Significance.wilcoxon(new double[] {2, 2, 2, 2, 2}).p()).isEqualTo(0.0625);
        // Of the 1,024 choices of signs for these ten ranks, 26 lie as far out.
        assertThat(Significance.wilcoxon(new double[] {1, 2, 2, -2, 0, 3, 3, 0, -1, 4, 5, 5})
                        .p())
                .isEqualTo(26 / 1024.0);
        assertThat(Significance.wilcoxon(new double[100]).p()).isEqualTo(1);
        assertThat(Significance.wilcoxon(new double[0]).p()).isNaN();
    }

    /** {@code p.adjust(c(0.01, 0.04, NA, 0.03, 0.005, 0.6), "holm")} */
    @Test
    void holmAgreesWithR() {
        assertThat(Significance.holm(new double[] {0.01, 0.04, Double.NaN, 0.03, 0.005, 0.6}))
                .containsExactly(0.04, 0.09, Double.NaN, 0.09, 0.025, 0.6);
    }

    /** {@code exp(t.test(log(c(2, 3, 2.5, 1.5, 4)))$conf.int)}: more queries on the same maps do not narrow it. */
    @Test
    void mapsAloneGiveStudentsInterval() {
        var sample = new LogSample();
        double[] ratios = {2, 3, 2.5, 1.5, 4};
        IntStream.range(0, 500).forEach(query -> sample.add(query % 5, Math.log(ratios[query % 5])));
        Interval interval = Interval.of(sample, 1);
        assertThat(interval.low()).isCloseTo(1.54327175864917, withinPercentage(2));
        assertThat(interval.high()).isCloseTo(3.91971593925743, withinPercentage(2));
        assertThat(Interval.of(sample, 1)).isEqualTo(interval);
    }

    /** {@code exp(t.test(log(c(110, 125, 118)), log(c(100, 97, 104)))$conf.int)} */
    @Test
    void jvmsAloneGiveWelchsInterval() {
        double[][] nanos = {{110, 125, 118}, {100, 97, 104}};
        Interval interval = compare(4, 5, 3, (side, repeat, map) -> nanos[side][repeat]);
        assertThat(interval.low()).isCloseTo(1.02703332558888, withinPercentage(1));
        assertThat(interval.high()).isCloseTo(1.33660131875696, withinPercentage(1));
    }

    /** The table in docs/statistics.md. Noise is the standard deviation of a log time per JVM, map and side, and run. */
    @ParameterizedTest
    @CsvSource({
        "12, 3, 0.05, 0, 0.05, 96",
        "1, 3, 0.05, 0, 0.05, 96",
        "3, 3, 0.05, 0.1, 0.05, 94",
        "2, 3, 0, 0.1, 0.01, 93",
        "12, 3, 0.01, 0.2, 0.05, 95",
        "5, 2, 0.05, 0, 0.02, 97",
        "5, 10, 0.05, 0.02, 0.05, 96"
    })
    void coversTheTruthAbout95TimesIn100(int maps, int repeats, double jvm, double map, double run, int percent) {
        assertThat(100 * coverage(maps, repeats, jvm, map, run)).isCloseTo(percent, within(0.51));
    }

    @ParameterizedTest
    @CsvSource({"8, 1.5", "8, 4", "4, 2"})
    void coversTheTruthWhenMapsDifferInSize(int maps, double growth) {
        var random = new Random(1);
        int covered = 0;
        for (int trial = 0; trial < 400; trial++) {
            var sample = new LogSample();
            for (int map = 0; map < maps; map++) {
                double log = 0.1 * random.nextGaussian();
                for (int query = 0; query < Math.min(500, Math.pow(growth, map)); query++) {
                    sample.add(map, log);
                }
            }
            Interval interval = Interval.of(sample, 1);
            covered += interval.low() <= 1 && 1 <= interval.high() ? 1 : 0;
        }
        assertThat(covered / 400.0).isGreaterThan(0.92);
    }

    @Test
    void oneRepeatUndercoversAndSaysSo() {
        assertThat(coverage(12, 1, 0.05, 0, 0.05)).isCloseTo(0.17, within(0.0051));
        assertThat(compare(12, 10, 1, (side, repeat, map) -> 100 + side + map).complete())
                .isFalse();
    }

    private static double coverage(int maps, int repeats, double jvmNoise, double mapNoise, double runNoise) {
        var random = new Random(1);
        int trials = 400;
        int covered = 0;
        for (int trial = 0; trial < trials; trial++) {
            double[] jvms = gaussians(random, 2 * repeats, jvmNoise);
            double[] places = gaussians(random, 2 * maps, mapNoise);
            Interval interval = compare(
                    maps,
                    10,
                    repeats,
                    (side, repeat, map) -> 1e5
                            * Math.exp(jvms[2 * repeat + side]
                                    + places[2 * map + side]
                                    + runNoise * random.nextGaussian()));
            covered += interval.low() <= 1 && 1 <= interval.high() ? 1 : 0;
        }
        return (double) covered / trials;
    }

    private static double[] gaussians(Random random, int count, double deviation) {
        return IntStream.range(0, count)
                .mapToDouble(unused -> deviation * random.nextGaussian())
                .toArray();
    }

    private interface Clock {
        double nanos(int side, int repeat, int map);
    }

    private static Interval compare(int maps, int queries, int repeats, Clock clock) {
        var timings = new Timings();
        var sample = new LogSample();
        for (int query = 0; query < maps * queries; query++) {
            for (int jvm = 0; jvm < 2 * repeats; jvm++) {
                int side = jvm % 2;
                timings.add(
                        2 * query + side,
                        timings.series("side " + side, new Setting(Map.of(), ""), BATCH),
                        jvm / 2,
                        clock.nanos(side, jvm / 2, query % maps));
            }
            double[] logs = timings.pair(2 * query, 2 * query + 1, Link.SAME_BATCH, sample.noise());
            sample.add(query % maps, logs[0] - logs[1]);
        }
        return Interval.of(sample, 1);
    }
}
