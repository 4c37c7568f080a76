package org.fringelab.experiment.run;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.fringelab.experiment.plan.PlannedQuery;
import org.fringelab.experiment.run.RoundRunner.Chore;
import org.fringelab.experiment.run.worker.Answer;
import org.fringelab.experiment.run.worker.Assignment;
import org.fringelab.experiment.run.worker.Assignment.Mode;
import org.fringelab.experiment.run.worker.Reply;
import org.fringelab.experiment.run.worker.Stage;
import org.fringelab.experiment.run.worker.WorkerProcess;

/** The turns of a worker. Whenever it ends, a new one begins with the queries that are left. */
final class RunningTask extends TurnTaker {
    private static final int MOST_FRUITLESS_WORKERS = 3;

    private final OptionalLong buildNanos;
    private final Map<Object, WorkerProcess> workers;
    private final Object jvm = Round.jvmOf(task.job());

    private Mode mode = conditions.timed() ? Mode.TIME : Mode.COUNT;
    private int[] assigned = {};
    private int fruitless;

    /** Builds any tables that are kept on disk. Takes the round's workers, which go on from map to map. */
    RunningTask(
            Task task,
            AnswerChecker checker,
            Conditions conditions,
            Recorder recorder,
            Map<Object, WorkerProcess> workers) {
        super(task, checker, conditions, recorder);
        this.buildNanos = RoundRunner.buildCache(task.job(), checker.space());
        this.workers = workers;
        stage = Stage.LOAD;
    }

    @Override
    Optional<Chore> step() throws IOException {
        // A signal that ends two workers in a row on one query comes from that query.
        boolean retryIfSignalled = fruitless == 0;
        WorkerProcess worker = worker();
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
        int[] places = assigned;
        return reply.answers().isEmpty()
                ? Optional.empty()
                : Optional.of(() -> recorder.save(task, places, reply.built(buildNanos), checker));
    }

    private Assignment assign() {
        assigned = task.queries().stream().toArray();
        List<PlannedQuery> queries =
                IntStream.of(assigned).mapToObj(task.job().queries()::get).toList();
        return new Assignment(
                task.job(), checker.space(), queries, conditions.limits(), mode, fruitless >= MOST_FRUITLESS_WORKERS);
    }

    private WorkerProcess worker() throws IOException {
        WorkerProcess worker = workers.get(jvm);
        if (worker == null) {
            worker = new WorkerProcess(conditions.batch().jvmFlags());
            workers.put(jvm, worker);
        }
        worker.awaitStart();
        return worker;
    }

    @Override
    void endWorker() {
        stage = Stage.LOAD;
        heapBytes = 0;
        WorkerProcess worker = workers.remove(jvm);
        if (worker != null) {
            worker.close();
        }
    }
}
