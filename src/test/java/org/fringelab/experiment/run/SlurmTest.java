package org.fringelab.experiment.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.experiment.run.Sweep.timesAside;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfEnvironmentVariable(
        named = "FRINGELAB_TEST_SLURM",
        matches = "1",
        disabledReason = "needs the Slurm that '.ci/slurm start' sets up")
class SlurmTest {
    private static final String OUT = "it's 5%a $(of) \"it\"";

    @TempDir
    Path dir;

    @Test
    void aCancelledTaskIsSubmittedAgainAndTheRowsEqualALocalRuns() throws IOException {
        Sweep sweep = Sweep.in(dir, 6, """
                algorithms: [astar, Variant.java]
                repeats: 1
                limits: {seconds: 100}
                slurm: {partition: test, time: "10:00", memory: 2G, tasks: 2}
                """);
        Path hanging = sweep.variantThatHangsOnce(3);
        var run = CompletableFuture.supplyAsync(() -> sweep.run(OUT, "--slurm"));
        Sweep.await(() -> Files.exists(hanging) || run.isDone());
        assertThat(run).isNotDone();
        String queue = call("squeue", "--noheader", "--array", "--format=%i %l %m");
        assertThat(queue).contains("_2 10:00 2G");
        call("scancel", queue.substring(0, queue.indexOf('_')) + "_2");

        Cli cli = run.join();
        assertThat(cli.status()).as(cli.err()).isZero();
        assertThat(cli.err()).containsSubsequence("with 2 of 2 tasks", "with 1 of 2 tasks");
        assertThat(dir.resolve(OUT).resolve("slurm")).isDirectoryContaining("glob:**_2.log");
        assertThat(timesAside(sweep.rows(OUT))).hasSize(12).isEqualTo(timesAside(sweep.complete("local")));
    }

    @Test
    void moreTasksThanAnArrayMayHoldRunOnceWhateverTheUsersDefaultsForSqueue() throws IOException {
        assertThat(call("scontrol", "show", "config")).containsPattern("MaxArraySize *= 3\\b");
        Sweep sweep = Sweep.in(dir, 3, "algorithms: [astar]\nslurm: {tasks: 3}");
        Process run = sweep.start(Map.of("SQUEUE_STATES", "SUSPENDED"), "out", "--slurm", "--counts-only");
        assertThat(run.onExit().join().exitValue()).isZero();
        assertThat(Files.readAllLines(dir.resolve("log")))
                .filteredOn(line -> line.startsWith("Submitted"))
                .hasSize(2);
        assertThat(sweep.rows("out")).hasSize(3);
    }

    @Test
    void slurmsRefusalIsPassedOn() throws IOException {
        Cli cli = Sweep.in(dir, 2, "algorithms: [astar]\nslurm: {partition: nowhere}")
                .run("out", "--slurm");
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("sbatch failed", "nowhere");
    }

    private static String call(String... command) throws IOException {
        return new String(new ProcessBuilder(command).start().getInputStream().readAllBytes(), UTF_8);
    }
}
