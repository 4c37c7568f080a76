package org.fringelab.report.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fringelab.analysis.CostBins;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Results;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.option.Shape;
import org.fringelab.results.Column;
import org.fringelab.results.Schema;

/**
 * One entry of a {@code tables:} section, for a sweep with these axes.
 *
 * @param properNames the name for readers of each algorithm's label
 */
record TableRequest(Section.Values values, List<Schema.Axis> axes, Map<String, String> properNames) {
    /** Names that are safe as files on every system, and in LaTeX. */
    static final Pattern FILE_NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,119}");

    private static final Shape<YamlNode> WORD = Shape.node(Shape.type("string"));
    private static final Shape<List<YamlNode>> WORDS = WORD.oneOrMany();
    private static final Shape<Map<String, YamlNode>> ENTRIES =
            Shape.node(Shape.type("object")).map(YamlNode::entries);

    static final Key<String> NAME = Key.required(
            "name",
            matching(FILE_NAME, "a table's name is used for files: keep to 120 letters, digits, '-' and '_'"),
            "The name of its files.");
    static final Key<List<YamlNode>> ROWS =
            Key.optional("rows", WORDS, "The dimensions down the side. The default is the set.");
    static final Key<List<YamlNode>> COLUMNS =
            Key.optional("columns", WORDS, "The dimensions along the top. The default is what is compared.");
    static final Key<List<YamlNode>> METRIC =
            Key.optional("metric", WORDS, "What is measured. The default is time, or expanded if there are no times.");
    static final Key<List<YamlNode>> METRICS = Key.optional("metrics", WORDS, "The same as metric.");
    static final Key<List<Statistic>> STATISTIC =
            Key.withDefault("statistic", statistic().oneOrMany(), "mean", "What is made of the values in a cell.");
    static final Key<YamlNode> BASELINE = Key.optional(
            "baseline",
            Shape.node(Shape.type("string", "number", "object")),
            "What ratios refer to, such as astar or {heuristic: manhattan}.");
    static final Key<List<YamlNode>> ALGORITHMS =
            Key.optional("algorithms", WORDS, "The algorithms to show, in order.");
    static final Key<Map<String, YamlNode>> WHERE =
            Key.optional("where", ENTRIES, "Keeps only rows with these values, by dimension.");
    static final Key<YamlNode> BINS = Key.optional(
            "bins",
            Shape.node(Shape.type("integer", "array")),
            "For optimal_cost: the most bins, or a list of their edges.");
    static final Key<Map<String, YamlNode>> NAMES =
            Key.optional("names", ENTRIES, "What to call algorithms, sets, metrics and dimensions.");
    static final Key<String> CAPTION =
            Key.optional("caption", Shape.TEXT, "The caption, in place of the generated one.");
    static final Key<String> LABEL = Key.optional(
            "label",
            matching(
                    Pattern.compile("[\\w:.-]{1,120}"),
                    "a label in LaTeX may hold letters, digits, ':', '.', '-' and '_'"),
            "The label in LaTeX, such as tab:results.");

    static final Section KEYS = new Section(
            NAME, ROWS, COLUMNS, METRIC, METRICS, STATISTIC, BASELINE, ALGORITHMS, WHERE, BINS, NAMES, CAPTION, LABEL);

    private static final int USUAL_BINS = 6;
    private static final int MOST_BINS = 100;

    private static final Dimension INSTANCE =
            new Dimension("instance", "instance", id -> id, (results, row) -> results.text(row, Column.QUERY));

    private static Shape<String> matching(Pattern pattern, String advice) {
        return Shape.parsed(Shape.object("type", "string", "pattern", "^" + pattern + "$"), text -> {
            if (!pattern.matcher(text).matches()) {
                throw new InputException(advice);
            }
            return text;
        });
    }

    /** Takes {@code geometric mean} and {@code geomean} too. */
    private static Shape<Statistic> statistic() {
        Shape<Statistic> choice = Shape.choice(List.of(Statistic.values()));
        return Shape.parsed(choice.schema(), text -> {
            String typed = text.toLowerCase(Locale.ROOT).replaceAll("[ _]", "-").replace("geomean", "geometric-mean");
            List<String> known =
                    Arrays.stream(Statistic.values()).map(Shape::spell).toList();
            if (!known.contains(typed)) {
                throw new InputException(Names.unknown("statistic", text, known));
            }
            return List.of(Statistic.values()).get(known.indexOf(typed));
        });
    }

    /** Reads the sound entries of a section. The word {@code default} adds nothing, as the standard tables are always written. */
    static List<TableRequest> all(
            YamlNode section,
            List<Schema.Axis> axes,
            Map<String, String> properNames,
            Consumer<InputException> faults) {
        var names = new HashSet<>(List.of("method"));
        var requests = new ArrayList<TableRequest>();
        for (YamlNode entry : section.items()) {
            try {
                if (entry.isMap() || entry.isList() || !entry.text().equalsIgnoreCase("default")) {
                    var request = new TableRequest(KEYS.read(entry), axes, properNames);
                    request.check(names);
                    requests.add(request);
                }
            } catch (InputException fault) {
                faults.accept(fault);
            }
        }
        return requests;
    }

    String name() {
        return values.get(NAME);
    }

    /** Refuses whatever can be seen to be wrong without results. A solver's own counters are not known yet. */
    private void check(Set<String> takenNames) {
        if (!takenNames.add(name().toLowerCase(Locale.ROOT))) {
            throw values.place(NAME).error("another table, or the method's paragraph, has this name already");
        }
        KEYS.keys().forEach(values::find);

        Dimension bins = bins(most -> CostBins.of(List.of()));
        var seen = new HashSet<Dimension>();
        for (Key<List<YamlNode>> key : List.of(ROWS, COLUMNS)) {
            for (Dimension dimension : dimensions(key, bins)) {
                if (!seen.add(dimension)) {
                    throw values.place(key).error("'" + dimension + "' can stand only once among the rows and columns");
                }
            }
        }
        if (values.has(BINS) && !seen.contains(bins)) {
            throw values.place(BINS).error("bins need '" + CostBins.NAME + "' among the rows or columns");
        }
        where(bins).values().forEach(wanted -> wanted.forEach(YamlNode::text));
        metricNames().forEach(YamlNode::text);
        values.find(NAMES).ifPresent(names -> names.values().forEach(YamlNode::text));
        algorithms();
        baselineDimension();
        baseline().ifPresent(YamlNode::text);
    }

    private Stream<YamlNode> metricNames() {
        return Stream.of(METRIC, METRICS).flatMap(key -> values.find(key).orElse(List.of()).stream());
    }

    /** Returns the metrics that it names, out of the known ones. */
    List<Metric> metrics(List<Metric> known) {
        return metricNames()
                .map(node -> node.withLine(() -> Metric.named(node.text(), known)))
                .distinct()
                .toList();
    }

    /** Returns the dimensions under a key. Metrics stand side by side anyway, so {@code columns: metric} adds none. */
    List<Dimension> dimensions(Key<List<YamlNode>> key, Dimension bins) {
        return values.find(key).orElse(List.of()).stream()
                .filter(node -> !(key.equals(COLUMNS) && node.text().matches("(?i)metrics?")))
                .map(node -> dimension(node.text(), node, bins))
                .toList();
    }

    private Dimension dimension(String name, YamlNode at, Dimension bins) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case CostBins.NAME, "cost", "path_length" -> bins;
            case "instance", "query" -> INSTANCE;
            default -> {
                try {
                    yield Dimension.named(name, axes);
                } catch (InputException e) {
                    throw at.error(e.getMessage() + " (tables also take " + CostBins.NAME + " and instance)");
                }
            }
        };
    }

    /** Returns the bins of optimal cost, given how to make a number of them. */
    Dimension bins(IntFunction<Dimension> evenly) {
        Optional<YamlNode> bins = values.find(BINS);
        if (bins.isEmpty() || !bins.get().isList()) {
            return evenly.apply(
                    bins.map(most -> (int) most.integer("bins", 1, MOST_BINS)).orElse(USUAL_BINS));
        }
        List<BigDecimal> edges = Shape.items(bins.get(), "bins").stream()
                .map(edge -> edge.decimal("an edge of a bin"))
                .toList();
        if (edges.stream().anyMatch(edge -> edge.signum() < 0)) {
            throw bins.get().error("a cost is never negative");
        }
        return CostBins.of(edges);
    }

    Map<Dimension, List<YamlNode>> where(Dimension bins) {
        var filters = new LinkedHashMap<Dimension, List<YamlNode>>();
        values.find(WHERE)
                .orElse(Map.of())
                .forEach((name, wanted) -> filters.put(dimension(name, wanted, bins), Shape.items(wanted, name)));
        return filters;
    }

    /** Returns the labels under {@code algorithms}, which may be given by their proper names, in any case. */
    List<String> algorithms() {
        return values.find(ALGORITHMS).orElse(List.of()).stream()
                .map(node -> node.withLine(() -> Results.labelIn(properNames, "algorithm", node.text())))
                .distinct()
                .toList();
    }

    /** Returns the dimension of a baseline such as {@code {heuristic: manhattan}}. */
    Optional<Dimension> baselineDimension() {
        return values.find(BASELINE).filter(YamlNode::isMap).map(node -> {
            if (node.entries().size() != 1) {
                throw node.error("a baseline has one dimension, as in {heuristic: manhattan}");
            }
            return node.withLine(
                    () -> Dimension.named(node.entries().keySet().iterator().next(), axes));
        });
    }

    Optional<YamlNode> baseline() {
        return values.find(BASELINE)
                .map(node -> node.isMap() ? node.entries().values().iterator().next() : node);
    }

    /** Returns what the author calls something, given its name in the config and its usual one for readers. */
    String call(String name, String usual) {
        Map<String, YamlNode> names = values.find(NAMES).orElse(Map.of());
        return Optional.ofNullable(names.getOrDefault(name, names.get(usual)))
                .map(YamlNode::text)
                .orElse(usual);
    }
}
