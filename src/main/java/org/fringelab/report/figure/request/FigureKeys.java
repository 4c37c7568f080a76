package org.fringelab.report.figure.request;

import com.google.common.collect.Maps;
import java.awt.Font;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.fringelab.files.FileFinder;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.option.Shape;
import org.fringelab.report.canvas.Drawing;
import org.fringelab.report.canvas.Fonts;
import org.fringelab.report.figure.chart.Scale;

/** The keys of one entry of a {@code figures:} section. The reader and the JSON Schema both come from this list. */
public final class FigureKeys {
    /** Names that are safe as files on every system, and in LaTeX. */
    public static final Pattern FILE_NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,119}");

    private static final int LONGEST_LABEL = 120;

    /** A name that only the results can make sense of, with its line. */
    private static final Shape<YamlNode> WORD = new Shape<>(Shape.TEXT.schema(), (node, what) -> {
        node.text();
        return node;
    });

    private static final Shape<String> LABEL = Shape.TEXT.map(FigureKeys::label);
    private static final Shape<Map<String, YamlNode>> MAP =
            Shape.node(Shape.type("object")).map(YamlNode::entries);

    public static final Key<FigureKind> KIND =
            Key.required("kind", Shape.choice(List.of(FigureKind.values())), "The kind of figure");

    /** Collects the keys as they are declared. */
    private static final List<Key<?>> KEYS = new ArrayList<>(List.of(KIND));

    public static final Key<String> NAME = key("name", Shape.TEXT.map(FigureKeys::fileName), "The name of its files");
    public static final Key<YamlNode> METRIC =
            key("metric", WORD, "What is measured: time, a counter such as expanded, or one of an algorithm's own");
    public static final Key<List<YamlNode>> ALGORITHMS =
            key("algorithms", WORD.oneOrMany(), "The algorithms to show, in order");
    public static final Key<YamlNode> COMPARE =
            key("compare", WORD, "The dimension whose values are compared, such as heuristic");
    public static final Key<YamlNode> BASELINE = key("baseline", WORD, "What the others are held against");
    public static final Key<Map<String, YamlNode>> WHERE =
            key("where", MAP, "Keeps only rows with these values, by dimension");
    public static final Key<List<YamlNode>> FACET =
            key("facet", WORD.oneOrMany(), "Dimensions that get a panel for each value");
    public static final Key<YamlNode> X = key("x", WORD, "The dimension along the x axis; for pareto, the metric");
    public static final Key<YamlNode> Y = key("y", WORD, "The dimension along the y axis; for pareto, the metric");
    public static final Key<Relative> RELATIVE = key(
            "relative",
            Relative.SHAPE,
            "ratio for algorithm over baseline, speedup or true for its inverse, false for the median");
    public static final Key<Scale> SCALE = key(
            "scale",
            Shape.choice(List.of(Scale.Spacing.LOG, Scale.Spacing.LINEAR)).map(type -> Scale.swept(type, Map.of())),
            "The scale of the metric");
    public static final Key<Double> WIDTH =
            key("width", Shape.parsed(Shape.TEXT.schema(), FigureKeys::width), "column, page, or inches");
    public static final Key<Double> HEIGHT =
            key("height", Shape.DECIMAL.map(inches -> 72 * within(inches, "height", 1, 12, "inches")), "In inches");
    public static final Key<Integer> COLUMNS = key("columns", Shape.count(1, 6), "The most panels side by side");
    public static final Key<String> X_LABEL = key("x_label", LABEL, "The title of the x axis");
    public static final Key<String> Y_LABEL = key("y_label", LABEL, "The title of the y axis");
    public static final Key<Map<String, String>> NAMES = key(
            "names",
            MAP.map(names -> Map.copyOf(Maps.transformValues(names, name -> label(name.text())))),
            "What to call algorithms, sets and other values");
    public static final Key<String> CAPTION =
            key("caption", Shape.TEXT, "A sentence to put before the generated caption");

    public static final Key<Font> FONT =
            key("font", WORD.map(FigureKeys::font), "sans, serif (like Times), or a .ttf file");
    public static final Key<Double> FONT_SIZE = key(
            "font_size",
            Shape.DECIMAL.map(size -> within(size, "font_size", 5, 14, "points")),
            "The size of all text, in points");
    public static final Key<Boolean> OUTLINES = key("outlines", Shape.TRUTH, "Draw text as shapes, and embed no font");

    /** An entry with only these keys sets them for every figure of its section. */
    static final Section LETTERING = new Section(FONT, FONT_SIZE, OUTLINES);

    public static final Section ENTRY = new Section(List.copyOf(KEYS));

    private FigureKeys() {}

    private static <T> Key<T> key(String name, Shape<T> shape, String summary) {
        Key<T> key = Key.optional(name, shape, summary);
        KEYS.add(key);
        return key;
    }

    private static String fileName(String name) {
        if (!FILE_NAME.matcher(name).matches()) {
            throw new InputException("a figure's name is used for files: keep to 120 letters, digits, '-' and '_'");
        }
        return name;
    }

    private static String label(String text) {
        if (text.length() > LONGEST_LABEL) {
            throw new InputException("a label has at most " + LONGEST_LABEL + " characters");
        }
        return text.replaceAll("\\s+", " ");
    }

    private static Font font(YamlNode node) {
        String name = node.text();
        String lower = name.toLowerCase(Locale.ROOT);
        if (lower.endsWith(".ttf")) {
            Path folder = node.file().resolveSibling("");
            return Fonts.read(new FileFinder(folder, System.getenv()).expand(name), 1);
        }
        return switch (lower) {
            case "sans" -> Fonts.sans(1);
            case "serif", "times" -> Fonts.serif(1);
            default -> throw new InputException("font must be sans, serif or a .ttf file, not " + Fields.quote(name));
        };
    }

    private static double width(String text) {
        if (text.equalsIgnoreCase("column") || text.equalsIgnoreCase("page")) {
            return text.equalsIgnoreCase("page") ? Drawing.PAGE : Drawing.COLUMN;
        }
        BigDecimal inches = Fields.decimalOrNull(text);
        if (inches == null) {
            throw new InputException("width must be column, page or a number of inches, not " + Fields.quote(text));
        }
        return 72 * within(inches, "width", 2, 12, "inches");
    }

    private static double within(BigDecimal number, String what, int least, int most, String unit) {
        if (number.doubleValue() < least || number.doubleValue() > most) {
            throw new InputException(what + " must be from " + least + " to " + most + " " + unit + ", not " + number);
        }
        return number.doubleValue();
    }
}
