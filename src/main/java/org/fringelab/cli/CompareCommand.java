package org.fringelab.cli;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.experiment.config.Arguments;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "compare",
        sortOptions = false,
        description = "Compares algorithms on some files, as 'run' does on a config. A list is split by commas.",
        footer = {
            "%nExamples:",
            "  fringelab compare arena.map.scen --algorithms astar:open=heap,Mine.java",
            "  fringelab compare ~/.fringelab/data/maps/dao --pairs 20 --connectivity 4,8"
        })
@SuppressWarnings("NullAway.Init")
final class CompareCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Files of any domain, or a user's domain; or folders and zip files of them.")
    private List<String> files;

    @Option(
            names = {"--algorithms", "--algorithm"},
            split = Catalog.COMMA,
            splitSynopsisLabel = ",",
            paramLabel = "A",
            description = "Names, .java files or jars. Default: fringe,astar.")
    private List<String> algorithms = List.of("fringe", "astar");

    @Option(
            names = "--baseline",
            paramLabel = "A",
            description = "An algorithm or heuristic. Default: astar, or else the first.")
    private @Nullable String baseline;

    @Option(
            names = {"--heuristics", "--heuristic"},
            split = Catalog.COMMA,
            splitSynopsisLabel = ",",
            paramLabel = "H",
            description = "Names, .java files or jars. Default: the space's own.")
    private @Nullable List<String> heuristics;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private @Nullable String seed;

    @Option(names = "--repeats", paramLabel = "N", description = "Separate JVMs per measurement. Default: 3.")
    private @Nullable String repeats;

    @Mixin
    private LimitOptions limits;

    @Mixin
    private RunOptions options;

    @Spec
    void declare(CommandSpec command) {
        KeyOptions.declare(command, Arguments.keys().stream());
    }

    @Override
    int run(PrintWriter out, PrintWriter err) {
        var limited = new LinkedHashMap<String, Object>();
        put(limited, "expansions", limits.expansions);
        put(limited, "seconds", limits.seconds);
        put(limited, "memory", limits.memory);
        var settings = new LinkedHashMap<String, Object>();
        put(settings, "algorithms", algorithms);
        put(settings, "baseline", baseline);
        put(settings, "heuristics", heuristics);
        put(settings, "seed", seed);
        put(settings, "repeats", repeats);
        put(settings, "limits", limited);
        return options.run(() -> new Arguments(files, KeyOptions.given(spec)).config(settings), out, err);
    }

    private static void put(Map<String, Object> section, String key, @Nullable Object value) {
        if (value != null) {
            section.put(key, value);
        }
    }
}
