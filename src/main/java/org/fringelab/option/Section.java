package org.fringelab.option;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.fringelab.io.YamlNode;

/** The keys that may stand together. */
public record Section(List<Key<?>> keys) {
    public Section(Key<?>... keys) {
        this(List.of(keys));
    }

    /** Returns the keys of several lists, each name once. */
    public static Section union(Stream<? extends List<? extends Key<?>>> lists) {
        var keys = new LinkedHashMap<String, Key<?>>();
        lists.forEach(list -> list.forEach(key -> keys.putIfAbsent(key.name(), key)));
        return new Section(List.copyOf(keys.values()));
    }

    /** Tells whether some keys hold one of this key's name. */
    public static boolean has(List<Key<?>> keys, Key<?> key) {
        return keys.stream().anyMatch(each -> each.name().equals(key.name()));
    }

    public List<String> names() {
        return keys.stream().map(Key::name).toList();
    }

    /** Refuses an unknown key, and the lack of a required one. */
    public Values read(YamlNode node) {
        Map<String, YamlNode> given = node.entries(names());
        for (Key<?> key : keys) {
            if (key.required() && !given.containsKey(key.name())) {
                throw node.error("the key '" + key.name() + "' is missing");
            }
        }
        return new Values(node, given);
    }

    public Map<String, Object> write(YamlNode node, UnaryOperator<String> absolute) {
        Values values = read(node);
        var written = new LinkedHashMap<String, Object>();
        for (Key<?> key : keys) {
            values.node(key)
                    .ifPresent(value ->
                            written.put(key.name(), key.shape().writer().apply(value, absolute)));
        }
        return written;
    }

    public Shape<Values> shape() {
        var properties = new LinkedHashMap<String, Object>();
        keys.forEach(key -> properties.put(key.name(), key.schema()));
        var schema = Shape.object("type", "object", "additionalProperties", false, "properties", properties);
        List<String> required =
                keys.stream().filter(Key::required).map(Key::name).toList();
        if (!required.isEmpty()) {
            schema.put("required", required);
        }
        return new Shape<>(schema, (node, what) -> read(node), this::write);
    }

    /** A section as one config fills it. */
    public record Values(YamlNode whole, Map<String, YamlNode> given) {
        public boolean has(Key<?> key) {
            return given.containsKey(key.name());
        }

        Optional<YamlNode> node(Key<?> key) {
            return Optional.ofNullable(given.get(key.name()))
                    .or(() -> key.fallback().map(YamlNode::of));
        }

        /** Returns where an error about this key belongs. */
        public YamlNode place(Key<?> key) {
            return given.getOrDefault(key.name(), whole);
        }

        public <T> Optional<T> find(Key<T> key) {
            return node(key).map(key::read);
        }

        /** For a key that is required or has a default. */
        public <T> T get(Key<T> key) {
            return find(key).orElseThrow();
        }
    }
}
