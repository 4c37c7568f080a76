package org.fringelab.option;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.fringelab.io.YamlNode;

/**
 * A key of a config, an option of a command, or an option of an algorithm.
 *
 * @param fallback its default, as maps, lists and single values
 * @param summary what it does, in a line
 */
public record Key<T>(String name, Shape<T> shape, boolean required, Optional<Object> fallback, String summary) {
    public static <T> Key<T> required(String name, Shape<T> shape, String summary) {
        return new Key<>(name, shape, true, Optional.empty(), summary);
    }

    public static <T> Key<T> optional(String name, Shape<T> shape, String summary) {
        return new Key<>(name, shape, false, Optional.empty(), summary);
    }

    public static <T> Key<T> withDefault(String name, Shape<T> shape, Object fallback, String summary) {
        return new Key<>(name, shape, false, Optional.of(fallback), summary);
    }

    /** Reads a value, or refuses it. */
    public T read(YamlNode value) {
        return shape.reader().apply(value, name);
    }

    /** Returns its JSON Schema, as maps and lists. */
    public Map<String, Object> schema() {
        var schema = new LinkedHashMap<String, Object>();
        schema.put("description", summary);
        fallback.ifPresent(value -> schema.put("default", value));
        schema.putAll(shape.schema());
        return schema;
    }
}
