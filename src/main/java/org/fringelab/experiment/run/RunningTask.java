package org.fringelab.experiment.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.experiment.run.worker.Answer;
import org.fringelab.experiment.run.worker.Assignment;
import org.fringelab.experiment.run.worker.Assignment.Mode;
import org.fringelab.experiment.run.worker.Reply;
import org.fringelab.experiment.run.worker.Stage;
import org.fringelab.experiment.run.worker.WorkerProcess;

/** The turns of a worker. Whenever it ends, a new one begins with the queries that are left. */
final class RunningTask implements TurnTaker {
    /**
     * Answers that have yet to be checked and saved.
     *
     * @param places for each position in the worker's assignment, the query's place in the job
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Unsaved(Task task, int[] places, Reply reply, AnswerChecker checker) {}

    private static final int MOST_FRUITLESS_WORKERS = 3;

    private final Task task;
    private final AnswerChecker checker;
    private final OptionalLong buildNanos;
    private final Conditions conditions;
    private final Map<Object, WorkerProcess> workers;

    private Mode mode;
    private Stage stage = Stage.LOAD;
    private int[] assigned = {};
    private int fruitless;
    private volatile long heapBytes;

    /** Takes the round's workers, which go on from map to map. */
    RunningTask(
            Task task,
            AnswerChecker checker,
            OptionalLong buildNanos,
            Conditions conditions,
            Map<Object, WorkerProcess> workers) {
        this.task = task;
        this.checker = checker;
        this.buildNanos = buildNanos;
        this.conditions = conditions;
        this.workers = workers;
        this.mode = conditions.timed() ? Mode.TIME : Mode.COUNT;
    }

    @Override
    public boolean isDone() {
        return task.queries().isEmpty();
    }

    @Override
    public int nextQuery() {
        return task.queries().nextSetBit(0);
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public long heapBytes() {
        return heapBytes;
    }

    @Override
    public Optional<Unsaved> step() throws IOException {
        // A signal that ends two workers in a row on one query comes from that query.
        boolean retryIfSignalled = fruitless == 0;
        WorkerProcess worker = stage == Stage.LOAD ? worker() : requireNonNull(workers.get(Round.jvmOf(task.job())));
        Reply reply = stage == Stage.LOAD
                ? worker.load(assign(), checker.space(), retryIfSignalled)
                : worker.perform(stage, retryIfSignalled);
        for (Answer answer : reply.answers()) {
            task.queries().clear(assigned[answer.position()]);
            fruitless = 0;
        }
        heapBytes = reply.heapBytes();
        stage = switch (stage) {
            case LOAD -> Stage.PREPROCESS;
            case PREPROCESS -> mode == Mode.COUNT ? Stage.SEARCH : Stage.REHEARSE;
            case REHEARSE, SEARCH -> Stage.SEARCH;
        };
        if (reply.spent()) {
            if (worker.diedOfStandIn()) {
                mode = Mode.TIME_WITHOUT_STAND_INS;
            } else if (reply.answers().isEmpty()) {
                fruitless++;
            }
            endWorker();
        }
        return reply.answers().isEmpty()
                ? Optional.empty()
                : Optional.of(new Unsaved(task, assigned, reply.built(buildNanos), checker));
    }

    private Assignment assign() {
        assigned = task.queries().stream().toArray();
        List<PlannedQuery> queries =
                IntStream.of(assigned).mapToObj(task.job().queries()::get).toList();
        return new Assignment(
                task.job(),
                checker.space(),
                queries,
                conditions.plan().config().limits(),
                mode,
                fruitless >= MOST_FRUITLESS_WORKERS);
    }

    private WorkerProcess worker() throws IOException {
        WorkerProcess worker = workers.get(Round.jvmOf(task.job()));
        if (worker == null) {
            worker = new WorkerProcess(conditions.batch().jvmFlags());
            workers.put(Round.jvmOf(task.job()), worker);
        }
        worker.awaitStart();
        return worker;
    }

    @Override
    public void endWorker() {
        stage = Stage.LOAD;
        heapBytes = 0;
        WorkerProcess worker = workers.remove(Round.jvmOf(task.job()));
        if (worker != null) {
            worker.close();
        }
    }
}
