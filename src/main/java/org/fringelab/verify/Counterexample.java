package org.fringelab.verify;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fringelab.search.Query;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.verify.harness.CaseBatch.FailedCase;
import org.fringelab.verify.harness.Watchdog;
import org.fringelab.verify.laws.CaseRun;
import org.fringelab.verify.laws.Law;
import org.fringelab.verify.laws.Law.Violation;
import org.fringelab.verify.samples.Sample.Input;
import org.fringelab.verify.samples.Sample.Shown;

/** A shrunk input on which a property fails. {@link #toString} draws it, with the expected and the actual answer. */
public final class Counterexample {
    private static final int STATES_SHOWN = 30;

    final FailedCase failure;
    private final Optional<Shown> shown;
    private final String picture;

    private Counterexample(FailedCase failure, Optional<Shown> shown, String picture) {
        this.failure = failure;
        this.shown = shown;
        this.picture = picture;
    }

    /** Draws under the watchdog, since a user's space may be what is broken. */
    static Counterexample of(FailedCase failure, Watchdog watchdog) {
        var drawing = new CaseRun();
        try {
            return watchdog.run(drawing, () -> drawing.prepare(() -> draw(failure)));
        } catch (Violation again) {
            return new Counterexample(failure, Optional.empty(), "");
        }
    }

    /**
     * Saves the input in a folder, under a file name that begins with {@code name} and is not yet taken.
     *
     * @param subject the arguments of {@code solve} that name the subject, such as {@code --algorithm Mine.java}
     * @return the arguments with which {@code solve} replays it; empty for a user's domain, which has no file format
     */
    public Optional<List<String>> save(Path folder, String name, List<String> subject) throws IOException {
        if (shown.isEmpty()) {
            return Optional.empty();
        }
        Files.createDirectories(folder);
        String free = name;
        for (int copy = 2; isTaken(folder, free); copy++) {
            free = name + "-" + copy;
        }
        var arguments = new ArrayList<>(failure.sample().save(folder.resolve(free), shown.get()));
        // A heuristic on trial takes the place of the sample's.
        arguments.removeIf(argument -> argument.startsWith("--heuristic=") && subject.contains("--heuristic"));
        return arguments.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Stream.concat(arguments.stream(), subject.stream()).toList());
    }

    private static boolean isTaken(Path folder, String stem) throws IOException {
        try (Stream<Path> files = Files.list(folder.toAbsolutePath())) {
            return files.anyMatch(file -> String.valueOf(file.getFileName()).startsWith(stem + "."));
        }
    }

    private static Counterexample draw(FailedCase failure) {
        Input input = failure.trial().input().orElseGet(failure.sample()::input);
        Space space = input.space();
        Query query = Optional.ofNullable(failure.trial().query())
                .orElse(input.queries().get(0));
        var oracle = input.oracle();
        Optional<Route> expected = oracle.route(query.start(), query.goal());
        Optional<Route> actual = Optional.ofNullable(failure.trial().found());
        var shown = new Shown(space, query, states(expected), states(actual));
        String drawn = failure.sample().picture(shown);
        var text = new StringBuilder(drawn.isEmpty() ? "" : "\n" + drawn).append('\n');
        text.append("query     ").append(spell(space, query)).append('\n');
        if (input.queries().size() > 1 && failure.violation().law == Law.REUSE) {
            String all =
                    input.queries().stream().map(each -> spell(space, each)).collect(Collectors.joining("; "));
            text.append("in turn   ").append(all).append('\n');
        }
        if (oracle.cost(query.start(), query.goal()).isPresent()) {
            text.append("expected  ").append(spell(space, expected)).append('\n');
        }
        if (actual.isPresent() || failure.violation().law == Law.COMPLETENESS) {
            text.append("actual    ").append(spell(space, actual)).append('\n');
        }
        return new Counterexample(failure, Optional.of(shown), text.toString());
    }

    private static List<Long> states(Optional<Route> route) {
        return route.map(found -> Arrays.stream(found.states()).boxed().toList())
                .orElse(List.of());
    }

    private static String spell(Space space, Query query) {
        return "from " + space.format(query.start()) + " to " + space.format(query.goal());
    }

    private static String spell(Space space, Optional<Route> route) {
        if (route.isEmpty()) {
            return "no path";
        }
        List<Long> states = states(route);
        return "cost " + Spelling.cost(space, route.get().cost()) + ": "
                + states.stream()
                        .limit(STATES_SHOWN)
                        .map(state -> Spelling.state(space, state))
                        .collect(Collectors.joining(" > "))
                + (states.size() > STATES_SHOWN ? " ... (" + states.size() + " states)" : "");
    }

    @Override
    public String toString() {
        return "FAILED " + failure.violation().law + ": " + failure.violation().getMessage() + "\n" + picture;
    }
}
