package org.fringelab.report.figure.request;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Results;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.option.Shape;
import org.fringelab.report.canvas.Typeface;
import org.fringelab.results.Schema;

/** One entry of a {@code figures:} section, checked as far as it can be without results. */
public final class FigureRequest {
    /** Stands for the default set among the entries. */
    public static final String DEFAULT = "default";

    /** Stands for no figures. */
    private static final String NONE = "none";

    private final Section.Values values;
    private final List<Schema.Axis> axes;
    private final Typeface typeface;

    /** Reads an entry, which is a kind alone or a map of keys, for a sweep with these axes. */
    public FigureRequest(YamlNode node, List<Schema.Axis> axes, Typeface usual) {
        this.axes = axes;
        values = node.isMap()
                ? FigureKeys.ENTRY.read(node)
                : new Section.Values(node, Map.of(FigureKeys.KIND.name(), node));
        for (Key<?> key : FigureKeys.ENTRY.keys()) {
            if (find(key).isPresent() && !kind().takes(key)) {
                throw error(key, "a " + kind() + " figure takes no '" + key.name() + "'");
            }
        }
        typeface = typeface(values, usual);
        checkAxes();
    }

    /**
     * A whole {@code figures:} section.
     *
     * @param defaults whether it keeps the default set
     * @param typeface the font that it sets for all of its figures
     */
    public record All(List<FigureRequest> requests, boolean defaults, Typeface typeface) {}

    public static All all(YamlNode section, List<Schema.Axis> axes) {
        List<YamlNode> entries = section.items();
        boolean defaults = !entries.isEmpty() && entries.stream().allMatch(FigureRequest::setsLettering);
        Typeface usual = Typeface.DEFAULT;
        for (YamlNode entry : entries) {
            usual = setsLettering(entry) ? typeface(FigureKeys.LETTERING.read(entry), usual) : usual;
        }
        var requests = new ArrayList<FigureRequest>();
        var names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (YamlNode entry : entries) {
            defaults |= is(entry, DEFAULT);
            if (!is(entry, DEFAULT) && !is(entry, NONE) && !setsLettering(entry)) {
                var request = new FigureRequest(entry, axes, usual);
                if (!request.find(FigureKeys.NAME).map(names::add).orElse(true)) {
                    throw request.error(FigureKeys.NAME, "another figure has this name already");
                }
                requests.add(request);
            }
        }
        return new All(requests, defaults, usual);
    }

    private static Typeface typeface(Section.Values values, Typeface usual) {
        return new Typeface(
                        values.find(FigureKeys.FONT).orElse(usual.font()),
                        values.find(FigureKeys.OUTLINES).orElse(usual.outlines()))
                .at(values.find(FigureKeys.FONT_SIZE).orElse(usual.size()));
    }

    private static boolean setsLettering(YamlNode entry) {
        return entry.isMap()
                && FigureKeys.LETTERING
                        .names()
                        .containsAll(entry.entries(FigureKeys.ENTRY.names()).keySet());
    }

    /** Returns the JSON Schema of a whole section. */
    public static Map<String, Object> schema() {
        var words = Stream.concat(Arrays.stream(FigureKind.values()).map(Shape::spell), Stream.of(DEFAULT, NONE));
        var entry = Shape.object(
                "anyOf",
                List.of(
                        Shape.object("enum", words.toList()),
                        FigureKeys.ENTRY.shape().schema(),
                        FigureKeys.LETTERING.shape().schema()));
        return Shape.object("anyOf", List.of(entry, Shape.object("type", "array", "items", entry)));
    }

    private static boolean is(YamlNode entry, String word) {
        return !entry.isMap() && !entry.isList() && entry.text().equalsIgnoreCase(word);
    }

    public FigureKind kind() {
        return values.get(FigureKeys.KIND);
    }

    public <T> Optional<T> find(Key<T> key) {
        return values.find(key);
    }

    /** Returns the dimension that a key names. */
    public Optional<Dimension> dimension(Key<YamlNode> key) {
        return find(key).map(node -> dimension(node.text(), node));
    }

    /** Returns the dimensions that are given for the x and the y axis. A Pareto figure has metrics there. */
    public List<Dimension> along() {
        return kind() == FigureKind.PARETO
                ? List.of()
                : Stream.of(FigureKeys.X, FigureKeys.Y)
                        .flatMap(key -> dimension(key).stream())
                        .toList();
    }

