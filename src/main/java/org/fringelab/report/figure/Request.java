package org.fringelab.report.figure;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.Names;
import org.fringelab.io.YamlNode;
import org.fringelab.report.canvas.Drawing;
import org.fringelab.report.canvas.Typeface;
import org.fringelab.report.figure.chart.FigureLayout;
import org.fringelab.report.figure.chart.Scale;

/** One entry of a {@code figures:} section, checked as far as it can be without results. */
final class Request {
    /** Names that are safe as files on every system, and in LaTeX. */
    static final Pattern FILE_NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,119}");

    private static final int LONGEST_LABEL = 120;

    private final YamlNode node;
    private final Map<Key, YamlNode> values = new EnumMap<>(Key.class);

    final Kind kind;
    final Optional<YamlNode> metric;
    final Optional<Dimension> x;
    final Optional<Dimension> y;
    final Optional<Boolean> relative;
    final Optional<Scale> scale;
    final List<Dimension> facets;
    final Map<Dimension, List<YamlNode>> where = new LinkedHashMap<>();
    final Map<String, String> names = new LinkedHashMap<>();
    final FigureLayout.Size size;
    final Typeface text = Typeface.DEFAULT;

    /** Reads an entry, which is a kind alone or a map of keys. */
    Request(YamlNode node) {
        this.node = node;
        if (node.isMap()) {
            node.entries(Key.spellings(Key.values()))
                    .forEach((key, value) -> values.put(Key.valueOf(key.toUpperCase(Locale.ROOT)), value));
        } else {
            values.put(Key.KIND, node);
        }
        kind = read(Key.KIND, value -> choose(value, "kind of figure", Kind.values()))
                .orElseThrow(() -> node.error(
                        "a figure needs a 'kind': one of " + String.join(", ", Key.spellings(Kind.values()))));
        values.forEach((key, value) -> {
            if (!kind.takes(key)) {
                throw value.error("a " + Key.spelling(kind) + " figure takes no '" + Key.spelling(key) + "'");
            }
        });
        metric = read(Key.METRIC, value -> value);
        x = read(Key.X, value -> Dimension.of(value.text(), value));
        y = read(Key.Y, value -> Dimension.of(value.text(), value));
        relative = read(Key.RELATIVE, value -> value.truth("relative"));
        scale = read(Key.SCALE, value -> choose(value, "scale", Scale.Type.LOG, Scale.Type.LINEAR))
                .map(type -> type == Scale.Type.LOG ? Scale.LOG : Scale.LINEAR);
        facets = items(Key.FACET).stream()
                .map(value -> Dimension.of(value.text(), value))
                .toList();
        entries(Key.WHERE).forEach((name, value) -> where.put(Dimension.of(name, value), nonEmpty(value)));
        entries(Key.NAMES).forEach((name, value) -> names.put(name, label(value)));
        size = new FigureLayout.Size(
                read(Key.WIDTH, Request::width).orElse(0.0),
                read(Key.HEIGHT, value -> inches(value, "height", 1)).orElse(0.0),
                read(Key.COLUMNS, value -> (int) value.integer("columns", 1, 6)).orElse(0));
        checkTexts();
        checkAxes();
    }

    /** Reads a section, leaving out the words {@code default} and {@code none}. */
    static List<Request> all(YamlNode section) {
        var requests = new ArrayList<Request>();
        var names = new HashSet<String>();
        for (YamlNode entry : section.items()) {
            if (!is(entry, Key.DEFAULT) && !is(entry, Key.NONE)) {
                var request = new Request(entry);
                if (request.text(Key.NAME).isPresent()
                        && !names.add(request.text(Key.NAME).get().toLowerCase(Locale.ROOT))) {
                    throw request.error(Key.NAME, "another figure has this name already");
                }
                requests.add(request);
            }
        }
        return requests;
    }

    static boolean is(YamlNode entry, String word) {
        return !entry.isMap() && !entry.isList() && entry.text().equalsIgnoreCase(word);
    }

    /** Returns the label that a value names, given each label's proper name. Either will do, in any case. */
    static String algorithm(YamlNode value, Map<String, String> properNames) {
        String typed = value.text();
        return properNames.containsKey(typed)
                ? typed
                : properNames.entrySet().stream()
                        .filter(each ->
                                typed.equalsIgnoreCase(each.getKey()) || typed.equalsIgnoreCase(each.getValue()))
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElseThrow(() -> value.error(Names.unknown("algorithm", typed, properNames.keySet())));
    }

    /** Returns the labels that a key names, each once. */
    List<String> algorithms(Key key, Map<String, String> properNames) {
        return items(key).stream()
                .map(value -> algorithm(value, properNames))
                .distinct()
                .toList();
    }

    Optional<String> text(Key key) {
        return read(key, YamlNode::text);
    }

    /** Returns an error at a key's line, or at the entry's if the key is not given. */
    InputException error(Key key, String cause) {
        return values.getOrDefault(key, node).error(cause);
    }

    private void checkTexts() {
        if (!FILE_NAME.matcher(text(Key.NAME).orElse("a")).matches()) {
            throw error(Key.NAME, "a figure's name is used for files: keep to 120 letters, digits, '-' and '_'");
        }
        read(Key.X_LABEL, Request::label);
        read(Key.Y_LABEL, Request::label);
        text(Key.CAPTION);
        text(Key.BASELINE);
        items(Key.ALGORITHMS);
    }

    private void checkAxes() {
        if (kind.takes(Key.X) && x.isEmpty()) {
            throw error(Key.X, "a " + Key.spelling(kind) + " figure needs 'x', such as 'x: diagonal'");
        }
        if (kind == Kind.HEATMAP && (y.isEmpty() || y.equals(x))) {
            throw error(Key.Y, "a heatmap figure needs a 'y' other than its 'x', such as 'y: set'");
        }
        if (kind != Kind.HEATMAP
                && x.or(() -> y).filter(Dimension.ALGORITHM::equals).isPresent()) {
            throw error(x.isPresent() ? Key.X : Key.Y, "only a heatmap can have the algorithm as an axis");
        }
        if (kind == Kind.SPEEDUP && y.filter(Dimension::isOption).isPresent()) {
            throw error(Key.Y, "for the speed-up against an option, use 'kind: parameter' with 'relative: true'");
        }
        if (facets.stream().anyMatch(Dimension::tellsAlgorithmsApart)) {
            throw error(Key.FACET, "a facet must split the queries; pick algorithms with 'algorithms'");
        }
        if (where.containsKey(Dimension.ALGORITHM)) {
            throw error(Key.WHERE, "pick algorithms with 'algorithms', not under 'where'");
        }
    }

    private <T> Optional<T> read(Key key, Function<YamlNode, T> reader) {
        return Optional.ofNullable(values.get(key)).map(reader);
    }

    private List<YamlNode> items(Key key) {
        return read(key, Request::nonEmpty).orElse(List.of());
    }

    private Map<String, YamlNode> entries(Key key) {
        return read(key, YamlNode::entries).orElse(Map.of());
    }

    private static List<YamlNode> nonEmpty(YamlNode list) {
        if (list.items().isEmpty()) {
            throw list.error("the list is empty");
        }
        list.items().forEach(YamlNode::text);
        return list.items();
    }

    private static String label(YamlNode value) {
        if (value.text().length() > LONGEST_LABEL) {
            throw value.error("a label has at most " + LONGEST_LABEL + " characters");
        }
        return value.text().replaceAll("\\s+", " ");
    }

    @SafeVarargs
    private static <E extends Enum<E>> E choose(YamlNode value, String what, E... constants) {
        Collection<String> known = new ArrayList<>();
        for (E constant : constants) {
            if (value.text().equalsIgnoreCase(constant.name())) {
                return constant;
            }
            known.add(Key.spelling(constant));
        }
        throw value.error(Names.unknown(what, value.text(), known));
    }

    private static double width(YamlNode value) {
        if (is(value, "column") || is(value, "page")) {
            return is(value, "page") ? Drawing.PAGE : Drawing.COLUMN;
        }
        if (!value.text().matches("[\\d.]+")) {
            throw value.error("width must be column, page or a number of inches, not " + Fields.quote(value.text()));
        }
        return inches(value, "width", 2);
    }

    private static double inches(YamlNode value, String what, int least) {
        double inches = value.decimal(what).doubleValue();
        if (inches < least || inches > 12) {
            throw value.error(what + " must be from " + least + " to 12 inches, not " + value.text());
        }
        return inches * 72;
    }
}
