package org.fringelab.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.fringelab.experiment.config.GeneratedFiles;
import org.fringelab.experiment.config.Generation;
import org.fringelab.io.YamlNode;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "generate",
        sortOptions = false,
        description =
                "Writes seeded maps, graphs or puzzles with their queries: the same that a config's 'generate' makes.",
        footer = {
            "%nExamples:",
            "  fringelab generate rooms --size 128 --count 5 --out maps",
            "  fringelab generate tiles --size 4 --steps 40 --out boards.txt",
            "  fringelab generate roads --size 100000"
        })
@SuppressWarnings("NullAway.Init")
final class GenerateCommand implements Callable<Integer> {
    private final KeyOptions keys = new KeyOptions();
    private CommandSpec spec;

    @Parameters(paramLabel = "TYPE", description = "One of the generators that 'list' names.")
    private String type;

    @Option(names = "--pairs", paramLabel = "N", description = "Queries per map or graph; may be 0. Default: 100.")
    private @Nullable Integer pairs;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Option(
            names = "--out",
            paramLabel = "PATH",
            description = "A folder, or the name of one file with the usual ending. Default: the current folder.")
    private Path out = Path.of("");

    @Option(names = "--force", description = "Replaces files that exist.")
    private boolean force;

    @Spec
    void declare(CommandSpec command) {
        spec = command;
        keys.declare(command, Generation.KEYS.keys().stream().skip(1));
    }

    @Override
    public Integer call() {
        Map<String, Object> given = keys.given();
        given.put("type", type);
        new GeneratedFiles(Generation.read(Generation.KEYS.read(YamlNode.of(given))), Optional.ofNullable(pairs), seed)
                .write(out, force, spec.commandLine().getOut()::println);
        return 0;
    }
}