    /** Returns the names of metrics that the entry gives. */
    public List<YamlNode> metrics() {
        return (kind() == FigureKind.PARETO ? Stream.of(FigureKeys.X, FigureKeys.Y) : Stream.of(FigureKeys.METRIC))
                .flatMap(key -> find(key).stream())
                .toList();
    }

    public boolean needsTimes() {
        return metrics().stream().anyMatch(metric -> metric.text().matches("(?i)time|nanos"));
    }

    public List<Dimension> facets() {
        return find(FigureKeys.FACET).orElse(List.of()).stream()
                .map(node -> dimension(node.text(), node))
                .toList();
    }

    public Map<Dimension, List<YamlNode>> where() {
        var where = new LinkedHashMap<Dimension, List<YamlNode>>();
        find(FigureKeys.WHERE)
                .orElse(Map.of())
                .forEach((name, node) -> where.put(dimension(name, node), Shape.items(node, name)));
        return where;
    }

    public Typeface typeface() {
        return typeface;
    }

    /** Returns the labels under {@code algorithms}, each once. */
    public List<String> algorithms(Map<String, String> properNames) {
        return find(FigureKeys.ALGORITHMS).orElse(List.of()).stream()
                .map(node -> label(node, Dimension.ALGORITHM, properNames))
                .distinct()
                .toList();
    }

    /** Returns the label that a value names, given each label's proper name. Either will do, in any case. */
    public static String label(YamlNode value, Dimension dimension, Map<String, String> properNames) {
        return value.withLine(() -> Results.labelIn(properNames, dimension.name(), value.text()));
    }

    /** Returns what the figure compares. That is the experiment's choice, unless the entry has no use for it. */
    public Dimension compared(Dimension usual, Map<String, String> properNames) {
        boolean ofAlgorithms = algorithms(properNames).size() > 1
                || find(FigureKeys.BASELINE)
                        .filter(node -> Stream.concat(properNames.keySet().stream(), properNames.values().stream())
                                .anyMatch(node.text()::equalsIgnoreCase))
                        .isPresent()
                || facets().contains(usual)
                || along().stream().anyMatch(axis -> axis.equals(usual) || axis.tellsAlgorithmsApart());
        return dimension(FigureKeys.COMPARE).orElse(ofAlgorithms ? Dimension.ALGORITHM : usual);
    }

    /** Returns an error at a key's line, or at the entry's if the key is not given. */
    public InputException error(Key<?> key, String cause) {
        return values.place(key).error(cause);
    }

    private Dimension dimension(String name, YamlNode at) {
        return at.withLine(() -> Dimension.named(name, axes));
    }

    private void checkAxes() {
        FigureKind kind = kind();
        Dimension compared = dimension(FigureKeys.COMPARE).orElse(Dimension.ALGORITHM);
        if (kind.takes(FigureKeys.RELATIVE) && find(FigureKeys.X).isEmpty()) {
            throw error(FigureKeys.X, "a " + kind + " figure needs 'x', such as 'x: heuristic'");
        }
        if (kind == FigureKind.HEATMAP && Set.copyOf(along()).size() < 2) {
            throw error(FigureKeys.Y, "a heatmap figure needs a 'y' other than its 'x', such as 'y: set'");
        }
        if (kind != FigureKind.HEATMAP && along().contains(compared)) {
            throw error(
                    kind.takes(FigureKeys.X) ? FigureKeys.X : FigureKeys.Y,
                    "only a heatmap can have the " + compared + " as an axis");
        }
        if (kind.isRatio() && along().stream().anyMatch(Dimension::isOption)) {
            throw error(
                    FigureKeys.Y,
                    "for the ratio against an option, use 'kind: parameter' with 'relative: " + kind + "'");
        }
        if (facets().stream()
                .anyMatch(facet ->
                        facet.equals(compared) || (compared.tellsAlgorithmsApart() && facet.tellsAlgorithmsApart()))) {
            throw error(FigureKeys.FACET, "a facet must split the queries; pick algorithms with 'algorithms'");
        }
        if (where().containsKey(Dimension.ALGORITHM)) {
            throw error(FigureKeys.WHERE, "pick algorithms with 'algorithms', not under 'where'");
        }
    }
}
