package org.fringelab.experiment.run.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A worker's clock. It reads the JVM's own log, and notices a suspension by a thread that ticks. */
final class JvmClock implements Clock, Runnable {
    private static final long MILLI = 1_000_000;
    private static final long TICK = 50 * MILLI;

    private final RandomAccessFile log;
    private final Heartbeat heartbeat;
    private final @Nullable CompilationMXBean compiler;
    private final ThreadMXBean threads;

    private long lastTick = System.nanoTime();
    private long stalled;

    JvmClock(RandomAccessFile log, Heartbeat heartbeat) {
        this.log = log;
        this.heartbeat = heartbeat;
        // The beans are services, and looking for them on the class path would open every library's jar.
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(ClassLoader.getPlatformClassLoader());
        compiler = ManagementFactory.getCompilationMXBean();
        threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Thread.currentThread().setContextClassLoader(usual);
    }

    @Override
    public long nanos() {
        return System.nanoTime();
    }

    @Override
    public long cpuNanos() {
        return threads.getCurrentThreadCpuTime();
    }

    @Override
    public long compileMillis() {
        return compiler == null ? 0 : compiler.getTotalCompilationTime();
    }

    @Override
    public long allocatedBytes() {
        return threads.getCurrentThreadAllocatedBytes();
    }

    @Override
    public long heapBytes() {
        return Runtime.getRuntime().totalMemory();
    }

    @Override
    public long mark() {
        try {
            return log.length();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String logSince(long mark) {
        int length = (int) (mark() - mark);
        if (length == 0) {
            return "";
        }
        byte[] news = new byte[length];
        try {
            log.seek(mark);
            log.readFully(news);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new String(news, ISO_8859_1);
    }

    @Override
    public synchronized long stalledNanos() {
        long now = System.nanoTime();
        stalled += now - lastTick > Delays.LONG_STALL ? now - lastTick : 0;
        lastTick = now;
        return stalled;
    }

    /** Ticks for ever. It allocates nothing, so a full heap does not end it. */
    @Override
    public void run() {
        while (true) {
            LockSupport.parkNanos(TICK);
            long unused = stalledNanos();
            heartbeat.tick();
        }
    }
}
