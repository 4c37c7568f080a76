package org.fringelab.experiment.run;

import java.io.IOException;
import java.util.Optional;
import org.fringelab.experiment.run.RoundRunner.Chore;
import org.fringelab.experiment.run.worker.Stage;

/** One job on its way through one map's queries, in a worker or in an outside program. */
abstract class TurnTaker {
    /** Holds the queries that are left. */
    final Task task;

    final AnswerChecker checker;
    final Conditions conditions;
    final Recorder recorder;

    /** What the next step does. */
    Stage stage = Stage.SEARCH;

    /** The memory that it holds between turns. */
    volatile long heapBytes;

    TurnTaker(Task task, AnswerChecker checker, Conditions conditions, Recorder recorder) {
        this.task = task;
        this.checker = checker;
        this.conditions = conditions;
        this.recorder = recorder;
    }

    boolean isDone() {
        return task.queries().isEmpty();
    }

    int nextQuery() {
        return task.queries().nextSetBit(0);
    }

    /** Carries out the next stage, or one turn of the last, and returns the saving of any answers that can wait. */
    abstract Optional<Chore> step() throws IOException;

    /** Gives back its memory. */
    abstract void endWorker();
}
