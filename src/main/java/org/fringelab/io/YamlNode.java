package org.fringelab.io;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A value in a YAML file that knows its line. Scalars stay as typed, so {@code no} and {@code 007} can be names. */
public final class YamlNode {
    private final Path file;
    private final Node node;

    private YamlNode(Path file, Node node) {
        this.file = file;
        this.node = node;
    }

    /** Reads a file's one document. */
    public static YamlNode read(Path file) {
        return parse(file, YamlText.read(file));
    }

    /** Parses text, naming the file in errors. */
    public static YamlNode parse(Path file, String text) {
        return new YamlNode(file, YamlText.parse(file, text));
    }

    /** Wraps maps, lists and single values that no file holds, such as a command's arguments. Errors name no line. */
    public static YamlNode of(Object value) {
        return new YamlNode(Path.of(""), compose(value));
    }

    private static Node compose(Object value) {
        if (value instanceof Map<?, ?> map) {
            var entries = new ArrayList<NodeTuple>();
            map.forEach((key, each) -> entries.add(new NodeTuple(compose(key), compose(each))));
            return new MappingNode(Tag.MAP, entries, FlowStyle.AUTO);
        }
        return value instanceof List<?> list
                ? new SequenceNode(Tag.SEQ, list.stream().map(YamlNode::compose).toList(), FlowStyle.AUTO)
                : new ScalarNode(Tag.STR, value.toString(), null, null, ScalarStyle.PLAIN);
    }

    /** Returns the file that this value stands in. */
    public Path file() {
        return file;
    }

    /** Returns an error at this value's line. */
    public InputException error(String cause) {
        Mark start = node.getStartMark();
        return start == null ? new InputException(cause) : new InputException(file, start.getLine() + 1, cause);
    }

    /** Does some work with this value, and adds its line to a refusal from code that knows none. */
    public <T> T withLine(Supplier<T> work) {
        try {
            return work.get();
        } catch (InputException | IllegalArgumentException e) {
            String cause = String.valueOf(e.getMessage());
            throw cause.startsWith(file + ":") ? new InputException(cause) : error(cause);
        }
    }

    /** Tells whether this value has keys. */
    public boolean isMap() {
        return node instanceof MappingNode;
    }

    /** Tells whether this value is a list. */
    public boolean isList() {
        return node instanceof SequenceNode;
    }

    /** Returns a list's items, or any other value as a list of one. */
    public List<YamlNode> items() {
        return node instanceof SequenceNode sequence
                ? sequence.getValue().stream()
                        .map(item -> new YamlNode(file, item))
                        .toList()
                : List.of(this);
    }

    /** Returns the entries in the order written, for keys that are the user's own names. A repeated key is an error. */
    public Map<String, YamlNode> entries() {
        return entriesBy(YamlNode::text);
    }

    /** Returns the entries under their keys in lower case. A repeated key is an error. */
    public Map<String, YamlNode> lowerCaseEntries() {
        return entriesBy(YamlNode::lowerCase);
    }

    /** Returns the entries under their keys in lower case. A repeated or unknown key is an error. */
    public Map<String, YamlNode> entries(Collection<String> knownKeys) {
        return entriesBy(key -> {
            if (!knownKeys.contains(key.lowerCase())) {
                throw key.error(Names.unknown("key", key.text(), knownKeys));
            }
            return key.lowerCase();
        });
    }

    private String lowerCase() {
        return text().toLowerCase(Locale.ROOT);
    }

    private Map<String, YamlNode> entriesBy(Function<YamlNode, String> naming) {
        if (!(node instanceof MappingNode mapping)) {
            throw error("expected keys with values here, as in 'key: value'");
        }
        var entries = new LinkedHashMap<String, YamlNode>();
        for (NodeTuple entry : mapping.getValue()) {
            var key = new YamlNode(file, entry.getKeyNode());
            if (key.node.getTag().equals(Tag.MERGE)) {
                throw key.error("merging with '<<' is not supported; write the keys out");
            }
            String name = naming.apply(key);
            if (entries.put(name, new YamlNode(file, entry.getValueNode())) != null) {
                throw key.error("the key " + Fields.quote(name) + " is given twice");
            }
        }
        return entries;
    }

    /** Returns a single value as it was typed. */
    public String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw error("expected a single value here, not " + (isList() ? "a list" : "keys with values"));
        }
        if (scalar.getValue().isEmpty()) {
            throw error("a value is missing here");
        }
        return scalar.getValue();
    }

    /** Returns an exact number. */
    public BigDecimal decimal(String what) {
        BigDecimal value = Fields.decimalOrNull(text().replace("_", ""));
        if (value == null) {
            throw error(what + " must be a number, not " + Fields.quote(text()));
        }
        return value;
    }

    /** Returns a whole number within bounds. It may be written as {@code 1e6} or {@code 1_000_000}. */
    public long integer(String what, long least, long most) {
        BigDecimal value = Fields.wholeOrNull(text());
        if (value == null
                || value.compareTo(BigDecimal.valueOf(least)) < 0
                || value.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw error(what + " must be a whole number from " + least + " to " + most + ", not " + text());
        }
        return value.longValue();
    }

    /** Returns a truth value: true, yes or on; false, no or off. */
    public boolean truth(String what) {
        Boolean value = Fields.truthOrNull(text());
        if (value == null) {
            throw error(what + " must be true or false, not " + Fields.quote(text()));
        }
        return value;
    }
}
