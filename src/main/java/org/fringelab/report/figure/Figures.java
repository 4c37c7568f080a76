package org.fringelab.report.figure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Results;
import org.fringelab.io.InputException;
import org.fringelab.io.Numbers;
import org.fringelab.io.YamlNode;
import org.fringelab.report.canvas.Typeface;
import org.fringelab.report.figure.chart.FigureLayout;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.report.figure.plot.DefaultFigures;
import org.fringelab.report.figure.plot.FigureData;
import org.fringelab.report.figure.request.FigureKeys;
import org.fringelab.report.figure.request.FigureKind;
import org.fringelab.report.figure.request.FigureRequest;
import org.fringelab.results.ResultFiles;
import org.fringelab.results.Schema;
import org.fringelab.search.Counters;

/**
 * Draws figures from results: the default set, or what a config's {@code figures:} section asks for.
 *
 * <pre>{@code
 * Results results = Results.open(Path.of("fringelab-out/quickstart"));
 * BufferedImage image = Figures.one(results, "{kind: cactus, where: {connectivity: 8}}").image();
 * }</pre>
 */
public final class Figures {
    /** Lists the figures in a folder, so that the next report can tell its own old files from the user's. */
    private static final String INDEX = ".drawn";

    private Figures() {}

    /**
     * Draws into a folder what the first results folder's config asks for, and returns what it drew.
     *
     * @throws InputException if an entry is wrong or does not fit the results; nothing is written then
     */
    public static List<Figure> draw(Results results, Path folder) {
        Optional<YamlNode> section = results.folders().stream()
                .findFirst()
                .map(first -> first.path().resolve(ResultFiles.CONFIG))
                .filter(Files::exists)
                .flatMap(Figures::section);
        return draw(results, section, folder);
    }

    /** Draws what a section asks for, or the default set. Figures that an earlier call drew there are removed. */
    public static List<Figure> draw(Results results, Optional<YamlNode> section, Path folder) {
        return draw(results, section, folder, fault -> {
            throw fault;
        });
    }

    /** Likewise, but an entry that does not fit the results costs only its own figure, and its fault is handed over. */
    public static List<Figure> draw(
            Results results, Optional<YamlNode> section, Path folder, Consumer<InputException> faults) {
        List<Figure> figures = of(results, section, faults);
        List<String> names = figures.stream().map(Figure::name).toList();
        try {
            Path index = Files.createDirectories(folder).resolve(INDEX);
            // A figure of old rows must not pass for a new one. Those that are drawn again stay until they are
            // replaced.
            for (String name : Files.exists(index) ? Files.readAllLines(index) : List.<String>of()) {
                if (FigureKeys.FILE_NAME.matcher(name).matches() && !names.contains(name)) {
                    Figure.delete(folder, name);
                }
            }
            ResultFiles.replace(index, String.join("\n", names));
        } catch (IOException e) {
            throw new InputException(folder, "cannot be written: " + e);
        }
        figures.parallelStream().forEach(figure -> figure.write(folder));
        return figures;
    }

    /** Returns a sentence on the entries that are not drawn because they ask for times, of which the results have none. */
    public static Optional<String> untimed(Results results, YamlNode section) {
        long count = FigureRequest.all(section, results.sources().schema().axes()).requests().stream()
                .filter(FigureRequest::needsTimes)
                .count();
        return results.timed() || count == 0
                ? Optional.empty()
                : Optional.of("Left out, since these results have no times: " + Numbers.count(count, "figure") + ".");
    }

    /** Returns the {@code figures:} section of a YAML file, if it has one. */
    public static Optional<YamlNode> section(Path config) {
        return Optional.ofNullable(YamlNode.read(config).lowerCaseEntries().get("figures"));
    }

    /**
     * Returns one figure, and writes nothing. If its panels fill several pages, this is the first.
     *
     * @param entry an entry of a {@code figures:} section, such as {@code cactus} or {@code {kind: box, facet: set}}
     */
    public static Figure one(Results results, String entry) {
        var request = new FigureRequest(
                YamlNode.parse(Path.of("figure"), entry),
                results.sources().schema().axes(),
                Typeface.DEFAULT);
        return figures(request, layOut(results, request, Integer.MAX_VALUE), new HashSet<>())
                .get(0);
    }

