package org.fringelab.experiment.run.worker;

import java.util.Optional;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Searcher;
import org.fringelab.search.Status;

/** Runs single queries against the clock, and keeps one query's failure from the next. */
final class QueryTimer {
    /**
     * One search.
     *
     * @param nanos its time, less any wait for the JIT compiler, for a larger heap, or for collecting others' garbage
     * @param suspended whether the process stood still during it
     * @param heapSpent whether the heap ran out; a strategy may still hold on to it
     */
    record Trial(Answer answer, long nanos, Delays delays, boolean suspended, boolean heapSpent) {}

    static final String PRINTED = "the strategy printed something, which was discarded; its time includes the printing";

    private static final long MILLI = 1_000_000;

    /** A search that allocates less has not filled the heap. It would pay for collecting what rehearsals and answers left. */
    private static final long LITTLE_GARBAGE = 64 << 10;

    private final Clock clock;
    private final Heartbeat heartbeat;
    private final DiscardedOutput output;

    QueryTimer(Clock clock, Heartbeat heartbeat, DiscardedOutput output) {
        this.clock = clock;
        this.heartbeat = heartbeat;
        this.output = output;
    }

    Clock clock() {
        return clock;
    }

    Heartbeat heartbeat() {
        return heartbeat;
    }

    /** Searches once. Stand-ins take this way too, so that they warm all that lies between the two readings of the clock. */
    Trial run(Replica replica, Query query, int position, Limits limits) {
        Searcher searcher = replica.searcher();
        long start = query.start();
        long goal = query.goal();
        heartbeat.beat(position);
        output.wasUsed();
        long mark = clock.mark();
        long heap = clock.heapBytes();
        long allocated = clock.allocatedBytes();
        long compiled = clock.compileMillis();
        long stalled = clock.stalledNanos();
        long cpu = clock.cpuNanos();
        long began = clock.nanos();
        Result result;
        try {
            result = searcher.search(start, goal, limits);
        } catch (OutOfMemoryError full) {
            throw full;
        } catch (Throwable crash) {
            Answer failed = Answer.failed(position, Optional.empty(), describe(crash));
            replica.renew();
            return new Trial(failed, clock.nanos() - began, Delays.NONE, false, false);
        }
        long nanos = clock.nanos() - began;
        cpu = clock.cpuNanos() - cpu;
        stalled = clock.stalledNanos() - stalled;
        allocated = clock.allocatedBytes() - allocated;
        Delays delays = Delays.in(clock.logSince(mark), heap);
        boolean pausedForOthers = delays.pauseNanos() > 0 && allocated < LITTLE_GARBAGE;
        if (pausedForOthers) {
            nanos -= delays.pauseNanos();
        } else if (clock.heapBytes() > heap) {
            // A heap that was large enough from the start would have needed neither these pauses nor their fresh pages.
            nanos -= delays.enlargingNanos();
        }
        if (delays.compiled() || pausedForOthers) {
            nanos = lessCompiling(nanos, cpu, clock.compileMillis() - compiled);
        }
        nanos = Math.max(1, nanos);
        boolean heapSpent =
                result.status() == Status.MEMORY_LIMIT && result.counters().memoryBytes() <= limits.memoryBytes();
        String message = heapSpent ? Worker.HEAP_RAN_OUT : output.wasUsed() ? PRINTED : "";
        Answer answer = Answer.of(position, result, nanos, message).timed(nanos, result.solutions());
        return new Trial(answer, nanos, delays, delays.showSuspension(stalled), heapSpent);
    }

    /** The processor time is exact, but leaves out collecting garbage and waiting. The compiler's is known to 1 ms. */
    private static long lessCompiling(long nanos, long cpuNanos, long compileMillis) {
        long atMost = nanos - Math.max(0, compileMillis - 1) * MILLI;
        return cpuNanos > 0 ? Math.max(Math.min(cpuNanos, nanos), nanos - (compileMillis + 1) * MILLI) : atMost;
    }

    static String describe(Throwable crash) {
        for (StackTraceElement frame : crash.getStackTrace()) {
            boolean inJdk = frame.getModuleName() != null;
            if (!inJdk) {
                return crash + " at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return crash.toString();
    }
}
