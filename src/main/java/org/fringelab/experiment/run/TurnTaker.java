package org.fringelab.experiment.run;

import java.io.IOException;
import java.util.Optional;
import org.fringelab.experiment.run.RunningTask.Unsaved;
import org.fringelab.experiment.run.worker.Stage;

/** One job on its way through one map's queries, in a worker or in an outside program. */
interface TurnTaker {
    boolean isDone();

    int nextQuery();

    /** Returns what the next step does. */
    Stage stage();

    /** Returns the memory that it holds between turns. */
    long heapBytes();

    /** Carries out the next stage, or one turn of the last, and returns any answers that are left to save. */
    Optional<Unsaved> step() throws IOException;

    /** Gives back that memory. */
    void endWorker();
}
