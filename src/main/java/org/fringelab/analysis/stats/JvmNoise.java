package org.fringelab.analysis.stats;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How much faster or slower each JVM ran than its fellow repeats, over the queries of one comparison. */
public final class JvmNoise {
    /** The JVMs of one series, and how many queries rest on them. */
    public static final class Repeats {
        private final Map<Integer, Cluster> byRepeat = new TreeMap<>();
        private double queries;

        public void add(int repeat, double logDeviation) {
            byRepeat.computeIfAbsent(repeat, unused -> new Cluster()).add(logDeviation, 1);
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
        return bySeries.values().stream().allMatch(repeats -> repeats.byRepeat.size() > 1);
    }

    List<Bootstrap.Clusters> clusters(int allQueries) {
        return bySeries.values().stream()
                .filter(repeats -> repeats.byRepeat.size() > 1)
                .map(repeats ->
                        new Bootstrap.Clusters(List.copyOf(repeats.byRepeat.values()), repeats.queries / allQueries))
                .toList();
    }
}
