package org.fringelab.experiment.run;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.fringelab.experiment.catalog.Program;
import org.fringelab.experiment.program.Claim;
import org.fringelab.experiment.program.ProgramSession;
import org.fringelab.experiment.run.RunningTask.Unsaved;
import org.fringelab.experiment.run.worker.Stage;
import org.jspecify.annotations.Nullable;

/** The turns of an outside program. Each is saved at once, since it is long. */
final class ProgramTask implements TurnTaker {
    private final Task task;
    private final Program program;
    private final AnswerChecker checker;
    private final Conditions conditions;
    private final Recorder recorder;
    private @Nullable ProgramSession session;

    ProgramTask(Task task, Program program, AnswerChecker checker, Conditions conditions, Recorder recorder) {
        this.task = task;
        this.program = program;
        this.checker = checker;
        this.conditions = conditions;
        this.recorder = recorder;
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
        return Stage.SEARCH;
    }

    @Override
    public long heapBytes() {
        return 0;
    }

    @Override
    public Optional<Unsaved> step() throws IOException {
        if (session == null) {
            session = new ProgramSession(
                    program,
                    task.job().workload(),
                    checker.space(),
                    conditions.plan().config().limits(),
                    conditions.heapBytes());
        }
        List<Integer> places =
                task.queries().stream().limit(session.turnSize()).boxed().toList();
        Map<Integer, Claim> claims = new TreeMap<>();
        session.turn(places.stream().map(checker::listed).toList())
                .forEach((at, claim) -> claims.put(places.get(at), claim));
        recorder.save(task, claims, checker);
        claims.keySet().forEach(task.queries()::clear);
        if (isDone()) {
            endWorker();
        }
        return Optional.empty();
    }

    @Override
    public void endWorker() {
        if (session != null) {
            session.close();
            session = null;
        }
    }
}
