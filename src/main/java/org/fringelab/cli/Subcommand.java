package org.fringelab.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command of {@code fringelab}. Picocli fills in its options, and calls it. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    /** Prints results to {@code out} and messages to {@code err}, and returns the exit status. */
    abstract int run(PrintWriter out, PrintWriter err) throws IOException, InterruptedException;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return run(spec.commandLine().getOut(), spec.commandLine().getErr());
    }
}
