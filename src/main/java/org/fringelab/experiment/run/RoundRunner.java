package org.fringelab.experiment.run;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Heuristics;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.run.worker.Stage;
import org.fringelab.experiment.run.worker.WorkerProcess;
import org.fringelab.search.Space;
import org.jspecify.annotations.Nullable;

/**
 * Runs rounds one after another. While one of its workers is timed it does nothing else. All that is not timed (loading,
 * warming up, checking and saving) shares its cores.
 */
final class RoundRunner {
    interface Chore {
        void run() throws IOException;
    }

    /** Answers wait so long to be saved, since checking them wakes this JVM's compiler, for which a turn must wait. */
    private static final long LONGEST_UNSAVED_NANOS = 500_000_000;

    private final Conditions conditions;
    private final Recorder recorder;
    private final AtomicReference<@Nullable Throwable> failure;
    private final Map<Object, WorkerProcess> workers = new ConcurrentHashMap<>();
    private final Queue<WorkerProcess> spares = new ConcurrentLinkedQueue<>();
    private final Queue<Chore> unsaved = new ConcurrentLinkedQueue<>();

    private RoundRunner(Conditions conditions, Recorder recorder, AtomicReference<@Nullable Throwable> failure) {
        this.conditions = conditions;
        this.recorder = recorder;
        this.failure = failure;
    }

    /** Runs the rounds on all the runners. The first failure stops them all, and is thrown. */
    static void runAll(List<Round> rounds, Conditions conditions, Recorder recorder) throws IOException {
        var failure = new AtomicReference<@Nullable Throwable>();
        var queue = new ConcurrentLinkedQueue<>(rounds);
        Chore runner = () -> new RoundRunner(conditions, recorder, failure).drain(queue);
        int runners = Math.min(conditions.runners(), rounds.size());
        share(Collections.nCopies(runners, runner), runners, failure);
        Throwable first = failure.get();
        if (first != null) {
            Throwables.throwIfUnchecked(first);
            throw (IOException) first;
        }
    }

    /** Does the chores on so many threads, until all are done or one has failed. */
    private static void share(List<Chore> chores, int most, AtomicReference<@Nullable Throwable> failure) {
        var queue = new ConcurrentLinkedQueue<>(chores);
        Runnable work = () -> {
            try {
                for (Chore chore = queue.poll(); chore != null && failure.get() == null; chore = queue.poll()) {
                    chore.run();
                }
            } catch (RuntimeException e) {
                // The checks call a user's domain.
                failure.compareAndSet(null, Plugin.blame(e));
            } catch (IOException | Error e) {
                failure.compareAndSet(null, e);
            }
        };
        List<Thread> threads = Stream.generate(() -> new Thread(work))
                .limit(Math.min(most, chores.size()))
                .toList();
        threads.forEach(Thread::start);
        threads.forEach(Uninterruptibles::joinUninterruptibly);
    }

    private void share(List<Chore> chores) {
        share(chores, Math.max(1, Runtime.getRuntime().availableProcessors() / conditions.runners()), failure);
    }

    private boolean stopping() {
        return failure.get() != null;
    }

    private void drain(Queue<Round> rounds) throws IOException {
        try {
            for (Round round = rounds.poll(); round != null && !stopping(); round = rounds.poll()) {
                run(round, rounds.peek());
            }
        } finally {
            WorkerProcess.closeAll(spares);
        }
        save();
    }

    private void run(Round round, @Nullable Round next) throws IOException {
        List<?> jvms = round.jvms();
        long idleBytes = jvms.size() <= 1 ? Long.MAX_VALUE : conditions.idleBytes() / jvms.size();
        try {
            for (Object jvm : jvms) {
                workers.put(jvm, spares.isEmpty() ? newWorker() : spares.remove());
            }
            long room = conditions.idleBytes() / Round.IDLE_JVM_BYTES - jvms.size();
            int wanted =
                    next == null || conditions.runners() > 1 ? 0 : next.jvms().size();
            for (int i = 0; i < round.maps().size() && !stopping(); i++) {
                boolean last = i == round.maps().size() - 1;
                run(round.maps().get(i), idleBytes, last && wanted <= room ? wanted : 0);
            }
        } finally {
            WorkerProcess.closeAll(workers.values());
            workers.clear();
        }
    }

