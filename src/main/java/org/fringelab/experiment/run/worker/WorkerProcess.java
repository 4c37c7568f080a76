package org.fringelab.experiment.run.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.fringelab.experiment.catalog.Access;
import org.fringelab.experiment.catalog.Accesses;
import org.fringelab.io.InputException;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.jspecify.annotations.Nullable;

/** The parent's handle on a {@link Worker}. However the worker ends, the query that it was on gets an answer. */
public final class WorkerProcess implements AutoCloseable {
    private static final ScheduledExecutorService WATCHDOG = Executors.newSingleThreadScheduledExecutor(task -> {
        var thread = new Thread(task, "watchdog");
        thread.setDaemon(true);
        return thread;
    });

    private static final int TICK_MILLIS = 500;
    private static final double GRACE_SECONDS = 2;
    private static final double LEAST_PREPARING_SECONDS = 600;
    private static final int PREPARING_PER_QUERY_LIMIT = 60;
    private static final int SIGNALLED = 128;
    private static final int LONGEST_OUTPUT = 400;

    private final Heartbeat heartbeat;
    private final Process process;
    private final boolean records;
    private final DataInputStream replies;
    private final ObjectOutputStream orders;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private @Nullable Assignment assignment;
    private @Nullable Space space;
    private volatile boolean overdue;
    private boolean started;
    private boolean diedOfStandIn;

    /** Starts a worker without waiting for it. */
    public WorkerProcess(List<String> flags) throws IOException {
        Path heartbeatFile = scratchFile(".heartbeat");
        Path log = scratchFile(".log");
        heartbeat = Heartbeat.in(heartbeatFile);
        var all = new ArrayList<String>();
        // The launcher keeps an archive of the classes that workers load.
        Optional.ofNullable(System.getProperty("fringelab.workers.archive"))
                .ifPresent(archive -> all.add("-XX:SharedArchiveFile=" + archive));
        all.addAll(flags);
        all.add(Delays.logFlag(log));
        List<String> command = Jvm.command(all, Worker.class.getName());
        command.addAll(List.of(heartbeatFile.toString(), log.toString()));
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        // The flags on record must be all that bear on the times.
        builder.environment().keySet().removeAll(Jvm.FLAG_VARIABLES);
        records = flags.stream().anyMatch(flag -> flag.startsWith("-XX:StartFlightRecording"));
        process = builder.start();
        replies = new DataInputStream(process.getInputStream());
        orders = new OrderStream(process.getOutputStream());
    }

    private static Path scratchFile(String suffix) throws IOException {
        Path file = Files.createTempFile("fringelab", suffix);
        file.toFile().deleteOnExit();
        return file;
    }

    /** Waits until the JVM is up and idle, unless that has been seen. */
    public void awaitStart() {
        try {
            if (!started) {
                receive();
                started = true;
            }
        } catch (IOException gone) {
            throw new InputException("a worker JVM did not start (exit status " + end() + ")" + lastOutput());
        }
    }

    /**
     * Gives the worker new queries, whose space it loads.
     *
     * @param copy the copy of that space in which answers are to hold their states
     * @param retryIfSignalled whether a worker that a signal ends, as Ctrl-C or a scheduler does, leaves its query unanswered
     */
    public Reply load(Assignment next, Space copy, boolean retryIfSignalled) {
        assignment = next;
        space = copy;
        heartbeat.beat(Heartbeat.PREPARING);
        return order(next, retryIfSignalled);
    }

    /** Has the worker carry out a later stage of its assignment. */
    public Reply perform(Stage stage, boolean retryIfSignalled) {
        return order(stage, retryIfSignalled);
    }

    /** Tells whether a stand-in query ended or spoiled the worker. That costs no timed query. */
    public boolean diedOfStandIn() {
        return diedOfStandIn;
    }

