package org.fringelab.experiment.run;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.fringelab.experiment.cluster.Slurm;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.store.ResultsFolder;
import org.fringelab.experiment.store.SavedRows;
import org.fringelab.io.Digests;
import org.fringelab.io.InputException;
import org.fringelab.io.Numbers;
import org.fringelab.io.Progress;
import org.fringelab.results.Manifest;
import org.fringelab.results.ResultFiles;
import org.jspecify.annotations.Nullable;

/** Runs whatever a results folder lacks of a plan. */
public final class Runner {
    /** One array may be cancelled or lose a node before it saves a row. Two in a row will go on failing. */
    private static final int MOST_FRUITLESS_ARRAYS = 2;

    private final Conditions conditions;
    private final RunSettings settings;
    private final PrintWriter err;

    /** Takes the writer for progress and messages. */
    public Runner(Plan plan, RunSettings settings, PrintWriter err) {
        this.conditions = Conditions.of(plan, settings);
        this.settings = settings;
        this.err = err;
    }

    /** Prints what {@link #run} would do, and changes nothing. */
    public void dryRun(PrintWriter out) {
        try {
            DryRun.print(conditions, out);
        } catch (IOException e) {
            throw new UncheckedIOException(settings.folder() + ": cannot be read: " + e.getMessage(), e);
        }
    }

    /**
     * Runs the plan.
     *
     * @param report called at the end, while the folder is still locked; null for no report
     * @return whether no strategy crashed or gave a wrong answer
     */
    public boolean run(@Nullable Runnable report) {
        var onInterrupt =
                new Thread(() -> err.printf("%nInterrupted. The same command resumes from the saved rows.%n"));
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try {
            var folder = new ResultsFolder(settings.folder(), conditions.rows());
            Closeable lock = folder.lock();
            try (lock) {
                fill(folder);
                FaultCounts counts = Review.of(folder, conditions.rows());
                if (report != null) {
                    report.run();
                }
                counts.print(err);
                return counts.isClean();
            }
        } catch (IOException e) {
            String cause = e instanceof AccessDeniedException ? "permission denied: " + e.getMessage() : e.getMessage();
            throw new UncheckedIOException(
                    settings.folder() + ": cannot be written: " + cause
                            + ". Saved rows are kept, and the same command resumes",
                    e);
        } catch (OutOfMemoryError e) {
            throw new InputException("the heap ran out outside the searches. Saved rows are kept; give Java more, as in"
                    + " JAVA_OPTS=-Xmx8g, or use fewer --jobs");
        } finally {
            withdraw(onInterrupt);
        }
    }

    private static void withdraw(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, as it should.
        }
    }

    private void fill(ResultsFolder folder) throws IOException {
        conditions.plan().notes().forEach(err::println);
        var slurm = new Slurm(conditions.plan().config().slurm(), settings.folder(), conditions.runners(), err);
        if (settings.slurm()) {
            slurm.awaitTasks();
        }
        folder.requireIdleShards();
        if (settings.fresh()) {
            folder.clear();
        }
        var lastVersions = new LastVersions(conditions);
        SavedRows saved = reconcile(folder);
        if (settings.slurm()) {
            runOn(slurm, folder, saved);
        } else {
            runHere(folder, conditions.missing(saved), lastVersions);
        }
        if (settings.shard().count() == 1) {
            folder.finish();
        }
    }

    private SavedRows reconcile(ResultsFolder folder) throws IOException {
        SavedRows saved = conditions.noneSaved();
        ResultsFolder.Survey found = folder.reconcile(saved);
        if (found.stale().rows() > 0) {
            err.println("Moved " + Numbers.count(found.stale().rows(), "row") + " to "
                    + settings.folder().resolve(ResultFiles.SUPERSEDED) + ": " + found.stale() + ".");
        }
        if (found.left().rows() > 0) {
            err.println("Left " + Numbers.count(found.left().rows(), "row") + " in the shards: " + found.left() + ".");
        }
        if (found.adopted() > 0) {
            err.println("Took " + Numbers.count(found.adopted(), "row") + " from shards or earlier runs.");
        }
        return saved;
    }

    private void runHere(ResultsFolder folder, List<Task> missing, LastVersions lastVersions) throws IOException {
        long size = Task.size(missing);
        if (size == 0) {
            err.println("Nothing is left to run in " + settings.folder() + ".");
            if (conditions.timed()
                    && Manifest.read(settings.folder()).batches().stream().noneMatch(this::isLikeThis)) {
                err.println("Its times were taken with another machine, Java, --jvm-flag or --jobs. To measure them"
                        + " with these, give --fresh or another --out.");
            }
            return;
        }
        folder.describe(List.of(conditions.batch()));
        err.println("Adding " + Numbers.count(size, "row") + " to " + folder.runs() + ".");
        var tasks = new ArrayList<>(missing);
        tasks.addAll(lastVersions.beside(missing));
        List<Round> rounds = Round.schedule(tasks, conditions);
        try (var progress = new Progress("Running", Task.size(tasks), err, Progress.errIsTerminal());
                var recorder = new Recorder(conditions, folder, lastVersions, tasks, progress)) {
            RoundRunner.runAll(rounds, conditions, recorder);
        }
    }

    private boolean isLikeThis(Manifest.Batch saved) {
        return saved.machine().equals(conditions.batch().machine())
                && saved.conditions().equals(conditions.batch().conditions());
    }

    private void runOn(Slurm slurm, ResultsFolder folder, SavedRows saved) throws IOException {
        Plan plan = conditions.plan();
        int count = plan.config().slurm().tasks();
        Map<Integer, List<Task>> missing = conditions.missing(saved, count);
        for (int fruitless = 0; !missing.isEmpty(); ) {
            // Each task makes the plan anew, and with other files it would make other rows.
            plan.inputs().keySet().forEach(Digests::requireUnchanged);
            plan.plugins().keySet().forEach(Digests::requireUnchanged);
            if (fruitless == MOST_FRUITLESS_ARRAYS) {
                throw new InputException(
                        slurm.logs(),
                        "the Slurm tasks " + missing.keySet() + " end without saving a row; see their logs");
            }
            slurm.submit(missing.keySet(), taskOptions());
            slurm.awaitTasks();
            long before = size(missing.values());
            missing = conditions.missing(reconcile(folder), count);
            fruitless = size(missing.values()) == before ? fruitless + 1 : 0;
        }
    }

    private static long size(Collection<List<Task>> shards) {
        return shards.stream().mapToLong(Task::size).sum();
    }

    private List<String> taskOptions() {
        var options = new ArrayList<>(settings.countsOnly() ? List.of("--counts-only") : List.<String>of());
        settings.jvmFlags().forEach(flag -> options.add("--jvm-flag=" + flag));
        return options;
    }
}
