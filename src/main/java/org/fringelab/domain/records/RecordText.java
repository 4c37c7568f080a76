package org.fringelab.domain.records;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells a value much as {@code toString} does, but so that it reads back, and the same in every JVM. */
final class RecordText {
    /** Text that needs no quotes. */
    static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_.+*/@~-]+");

    private RecordText() {}

    static String format(@Nullable Object value) {
        var items = new ArrayList<String>();
        if (value instanceof Record record) {
            for (RecordComponent component : Parts.components(record.getClass())) {
                items.add(component.getName() + "=" + format(Parts.read(record, component)));
            }
            return record.getClass().getSimpleName() + bracketed(items, false);
        }
        if (value instanceof List || value instanceof Set) {
            for (Object item : (Collection<?>) value) {
                items.add(format(item));
            }
            return bracketed(items, value instanceof Set);
        }
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> items.add(format(key) + "=" + format(item)));
            return bracketed(items, true);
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

    private static String bracketed(List<String> items, boolean sorted) {
        if (sorted) {
            Collections.sort(items);
        }
        return "[" + String.join(", ", items) + "]";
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
}
