package org.fringelab.experiment.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.io.Numbers;
import org.fringelab.results.Row;
import org.fringelab.search.Status;
import org.jspecify.annotations.Nullable;

/** A temporary folder, and one watched process at a time whose output goes there. Neither outlasts this JVM. */
final class Workspace implements Closeable {
    /**
     * What one start of a program may use.
     *
     * @param silence the most seconds without new output
     * @param seconds the most in all
     */
    record Allowance(double silence, double seconds, long memoryBytes, long outputBytes) {}

    private static final int POLL_MILLIS = 100;

    /** A survey reads a file for each process of the machine, which would disturb the program's times if done often. */
    private static final int POLLS_PER_SURVEY = 10;

    /** A poll that takes so many seconds has met a suspension. */
    private static final double SUSPENDED = 3;

    private static final int LONGEST_QUOTE = 300;

    private final Path folder = Files.createTempDirectory("fringelab");
    private final Thread onExit = new Thread(this::abandon);
    private @Nullable ProcessTree running;
    private boolean abandoned;
    private boolean suspended;

    Workspace() throws IOException {
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    Path folder() {
        return folder;
    }

    Path output() {
        return folder.resolve("stdout");
    }

    /** Returns the file to which the start kit writes its table. */
    Path resultFile() {
        return folder.resolve("result.csv");
    }

    private Path errors() {
        return folder.resolve("stderr");
    }

    /** Tells whether the last run was held up from outside, so that its times mean nothing. */
    boolean wasSuspended() {
        return suspended;
    }

    /** Runs a command to its end, and returns what became of the query at hand if that was no good end. */
    Optional<Claim> run(List<String> command, File directory, Allowance allowance) throws IOException {
        Files.deleteIfExists(resultFile());
        ProcessTree tree = start(new ProcessBuilder(command)
                .directory(directory)
                .redirectOutput(output().toFile())
                .redirectError(errors().toFile()));
        Optional<Claim> failure;
        try {
            failure = watch(tree, allowance);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        } finally {
            tree.kill();
            forget();
        }
        if (failure.isPresent() || tree.root().exitValue() == 0) {
            return failure;
        }
        return Optional.of(Claim.failed(
                Row.ERROR, "the program exited with status " + tree.root().exitValue() + lastWords()));
    }

    private synchronized ProcessTree start(ProcessBuilder builder) throws IOException {
        forget();
        running = new ProcessTree(builder);
        return running;
    }

    /** A program that was ended because this JVM is ending has not failed, so its caller never goes on. */
    private synchronized void forget() {
        running = null;
        if (abandoned) {
            Uninterruptibles.awaitUninterruptibly(new CountDownLatch(1));
        }
    }

    private Optional<Claim> watch(ProcessTree tree, Allowance allowance) throws InterruptedException {
        suspended = false;
        double seconds = 0;
        double lastOutput = 0;
        long seen = 0;
        long before = System.nanoTime();
        for (int polls = 1; ; polls++) {
            boolean ended = tree.root().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            double waited = (System.nanoTime() - before) / 1e9;
            before = System.nanoTime();
            suspended |= waited > SUSPENDED;
            seconds += waited > SUSPENDED ? 0 : waited;
            long printed = output().toFile().length() + resultFile().toFile().length();
            lastOutput = printed > seen ? seconds : lastOutput;
            seen = printed;
            if (printed + errors().toFile().length() > allowance.outputBytes) {
                return Optional.of(Claim.failed(
                        Row.ERROR, "the program printed more than " + Numbers.size((double) allowance.outputBytes)));
            }
            if (ended) {
                return Optional.empty();
            }
            if (seconds - lastOutput > allowance.silence || seconds > allowance.seconds) {
                return Optional.of(Claim.failed(
                        Row.spell(Status.TIME_LIMIT),
                        "the program was stopped after " + Numbers.number(allowance.silence)
                                + " s, the limit with its 'startup'"));
            }
            if (polls % POLLS_PER_SURVEY == 0) {
                tree.survey();
            }
            if (tree.residentBytes() > allowance.memoryBytes) {
                return Optional.of(Claim.failed(
                        Row.spell(Status.MEMORY_LIMIT),
                        "the program held more than " + Numbers.size((double) allowance.memoryBytes)));
            }
        }
    }

    /** Returns the end of what the last run said on its standard error, as a clause to append. */
    String lastWords() throws IOException {
        long from = Math.max(0, Files.size(errors()) - LONGEST_QUOTE);
        String text = StringUtils.normalizeSpace(MoreFiles.asByteSource(errors())
                .slice(from, LONGEST_QUOTE)
                .asCharSource(UTF_8)
                .read()
                .replaceAll("\\p{Cc}", " "));
        return text.isEmpty() ? "" : "; it said: " + (from > 0 ? "..." : "") + text;
    }

    private synchronized void abandon() {
        abandoned = true;
        if (running != null) {
            running.kill();
        }
        try {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException leftInTheTemporaryFolder) {
            // No result depends on it.
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException shuttingDown) {
            return;
        }
        abandon();
    }
}
