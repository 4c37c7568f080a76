package org.fringelab.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.fringelab.io.Shell;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "new",
        description = "Writes NAME.java: a working algorithm, heuristic or domain for you to change.",
        footer = {"%nExamples:", "  fringelab new MyVariant", "  fringelab new MyPuzzle --template domain"})
@SuppressWarnings("NullAway.Init")
final class NewCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "NAME", description = "The name of the Java class.")
    String name = "";

    @Option(
            names = "--template",
            paramLabel = "KIND",
            description =
                    "An algorithm: fringe (the default), astar, idastar, bidirectional or anytime. Or heuristic, domain (plain records) or packed (a domain in 64 bits).")
    Template template = Template.FRINGE;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write the file (default: here).")
    Path out = Path.of("");

    @Override
    public Integer call() {
        Path file = template.write(name, out);
        spec.commandLine().getOut().println("Wrote " + file + ". Change it, then check it with:");
        spec.commandLine().getOut().println("  fringelab verify " + Shell.quote(file.toString()));
        return 0;
    }
}
