package org.fringelab.experiment.run;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.fringelab.experiment.cluster.Shard;
import org.fringelab.io.InputException;

/**
 * How to carry out a plan.
 *
 * @param folder the results folder
 * @param jobs how many searches run at once; by default one, or one per core if nothing is timed
 * @param countsOnly whether to skip warm-up, timing and repeats, whatever the config says
 * @param shard the part of the sweep to run
 * @param slurm whether Slurm runs it
 * @param fresh whether to delete the folder's earlier rows first
 * @param jvmFlags the user's flags for the workers
 */
public record RunSettings(
        Path folder,
        OptionalInt jobs,
        boolean countsOnly,
        Shard shard,
        boolean slurm,
        boolean fresh,
        List<String> jvmFlags) {
    private static final int MOST_JOBS = 1024;

    /** Refuses what cannot be done. */
    public RunSettings {
        if (jobs.orElse(1) < 1 || jobs.orElse(1) > MOST_JOBS) {
            throw new InputException("--jobs must be from 1 to " + MOST_JOBS + ", not " + jobs.orElse(1));
        }
        if (slurm && shard.count() > 1) {
            throw new InputException("--slurm makes its own shards; leave out --shard");
        }
    }
}