    private Reply order(Object order, boolean retryIfSignalled) {
        Assignment current = requireNonNull(assignment);
        // A worker killed just after its last reply must not cost the next queries.
        overdue = false;
        long before = heartbeat.last();
        Future<?> watch = WATCHDOG.scheduleWithFixedDelay(
                new Watch(current.limits().seconds()), TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
        try {
            send(order);
            Reply reply = receive();
            diedOfStandIn = order == Stage.REHEARSE && reply.spent() && heartbeat.position() == Heartbeat.STAND_IN;
            return reply;
        } catch (IOException gone) {
            int status = end();
            int position = heartbeat.position();
            boolean diedWhileIdle = position != Heartbeat.PREPARING && heartbeat.last() == before;
            if (diedWhileIdle || (retryIfSignalled && !overdue && status > SIGNALLED)) {
                return Reply.last(List.of());
            }
            diedOfStandIn = position == Heartbeat.STAND_IN;
            if (diedOfStandIn) {
                return Reply.last(List.of());
            }
            Answer cause = causeOfDeath(position, status);
            return Reply.last(position == Heartbeat.PREPARING ? current.allFailed(cause) : List.of(cause));
        } finally {
            watch.cancel(false);
        }
    }

    private Answer causeOfDeath(int position, int status) {
        if (overdue) {
            return Answer.failed(
                    position,
                    Optional.of(Status.TIME_LIMIT),
                    "it ran past the time limit without ending, and was killed");
        }
        if (status == Worker.OUT_OF_HEAP) {
            return Answer.failed(position, Optional.of(Status.MEMORY_LIMIT), Worker.HEAP_RAN_OUT);
        }
        if (status == Worker.CRASHED) {
            return Answer.failed(position, Optional.empty(), "the JVM failed" + lastOutput());
        }
        String how = status > SIGNALLED
                ? "the JVM was ended by signal " + (status - SIGNALLED)
                : "the JVM ended with exit status " + status + ", as by System.exit";
        return Answer.failed(position, Optional.empty(), how);
    }

    private Reply receive() throws IOException {
        output.reset();
        for (long window = 0; window != Reply.MARK; ) {
            int next = replies.readUnsignedByte();
            window = window << Byte.SIZE | next;
            if (output.size() < LONGEST_OUTPUT) {
                output.write(next);
            }
            if (window == Reply.ACCESS_MARK) {
                Accesses.add(Access.read(replies, requireNonNull(assignment).fingerprint));
                output.reset();
            }
        }
        output.reset();
        return Reply.read(replies, space);
    }

    private String lastOutput() {
        String text = output.toString(UTF_8).strip().replaceAll("\\s+", " ");
        return text.isEmpty() ? "" : ": " + text;
    }

    /** Returns the exit status of a worker that has closed its output, and so is about to end if it has not. */
    private int end() {
        process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join();
        close();
        return process.exitValue();
    }

    /** Ends the worker, and waits for it, so that its clean-up overlaps no timing. */
    @Override
    public void close() {
        closeAll(List.of(this));
    }

    /** Ends several workers at once. */
    public static void closeAll(Collection<WorkerProcess> workers) {
        for (WorkerProcess worker : workers) {
            if (worker.records) {
                worker.exit();
            }
            worker.process.destroyForcibly();
        }
        workers.forEach(worker -> worker.process.onExit().join());
    }

    private void exit() {
        try {
            send(Worker.EXIT);
            process.onExit().completeOnTimeout(process, 1, TimeUnit.MINUTES).join();
        } catch (IOException gone) {
            // It has ended already.
        }
    }

    private void send(Object order) throws IOException {
        orders.writeObject(order);
        orders.reset();
        orders.flush();
    }

    /** Counts only the ticks at which both processes run, so that a suspended worker is not taken for a stuck one. */
    private final class Watch implements Runnable {
        private final double limitSeconds;
        private long lastBeat = heartbeat.last();
        private long ticks;
        private long workersTicks = heartbeat.ticks();
        private Optional<Duration> workersCpu = Optional.empty();

        Watch(double limitSeconds) {
            this.limitSeconds = limitSeconds;
        }

        @Override
        public void run() {
            long beat = heartbeat.last();
            ticks = beat == lastBeat ? ticks + (workerRuns() ? 1 : 0) : 0;
            lastBeat = beat;
            double allowed = heartbeat.position() == Heartbeat.PREPARING
                    ? Math.max(LEAST_PREPARING_SECONDS, PREPARING_PER_QUERY_LIMIT * limitSeconds)
                    : 1.1 * limitSeconds + GRACE_SECONDS;
            if (ticks * TICK_MILLIS / 1000.0 >= allowed) {
                overdue = true;
                process.toHandle().destroyForcibly();
            }
        }

        /** A worker that collects garbage does not tick either, but it uses the processor. */
        private boolean workerRuns() {
            long ticksBefore = workersTicks;
            workersTicks = heartbeat.ticks();
            if (workersTicks != ticksBefore) {
                return true;
            }
            Optional<Duration> cpuBefore = workersCpu;
            workersCpu = process.info().totalCpuDuration();
            return workersCpu.isEmpty() || !workersCpu.equals(cpuBefore);
        }
    }
}
