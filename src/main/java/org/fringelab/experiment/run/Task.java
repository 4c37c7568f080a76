package org.fringelab.experiment.run;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.fringelab.experiment.plan.Job;

/**
 * The rows of one job and repeat that are missing.
 *
 * @param queries places in the job's list of queries
 */
record Task(Job job, int repeat, BitSet queries) {
    Task only(IntPredicate wanted) {
        var kept = new BitSet();
        queries.stream().filter(wanted).forEach(kept::set);
        return new Task(job, repeat, kept);
    }

    int size() {
        return queries.cardinality();
    }

    static long size(List<Task> tasks) {
        return tasks.stream().mapToLong(Task::size).sum();
    }
}
