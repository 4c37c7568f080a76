package org.fringelab.experiment.run;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fringelab.experiment.cluster.Shard;
import org.fringelab.experiment.plan.Job;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.run.worker.Jvm;
import org.fringelab.experiment.store.PlannedRows;
import org.fringelab.experiment.store.SavedRows;
import org.fringelab.io.Digests;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.search.Limits;

/**
 * The conditions under which this process carries out a plan.
 *
 * @param runners how many searches run at once
 * @param idleBytes the memory that one runner's waiting workers may hold together
 * @param heapBytes the heap of each search; for Slurm's tasks, 0 if only their nodes can tell
 */
record Conditions(
        RunSettings settings, PlannedRows rows, int runners, long idleBytes, long heapBytes, Manifest.Batch batch) {
    // The rest of the machine's memory is left to the checks and the system.
    private static final double SEARCHING_SHARE = 0.55;
    private static final double IDLE_SHARE = 0.2;

    static Conditions of(Plan plan, RunSettings settings) {
        Machine machine = Machine.here();
        boolean timed = !settings.countsOnly() && !plan.config().countsOnly();
        int runners = settings.jobs().orElse(timed || settings.slurm() ? 1 : machine.cores());
        long perRunner = machine.memoryBytes() / runners;
        var rows = new PlannedRows(plan, timed, settings.folder(), settings.jvmFlags());
        // A batch is named after its conditions, so a resumed run and every shard on like hardware join the same one.
        String id = timed
                ? Digests.of(
                        rows.id(),
                        plan.schema().compared(),
                        plan.comparedBaseline(),
                        machine.id(),
                        machine.jvm(),
                        runners,
                        settings.jvmFlags())
                : rows.id();
        var batch = new Manifest.Batch(
                "b" + id.substring(0, 9),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                PlannedRows.VERSION,
                machine.id(),
                machine.cpu(),
                machine.cores(),
                machine.memoryBytes(),
                machine.os(),
                machine.jvm(),
                Jvm.workerFlags(timed, (long) (SEARCHING_SHARE * perRunner), settings.jvmFlags()),
                runners);
        // Slurm takes a bare number for megabytes.
        long ofTask = plan.config()
                .slurm()
                .memory()
                .map(asked -> bytes(asked.replaceFirst("^\\d+$", "$0m")))
                .orElse(0L);
        long heap = settings.slurm()
                ? heapIn(settings.jvmFlags(), (long) (SEARCHING_SHARE * ofTask / runners))
                : heapIn(batch.jvmFlags(), 0);
        return new Conditions(settings, rows, runners, (long) (IDLE_SHARE * perRunner), heap, batch);
    }

    private static long heapIn(List<String> flags, long otherwise) {
        return flags.stream()
                .filter(flag -> flag.startsWith("-Xmx"))
                .map(flag -> bytes(flag.substring("-Xmx".length())))
                .reduce(otherwise, (earlier, later) -> later);
    }

    /** Gives 0 for what is no size, since the JVM or Slurm will refuse that in its own words. */
    private static long bytes(String size) {
        Matcher parts = Pattern.compile("(\\d{1,15})([kmgt]?)b?").matcher(size.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return 0;
        }
        return Long.parseLong(parts.group(1))
                << (10 * List.of("", "k", "m", "g", "t").indexOf(parts.group(2)));
    }

    Plan plan() {
        return rows.plan();
    }

    boolean timed() {
        return rows.timed();
    }

    Limits limits() {
        return plan().config().limits();
    }

    /** Returns a record of no rows yet, for a folder to fill. */
    SavedRows noneSaved() {
        return new SavedRows(rows, batch.id(), heapBytes);
    }

    /** Returns what is missing from each of so many shards, by its number, leaving out the complete ones. */
    Map<Integer, List<Task>> missing(SavedRows saved, int shards) {
        List<Job> jobs = plan().jobs();
        var maps = new HashMap<String, Integer>();
        jobs.forEach(job -> maps.putIfAbsent(job.cell(Column.MAP_ID), maps.size()));
        var tasks = new TreeMap<Integer, List<Task>>();
        for (int repeat = 0; repeat < rows.repeats(); repeat++) {
            List<BitSet> missing = saved.missing(repeat);
            for (int i = 0; i < jobs.size(); i++) {
                int map = maps.getOrDefault(jobs.get(i).cell(Column.MAP_ID), 0);
                var shares = new TreeMap<Integer, BitSet>();
                missing.get(i).stream()
                        .forEach(query -> shares.computeIfAbsent(
                                        Shard.numberOf(map, maps.size(), query, shards), unused -> new BitSet())
                                .set(query));
                for (var share : shares.entrySet()) {
                    tasks.computeIfAbsent(share.getKey(), unused -> new ArrayList<>())
                            .add(new Task(jobs.get(i), repeat, share.getValue()));
                }
            }
        }
        return tasks;
    }

    /** Returns what is missing from this process's shard. */
    List<Task> missing(SavedRows saved) {
        Shard shard = settings.shard();
        return missing(saved, shard.count()).getOrDefault(shard.number(), List.of());
    }
}
