package org.fringelab.experiment.catalog;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fringelab.heuristic.Max;
import org.fringelab.option.Options;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Space;

/** Names that stand for one heuristic or another, depending on the space. */
public final class Heuristics {
    /** What configs call {@code default}. */
    static final Heuristic OWN = choice("default", Space::heuristic);

    private Heuristics() {}

    /** Returns the heuristic that a recipe means on this space. */
    public static Heuristic on(Space space, Recipe<Heuristic> recipe) {
        Heuristic heuristic = recipe.create();
        while (heuristic instanceof Choice choice) {
            heuristic = choice.choose.apply(space);
        }
        return heuristic;
    }

    /** Returns what results call it on this space: {@code octile}, not {@code default}. */
    public static String label(Space space, Recipe<Heuristic> recipe) {
        if (!recipe.label().equals(recipe.name())) {
            return recipe.label();
        }
        if (!recipe.heuristics().isEmpty()) {
            return maxLabel(recipe.heuristics().stream().map(part -> label(space, part)));
        }
        return recipe.plugin() == null ? name(on(space, recipe)) : recipe.label();
    }

    /** Returns text that tells what a recipe makes on this space from any other heuristic. */
    public static String identity(Space space, Recipe<Heuristic> recipe) {
        if (!recipe.heuristics().isEmpty()) {
            return maxLabel(recipe.heuristics().stream().map(part -> identity(space, part)));
        }
        Heuristic heuristic = on(space, recipe);
        // A class from the domain's own file is already part of the workload's fingerprint.
        boolean own = recipe.plugin() == null
                || heuristic.getClass() == space.heuristic().getClass();
        return name(heuristic) + " " + Options.describe(heuristic) + (own ? "" : " " + recipe.identity());
    }

    /** Returns a name that is the same in every JVM. A lambda's class is named after its address. */
    static String name(Heuristic heuristic) {
        String name = heuristic.name().replaceAll("[\\w$]*\\$\\$Lambda[\\w$/]*", "default");
        return name.isEmpty() ? "default" : name;
    }

    /** Says so if the default on this space is no estimate at all, which makes A* search as Dijkstra's algorithm does. */
    public static Optional<String> warning(Space space, Recipe<Heuristic> recipe) {
        return recipe.plugin() == null
                        && recipe.name().equals(OWN.name())
                        && label(space, recipe).equals("zero")
                ? Optional.of("has no coordinates or estimates, so the default heuristic is zero")
                : Optional.empty();
    }

    static String maxLabel(Stream<String> parts) {
        return parts.collect(Collectors.joining(",", "max(", ")"));
    }

    static Heuristic max(List<Recipe<Heuristic>> parts) {
        return choice(
                "max",
                space -> new Max(parts.stream().map(part -> on(space, part)).toList()));
    }

    static Heuristic choice(String name, Function<Space, Heuristic> choose) {
        return new Choice(name, choose);
    }

    /** It is no record, since it has no options. */
    private static final class Choice implements Heuristic {
        private final String name;
        private final Function<Space, Heuristic> choose;

        Choice(String name, Function<Space, Heuristic> choose) {
            this.name = name;
            this.choose = choose;
        }

        @Override
        public Estimator estimator(Space space) {
            return choose.apply(space).estimator(space);
        }

        @Override
        public Optional<String> objection(Space space) {
            return choose.apply(space).objection(space);
        }

        @Override
        public boolean isConsistent(Space space) {
            return choose.apply(space).isConsistent(space);
        }

        @Override
        public OptionalLong buildCache(Space space) {
            return choose.apply(space).buildCache(space);
        }

        @Override
        public String name() {
            return name;
        }
    }
}
