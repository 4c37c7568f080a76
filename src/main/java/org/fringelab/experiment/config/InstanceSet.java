package org.fringelab.experiment.config;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.fringelab.family.FileKind;
import org.fringelab.family.Item;
import org.fringelab.family.Subject;
import org.fringelab.family.user.UserSubjects;
import org.fringelab.files.FileFinder;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.option.Section.Values;
import org.fringelab.option.Shape;

/**
 * An item of {@code instances}: files of some family, a generator, or a user's domain. Its files exist.
 *
 * @param pairs how many random queries each subject gets, where the item tells
 */
public record InstanceSet(Item item, List<Subject> subjects, Optional<Integer> pairs) {
    private static final int MOST_GENERATED = 1_000_000;
    private static final List<FileKind> FILE_KINDS = FileKind.all();

    private static final Key<String> NAME =
            Key.optional("name", Shape.TEXT, "The name of the set; by default its folder or generator");
    private static final Key<Values> GENERATE =
            Key.required("generate", Generation.KEYS.shape(), "Seeded maps, puzzles or graphs");

    /** By the first key of each, which says what an item is. */
    private static final Map<String, Section> SECTIONS = sections();

    /** Returns the name of its set, if it gives one. */
    public Optional<String> name() {
        return item.values().find(NAME);
    }

    /** Returns where it is written. */
    public YamlNode node() {
        return item.values().whole();
    }

    private static Map<String, Section> sections() {
        var sections = new LinkedHashMap<String, Section>();
        for (FileKind kind : FILE_KINDS) {
            Stream<List<Key<?>>> own = kindsUnder(kind.key().name()).stream().map(FileKind::keys);
            sections.put(
                    kind.key().name(), Section.union(Stream.concat(own, Stream.of(List.of(FileKind.FORMAT, NAME)))));
        }
        sections.put(GENERATE.name(), new Section(GENERATE, Item.PAIRS, NAME));
        sections.put(UserSubjects.KEYS.get(0).name(), Section.union(Stream.of(UserSubjects.KEYS, List.of(NAME))));
        return sections;
    }

    private static List<FileKind> kindsUnder(String key) {
        return FILE_KINDS.stream().filter(kind -> kind.key().name().equals(key)).toList();
    }

    static Shape<List<YamlNode>> shape() {
        var schemas = SECTIONS.values().stream()
                .map(section -> section.shape().schema())
                .toList();
        return Shape.node(Shape.object("anyOf", schemas))
                .written(InstanceSet::write)
                .oneOrMany();
    }

    /** An item is written without its defaults, since one such as {@code directed} does not go with every format. */
    private static Object write(YamlNode node, UnaryOperator<String> absolute) {
        Section section = section(node);
        Map<String, Object> written = section.write(node, absolute);
        written.keySet().retainAll(section.read(node).given().keySet());
        return written;
    }

    static InstanceSet read(YamlNode node, Values axes, long seed, FileFinder finder) {
        Section section = section(node);
        Values values = section.read(node);
        var item = new Item(values, axes, seed, finder);
        item.refuse(Item.SAMPLE, values.has(Item.PAIRS), "'pairs'");
        if (values.has(GENERATE)) {
            return generated(item);
        }
        List<FileKind> kinds = kindsUnder(section.names().get(0));
        List<Subject> subjects = kinds.isEmpty() ? UserSubjects.read(item) : files(item, section, kinds);
        return new InstanceSet(item, subjects, values.find(Item.PAIRS));
    }

    private static Section section(YamlNode node) {
        String needed = "an item of instances needs one of the keys " + String.join(", ", SECTIONS.keySet());
        if (!node.isMap()) {
            throw node.error(needed + ", as in '- maps: arena.map'");
        }
        Map<String, YamlNode> given = node.entries(
                Section.union(SECTIONS.values().stream().map(Section::keys)).names());
        Section section = SECTIONS.values().stream()
                .filter(each -> given.containsKey(each.names().get(0)))
                .findFirst()
                .orElseThrow(() -> node.error(needed));
        List<String> names = section.names();
        given.forEach((key, value) -> {
            if (!names.contains(key)) {
                throw value.error("'" + key + "' does not go with '" + names.get(0) + "', which takes "
                        + String.join(", ", names.subList(1, names.size())));
            }
        });
        return section;
    }

    private static InstanceSet generated(Item item) {
        Generation what = Generation.read(item.values().get(GENERATE));
        item.refuse(Item.PAIRS, what.makesLists(), "puzzles, which 'count' counts");
        if (what.generators().size() * what.numbers().count() > MOST_GENERATED) {
            throw item.values().place(GENERATE).error("an item may generate at most " + MOST_GENERATED + " spaces");
        }
        Optional<Integer> pairs = item.values().find(Item.PAIRS).or(() -> Optional.of(Item.DEFAULT_PAIRS));
        return new InstanceSet(item, what.subjects(item), what.makesLists() ? Optional.empty() : pairs);
    }

    private static List<Subject> files(Item item, Section section, List<FileKind> kinds) {
        var files = new LinkedHashMap<Path, FileKind>();
        for (Path file : item.files(kinds.get(0).key(), FileKind.endings(kinds))) {
            files.put(file, FileKind.of(file, kinds, item.values().find(FileKind.FORMAT)));
        }
        for (Key<?> key : section.keys()) {
            Predicate<FileKind> takes = kind -> Section.has(kind.keys(), key);
            boolean misplaced =
                    kinds.stream().anyMatch(takes) && files.values().stream().noneMatch(takes);
            item.refuse(key, misplaced, "files of this format");
            item.refuse(key, key.shape().writer().equals(Shape.PATH.writer()) && files.size() > 1, "several files");
        }
        var subjects = new ArrayList<Subject>();
        files.forEach((file, kind) -> subjects.addAll(kind.reader().apply(file, item)));
        return subjects;
    }
}