    /**
     * Checks a section before anything has run.
     *
     * @param properNames the name for readers of each algorithm's label
     * @param plugins whether a user's code takes part, whose counters are known only once it has run
     * @throws InputException with the file, line and cause of the first fault
     */
    public static void check(YamlNode section, Map<String, String> properNames, Schema schema, boolean plugins) {
        var metrics = new ArrayList<>(Metric.builtIn());
        metrics.add(new Metric(Counters.NECESSARY, null, Counters.NECESSARY));
        for (FigureRequest request : FigureRequest.all(section, schema.axes()).requests()) {
            if (!plugins) {
                request.metrics().forEach(metric -> metric.withLine(() -> Metric.named(metric.text(), metrics)));
            }
            if (request.compared(Dimension.named(schema.compared(), schema.axes()), properNames)
                    .equals(Dimension.ALGORITHM)) {
                request.find(FigureKeys.BASELINE)
                        .ifPresent(node -> FigureRequest.label(node, Dimension.ALGORITHM, properNames));
            }
        }
    }

    /** Returns the JSON Schema of a section, as maps and lists. */
    public static Map<String, Object> schema() {
        return FigureRequest.schema();
    }

    static List<Figure> of(Results results, Optional<YamlNode> section, Consumer<InputException> faults) {
        var wanted = FigureRequest.all(
                section.orElse(YamlNode.of(FigureRequest.DEFAULT)),
                results.sources().schema().axes());
        List<FigureRequest> usual =
                wanted.defaults() ? new DefaultFigures(results, wanted.typeface()).choose() : List.of();
        List<FigureRequest> requests = Stream.concat(usual.stream(), wanted.requests().stream())
                .filter(request -> results.timed() || !request.needsTimes())
                .toList();
        // All cores share the slow part. Names are given and faults are told afterwards, in order.
        var pages = new ConcurrentHashMap<FigureRequest, List<FigureLayout>>();
        var failed = new ConcurrentHashMap<FigureRequest, InputException>();
        requests.parallelStream().forEach(request -> {
            try {
                int mostSettings = usual.contains(request) ? DefaultFigures.MOST_SETTINGS : Integer.MAX_VALUE;
                pages.put(request, layOut(results, request, mostSettings));
            } catch (InputException e) {
                failed.put(request, new InputException(e.getMessage() + " (so this figure is not drawn)"));
            }
        });
        requests.stream().map(failed::get).filter(Objects::nonNull).forEach(faults);
        var taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        requests.forEach(request -> request.find(FigureKeys.NAME).ifPresent(taken::add));
        return requests.stream()
                .filter(pages::containsKey)
                .flatMap(request -> figures(request, pages.getOrDefault(request, List.of()), taken).stream())
                .toList();
    }

    private static List<FigureLayout> layOut(Results results, FigureRequest request, int mostSettings) {
        return FigureLayout.of(
                FigureData.plot(results, request, mostSettings),
                request.find(FigureKeys.WIDTH).orElse(0.0),
                request.find(FigureKeys.HEIGHT).orElse(0.0),
                request.find(FigureKeys.COLUMNS).orElse(request.kind() == FigureKind.ANYTIME ? 2 : 0));
    }

    private static List<Figure> figures(FigureRequest request, List<FigureLayout> pages, Set<String> taken) {
        Plot plot = pages.get(0).plot();
        String name = request.find(FigureKeys.NAME).orElseGet(() -> free(plot.name(), taken));
        var figures = new ArrayList<Figure>();
        for (FigureLayout page : pages) {
            int part = figures.size() + 1;
            figures.add(new Figure(
                    part == 1 ? name : free(name + "-part" + part, taken),
                    plot.caption() + (pages.size() > 1 ? " Part " + part + " of " + pages.size() + "." : ""),
                    page.drawing(),
                    page.numbers(),
                    page::chart));
        }
        return figures;
    }

    private static String free(String wanted, Set<String> taken) {
        String name = wanted;
        for (int copy = 2; !taken.add(name); copy++) {
            name = wanted + "-" + copy;
        }
        return name;
    }
}
