package org.fringelab.domain.records;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells a value much as {@code toString} does, but so that it reads back, and the same in every JVM. */
final class RecordText {
    /** Text that needs no quotes. */
    static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_.+*/@~-]+");

    private RecordText() {}

    static String format(@Nullable Object value) {
        if (value instanceof Record record) {
            return Arrays.stream(record.getClass().getRecordComponents())
                    .map(component -> component.getName() + "=" + format(read(record, component)))
                    .collect(joining(", ", record.getClass().getSimpleName() + "[", "]"));
        }
        if (value instanceof List<?> list) {
            return bracketed(list.stream().map(RecordText::format));
        }
        if (value instanceof Set<?> set) {
            return bracketed(set.stream().map(RecordText::format).sorted());
        }
        if (value instanceof Map<?, ?> map) {
            return bracketed(map.entrySet().stream()
                    .map(entry -> format(entry.getKey()) + "=" + format(entry.getValue()))
                    .sorted());
        }
        if (value instanceof String || value instanceof Character) {
            return quoted(value.toString());
        }
        if (value instanceof Enum<?> constant) {
            return quoted(constant.name());
        }
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return String.valueOf(value);
        }
        throw new IllegalArgumentException(
                value.getClass().isArray()
                        ? "a state holds an array (" + value.getClass().getSimpleName()
                                + "), which a record's equals compares by identity; hold a List or a String instead"
                        : "a state holds a " + value.getClass().getSimpleName()
                                + ", which has no standard text; give the domain format and parse methods");
    }

    private static String bracketed(Stream<String> items) {
        return items.collect(joining(", ", "[", "]"));
    }

    private static String quoted(String text) {
        if (WORD.matcher(text).matches() && !text.equals("null")) {
            return text;
        }
        var quoted = new StringBuilder("\"");
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            // A semicolon splits the states of a path.
            boolean plain = (next >= ' ' && next < 127) ? "\"\\;".indexOf(next) < 0 : Character.isLetter(next);
            quoted.append(
                    plain
                            ? String.valueOf(next)
                            : "\\u" + Integer.toHexString(0x10000 + next).substring(1));
        }
        return quoted.append('"').toString();
    }

    /** Returns about how much of the heap a value takes, if it shares no part with another. */
    static long bytes(@Nullable Object value) {
        long header = 16;
        if (value instanceof Record record) {
            return header
                    + Arrays.stream(record.getClass().getRecordComponents())
                            .mapToLong(
                                    part -> Long.BYTES + (part.getType().isPrimitive() ? 0 : bytes(read(record, part))))
                            .sum();
        }
        if (value instanceof Map<?, ?> map) {
            return bytes(map.keySet()) + bytes(map.values());
        }
        if (value instanceof Collection<?> items) {
            return 3 * header
                    + items.stream().mapToLong(item -> Long.BYTES + bytes(item)).sum();
        }
        if (value instanceof String text) {
            return 3 * header + text.length();
        }
        if (value != null && value.getClass().isArray()) {
            int each = value instanceof byte[] || value instanceof boolean[] ? 1 : value instanceof int[] ? 4 : 8;
            return header + (long) each * java.lang.reflect.Array.getLength(value);
        }
        // The JVM shares small numbers and constants.
        return value == null
                        || value instanceof Enum
                        || value instanceof Boolean
                        || (value instanceof Number n && Math.abs(n.doubleValue()) < 128)
                ? 0
                : 2 * header;
    }

    private static @Nullable Object read(Record record, RecordComponent component) {
        try {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "reading " + component.getName() + " of a state threw " + e.getCause(), e);
        }
    }
}
