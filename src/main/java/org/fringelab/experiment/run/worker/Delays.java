package org.fringelab.experiment.run.worker;

import java.nio.file.Path;

/**
 * What the JVM did during one search, as its own log tells.
 *
 * @param compiled whether the JIT compiler began a method or dropped compiled code
 * @param deoptimised whether it dropped optimised code; slow code then runs for a while without a sign
 * @param pauseNanos all the collector's pauses
 * @param enlargingNanos the collector's pauses that may have enlarged the heap
 * @param longPauseNanos the JVM's pauses that were long enough to pass for a suspension
 */
record Delays(boolean compiled, boolean deoptimised, long pauseNanos, long enlargingNanos, long longPauseNanos) {
    /** A process that stands still for longer than this, and not in a pause of the JVM's own, was suspended. */
    static final long LONG_STALL = 250_000_000;

    static final Delays NONE = new Delays(false, false, 0, 0, 0);

    /** Returns the flag that makes a JVM write the log. */
    static String logFlag(Path log) {
        return "-Xlog:jit+compilation=debug,gc,safepoint:file=\"" + log + "\":tags:filecount=0";
    }

    /** Reads a stretch of the log, at whose start the heap had this size. */
    static Delays in(String log, long heapBytes) {
        boolean compiled = false;
        boolean deoptimised = false;
        long megabytes = heapBytes >> 20;
        boolean collecting = false;
        boolean enlarging = false;
        long pauseNanos = 0;
        long enlargingNanos = 0;
        long longPauseNanos = 0;
        for (String line : log.split("\n", -1)) {
            if (line.startsWith("[jit")) {
                compiled = true;
                // The 4 is the tier of the optimising compiler.
                deoptimised |= line.contains(" 4  ") && line.contains("made not entrant");
            } else if (line.contains(" Pause ")) {
                long after = number(line, "M(", "M)");
                // After a full collection, Java 17 may enlarge the heap further than this line says.
                enlarging |= after > megabytes || line.contains("Pause Full");
                megabytes = after;
                collecting = true;
            } else if (line.startsWith("[safepoint")) {
                long pause = number(line, "Total: ", " ns");
                pauseNanos += collecting ? pause : 0;
                enlargingNanos += enlarging ? pause : 0;
                // A stall may span several pauses, and the ticks around them.
                longPauseNanos += pause > LONG_STALL / 5 ? pause + LONG_STALL / 2 : 0;
                collecting = false;
                enlarging = false;
            }
        }
        return new Delays(compiled, deoptimised, pauseNanos, enlargingNanos, longPauseNanos);
    }

    /** Tells whether the process was suspended, given how long it stood still in this stretch of the log. */
    boolean showSuspension(long stalledNanos) {
        return stalledNanos > longPauseNanos;
    }

    /** Returns the number between two texts, or 0 if the line is not yet written that far. */
    private static long number(String line, String before, String after) {
        int from = line.indexOf(before);
        int to = from < 0 ? -1 : line.indexOf(after, from + before.length());
        return to < 0 ? 0 : Long.parseLong(line, from + before.length(), to, 10);
    }
}
