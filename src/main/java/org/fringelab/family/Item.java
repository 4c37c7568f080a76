package org.fringelab.family;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.fringelab.files.FileFinder;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Section.Values;
import org.fringelab.option.Shape;

/**
 * An item of a config's {@code instances}, as its family reads it.
 *
 * @param values the item's own keys
 * @param axes the config's keys, among them the sweep axes
 */
public record Item(Values values, Values axes, long seed, FileFinder finder) {
    /** The most queries in a sweep. */
    public static final int MAX_QUERIES = 5_000_000;

    /** How many random queries a map, graph or domain gets by default. */
    public static final int DEFAULT_PAIRS = 100;

    public static final Key<Integer> SAMPLE = Key.optional(
            "sample", Shape.count(1, MAX_QUERIES), "Keeps this many queries per file, spread over path lengths");
    public static final Key<Integer> PAIRS = Key.optional(
            "pairs",
            Shape.count(1, MAX_QUERIES),
            "Random queries per map, graph or domain; by default " + DEFAULT_PAIRS);

    /** Returns the files that a key names. A folder stands for all in it with these endings. */
    public List<Path> files(Key<List<YamlNode>> key, List<String> endings) {
        return values.find(key).orElse(List.of()).stream()
                .flatMap(node -> node.withLine(() -> finder.find(node.text(), endings)).stream())
                .distinct()
                .toList();
    }

    /** Returns the one file that a key names. */
    public Optional<Path> file(Key<YamlNode> key) {
        return values.find(key).map(node -> node.withLine(() -> finder.one(node.text())));
    }

    /** Refuses a key that was given although it conflicts with something. */
    public void refuse(Key<?> key, boolean conflict, String with) {
        if (conflict && values.has(key)) {
            throw values.place(key).error("'" + key.name() + "' does not go with " + with);
        }
    }

    /** Keeps what {@code sample} asks for, by published cost. */
    public List<QueryList.Listed> sample(List<QueryList.Listed> rows) {
        return sample(rows, row -> Objects.requireNonNullElse(row.published(), 0.0));
    }

    /** Keeps the middle row of each of so many equal stretches by length, in their old order. */
    public <T> List<T> sample(List<T> rows, ToDoubleFunction<T> length) {
        int count = values.find(SAMPLE).orElse(rows.size());
        if (count >= rows.size()) {
            return rows;
        }
        List<Integer> byLength = IntStream.range(0, rows.size())
                .boxed()
                .sorted(Comparator.comparingDouble(row -> length.applyAsDouble(rows.get(row))))
                .toList();
        return IntStream.range(0, count)
                .map(i -> byLength.get((int) ((2L * i + 1) * rows.size() / (2L * count))))
                .sorted()
                .mapToObj(rows::get)
                .toList();
    }
}
