package org.fringelab.experiment.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fringelab.experiment.config.Config;
import org.fringelab.experiment.run.worker.Jvm;
import org.fringelab.io.Digests;
import org.fringelab.io.InputException;
import org.fringelab.io.Shell;
import org.fringelab.results.ResultFiles;

/** Runs the shards of a results folder as a Slurm job array. The nodes must see the same files as this machine. */
public final class Slurm {
    private static final String MAIN_CLASS = "org.fringelab.cli.Main";
    private static final long FIRST_POLL_MILLIS = 300;
    private static final long LONGEST_POLL_MILLIS = 30_000;
    private static final int MOST_FAILED_POLLS = 5;

    /** Slurm's default, which allows indices up to 1,000. */
    private static final int USUAL_ARRAY_SIZE = 1001;

    private final Config.SlurmRequest request;
    private final Path folder;
    private final int jobs;
    private final PrintWriter err;

    /** Takes the results folder, and how many searches each task runs at once. */
    public Slurm(Config.SlurmRequest request, Path folder, int jobs, PrintWriter err) {
        this.request = request;
        this.folder = folder.toAbsolutePath().normalize();
        this.jobs = jobs;
        this.err = err;
    }

    /** Returns the folder of the script and the tasks' logs. */
    public Path logs() {
        return folder.resolve("slurm");
    }

    /** Submits one task for each of these shards, in as many arrays as the site's limit on their size asks for. */
    public void submit(Collection<Integer> shards, List<String> runOptions) throws IOException {
        Path script = Files.createDirectories(logs()).resolve("task.sh");
        ResultFiles.replace(script, script(runOptions));
        int most = Math.max(1, largestIndex());
        var byOffset = shards.stream().collect(groupingBy(shard -> (shard - 1) / most * most, TreeMap::new, toList()));
        for (var array : byOffset.entrySet()) {
            String[] job =
                    call(sbatch(array.getValue(), array.getKey(), script)).split(";", 2);
            if (job.length > 1) {
                Files.writeString(clusters(), job[1] + "\n", CREATE, APPEND);
            }
            err.println("Submitted Slurm job " + job[0] + " with "
                    + array.getValue().size() + " of " + request.tasks()
                    + " tasks. If you stop waiting, the same command takes it up again.");
        }
    }

    private static int largestIndex() {
        String config;
        try {
            config = call(List.of("scontrol", "show", "config"));
        } catch (InputException forbidden) {
            config = "";
        }
        return Math.min(
                setting(config, "MaxArraySize", USUAL_ARRAY_SIZE) - 1,
                setting(config, "max_array_tasks", Integer.MAX_VALUE));
    }

    private static int setting(String config, String name, int otherwise) {
        Matcher value = Pattern.compile(name + "\\s*=\\s*(\\d{1,9})").matcher(config);
        return value.find() ? Integer.parseInt(value.group(1)) : otherwise;
    }

    /** Names the clusters that took the arrays, since squeue looks only at the local one unless it is told. */
    private Path clusters() {
        return logs().resolve("clusters");
    }

    /** Options are arguments, not {@code #SBATCH} lines, so that no parser but sbatch's own sees the user's text. */
    private List<String> sbatch(List<Integer> shards, int offset, Path script) {
        var command = new ArrayList<>(List.of(
                "sbatch",
                "--parsable",
                "--job-name=" + jobName(),
                "--array="
                        + shards.stream()
                                .map(shard -> String.valueOf(shard - offset))
                                .collect(joining(",")),
                "--ntasks=1",
                "--cpus-per-task=" + jobs,
                "--output=" + logs().toString().replace("%", "%%") + "/%A_%a.log"));
        request.partition().ifPresent(value -> command.add("--partition=" + value));
        request.time().ifPresent(value -> command.add("--time=" + value));
        request.memory().ifPresent(value -> command.add("--mem=" + value));
        request.account().ifPresent(value -> command.add("--account=" + value));
        command.addAll(List.of(script.toString(), String.valueOf(offset)));
        return command;
    }

    /** A task gets the launcher's share of the memory, so that what the submitting command could plan, it can too. */
    private String script(List<String> runOptions) {
        List<String> command = Jvm.command(List.of("-XX:+UseSerialGC", "-XX:MaxRAMPercentage=50"), MAIN_CLASS);
        command.addAll(List.of("run", folder.resolve(ResultFiles.CONFIG).toString(), "--no-report", "--jobs=" + jobs));
        command.addAll(runOptions);
        return """
                #!/bin/sh
                unset %s
                shard=$(($1 + SLURM_ARRAY_TASK_ID))
                exec %s \\
                    --shard "$shard/%s" --out %s/"$shard-of-%3$s"
                """.formatted(
                        Shell.line(Jvm.FLAG_VARIABLES),
                        Shell.line(command),
                        request.tasks(),
                        Shell.quote(folder.resolve(ResultFiles.SHARDS).toString()));
    }

    /** Waits until the queue holds no task of this folder, whichever run submitted it. */
    public void awaitTasks() throws IOException {
        var squeue = new ArrayList<>(
                List.of("squeue", "--noheader", "--all", "--array", "--name=" + jobName(), "--format=%i"));
        if (Files.exists(clusters())) {
            squeue.add("--clusters=" + String.join(",", new TreeSet<>(Files.readAllLines(clusters()))));
        }
        long pause = FIRST_POLL_MILLIS;
        long told = 0;
        for (int failures = 0; ; pause = Math.min(LONGEST_POLL_MILLIS, pause + pause / 8)) {
            try {
                // A line that starts otherwise names a cluster.
                long left = call(squeue)
                        .lines()
                        .filter(line -> line.matches("\\s*\\d.*"))
                        .count();
                if (left == 0) {
                    return;
                }
                if (left != told) {
                    err.println("Slurm tasks waiting or running: " + left);
                }
                told = left;
                failures = 0;
            } catch (InputException unanswered) {
                // A busy controller times out now and then.
                if (told == 0 || ++failures == MOST_FAILED_POLLS) {
                    throw unanswered;
                }
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
        }
    }

    private String jobName() {
        return "fringelab-" + Digests.of(folder).substring(0, 10);
    }

    private static String call(List<String> command) {
        try {
            var builder = new ProcessBuilder(command);
            // The user's defaults for squeue may hide our tasks, which would then be submitted twice.
            builder.environment().keySet().removeIf(name -> name.startsWith("SQUEUE_"));
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new InputException(command.get(0) + " failed: " + errors.strip());
            }
            return output.strip();
        } catch (IOException e) {
            throw new InputException("--slurm needs Slurm's " + command.get(0) + " on the PATH: " + e.getMessage());
        }
    }
}
