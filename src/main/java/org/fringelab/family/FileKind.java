package org.fringelab.family;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.fringelab.files.FileFinder;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Shape;

/**
 * A format of file that a family reads.
 *
 * @param name what {@code format} calls it
 * @param keys the key of {@code instances} that names such files, and then those that may go with it
 * @param endings the ends of its usual names, by which it is found in a folder
 * @param content tells from a file's first lines whether it is of this kind
 */
public record FileKind(
        String name,
        List<Key<?>> keys,
        List<String> endings,
        Predicate<Path> content,
        BiFunction<Path, Item, List<Subject>> reader) {
    /** The key that names a file's kind. */
    public static final Key<YamlNode> FORMAT = Key.optional(
            "format",
            Shape.node(Shape.type("string")),
            "What the files hold, where their names and first lines mislead; 'list' names the formats");

    /** Endings that do not tell what a file holds. */
    private static final List<String> VAGUE = List.of(".txt", ".csv");

    /** Returns the kinds of all families. */
    public static List<FileKind> all() {
        return Families.all().stream()
                .flatMap(family -> family.files().stream())
                .toList();
    }

    /** Returns the endings of some kinds. */
    public static List<String> endings(List<FileKind> kinds) {
        return kinds.stream().flatMap(kind -> kind.endings.stream()).distinct().toList();
    }

    /**
     * Decides a file's kind among some: by the format that the user named, or else by a telling ending, or else by its
     * content.
     */
    public static FileKind of(Path file, List<FileKind> kinds, Optional<YamlNode> format) {
        if (format.isPresent()) {
            return kinds.get(
                    names(kinds).indexOf(Shape.choice(names(kinds)).reader().apply(format.get(), FORMAT.name())));
        }
        Optional<FileKind> byEnding = kinds.stream()
                .filter(kind -> kinds.size() == 1 || FileFinder.endsIn(file, kind.endings))
                .reduce((earlier, later) -> later);
        if (byEnding.isPresent() && (kinds.size() == 1 || !FileFinder.endsIn(file, VAGUE))) {
            return byEnding.get();
        }
        // Where no kind recognises it, the last of those with its ending says what is wrong with it.
        return kinds.stream()
                .filter(kind -> kind.content.test(file))
                .findFirst()
                .or(() -> byEnding)
                .orElseThrow(() -> new InputException(
                        file,
                        "cannot tell what this file holds; give its format, one of "
                                + String.join(", ", names(kinds))));
    }

    /** Returns what {@link #FORMAT} calls some kinds. */
    public static List<String> names(List<FileKind> kinds) {
        return kinds.stream().map(FileKind::name).toList();
    }

    /** Returns the keys that may go with such a file. */
    public List<Key<?>> furtherKeys() {
        return keys.subList(1, keys.size());
    }

    /** Returns the key of {@code instances} that names such files. */
    @SuppressWarnings("unchecked")
    public Key<List<YamlNode>> key() {
        return (Key<List<YamlNode>>) keys.get(0);
    }
}
