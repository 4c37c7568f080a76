package org.fringelab.experiment.run.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.fringelab.experiment.catalog.Access;
import org.fringelab.experiment.catalog.Accesses;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.search.internal.DeepStack;
import org.jspecify.annotations.Nullable;

/**
 * A worker JVM. Each order on its standard input, a new {@link Assignment} or a further {@link Stage} of it, gets one
 * {@link Reply}. In between it does nothing.
 */
final class Worker implements Runnable {
    static final String HEAP_RAN_OUT = "the heap ran out";

    /** The order to end as a program normally does, which lets Flight Recorder write its file. */
    static final String EXIT = "exit";

    /** The exit status when too little heap is left even to reply. */
    static final int OUT_OF_HEAP = 86;

    /** The exit status when the worker cannot go on, and has printed why. */
    static final int CRASHED = 87;

    private static final long GARBAGE_WORTH_COLLECTING = 16 << 20;

    private final DataOutputStream out =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));
    private final PrintStream err = System.err;
    private final Runtime runtime = Runtime.getRuntime();
    private final BlockingQueue<Object> orders = new LinkedBlockingQueue<>();
    private final Random random = new Random(1);
    private final QueryTimer timer;

    private @Nullable Assignment assignment;
    private @Nullable Replicas replicas;
    private @Nullable Sampler sampler;
    private boolean warm;
    private OptionalLong preprocessNanos = OptionalLong.empty();
    private OptionalLong preprocessBytes = OptionalLong.empty();

    private Worker(QueryTimer timer) {
        this.timer = timer;
    }

    /** Takes the paths of the heartbeat's file and of the JVM's log. */
    public static void main(String[] args) throws IOException {
        Heartbeat heartbeat = Heartbeat.in(Path.of(args[0]));
        var clock = new JvmClock(new RandomAccessFile(args[1], "r"), heartbeat);
        // All sides have them open by now, so even kill -9 leaves nothing behind. Windows refuses until the exit.
        boolean unused = new File(args[0]).delete() && new File(args[1]).delete();
        var output = new DiscardedOutput();
        var worker = new Worker(new QueryTimer(clock, heartbeat, output));
        InputStream pipe = System.in;
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(output, false, UTF_8));
        System.setErr(System.out);
        Accesses.divert(worker::report);
        new Thread(clock, "clock").start();
        new DeepStack(worker).start();
        worker.listen(pipe);
    }

    /** The pipe closes however the parent ends, so reading it beside the searches also stops a runaway one. */
    private void listen(InputStream pipe) {
        try (var in = new ObjectInputStream(pipe)) {
            while (true) {
                Object order = in.readObject();
                if (order.equals(EXIT)) {
                    runtime.exit(0);
                }
                orders.add(order);
            }
        } catch (IOException | ClassNotFoundException e) {
            err.println(e);
        } finally {
            runtime.halt(CRASHED);
        }
    }

    @Override
    public void run() {
        int status = CRASHED;
        try {
            reply(List.of(), false).write(out, null);
            while (true) {
                Object order = orders.take();
                Reply reply = order == Stage.SEARCH ? search() : prepare(order);
                synchronized (out) {
                    reply.write(out, sampler == null ? null : sampler.answering().space);
                }
            }
        } catch (OutOfMemoryError full) {
            status = OUT_OF_HEAP;
        } catch (IOException | InterruptedException | RuntimeException | Error crash) {
            err.println(QueryTimer.describe(crash));
        } finally {
            runtime.halt(status);
        }
    }

    private void report(Access access) {
        try {
            synchronized (out) {
                out.writeLong(Reply.ACCESS_MARK);
                access.write(out);
                out.flush();
            }
        } catch (IOException parentGone) {
            runtime.halt(CRASHED);
        }
    }

    private Reply search() {
        Sampler current = requireNonNull(sampler);
        List<Answer> answers = current.takeTurn(requireNonNull(assignment).lastTry);
        warm = current.isWarm();
        return reply(answers, current.isSpent());
    }

    private Reply prepare(Object order) {
        timer.heartbeat().beat(Heartbeat.PREPARING);
        try {
            if (order instanceof Assignment next) {
                assignment = next;
                sampler = null;
                replicas = null;
                if (next.usersEstimator || next.algorithm.plugin() != null) {
                    // Loads the code that reports accesses while nothing is timed. No class has this name.
                    Accesses.before(Path.of("."), Access.AccessKind.FILE, "");
                }
                replicas = new Replicas(next);
            } else if (order == Stage.PREPROCESS) {
                return preprocess(requireNonNull(assignment));
            } else {
                return rehearse();
            }
            return reply(List.of(), false);
        } catch (RuntimeException | Error crash) {
            if (crash instanceof OutOfMemoryError || timer.heartbeat().position() != Heartbeat.PREPARING) {
                throw crash;
            }
            Answer cause = Answer.failed(0, Optional.empty(), QueryTimer.describe(crash));
            return Reply.last(requireNonNull(assignment).allFailed(cause));
        }
    }

    private Reply preprocess(Assignment job) {
        Clock clock = timer.clock();
        Replicas source = requireNonNull(replicas);
        long mark = clock.mark();
        long stalled = clock.stalledNanos();
        long began = clock.nanos();
        Replica first = source.get();
        preprocessNanos = OptionalLong.of(clock.nanos() - began);
        stalled = clock.stalledNanos() - stalled;
        boolean suspended = stalled > 0 && Delays.in(clock.logSince(mark), 0).showSuspension(stalled);
        preprocessBytes = OptionalLong.of(first.estimator.bytes());
        sampler = new Sampler(first, source, Plugin::loadedClasses, timer, job.limits(), job.mode, random);
        return reply(List.of(), job.mode != Assignment.Mode.COUNT && !job.lastTry && suspended);
    }

    private Reply rehearse() {
        Sampler rehearsing = requireNonNull(sampler);
        rehearsing.rehearse(warm);
        if (runtime.totalMemory() - runtime.freeMemory() > GARBAGE_WORTH_COLLECTING) {
            // Or some query would pay for clearing away the last map and for moving this one's tables.
            System.gc();
        }
        return reply(List.of(), rehearsing.isSpent());
    }

    private Reply reply(List<Answer> answers, boolean spent) {
        return new Reply(answers, preprocessNanos, preprocessBytes, OptionalLong.empty(), runtime.totalMemory(), spent);
    }
}
