package org.fringelab.search.internal;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A thread whose stack holds a recursion along a path of some 300,000 steps. Only the part in use takes memory. */
public final class DeepStack extends Thread {
    /** With more, a recursion that never ends would take many seconds to overflow. */
    private static final long BYTES = 64L << 20;

    /** Makes a daemon thread that has yet to be started. */
    public DeepStack(Runnable task) {
        super(null, task, "search", BYTES);
        setDaemon(true);
    }

    /** Tells whether the current thread has such a stack. */
    public static boolean isCurrent() {
        return currentThread() instanceof DeepStack;
    }

    /** Does the work on such a stack, and returns its result or throws what it threw. */
    public static <T> T call(Supplier<T> work) {
        if (isCurrent()) {
            return work.get();
        }
        var call = new Call<>(work);
        var thread = new DeepStack(call);
        thread.start();
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
                thread.interrupt();
            }
        }
        if (interrupted) {
            currentThread().interrupt();
        }
        return call.result();
    }

    private static final class Call<T> implements Runnable {
        private final Supplier<T> work;
        private @Nullable T result;
        private @Nullable Throwable thrown;

        Call(Supplier<T> work) {
            this.work = work;
        }

        @Override
        public void run() {
            try {
                result = work.get();
            } catch (RuntimeException | Error e) {
                thrown = e;
            }
        }

        T result() {
            if (thrown instanceof RuntimeException exception) {
                throw exception;
            }
            if (thrown instanceof Error error) {
                throw error;
            }
            return requireNonNull(result);
        }
    }
}
