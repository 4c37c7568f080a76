package org.fringelab.experiment.run;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.util.List;
import java.util.Map;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.io.InputException;
import org.fringelab.io.Numbers;
import org.fringelab.io.Progress;
import org.fringelab.results.ResultFiles;
import org.fringelab.results.RunsWriter;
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
            var folder = new ResultsFolder(settings.folder(), conditions);
            ResultsFolder.Stock stock =
                    settings.fresh() ? new ResultsFolder.Stock(new Ledger(conditions), 0, 0) : folder.survey();
            DryRun.print(conditions, settings, stock, out);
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
            var folder = new ResultsFolder(settings.folder(), conditions);
            Closeable lock = folder.lock();
            try (lock) {
                fill(folder);
                FaultCounts counts = conclude(folder);
                if (report == null) {
                    // A report names these in its own notes.
                    counts.printFaultsOfInputs(err);
                } else {
                    report.run();
                }
                counts.printFaultsOfAlgorithms(err);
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
        conditions.plan().leftOut().forEach(err::println);
        var slurm = new Slurm(conditions.plan().config().slurm(), settings, err);
        if (settings.slurm()) {
            slurm.awaitTasks();
        }
        folder.requireIdleShards();
        if (settings.fresh()) {
            folder.clear();
        }
        Ledger ledger = takeStock(folder);
        if (settings.slurm()) {
            runOn(slurm, folder, ledger);
        } else {
            runHere(folder, ledger.missing(settings.shard()));
        }
    }

    private Ledger takeStock(ResultsFolder folder) throws IOException {
        ResultsFolder.Stock stock = folder.reconcile();
        folder.describe(List.of());
        if (stock.stale() > 0) {
            err.println("Moved " + Numbers.count(stock.stale(), "row") + " that this config does not give to "
                    + settings.folder().resolve(ResultFiles.SUPERSEDED) + ".");
        }
        if (stock.adopted() > 0) {
            err.println("Took " + Numbers.count(stock.adopted(), "row") + " from shards or earlier runs.");
        }
        return stock.ledger();
    }

    private void runHere(ResultsFolder folder, List<Task> tasks) throws IOException {
        long size = tasks.stream().mapToLong(Task::size).sum();
        if (size == 0) {
            err.println("Nothing is left to run in " + settings.folder() + ".");
            return;
        }
        folder.describe(List.of(conditions.batch()));
        err.println("Adding " + Numbers.count(size, "row") + " to " + folder.runs() + ".");
        List<Round> rounds = Round.schedule(tasks, conditions, settings.shard());
        try (var runs = new RunsWriter(folder.runs());
                var progress = new Progress("Running", size, err, Progress.errIsTerminal())) {
            Lane.runAll(rounds, conditions, new Recorder(conditions, runs, progress));
        }
    }

    private void runOn(Slurm slurm, ResultsFolder folder, Ledger found) throws IOException {
        int count = conditions.plan().config().slurm().tasks();
        Map<Integer, Long> missing = found.missingByShard(count);
        for (int fruitless = 0; !missing.isEmpty(); ) {
            if (fruitless == MOST_FRUITLESS_ARRAYS) {
                throw new InputException(
                        slurm.logs(),
                        "the Slurm tasks " + missing.keySet() + " end without saving a row; see their logs");
            }
            slurm.submit(missing.keySet());
            slurm.awaitTasks();
            Map<Integer, Long> before = missing;
            missing = takeStock(folder).missingByShard(count);
            fruitless = missing.equals(before) ? fruitless + 1 : 0;
        }
    }

    /** Checks by agreement, which needs all rows, and counts the faults. */
    private static FaultCounts conclude(ResultsFolder folder) throws IOException {
        var agreement = new Agreement();
        var counts = new FaultCounts();
        RunsWriter.scan(folder.runs(), row -> {
            agreement.add(row);
            counts.count(row);
        });
        if (!agreement.isNeeded()) {
            return counts;
        }
        var judged = new FaultCounts();
        try (var runs = new RunsWriter(folder.runs())) {
            runs.rewrite(
                    row -> {
                        judged.count(agreement.judge(row));
                        return true;
                    },
                    () -> {});
        }
        return judged;
    }
}
