package org.fringelab.results;

import java.util.Locale;
import java.util.OptionalLong;
import org.fringelab.search.Space;
import org.fringelab.search.Status;

/** The verdict on one answer, whoever gave it. {@link #toString} spells it as result files do. */
public enum Check {
    /** A legal path within the algorithm's bound of the optimum, or a confirmed "no path". */
    OK,
    /** A legal path that costs more than the algorithm's bound allows. */
    SUBOPTIMAL,
    /** A path that cannot be walked from start to goal, or does not cost what is reported. */
    INVALID_PATH,
    /** "No path" where one exists, or giving up there after a promise to be complete. */
    MISSED_PATH,
    /** There is no answer, or nothing independent to hold it against. */
    UNCHECKED;

    private final String cell = name().toLowerCase(Locale.ROOT);

    /**
     * Judges an answer whose path, if any, has been walked and found legal.
     *
     * @param cost in units, or {@link Space#INFINITY} without a path
     * @param optimum in units: {@link Space#INFINITY} if no path exists, and empty if unknown
     */
    public static Check of(Status status, long cost, OptionalLong optimum, Promise promise) {
        double least = optimum.isEmpty() ? Double.NaN : widen(optimum.getAsLong());
        // Costs above 2^53 that differ may be equal as doubles.
        return judge(status, widen(cost), least, Long.compare(cost, optimum.orElse(cost)), promise, 0);
    }

    /** Judges likewise by cells of our own files, where no path costs infinity and an unknown optimum is NaN. */
    public static Check of(Status status, double cost, double optimum, Promise promise) {
        return judge(status, cost, optimum, cost < optimum ? -1 : cost > optimum ? 1 : 0, promise, 1e-12 * optimum);
    }

    /** Judges a rounded cost that came without its path. One below the optimum cannot be a legal path's. */
    public static Check ofRounded(Status status, double cost, double optimum, Promise promise) {
        if (Double.isNaN(optimum)) {
            return UNCHECKED;
        }
        if (status == Status.SOLVED && (Double.isInfinite(optimum) || exceeds(optimum, cost))) {
            return INVALID_PATH;
        }
        double found = status != Status.SOLVED && Double.isNaN(cost) ? Double.POSITIVE_INFINITY : cost;
        return judge(status, found, optimum, exceeds(found, optimum) ? 1 : 0, promise, rounding(cost));
    }

    /** Tells whether two costs differ by more than other programs and scenario files round. NaN differs from none. */
    public static boolean differ(double cost, double other) {
        return exceeds(cost, other) || exceeds(other, cost);
    }

    private static boolean exceeds(double cost, double other) {
        return cost - other > rounding(other);
    }

    /** Covers two decimals and six significant digits. */
    private static double rounding(double cost) {
        return 0.0051 + 1e-5 * cost;
    }

    private static double widen(long cost) {
        return cost == Space.INFINITY ? Double.POSITIVE_INFINITY : cost;
    }

    /**
     * Gives every verdict but that on the path itself.
     *
     * @param order the sign of the cost less the optimum
     * @param slack how far rounding may have pushed the cost past a bound above 1
     */
    private static Check judge(Status status, double cost, double optimum, int order, Promise promise, double slack) {
        boolean pathExists = Double.isFinite(optimum);
        if (status == Status.UNREACHABLE) {
            return pathExists ? MISSED_PATH : Double.isNaN(optimum) ? UNCHECKED : OK;
        }
        if (status == Status.GAVE_UP && promise.complete() && pathExists && Double.isInfinite(cost)) {
            return MISSED_PATH;
        }
        if (status != Status.SOLVED || Double.isNaN(cost)) {
            return UNCHECKED;
        }
        if (Double.isInfinite(promise.bound())) {
            return OK;
        }
        // A legal path that is cheaper than the optimum refutes that optimum.
        if (!pathExists || order < 0) {
            return UNCHECKED;
        }
        // The next double up, since a bound of 1.2 is stored as slightly less. A bound of 1 stays exact.
        boolean within = order == 0 || (promise.bound() > 1 && cost <= Math.nextUp(promise.bound()) * optimum + slack);
        return within ? OK : SUBOPTIMAL;
    }

    /** Returns whether the algorithm gave a wrong answer. */
    public boolean isWrong() {
        return this != OK && this != UNCHECKED;
    }

    @Override
    public String toString() {
        return cell;
    }
}
