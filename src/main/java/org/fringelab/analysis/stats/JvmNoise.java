package org.fringelab.analysis.stats;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import it.unimi.dsi.fastutil.ints.Int2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How much faster or slower each JVM ran than its fellow repeats, over the queries of one comparison. */
public final class JvmNoise {
    /** The JVMs of one series, and how many queries rest on them. */
    public static final class Repeats {
        private final Int2ObjectMap<double[]> sumAndCount = new Int2ObjectAVLTreeMap<>();
        private double queries;

        public void add(int repeat, double logDeviation) {
            double[] totals = sumAndCount.computeIfAbsent(repeat, unused -> new double[2]);
            totals[0] += logDeviation;
            totals[1]++;
        }

        private DoubleList totals(int part) {
            return DoubleArrayList.toList(sumAndCount.values().stream().mapToDouble(each -> each[part]));
        }

        private Bootstrap.Clusters clusters(int allQueries) {
            return new Bootstrap.Clusters(totals(0), totals(1), queries / allQueries);
        }
    }

    private final Map<Object, Repeats> bySeries = new LinkedHashMap<>();

    /** Notes that this share of one query's time rests on a series of JVMs, for which any key may stand. */
    public Repeats use(Object series, double share) {
        Repeats repeats = bySeries.computeIfAbsent(series, unused -> new Repeats());
        repeats.queries += share;
        return repeats;
    }

    /** Tells whether every series has two JVMs or more, so that its noise can be estimated. */
    public boolean known() {
        return bySeries.values().stream().allMatch(repeats -> repeats.sumAndCount.size() > 1);
    }

    List<Bootstrap.Clusters> clusters(int allQueries) {
        return bySeries.values().stream()
                .filter(repeats -> repeats.sumAndCount.size() > 1)
                .map(repeats -> repeats.clusters(allQueries))
                .toList();
    }
}
