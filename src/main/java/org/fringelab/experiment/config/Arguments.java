package org.fringelab.experiment.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.family.Families;
import org.fringelab.family.Family;
import org.fringelab.family.FileKind;
import org.fringelab.family.Item;
import org.fringelab.family.user.UserSubjects;
import org.fringelab.files.FileFinder;
import org.fringelab.files.Location;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.option.Shape;

/**
 * What a command line says in place of a config.
 *
 * @param files of any family; or folders and zip files of them; or users' domains
 * @param given the values of those {@link #keys} that were given, by name
 */
public record Arguments(List<String> files, Map<String, Object> given) {
    private static final FileFinder FINDER = new FileFinder(Path.of(""), System.getenv());

    /** Returns the keys that a command line may give: the families' axes, and those that go with their files. */
    public static List<Key<?>> keys() {
        var lists = new ArrayList<List<Key<?>>>(List.of(Families.axisKeys().keys()));
        FileKind.all().forEach(kind -> lists.add(kind.furtherKeys()));
        lists.add(List.of(UserSubjects.FILES, FileKind.FORMAT));
        return Section.union(lists.stream()).keys();
    }

    /** Returns the config of a comparison, given its other keys as maps, lists and text. */
    public Config config(Map<String, Object> settings) {
        List<Map<String, Object>> items = items();
        var config = new LinkedHashMap<String, Object>(axisValues());
        config.put(Keys.NAME.name(), "compare-" + name(items.get(0)));
        config.put(Keys.INSTANCES.name(), items);
        config.putAll(settings);
        return ConfigFile.read(YamlNode.of(config), System.getenv());
    }

    /** Returns the one item that a single query is taken from. */
    public InstanceSet entry() {
        List<Map<String, Object>> items = items();
        if (items.size() > 1) {
            throw new InputException("name one file, or a scenario and its map, not " + items.size() + " files");
        }
        return InstanceSet.read(
                YamlNode.of(items.get(0)), Families.axisKeys().read(YamlNode.of(axisValues())), 1, FINDER);
    }

    /** Returns the values that were given to axes. */
    public Map<String, Object> axisValues() {
        var values = new LinkedHashMap<>(given);
        values.keySet().retainAll(Families.axisKeys().names());
        return values;
    }

    /** A folder or zip gives its own name, so that a whole set does not share results with its first file. */
    private String name(Map<String, Object> firstItem) {
        Path typed = FINDER.expand(files.get(0));
        Object first = Files.exists(typed)
                ? typed.toAbsolutePath().normalize()
                : firstItem.values().iterator().next();
        return first.toString().replaceFirst(".*[/\\\\]", "").replaceFirst("\\..*", "");
    }

    private List<Map<String, Object>> items() {
        List<FileKind> kinds = FileKind.all();
        Optional<YamlNode> format =
                Optional.ofNullable(given.get(FileKind.FORMAT.name())).map(YamlNode::of);
        var items = new LinkedHashMap<String, Map<String, Object>>();
        var found = new LinkedHashMap<Path, FileKind>();
        for (String file : files) {
            if (Catalog.isPlugin(file)) {
                items.put(file, item(UserSubjects.KEYS, file));
                continue;
            }
            for (Path path : FINDER.find(file, FileKind.endings(kinds))) {
                FileKind kind = FileKind.of(path, kinds, format);
                found.put(path, kind);
                Map<String, Object> item = item(kind.keys(), spell(path));
                item.put(FileKind.FORMAT.name(), kind.name());
                items.put(spell(path), item);
            }
        }
        var companions = new HashSet<String>();
        for (Family family : Families.all()) {
            family.companions(found)
                    .forEach((file, keys) -> keys.forEach((key, paths) -> {
                        List<String> spelt =
                                paths.stream().map(Arguments::spell).toList();
                        Objects.requireNonNull(items.get(spell(file))).putIfAbsent(key, spelt);
                        companions.addAll(spelt);
                    }));
        }
        items.keySet().removeAll(companions);
        refuseUnused(items.values(), kinds);
        return List.copyOf(items.values());
    }

    private Map<String, Object> item(List<Key<?>> keys, String path) {
        Map<String, Object> item = Shape.object(keys.get(0).name(), path);
        for (Key<?> key : keys) {
            Optional.ofNullable(given.get(key.name())).ifPresent(value -> item.putIfAbsent(key.name(), value));
        }
        if (item.containsKey(Item.PAIRS.name())) {
            item.remove(Item.SAMPLE.name());
        }
        return item;
    }

    private void refuseUnused(Collection<Map<String, Object>> items, List<FileKind> kinds) {
        var used = new HashSet<>(axisValues().keySet());
        items.forEach(item -> used.addAll(item.keySet()));
        for (Key<?> key : given.isEmpty() ? List.<Key<?>>of() : keys()) {
            if (given.containsKey(key.name()) && !used.contains(key.name())) {
                var takers = new StringJoiner(", ");
                kinds.stream()
                        .filter(kind -> Section.has(kind.furtherKeys(), key))
                        .forEach(kind -> takers.add(kind.name()));
                if (Section.has(UserSubjects.KEYS, key)) {
                    takers.add("a user's domain");
                }
                throw new InputException(option(key) + " applies only to " + takers);
            }
        }
    }

    /** Spells a key as an option. One that is true by default becomes its opposite, as in {@code --undirected}. */
    public static String option(Key<?> key) {
        return (key.fallback().equals(Optional.of(true)) ? "--un" : "--")
                + key.name().replace('_', '-');
    }

    private static String spell(Path file) {
        Location location = Location.of(file);
        return location.entry().isEmpty() ? file.toString() : location.toString();
    }
}
