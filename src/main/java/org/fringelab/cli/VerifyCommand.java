package org.fringelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.fringelab.experiment.run.worker.Jvm;
import org.fringelab.io.InputException;
import org.fringelab.verify.Verifier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description =
                "Tries an algorithm, heuristic or domain on generated inputs, and shows the smallest that it fails on.",
        footer = {
            "%nExit status: 0, passed; 1, failed; 2, bad input.",
            "%nExamples:",
            "  fringelab verify MyVariant.java",
            "  fringelab verify astar:weight=1.5 --seed 7"
        })
final class VerifyCommand extends Subcommand {
    /** Added to the child's exit status, to tell its verdict from a call of System.exit by the code on trial. */
    private static final int VERDICT = 90;

    @Parameters(
            paramLabel = "NAME|FILE.java|JAR",
            description = "A built-in's name or your own code, with any :option=value.")
    String subject = "";

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the inputs (default: a new one each time).")
    long seed = ThreadLocalRandom.current().nextLong(1_000_000);

    @Option(names = "--effort", paramLabel = "FACTOR", description = "Try this many times as many cases (default: 1).")
    double effort = 1;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to save a counterexample (default: here).")
    Path folder = Path.of("");

    @Option(
            names = "--heap",
            paramLabel = "MB",
            description = "The heap that the code may fill (default: ${DEFAULT-VALUE}).")
    int heap = 256;

    /** The child's subject. On Windows, Java would take a bare {@code A*} for a pattern of file names. */
    @Option(names = "--in-this-jvm", hidden = true)
    @Nullable
    String inThisJvm;

    @Override
    int run(PrintWriter out, PrintWriter err) throws IOException, InterruptedException {
        Verifier verifier;
        try {
            verifier = new Verifier(seed).withEffort(effort);
        } catch (IllegalArgumentException e) {
            throw new InputException(String.valueOf(e.getMessage()));
        }
        if (inThisJvm == null) {
            return fork(out, err);
        }
        try {
            boolean passed = new VerifySession(verifier, effort, folder, out).passes(inThisJvm);
            return VERDICT + (passed ? 0 : 1);
        } catch (InputException e) {
            err.println("fringelab: " + e.getMessage());
            return VERDICT + 2;
        }
    }

    /** A JVM of its own has a small heap, which a leak fills in a second, and takes its spinning threads with it. */
    private int fork(PrintWriter out, PrintWriter err) throws IOException, InterruptedException {
        if (heap < 64) {
            throw new InputException("--heap must be 64 or more, not " + heap);
        }
        var flags = List.of("-Xmx" + heap + "m", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow", "-ea");
        var command = new ArrayList<>(Jvm.command(flags, Main.class.getName()));
        command.addAll(List.of(
                "verify", "--in-this-jvm=" + subject, "--seed=" + seed, "--effort=" + effort, "--out=" + folder, "-"));
        var builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(Jvm.FLAG_VARIABLES);
        Process child = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(child::destroyForcibly));
        try {
            child.getOutputStream().close();
            var messages = new Thread(() -> child.errorReader(UTF_8).lines().forEach(err::println));
            messages.start();
            child.inputReader(UTF_8).lines().forEach(out::println);
            messages.join();
            int status = child.waitFor();
            if (status >= VERDICT && status <= VERDICT + 2) {
                return status - VERDICT;
            }
            out.println("FAILED: the JVM ended with status " + status + " before the verdict,"
                    + " as when the code calls System.exit (seed " + seed + ").");
            return 1;
        } finally {
            child.destroyForcibly();
        }
    }
}
