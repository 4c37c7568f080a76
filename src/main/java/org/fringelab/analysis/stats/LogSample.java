package org.fringelab.analysis.stats;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The logarithm of a ratio for each query, with the maps and JVMs that they share. */
public final class LogSample {
    private final DoubleArrayList logs = new DoubleArrayList();
    private final Map<Integer, Cluster> byMap = new LinkedHashMap<>();
    private final JvmNoise noise = new JvmNoise();

    public void add(int map, double log) {
        logs.add(log);
        byMap.computeIfAbsent(map, unused -> new Cluster()).add(log, 1);
    }

    public JvmNoise noise() {
        return noise;
    }

    public int size() {
        return logs.size();
    }

    public int maps() {
        return byMap.size();
    }

    public double[] perQuery() {
        return logs.toDoubleArray();
    }

    public double[] perMap() {
        return byMap.values().stream().mapToDouble(map -> map.sum / map.count).toArray();
    }

    public double geometricMean() {
        return Math.exp(byMap.values().stream().mapToDouble(map -> map.sum).sum() / logs.size());
    }

    /** Returns the factor from the geometric mean to either end of its 95% interval, or NaN with fewer than two queries. */
    public double margin(long seed) {
        List<Cluster> clusters = maps() > 1
                ? List.copyOf(byMap.values())
                : logs.doubleStream().mapToObj(log -> new Cluster().add(log, 1)).toList();
        var ways = new ArrayList<>(noise.clusters(size()));
        ways.add(new Bootstrap.Clusters(clusters, 1));
        return size() > 1 ? Math.exp(Bootstrap.halfWidth(ways, seed)) : Double.NaN;
    }
}
