package org.fringelab.analysis;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.fringelab.io.Numbers;

/** The dimension {@code optimal_cost}: bins such as {@code 50–100}, which hold their lower edge and not the upper. */
public final class CostBins {
    /** The dimension's name in a config. */
    public static final String NAME = "optimal_cost";

    private CostBins() {}

    /** Returns at most this many bins of one round width, which cover some rows. */
    public static Dimension of(Results results, Slice rows, int most) {
        DoubleSummaryStatistics costs = Arrays.stream(rows.rows())
                .mapToDouble(results::optimum)
                .filter(Double::isFinite)
                .summaryStatistics();
        if (costs.getMax() <= 0) {
            return of(List.of(BigDecimal.ONE));
        }
        int decade = (int) Math.floor(Math.log10(costs.getMax())) - 2;
        for (int step = 0; ; step++) {
            BigDecimal width =
                    BigDecimal.valueOf(List.of(1, 2, 5).get(step % 3)).scaleByPowerOfTen(decade + step / 3);
            long first = BigDecimal.valueOf(costs.getMin())
                    .divideToIntegralValue(width)
                    .longValue();
            long last = BigDecimal.valueOf(costs.getMax())
                    .divideToIntegralValue(width)
                    .longValue();
            if (last - first < most) {
                return of(LongStream.rangeClosed(first, last + 1)
                        .mapToObj(at -> width.multiply(BigDecimal.valueOf(at)))
                        .toList());
            }
        }
    }

    /** Returns the bins between these edges, with one below the first and one from the last up. */
    public static Dimension of(List<BigDecimal> edges) {
        var names = new TreeMap<Double, String>();
        double from = 0;
        for (double edge :
                edges.stream().mapToDouble(BigDecimal::doubleValue).sorted().toArray()) {
            names.put(from, Numbers.exact(from) + "–" + Numbers.exact(edge));
            from = edge;
        }
        names.put(from, Numbers.exact(from) + "+");
        return new Dimension(NAME, NAME, bin -> "optimal cost " + bin, (results, row) -> {
            double optimum = results.optimum(row);
            return optimum >= 0
                    ? Objects.requireNonNull(names.floorEntry(optimum)).getValue()
                    : "unknown";
        });
    }
}
