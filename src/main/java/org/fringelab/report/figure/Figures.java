package org.fringelab.report.figure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fringelab.analysis.Results;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.report.figure.chart.EditableChart;
import org.fringelab.report.figure.chart.FigureLayout;
import org.fringelab.report.figure.chart.Plot;
import org.fringelab.results.ResultFiles;
import org.knowm.xchart.XYChart;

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
        List<Figure> figures = of(results, section);
        try {
            removeEarlier(Files.createDirectories(folder));
            Files.write(
                    folder.resolve(INDEX), figures.stream().map(Figure::name).toList());
        } catch (IOException e) {
            throw new InputException(folder, "cannot be written: " + e);
        }
        figures.parallelStream().forEach(figure -> figure.write(folder));
        return figures;
    }

    /** Returns the {@code figures:} section of a YAML file, if it has one. */
    public static Optional<YamlNode> section(Path config) {
        return YamlNode.read(config).entries().entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase("figures"))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /**
     * Returns one figure, and writes nothing. If its panels fill several pages, this is the first.
     *
     * @param entry an entry of a {@code figures:} section, such as {@code cactus} or {@code {kind: box, facet: set}}
     */
    public static Figure one(Results results, String entry) {
        var request = new Request(YamlNode.parse(Path.of("figure"), entry));
        return pages(new Selection(results, request, Integer.MAX_VALUE), new HashSet<>())
                .get(0);
    }

    /**
     * Checks a section before anything has run.
     *
     * @param properNames the name for readers of each algorithm's label
     * @throws InputException with the file, line and cause of the first fault
     */
    public static void check(YamlNode section, Map<String, String> properNames) {
        for (Request request : Request.all(section)) {
            request.algorithms(Key.ALGORITHMS, properNames);
            request.algorithms(Key.BASELINE, properNames);
        }
    }

    /** Returns the JSON Schema of a section, as maps and lists. */
    public static Map<String, Object> schema() {
        return Key.schema();
    }

    static List<Figure> of(Results results, Optional<YamlNode> section) {
        List<Request> asked = section.map(Request::all).orElse(List.of());
        boolean defaults =
                section.isEmpty() || section.get().items().stream().anyMatch(entry -> Request.is(entry, Key.DEFAULT));
        var taken = new HashSet<String>();
        asked.forEach(request -> request.text(Key.NAME).ifPresent(name -> taken.add(name.toLowerCase(Locale.ROOT))));
        var figures = new ArrayList<Figure>();
        for (Request request : defaults ? Defaults.of(results) : List.<Request>of()) {
            figures.addAll(pages(new Selection(results, request, Defaults.MOST_SETTINGS), taken));
        }
        asked.forEach(request -> figures.addAll(pages(new Selection(results, request, Integer.MAX_VALUE), taken)));
        return figures;
    }

    private static List<Figure> pages(Selection selection, Set<String> taken) {
        Request request = selection.request;
        Plot usual = request.kind.plot(selection);
        Plot plot = usual.titled(
                request.text(Key.X_LABEL).orElse(usual.xTitle()),
                request.text(Key.Y_LABEL).orElse(usual.yTitle()));
        List<FigureLayout> pages = FigureLayout.of(plot, selection.legend(plot), request.size, request.text);
        String caption = request.text(Key.CAPTION).map(own -> own.strip() + " ").orElse("") + plot.caption() + " "
                + selection.remarks();
        String name = request.text(Key.NAME).orElseGet(() -> free(usualName(selection), taken));
        var figures = new ArrayList<Figure>();
        for (FigureLayout page : pages) {
            int part = figures.size() + 1;
            figures.add(new Figure(
                    part == 1 ? name : free(name + "-part" + part, taken),
                    (caption + (pages.size() > 1 ? " Part " + part + " of " + pages.size() + "." : "")).strip(),
                    page.drawing(),
                    Stream.concat(
                                    Stream.of(plot.columns()),
                                    page.panels().stream().flatMap(panel -> panel.rows().stream()))
                            .toList(),
                    page.panels().stream()
                            .<Supplier<XYChart>>map(panel -> () -> EditableChart.of(plot, panel, request.text))
                            .toList()));
        }
        return figures;
    }

    private static String usualName(Selection selection) {
        Request request = selection.request;
        String along =
                request.kind == Kind.PARAMETER ? request.x.orElseThrow().name().replace("option.", "") + "-" : "";
        return (Key.spelling(request.kind) + "-" + along
                        + selection.measure.metric().key())
                .replaceAll("[^A-Za-z0-9]", "-");
    }

    private static String free(String wanted, Set<String> taken) {
        String name = wanted;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = wanted + "-" + copy;
        }
        return name;
    }

    /** A figure of old rows must not pass for a new one. */
    private static void removeEarlier(Path folder) throws IOException {
        Path index = folder.resolve(INDEX);
        for (String name : Files.exists(index) ? Files.readAllLines(index) : List.<String>of()) {
            if (Request.FILE_NAME.matcher(name).matches()) {
                Figure.delete(folder, name);
            }
        }
    }
}
