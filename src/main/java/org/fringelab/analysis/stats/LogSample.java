package org.fringelab.analysis.stats;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.stream.IntStream;

/** The logarithm of a ratio for each query, with the maps and JVMs that they share. */
public final class LogSample {
    private final DoubleArrayList logs = new DoubleArrayList();
    private final Int2IntMap placeOfMap = new Int2IntOpenHashMap();
    private final DoubleArrayList sumOfMap = new DoubleArrayList();
    private final DoubleArrayList countOfMap = new DoubleArrayList();
    private final JvmNoise noise = new JvmNoise();

    public void add(int map, double log) {
        logs.add(log);
        int place = placeOfMap.computeIfAbsent(map, unused -> sumOfMap.size());
        if (place == sumOfMap.size()) {
            sumOfMap.add(0);
            countOfMap.add(0);
        }
        sumOfMap.set(place, sumOfMap.getDouble(place) + log);
        countOfMap.set(place, countOfMap.getDouble(place) + 1);
    }

    public JvmNoise noise() {
        return noise;
    }

    public int size() {
        return logs.size();
    }

    public int maps() {
        return sumOfMap.size();
    }

    public double[] perQuery() {
        return logs.toDoubleArray();
    }

    public double[] perMap() {
        return IntStream.range(0, maps())
                .mapToDouble(map -> sumOfMap.getDouble(map) / countOfMap.getDouble(map))
                .toArray();
    }

    public double geometricMean() {
        return Math.exp(sumOfMap.doubleStream().sum() / logs.size());
    }

    /** Returns the factor from the geometric mean to either end of its 95% interval, or NaN with fewer than two queries. */
    public double margin(long seed) {
        int n = logs.size();
        var ways = new ArrayList<>(noise.clusters(n));
        if (maps() > 1) {
            ways.add(new Bootstrap.Clusters(sumOfMap, countOfMap, 1));
        } else if (n > 1) {
            ways.add(new Bootstrap.Clusters(logs, new DoubleArrayList(Collections.nCopies(n, 1.0)), 1));
        }
        return n > 1 ? Math.exp(Bootstrap.halfWidth(ways, seed)) : Double.NaN;
    }
}
