package org.fringelab.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import org.fringelab.io.Shell;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Writes NAME.java: a working algorithm, heuristic or domain for you to change.",
        footer = {"%nExamples:", "  fringelab new MyVariant", "  fringelab new MyPuzzle --template domain"})
final class NewCommand extends Subcommand {
    @Parameters(paramLabel = "NAME", description = "The name of the Java class.")
    String name = "";

    @Option(
            names = "--template",
            paramLabel = "KIND",
            description =
                    "An algorithm: fringe (the default), astar, idastar, bidirectional or anytime. Or heuristic, domain (plain records) or packed (a domain in 64 bits).")
    Template template = Template.FRINGE;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write the file (default: here).")
    Path folder = Path.of("");

    @Override
    int run(PrintWriter out, PrintWriter err) {
        Path file = template.write(name, folder);
        out.println("Wrote " + file + ". Change it, then check it with:");
        out.println("  fringelab verify " + Shell.quote(file.toString()));
        return 0;
    }
}
