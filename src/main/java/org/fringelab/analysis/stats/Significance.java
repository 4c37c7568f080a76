package org.fringelab.analysis.stats;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.apache.commons.statistics.inference.PValueMethod;
import org.apache.commons.statistics.inference.WilcoxonSignedRankTest;

/** Wilcoxon's signed-rank test and Holm's correction, as R computes them. */
public final class Significance {
    /** R's {@code wilcox.test} is exact below this many differences, also with ties. */
    private static final int EXACT_BELOW = 50;

    private Significance() {}

    /**
     * The result of a test.
     *
     * @param p two-sided
     * @param direction 1 if the positive differences hold most of the ranks, -1 if the negative ones do, or else 0
     */
    public record RankTest(double p, double direction) {}

    /** Drops zero differences. The p-value is 1 if all are zero, and NaN if there are none. */
    public static RankTest wilcoxon(double[] differences) {
        double[] nonzero = Arrays.stream(differences).filter(each -> each != 0).toArray();
        if (nonzero.length == 0) {
            return new RankTest(differences.length == 0 ? Double.NaN : 1, 0);
        }
        // Commons Math's own test is wrong on large samples, and this one is not exact with ties.
        var result = WilcoxonSignedRankTest.withDefaults()
                .with(PValueMethod.ASYMPTOTIC)
                .test(nonzero);
        double halfOfTheRanks = nonzero.length * (nonzero.length + 1.0) / 4;
        return new RankTest(
                nonzero.length < EXACT_BELOW
                        ? exact(nonzero, Math.abs(result.getStatistic() - halfOfTheRanks))
                        : result.getPValue(),
                Math.signum(result.getStatistic() - halfOfTheRanks));
    }

    /** Returns the share of all choices of signs whose sum of ranks lies at least this far from its mean. */
    private static double exact(double[] differences, double distance) {
        // Tied ranks may end in a half, so all sums are doubled.
        int total = differences.length * (differences.length + 1);
        var ways = new double[total + 1];
        ways[0] = 1;
        for (double rank : new NaturalRanking()
                .rank(Arrays.stream(differences).map(Math::abs).toArray())) {
            int doubled = (int) (2 * rank);
            for (int sum = total; sum >= doubled; sum--) {
                ways[sum] += ways[sum - doubled];
            }
        }
        return IntStream.rangeClosed(0, total)
                        .filter(sum -> Math.abs(sum - total / 2) >= 2 * distance)
                        .mapToDouble(sum -> ways[sum])
                        .sum()
                / Math.pow(2, differences.length);
    }

    /** Adjusts a family of p-values. NaN stays, and is no member of the family. */
    public static double[] holm(double[] raw) {
        int[] ascending = IntStream.range(0, raw.length)
                .filter(at -> !Double.isNaN(raw[at]))
                .boxed()
                .sorted(Comparator.comparingDouble(at -> raw[at]))
                .mapToInt(at -> at)
                .toArray();
        double[] adjusted = raw.clone();
        double highest = 0;
        for (int rank = 0; rank < ascending.length; rank++) {
            highest = Math.max(highest, Math.min(1, (ascending.length - rank) * raw[ascending[rank]]));
            adjusted[ascending[rank]] = highest;
        }
        return adjusted;
    }
}
