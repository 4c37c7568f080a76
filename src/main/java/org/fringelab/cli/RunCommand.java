package org.fringelab.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import org.fringelab.experiment.config.ConfigFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        sortOptions = false,
        description = "Runs an experiment, checks every answer, and writes rows, tables and figures. Run again, it does"
                + " only what is missing.",
        footer = {"%nExample:", "  fringelab run experiments/quickstart.yaml --out my-results"})
@SuppressWarnings("NullAway.Init")
final class RunCommand extends Subcommand {
    @Parameters(paramLabel = "CONFIG.yaml", description = "The experiment.")
    private Path config;

    @Mixin
    private RunOptions options;

    @Override
    int run(PrintWriter out, PrintWriter err) {
        return options.run(() -> ConfigFile.read(config), out, err);
    }
}
