package org.fringelab.domain.records;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks inside a state, by reflection. */
final class Parts {
    private static final long HEADER = 16;

    // Reflection takes many times as long as reading or spelling a state, so its answers are kept.
    private static final ClassValue<List<RecordComponent>> COMPONENTS =
            kept(kind -> List.of(kind.getRecordComponents()));
    private static final ClassValue<Constructor<?>> CONSTRUCTORS = kept(Parts::findConstructor);

    private Parts() {}

    /** Returns a function's values by class, each computed once. */
    static <T> ClassValue<T> kept(Function<Class<?>, T> function) {
        return new ClassValue<>() {
            @Override
            protected T computeValue(Class<?> kind) {
                return function.apply(kind);
            }
        };
    }

    static List<RecordComponent> components(Class<?> kind) {
        return COMPONENTS.get(kind);
    }

    /** Returns a record's canonical constructor. */
    static Constructor<?> constructor(Class<?> kind) {
        return CONSTRUCTORS.get(kind);
    }

    private static Constructor<?> findConstructor(Class<?> kind) {
        List<?> types = components(kind).stream().map(RecordComponent::getType).toList();
        Constructor<?> constructor = Arrays.stream(kind.getDeclaredConstructors())
                .filter(each -> List.of(each.getParameterTypes()).equals(types))
                .findFirst()
                .orElseThrow();
        constructor.setAccessible(true);
        return constructor;
    }

    static Method accessor(RecordComponent component) {
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        return accessor;
    }

    static @Nullable Object read(Record record, RecordComponent component) {
        try {
            return accessor(component).invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "reading " + component.getName() + " of a state threw " + e.getCause(), e);
        }
    }

    /** Tells whether one object is a part of two of these values, or twice of one. */
    static boolean areShared(List<?> values) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        return !values.stream().flatMap(value -> objects(value).stream()).allMatch(seen::add);
    }

    /** Returns about how much of the heap a value takes, if it shares no part with another. */
    static long bytes(Object value) {
        return objects(value).stream().mapToLong(Parts::ownBytes).sum();
    }

    /** Returns the value and all that it holds, but for the constants and small numbers that the JVM keeps once. */
    private static List<Object> objects(Object value) {
        var found = new ArrayList<Object>();
        collect(value, found);
        return found;
    }

    private static void collect(@Nullable Object value, List<Object> found) {
        if (value == null
                || value instanceof Enum
                || value instanceof Boolean
                || (value instanceof Character letter && letter < 128)
                || (value instanceof Number number && number.doubleValue() >= -128 && number.doubleValue() < 128)) {
            return;
        }
        if (value instanceof Map<?, ?> map) {
            collect(map.keySet(), found);
            collect(map.values(), found);
            return;
        }
        found.add(value);
        if (value instanceof Record record) {
            for (RecordComponent component : components(record.getClass())) {
                if (!component.getType().isPrimitive()) {
                    collect(read(record, component), found);
                }
            }
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> collect(item, found));
        }
    }

    private static long ownBytes(Object value) {
        if (value instanceof Record) {
            return HEADER + (long) Long.BYTES * components(value.getClass()).size();
        }
        if (value instanceof Collection<?> items) {
            return 3 * HEADER + (long) Long.BYTES * items.size();
        }
        if (value instanceof String text) {
            return 3 * HEADER + text.length();
        }
        if (value.getClass().isArray()) {
            int each = value instanceof byte[] || value instanceof boolean[] ? 1 : value instanceof int[] ? 4 : 8;
            return HEADER + (long) each * Array.getLength(value);
        }
        return 2 * HEADER;
    }
}
