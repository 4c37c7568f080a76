package org.rapaio.jupyter.kernel.channels;

import java.util.Arrays;

/**
 * Takes the place of the kernel's class of this name, which reads each of its sockets. Up to version 3.0.4 that one may
 * end before it is marked as running, or take Jupyter's first message before the handlers exist. Either way the kernel
 * never answers.
 */
public final class LoopThread extends Thread {
    private final Thread connecting = Thread.currentThread();
    private final long pauseMillis;
    private final Runnable step;
    private volatile boolean stopped;

    public LoopThread(String name, long pauseMillis, Runnable step) {
        super(name);
        this.pauseMillis = pauseMillis;
        this.step = step;
    }

    @Override
    public void run() {
        try {
            while (isConnecting()) {
                Thread.sleep(pauseMillis);
            }
            while (!stopped) {
                step.run();
                Thread.sleep(pauseMillis);
            }
        } catch (InterruptedException e) {
            stopped = true;
        }
    }

    /** {@code Channels.connect} starts these threads first, and registers the handlers last. */
    private boolean isConnecting() {
        return Arrays.stream(connecting.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("connect"));
    }

    public void shutdown() {
        stopped = true;
    }
}
