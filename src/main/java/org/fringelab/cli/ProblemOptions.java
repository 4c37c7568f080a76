package org.fringelab.cli;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.config.Arguments;
import org.fringelab.experiment.plan.Problem;
import org.fringelab.family.Item;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Strategy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments that state one query: a file, its two ends, and the setting. */
@SuppressWarnings("NullAway.Init")
final class ProblemOptions {
    final KeyOptions keys = new KeyOptions();

    @Parameters(index = "0", paramLabel = "FILE", description = "A file of any domain, or a user's domain (.java).")
    String file;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "MAP",
            description = "A scenario's map, if it lies elsewhere.")
    private @Nullable String map;

    @Option(names = "--from", paramLabel = "X,Y", description = "The start: a cell, or a node's id.")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "X,Y", description = "The goal: a cell, or a node's id.")
    @Nullable
    String to;

    @Option(names = "--instance", paramLabel = "N", description = "Which of the file's queries, counted from 0.")
    private @Nullable Integer instance;

    @Option(names = "--heuristic", paramLabel = "H", description = "A name or a .java file. Default: the space's own.")
    @Nullable
    String heuristic;

    /** One query needs neither pairs nor a sample. */
    static Stream<Key<?>> keys() {
        return Arguments.keys().stream().filter(key -> !Section.has(List.of(Item.PAIRS, Item.SAMPLE), key));
    }

    @Spec
    void declare(CommandSpec command) {
        keys.declare(command, keys());
    }

    Problem problem() {
        var arguments = new Arguments(map == null ? List.of(file) : List.of(file, map), keys.given());
        return Problem.read(arguments, new Problem.Pick(from, to, instance));
    }

    /** Returns the algorithm of a name. */
    Recipe<Strategy> algorithm(String name) {
        return Catalog.algorithm(name);
    }

    /** Returns the heuristic that an algorithm searches with. */
    Recipe<Heuristic> heuristic(Recipe<Strategy> algorithm) {
        return algorithm.ownHeuristic().orElseGet(this::heuristic);
    }

    Recipe<Heuristic> heuristic() {
        return Catalog.heuristic(Objects.requireNonNullElse(heuristic, "default"));
    }
}
