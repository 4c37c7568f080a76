package org.fringelab.experiment.run;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.fringelab.experiment.program.Claim;
import org.fringelab.experiment.program.ProgramSession;
import org.fringelab.experiment.run.RoundRunner.Chore;
import org.jspecify.annotations.Nullable;

/** The turns of an outside program. Each is saved at once, since it is long. */
final class ProgramTask extends TurnTaker {
    private @Nullable ProgramSession session;

    ProgramTask(Task task, AnswerChecker checker, Conditions conditions, Recorder recorder) {
        super(task, checker, conditions, recorder);
    }

    @Override
    Optional<Chore> step() throws IOException {
        if (session == null) {
            session = new ProgramSession(task.job(), checker.space(), conditions.limits(), conditions.heapBytes());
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
    void endWorker() {
        if (session != null) {
            session.close();
            session = null;
        }
    }
}
