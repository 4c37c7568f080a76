package org.fringelab.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.experiment.catalog.Heuristics;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.experiment.catalog.Recipe;
import org.fringelab.experiment.solve.Solution;
import org.fringelab.io.InputException;
import org.fringelab.io.Numbers;
import org.fringelab.report.canvas.Drawing;
import org.fringelab.report.picture.Output;
import org.fringelab.report.picture.Picture;
import org.fringelab.report.picture.Recording;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Status;
import org.fringelab.search.Strategy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "show",
        sortOptions = false,
        description = "Draws one query for several algorithms: as a picture, a page that plays, or a Posthoc trace.",
        footer = {
            "%nExamples:",
            "  fringelab show arena.map --from 1,11 --to 47,46 --out arena.pdf",
            "  fringelab show examples/romania.graph.yaml --algorithms rbfs --out rbfs.html",
            "  fringelab show RESULTS --query ID"
        })
@SuppressWarnings("NullAway.Init")
final class ShowCommand extends QueryCommand {
    private static final Limits LIMITS = Limits.DEFAULT.withExpansions(5_000_000);

    /** An experiment may allow far more expansions than can be watched in a minute. */
    private static final long MOST_SAVED_EXPANSIONS = 30_000_000;

    private static final int MOST_STEPS = 20_000_000;

    /** Posthoc holds every event in the browser, so a trace keeps fewer steps than a page unless asked. */
    private static final int TRACE_STEPS = 100_000;

    @Option(
            names = {"--algorithms", "--algorithm"},
            paramLabel = "A",
            description =
                    "Names or .java files, split by commas. Default: fringe,astar, or those of the results folder.")
    private List<String> algorithms = List.of();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Ends in .png, .pdf, .svg, .html, .trace.json or .trace.yaml, and may be repeated. "
                    + "Default: search.png and search.html in fringelab-out.")
    private List<Path> files = List.of(Path.of("fringelab-out", "search.png"), Path.of("fringelab-out", "search.html"));

    @Option(names = "--shade", paramLabel = "BY", description = "order or repeats. Default: order.")
    private Picture.Shade shade = Picture.Shade.ORDER;

    @Option(names = "--width", paramLabel = "W", description = "column (3.3 in) or page (7 in). Default: page.")
    private Width width = Width.PAGE;

    @Option(names = "--columns", paramLabel = "N", description = "Panels per row. Default: as many as stay readable.")
    private int columns;

    @Option(names = "--whole-map", description = "Draws all of a map, even if the searches touch little of it.")
    private boolean wholeMap;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description =
                    "The most steps in a page or trace. Default: as many as fit in a page of 20 MB, and 100000 in a trace.")
    private @Nullable Integer steps;

    @Mixin
    private LimitOptions limits;

    enum Width {
        COLUMN,
        PAGE
    }

    @Override
    int answer(PrintWriter out, PrintWriter err) {
        if ((steps != null && (steps < 1 || steps > MOST_STEPS)) || columns < 0) {
            throw new InputException(
                    columns < 0 ? "--columns cannot be negative" : "--steps must be from 1 to " + MOST_STEPS);
        }
        List<Output> outputs = files.stream().map(Output::new).toList();
        var problem = problem();
        var recipes = labels().map(this::algorithm).toList();
        int mostSteps = outputs.stream().mapToInt(this::steps).max().orElse(0);
        Limits allowed = limits();
        var recordings = new ArrayList<Recording>();
        var heuristics = new LinkedHashSet<String>();
        var remarks = new HashSet<String>();
        boolean anyWrong = false;
        for (Recipe<Strategy> algorithm : recipes) {
            Recipe<Heuristic> heuristic = heuristic(algorithm);
            // The checked search goes first, so that one that crashes or hangs is never recorded.
            var solution = Solution.find(problem, algorithm, heuristic, allowed);
            if (heuristics.add(Heuristics.on(problem.space(), heuristic).name())) {
                problem.notes(heuristic).forEach(err::println);
            }
            if (!solution.remark().isEmpty() && remarks.add(solution.remark())) {
                err.println("fringelab: " + problem.source() + ": " + solution.remark());
            }
            if (solution.isWrong()) {
                anyWrong = true;
                err.println("fringelab: " + new SolutionText(problem, algorithm, heuristic, solution).verdict());
            }
            if (solution.canBeDrawn()) {
                Result checked = solution.result().orElseThrow();
                Recording recording;
                try {
                    recording = Recording.of(
                            algorithm.properName() + (solution.isWrong() ? " (wrong answer)" : ""),
                            problem.searcher(algorithm, heuristic),
                            problem.space(),
                            new Query(problem.start(), problem.goal()),
                            whileWatched(allowed, checked),
                            mostSteps);
                } catch (RuntimeException e) {
                    throw Plugin.blame(e);
                }
                if (recording.result().status() == Status.MEMORY_LIMIT && checked.status() != Status.MEMORY_LIMIT) {
                    throw new InputException(
                            "the heap is too small to watch " + algorithm.label() + "; lower --steps or --expansions");
                }
                recordings.add(recording);
                out.println(algorithm.label() + ": " + recording.outcome());
            }
        }
        String setting = (problem.setting().isEmpty() ? "" : problem.setting() + "; ") + "heuristic: "
                + String.join(", ", heuristics);
        if (!recordings.isEmpty()) {
            outputs.forEach(output -> write(output, problem.title(), setting, recordings, err));
        }
        return anyWrong ? 1 : 0;
    }

    /** A results folder's label stays whole, even with a comma in it. */
    private Stream<String> labels() {
        List<String> saved = algorithms("fringe", "astar");
        return (algorithms.isEmpty() ? saved : algorithms)
                .stream()
                        .flatMap(word -> saved.contains(word) ? Stream.of(word) : Stream.of(word.split(Catalog.COMMA)));
    }

    private Limits limits() {
        Limits allowed = limits(limits, LIMITS);
        return limits.expansions != null
                ? allowed
                : allowed.withExpansions(Math.min(allowed.expansions(), MOST_SAVED_EXPANSIONS));
    }

    private void write(Output output, String title, String setting, List<Recording> recordings, PrintWriter err) {
        var picture = new Picture(shade, width == Width.PAGE ? Drawing.PAGE : Drawing.COLUMN, columns, wholeMap);
        List<Recording> kept =
                recordings.stream().map(each -> each.limit(steps(output))).toList();
        output.write(title, setting, kept, picture).forEach(file -> err.println("Wrote " + file));
        OptionalInt cut = kept.stream()
                .filter(Recording::isCut)
                .mapToInt(Recording::keptSteps)
                .max();
        if (output.showsSteps() && cut.isPresent()) {
            err.println("It holds only the first " + Numbers.count(cut.getAsInt(), "step") + " of a search, or fewer.");
        }
    }

    private int steps(Output output) {
        int usual = output.isTrace() ? TRACE_STEPS : Recording.DEFAULT_STEPS;
        return output.showsSteps() ? Objects.requireNonNullElse(steps, usual) : 0;
    }

    /** Watching slows a search down, which must not stop one that finished in time unwatched. */
    private static Limits whileWatched(Limits limits, Result unwatched) {
        return unwatched.status() == Status.TIME_LIMIT ? limits : limits.withSeconds(1000 * limits.seconds());
    }
}
