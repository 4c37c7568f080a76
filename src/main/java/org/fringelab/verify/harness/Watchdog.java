package org.fringelab.verify.harness;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.fringelab.search.internal.DeepStack;
import org.fringelab.verify.laws.CaseRun;
import org.fringelab.verify.laws.Law;
import org.fringelab.verify.laws.Law.Violation;
import org.jspecify.annotations.Nullable;

/**
 * Runs code that may never return on a thread of its own, and turns a stall or a crash into a {@link Violation}.
 *
 * <p>It measures that thread's processor time, so a busy machine raises no false alarm. Java cannot stop a thread: one
 * that calls nothing of ours and ignores its interrupt is left to spin, as a daemon.
 */
public final class Watchdog implements AutoCloseable {
    private static final long POLL_NANOS = 50_000_000;
    private static final int PREPARING_FACTOR = 10;
    private static final int MOST_COSTLY_FAILURES = 5;
    private static final long FIRST_LIVE_BYTES = 48 << 20;
    private static final long GROWTH_BYTES = 8 << 20;
    private static final int FRAMES_SHOWN = 4;

    private final long longestCase;
    private long patience;
    private int stalls;
    private int exhaustions;
    private boolean leaking;

    /** Given up when the heap is full, to leave room for the report. */
    @SuppressWarnings("UnusedVariable")
    private volatile byte @Nullable [] reserve = new byte[12 << 20];

    private long beats;
    private long lastBeat;
    private long began;
    private long blocked;
    private long live = FIRST_LIVE_BYTES;
    private long abandonedNanos;
    private @Nullable Thread thread;
    private ExecutorService executor = Executors.newSingleThreadExecutor(this::newThread);

    public Watchdog(Timeouts timeouts) {
        patience = timeouts.stall().toNanos();
        longestCase = timeouts.slow().toNanos();
    }

    /** Returns the work's result, or throws a {@link Violation}. */
    public <T> T run(CaseRun trial, Callable<T> work) {
        Future<T> result = executor.submit(() -> {
            try {
                return work.call();
            } catch (OutOfMemoryError full) {
                reserve = null;
                throw full;
            }
        });
        beats = -1;
        while (true) {
            try {
                try {
                    return result.get(POLL_NANOS, NANOSECONDS);
                } catch (TimeoutException stillRunning) {
                    requireProgress(trial);
                }
            } catch (OutOfMemoryError filledByTheWork) {
                // The work's own thread is about to meet the same error, which ends it.
            } catch (ExecutionException e) {
                throw e.getCause() instanceof Violation violation ? violation : crash(e.getCause());
            } catch (InterruptedException e) {
                trial.cancel();
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted");
            }
        }
    }

    private void requireProgress(CaseRun trial) {
        Thread running = Objects.requireNonNull(thread);
        // A thread that waits may be waiting for others to get a processor, so its time counts for little.
        blocked += running.getState() == Thread.State.RUNNABLE ? 0 : POLL_NANOS / 10;
        long now = nanos() + blocked;
        began = beats < 0 || trial.isPreparing() ? now : began;
        if (now - began > longestCase) {
            trial.cancel();
        }
        if (trial.beats() == beats) {
            if (now - lastBeat <= patience * (trial.isPreparing() ? PREPARING_FACTOR : 1)) {
                return;
            }
            // A loop that fills the heap ends by itself. Abandoned, it would take the verifier down with it.
            long before = live;
            live = liveBytes();
            if (live < before + GROWTH_BYTES) {
                throw abandon(trial, running);
            }
        }
        beats = trial.beats();
        lastBeat = now;
    }

    private static long liveBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** Returns the processor time that all work so far has taken. */
    long nanos() {
        Thread running = thread;
        return abandonedNanos
                + (running == null ? 0 : ManagementFactory.getThreadMXBean().getThreadCpuTime(running.getId()));
    }

    /** Tells whether more failures would cost too much: each stall may leave a thread spinning, and a leak may stay. */
    boolean isSpent() {
        return stalls + 3 * exhaustions >= MOST_COSTLY_FAILURES || leaking;
    }

    private Violation abandon(CaseRun trial, Thread running) {
        String where = frames(running.getStackTrace());
        abandonedNanos = nanos();
        trial.cancel();
        executor.shutdownNow();
        thread = null;
        executor = Executors.newSingleThreadExecutor(this::newThread);
        // The first stall proves the fault. The later ones only shrink its input, and need less proof.
        patience /= stalls++ == 0 ? 8 : 1;
        return Law.TERMINATION.broken("it runs on without ending or making progress%s", where);
    }

    private Violation crash(@Nullable Throwable cause) {
        if (cause instanceof OutOfMemoryError) {
            return exhausted();
        }
        exhaustions += cause instanceof StackOverflowError ? 1 : 0;
        String what = cause instanceof StackOverflowError ? "the stack overflows" : "it throws " + cause;
        return Law.NO_CRASH.broken("%s%s", what, cause == null ? "" : frames(cause.getStackTrace()));
    }

    private Violation exhausted() {
        exhaustions++;
        leaking = liveBytes() > Runtime.getRuntime().maxMemory() / 2;
        live = FIRST_LIVE_BYTES;
        return Law.NO_CRASH.broken("it exhausts the heap");
    }

    /** Returns the top of a stack without the JDK's frames and the verifier's. */
    private static String frames(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .takeWhile(frame -> !frame.getClassName().equals("org.fringelab.search.Searcher"))
                .filter(frame -> frame.getModuleName() == null)
                .filter(frame -> !frame.getClassName().startsWith("org.fringelab.verify."))
                .limit(FRAMES_SHOWN)
                .map(frame -> "\n    at " + frame.getClassName() + "." + frame.getMethodName() + "("
                        + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .collect(Collectors.joining());
    }

    private Thread newThread(Runnable work) {
        var next = new DeepStack(work);
        thread = next;
        return next;
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }
}
