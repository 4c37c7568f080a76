package org.fringelab.experiment.config;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.family.Families;
import org.fringelab.family.Generator;
import org.fringelab.family.GeneratorType;
import org.fringelab.family.Item;
import org.fringelab.family.Subject;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.option.Section.Values;
import org.fringelab.option.Shape;

/**
 * What a {@code generate} section, or the command of that name, asks for.
 *
 * @param domain the {@code domain} cell of what is made
 * @param set its {@code set} cell
 * @param generators one for each size
 * @param count how many spaces each makes, or how long a list
 */
public record Generation(String domain, String set, List<Generator> generators, int count) {
    private static final List<GeneratorType> TYPES = Families.all().stream()
            .flatMap(family -> family.generators().stream())
            .toList();
    private static final Key<String> TYPE = Key.required("type", Shape.choice(types()), "What to generate");
    private static final Key<List<YamlNode>> SIZE = Key.required(
            "size",
            Shape.node(Shape.type("integer", "string")).oneOrMany(),
            "The side of a map or board, or WIDTHxHEIGHT; or else the number of nodes or pieces");
    private static final Key<Integer> COUNT = Key.optional(
            "count", Shape.count(1, Item.MAX_QUERIES), "How many: by default 1 map or graph, or 100 puzzles");
    private static final List<Key<?>> PARAMETERS =
            Section.union(TYPES.stream().map(GeneratorType::parameters)).keys();

    /** The keys of the section. */
    public static final Section KEYS = Section.union(Stream.of(List.of(TYPE, SIZE, COUNT), PARAMETERS));

    /** Returns the names of the generators. */
    public static List<String> types() {
        return TYPES.stream().map(GeneratorType::name).toList();
    }

    /** Reads the section, and refuses a parameter that its generator does not have. */
    public static Generation read(Values values) {
        GeneratorType type = TYPES.get(types().indexOf(values.get(TYPE)));
        for (Key<?> key : PARAMETERS) {
            if (values.has(key) && !Section.has(type.parameters(), key)) {
                String takers = TYPES.stream()
                        .filter(each -> Section.has(each.parameters(), key))
                        .map(GeneratorType::name)
                        .collect(Collectors.joining(" and "));
                throw values.place(key).error(key.name() + " applies to " + takers + ", not to " + type.name());
            }
        }
        var byStem = new LinkedHashMap<String, Generator>();
        for (YamlNode size : values.get(SIZE)) {
            Generator generator = size.withLine(() -> type.maker().apply(size.text(), values));
            byStem.put(generator.stem(), generator);
        }
        List<Generator> generators = List.copyOf(byStem.values());
        int count = values.find(COUNT).orElse(generators.get(0).makesList() ? 100 : 1);
        return new Generation(type.domain(), type.name(), generators, count);
    }

    /** Returns all that it makes. */
    List<Subject> subjects(Item item) {
        return generators.stream()
                .flatMap(generator -> numbers().mapToObj(number -> {
                    String name = generator.name(number);
                    return new Subject(domain, set, name, List.of(), () -> generator.contents(item, number));
                }))
                .toList();
    }

    /** Tells whether the count is that of the queries, so that no pairs are drawn. */
    public boolean makesLists() {
        return generators.get(0).makesList();
    }

    /** Returns what each generator is called with: the number of each space, or the length of the one list. */
    public IntStream numbers() {
        return makesLists() ? IntStream.of(count) : IntStream.range(0, count);
    }
}