    private WorkerProcess newWorker() throws IOException {
        return new WorkerProcess(conditions.batch().jvmFlags());
    }

    /** Runs one map. Rehearsals differ in length, so the oracle and so many JVMs of the next round fill their gaps. */
    private void run(List<Task> tasks, long idleBytes, int nextJvms) throws IOException {
        var running = new ArrayList<TurnTaker>();
        var checkers = new HashMap<Optima, AnswerChecker>();
        share(List.of(this::save, () -> running.addAll(begin(tasks, checkers))));
        var untimed = new ArrayList<Chore>();
        if (conditions.timed()) {
            share(steps(running, Stage.LOAD, idleBytes));
            workers.values().forEach(WorkerProcess::awaitStart);
            for (Chore step : steps(running, Stage.PREPROCESS, idleBytes)) {
                awaitQuiet();
                step.run();
            }
            untimed.addAll(steps(running, Stage.REHEARSE, idleBytes));
        }
        // With several runners, each has one core, and asks the oracle as its answers come.
        int cores = conditions.runners() == 1 ? conditions.batch().cores() : 0;
        checkers.forEach((optima, checker) -> untimed.addAll(optima.chores(checker, cores)));
        untimed.addAll(Collections.nCopies(nextJvms, this::startSpare));
        share(untimed);
        takeTurns(running, idleBytes);
    }

    private void startSpare() throws IOException {
        WorkerProcess spare = newWorker();
        spares.add(spare);
        spare.awaitStart();
    }

    /** Does this process's part of preparing a map: the checks' copy of the space, and tables that are kept on disk. */
    private List<TurnTaker> begin(List<Task> tasks, Map<Optima, AnswerChecker> checkers) throws IOException {
        var running = new ArrayList<TurnTaker>();
        for (Task task : tasks) {
            AnswerChecker checker =
                    checkers.computeIfAbsent(recorder.optimaOf(task.job().workload()), Optima::checker);
            Task valid = recorder.saveInvalid(task);
            if (valid.size() > 0) {
                running.add(
                        task.job().algorithm().program() != null
                                ? new ProgramTask(valid, checker, conditions, recorder)
                                : new RunningTask(valid, checker, conditions, recorder, workers));
            }
        }
        return running;
    }

    /** One runner builds, and the others then find the tables. */
    static synchronized OptionalLong buildCache(Job job, Space space) {
        return Heuristics.on(space, job.heuristic()).buildCache(space);
    }

    /** Returns a chore for each task, which does this stage unless some worker has too large a heap to wait. */
    private List<Chore> steps(List<TurnTaker> running, Stage stage, long idleBytes) {
        return running.stream()
                .<Chore>map(task -> () -> {
                    boolean roomy = running.stream().allMatch(other -> other.heapBytes <= idleBytes);
                    if (roomy && !task.isDone() && task.stage == stage && !stopping()) {
                        task.step().ifPresent(unsaved::add);
                    }
                })
                .toList();
    }

    /**
     * The task that is furthest behind goes next, so that the runs of one query lie close together in time. A worker with
     * a large heap may not wait with it: it finishes this map, and the next one gets a new JVM.
     */
    private void takeTurns(List<TurnTaker> running, long idleBytes) throws IOException {
        Comparator<TurnTaker> order = Comparator.<TurnTaker, Boolean>comparing(task -> task.heapBytes <= idleBytes)
                .thenComparingInt(TurnTaker::nextQuery);
        long saved = System.nanoTime();
        running.removeIf(TurnTaker::isDone);
        while (!running.isEmpty() && !stopping()) {
            TurnTaker next = Collections.min(running, order);
            awaitQuiet();
            next.step().ifPresent(unsaved::add);
            if (next.isDone()) {
                running.remove(next);
                if (next.heapBytes > idleBytes) {
                    next.endWorker();
                }
            }
            if (!conditions.timed() || (System.nanoTime() - saved > LONGEST_UNSAVED_NANOS && !running.isEmpty())) {
                save();
                saved = System.nanoTime();
            }
        }
    }

    private void awaitQuiet() {
        if (conditions.timed() && conditions.runners() == 1) {
            ParentJit.awaitIdle();
        }
    }

    private void save() throws IOException {
        while (!unsaved.isEmpty()) {
            unsaved.remove().run();
        }
    }
}
