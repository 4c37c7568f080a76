package org.fringelab.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.cluster.Shard;
import org.fringelab.experiment.config.Config;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.plan.Planner;
import org.fringelab.experiment.run.InstanceExport;
import org.fringelab.experiment.run.Profiler;
import org.fringelab.experiment.run.RunSettings;
import org.fringelab.experiment.run.Runner;
import org.fringelab.report.Report;
import org.fringelab.report.figure.Figures;
import org.fringelab.report.table.Tables;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that runs an experiment. */
final class RunOptions {
    @Option(names = "--out", paramLabel = "DIR", description = "The results folder. Default: fringelab-out/NAME.")
    private @Nullable Path out;

    @Option(names = "--dry-run", description = "Print the plan, with its size and what is left out, and run nothing.")
    private boolean dryRun;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "Run N searches at once, which disturbs their times. Default: 1, or with --counts-only one"
                    + " per core.")
    private @Nullable Integer jobs;

    @Option(names = "--counts-only", description = "Record no times: skip warm-up and repeats.")
    private boolean countsOnly;

    @Option(names = "--no-report", description = "Write the rows and print the summary, but no tables or figures.")
    private boolean noReport;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Run part I of N, counted from 1, by default into fringelab-out/NAME/shards/I-of-N. A run"
                    + " without --shard merges the parts.")
    private @Nullable String shard;

    @Option(names = "--slurm", description = "Run as a Slurm job array, wait for it, and merge its parts.")
    private boolean slurm;

    @Option(names = "--fresh", description = "Delete the folder's earlier rows, and measure everything again.")
    private boolean fresh;

    @Option(
            names = "--profile",
            description =
                    "Save no rows, but run your variants (or else all algorithms) under Flight Recorder, and print"
                            + " their hottest lines.")
    private boolean profile;

    @Option(
            names = "--write-instances",
            paramLabel = "DIR",
            description = "Run nothing, but write the queries to DIR as files for other programs.")
    private @Nullable Path instances;

    @Option(
            names = "--jvm-flag",
            paramLabel = "FLAG",
            description = "Pass a flag to the JVMs that search, as in --jvm-flag=-Xmx8g. May be repeated.")
    private List<String> jvmFlags = new ArrayList<>();

    /**
     * Runs an experiment and writes its report, and returns the exit status. This JVM makes plug-ins too, to plan and to
     * check, so meanwhile it has the workers' system properties.
     */
    int run(Supplier<Config> config, PrintWriter results, PrintWriter err) {
        var before = (Properties) System.getProperties().clone();
        for (String flag : jvmFlags) {
            if (flag.matches("(?s)-D[^=].*")) {
                String[] parts = flag.substring(2).split("=", 2);
                System.setProperty(parts[0], parts.length > 1 ? parts[1] : "");
            }
        }
        try {
            return run(config.get(), results, err);
        } finally {
            System.setProperties(before);
        }
    }

    private int run(Config config, PrintWriter results, PrintWriter err) {
        Map<String, String> properNames =
                config.algorithms().stream().collect(Collectors.toMap(Recipe::label, Recipe::properName));
        Shard part = shard == null ? Shard.WHOLE : Shard.parse(shard);
        Path folder = Objects.requireNonNullElse(
                out, shard == null ? config.defaultFolder() : part.folderIn(config.defaultFolder()));
        var settings = new RunSettings(
                folder,
                jobs == null ? OptionalInt.empty() : OptionalInt.of(jobs),
                countsOnly,
                part,
                slurm,
                fresh,
                jvmFlags);
        Plan plan = Planner.plan(config);
        boolean hasPlugins = !plan.plugins().isEmpty();
        config.figures().ifPresent(section -> Figures.check(section, properNames, plan.schema(), hasPlugins));
        config.tables().ifPresent(section -> Tables.check(section, properNames, plan.schema(), hasPlugins));
        var runner = new Runner(plan, settings, err);
        if (dryRun) {
            runner.dryRun(results);
            return 0;
        }
        if (instances != null) {
            results.println("Wrote the files that " + InstanceExport.write(plan, instances) + " lists.");
            return 0;
        }
        if (profile) {
            return new Profiler(plan, settings, results).run() ? 0 : 1;
        }
        Runnable report = () -> {
            if (noReport) {
                Report.print(folder, results);
            } else {
                Report.write(folder, results);
            }
            EditSummary.print(folder, results);
        };
        return runner.run(shard == null ? report : null) ? 0 : 1;
    }
}
