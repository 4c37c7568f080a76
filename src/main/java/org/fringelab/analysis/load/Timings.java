package org.fringelab.analysis.load;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fringelab.analysis.Link;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Setting;
import org.fringelab.analysis.stats.JvmNoise;
import org.jspecify.annotations.Nullable;

/** Every repeat's time, by the row of its measurement, with the JVM that took it. */
public final class Timings {
    private static final int NONE = -1;

    /**
     * Rows that were timed together. An imported batch has no folder and no conditions, and may name no machine.
     *
     * @param conditions the Java, its flags and the number of jobs
     */
    public record TimedBatch(String id, String folder, String machine, String conditions) {
        Link linkTo(TimedBatch other) {
            if (machine.isEmpty() || other.machine.isEmpty()) {
                return Link.UNKNOWN_HARDWARE;
            }
            if (!machine.equals(other.machine)) {
                return Link.OTHER_HARDWARE;
            }
            if (id.equals(other.id)) {
                return Link.SAME_BATCH;
            }
            boolean alike = conditions.isEmpty() || other.conditions.isEmpty() || conditions.equals(other.conditions);
            return alike && !folder.equals(other.folder) ? Link.OTHER_FOLDER : Link.OTHER_BATCH;
        }
    }

    /** The JVMs that repeat one algorithm under one setting in one batch. Compared by identity, for speed. */
    public static final class Series {
        private final TimedBatch batch;

        private Series(TimedBatch batch) {
            this.batch = batch;
        }
    }

    private final Map<List<Object>, Series> known = new HashMap<>();

    // A row's times form a linked list through these arrays, as millions of rows cannot afford an object each.
    private final IntArrayList firstOfRow = new IntArrayList();
    private final IntArrayList next = new IntArrayList();
    private final List<Series> series = new ArrayList<>();
    private final IntArrayList repeats = new IntArrayList();
    private final DoubleArrayList logNanos = new DoubleArrayList();

    public Series series(String algorithm, Setting setting, TimedBatch batch) {
        return known.computeIfAbsent(List.of(algorithm, setting, batch.id, batch.machine), unused -> new Series(batch));
    }

    /** Adds a time, and returns false if the row has one from that JVM already. */
    public boolean add(int row, Series its, int repeat, double nanos) {
        for (int at = first(row); at != NONE; at = next.getInt(at)) {
            if (series.get(at) == its && repeats.getInt(at) == repeat) {
                return false;
            }
        }
        while (firstOfRow.size() <= row) {
            firstOfRow.add(NONE);
        }
        next.add(firstOfRow.set(row, next.size()));
        series.add(its);
        repeats.add(repeat);
        logNanos.add(Math.log(Metric.TIME.positive(nanos)));
        return true;
    }

    private int first(int row) {
        return row < firstOfRow.size() ? firstOfRow.getInt(row) : NONE;
    }

    public boolean isEmpty() {
        return next.isEmpty();
    }

    public int count(int row) {
        int count = 0;
        for (int at = first(row); at != NONE; at = next.getInt(at)) {
            count++;
        }
        return count;
    }

    /** Returns the geometric mean of all of a row's times, or NaN. */
    double nanos(int row) {
        double sum = 0;
        for (int at = first(row); at != NONE; at = next.getInt(at)) {
            sum += logNanos.getDouble(at);
        }
        return Math.exp(sum / count(row));
    }

    /** Returns the soundest way to pair two rows' times, or null if one has none. */
    @Nullable
    public Link link(int row, int other) {
        Link best = null;
        for (int a = first(row); a != NONE; a = next.getInt(a)) {
            for (int b = first(other); b != NONE; b = next.getInt(b)) {
                Link link = series.get(a).batch.linkTo(series.get(b).batch);
                best = best == null || link.compareTo(best) < 0 ? link : best;
            }
        }
        return best;
    }

    /** Returns the mean log times of two rows over the batches that are so linked, and tells which JVMs they rest on. */
    public double[] pair(int row, int other, Link link, JvmNoise noise) {
        var sides = new ArrayList<Series>();
        List<Series> others = seriesOf(other);
        for (Series a : seriesOf(row)) {
            for (Series b : others) {
                if (a.batch.linkTo(b.batch) == link) {
                    sides.add(a);
                    sides.add(b);
                }
            }
        }
        double share = 2.0 / sides.size();
        var logs = new double[2];
        for (int at = 0; at < sides.size(); at += 2) {
            logs[0] += share * meanLog(row, sides.get(at), share, noise);
            logs[1] += share * meanLog(other, sides.get(at + 1), share, noise);
        }
        return logs;
    }

    private List<Series> seriesOf(int row) {
        var distinct = new ArrayList<Series>(2);
        for (int at = first(row); at != NONE; at = next.getInt(at)) {
            if (!distinct.contains(series.get(at))) {
                distinct.add(series.get(at));
            }
        }
        return distinct;
    }

    private double meanLog(int row, Series its, double share, JvmNoise noise) {
        double sum = 0;
        int count = 0;
        for (int at = first(row); at != NONE; at = next.getInt(at)) {
            if (series.get(at) == its) {
                sum += logNanos.getDouble(at);
                count++;
            }
        }
        JvmNoise.Repeats jvms = noise.use(its, share);
        for (int at = first(row); at != NONE && count > 1; at = next.getInt(at)) {
            if (series.get(at) == its) {
                jvms.add(repeats.getInt(at), logNanos.getDouble(at) - sum / count);
            }
        }
        return sum / count;
    }
}
