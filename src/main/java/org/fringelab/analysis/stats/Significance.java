package org.fringelab.analysis.stats;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.PValueMethod;
import org.apache.commons.statistics.inference.WilcoxonSignedRankTest;

/** Wilcoxon's signed-rank test and Holm's correction, as R computes them. */
public final class Significance {
    /** R's {@code wilcox.test} is exact below this many differences, if none tie. */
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
        // Commons Math's own test is wrong on large samples. This one turns to the approximation itself on ties.
        var result = WilcoxonSignedRankTest.withDefaults()
                .with(nonzero.length < EXACT_BELOW ? PValueMethod.EXACT : PValueMethod.ASYMPTOTIC)
                .test(nonzero);
        double halfOfTheRanks = nonzero.length * (nonzero.length + 1.0) / 4;
        return new RankTest(result.getPValue(), Math.signum(result.getStatistic() - halfOfTheRanks));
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
