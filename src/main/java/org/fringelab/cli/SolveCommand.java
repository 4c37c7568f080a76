package org.fringelab.cli;

import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.config.Arguments;
import org.fringelab.experiment.solve.Problem;
import org.fringelab.experiment.solve.Solution;
import org.fringelab.option.Key;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Limits;
import org.fringelab.search.Strategy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        sortOptions = false,
        description = "Answers one query, and checks the answer against an independent Dijkstra.",
        footer = {
            "%nExamples:",
            "  fringelab solve arena.map --from 1,11 --to 47,46",
            "  fringelab solve examples/romania.graph.yaml --algorithm astar:open=heap --json",
            "  fringelab solve fringelab-out/rooms --query ID --where connectivity=4"
        })
final class SolveCommand extends QueryCommand {
    @Option(
            names = "--algorithm",
            paramLabel = "A",
            description =
                    "A name or a .java file, with any options as in astar:open=heap. Default: astar, or a folder's baseline.")
    private @Nullable String algorithmName;

    @Mixin
    private LimitOptions limits = new LimitOptions();

    @Option(names = "--json", description = "Prints one JSON object.")
    private boolean json;

    /**
     * Reads the commonest form of this command, since setting up picocli takes longer than all the rest of it. Returns
     * null for anything else, mistakes included. A test holds whatever it accepts against picocli.
     */
    static @Nullable SolveCommand ofPlainArguments(String... args) {
        if (args.length < 2 || !args[0].equals("solve") || args[1].startsWith("-")) {
            return null;
        }
        var command = new SolveCommand();
        command.file = args[1];
        var seen = new HashSet<String>();
        for (int at = 2; at < args.length; at++) {
            String option = args[at];
            // A missing value is left to picocli, like one that may be an option.
            String value = option.equals("--json") ? "" : ++at < args.length ? args[at] : "-";
            if (value.startsWith("-") || !seen.add(option)) {
                return null;
            }
            switch (option) {
                case "--json" -> command.json = true;
                case "--from" -> command.from = value;
                case "--to" -> command.to = value;
                case "--algorithm" -> command.algorithmName = value;
                case "--heuristic" -> command.heuristic = value;
                default -> {
                    Optional<Key<?>> key = keys().filter(
                                    each -> Arguments.option(each).equals(option) && !KeyOptions.isFlag(each))
                            .findFirst();
                    if (key.isEmpty()) {
                        return null;
                    }
                    command.given.put(key.get().name(), KeyOptions.value(key.get(), List.of(value)));
                }
            }
        }
        return command;
    }

    @Override
    int answer(PrintWriter out, PrintWriter err) {
        Recipe<Strategy> algorithm =
                algorithm(algorithmName == null ? algorithms("astar").get(0) : algorithmName);
        Recipe<Heuristic> heuristic = heuristic(algorithm);
        Problem problem = problem();
        Solution solution = Solution.find(problem, algorithm, heuristic, limits(limits, Limits.DEFAULT));
        problem.notes(heuristic).forEach(note -> err.println("fringelab: " + note));
        if (!solution.remark().isEmpty()) {
            err.println("fringelab: " + problem.source() + ": " + solution.remark());
        }
        var text = new SolutionText(problem, algorithm, heuristic, solution);
        out.println(json ? text.json() : text.plain());
        if (solution.isWrong()) {
            err.println("fringelab: " + text.verdict());
        }
        return solution.isWrong() ? 1 : 0;
    }
}
