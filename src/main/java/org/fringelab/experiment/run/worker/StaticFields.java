package org.fringelab.experiment.run.worker;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that the static fields of some classes hold at one moment. Nothing can clear those fields, so a query is measured
 * again in the same JVM only if they are as they were before it was first searched.
 */
final class StaticFields {
    private static final int MOST_VALUES = 100_000;

    private static final Set<Class<?>> PLAIN = Set.of(
            Boolean.class,
            Byte.class,
            Character.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            String.class,
            Class.class);

    private final List<@Nullable Object> values = new ArrayList<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Queue<Object> unopened = new ArrayDeque<>();
    private boolean complete = true;

    /** Reads the fields, and all that can be reached from them. */
    StaticFields(List<Class<?>> classes) {
        try {
            for (Class<?> type : classes) {
                addFields(type, null);
            }
            while (complete && !unopened.isEmpty()) {
                open(unopened.remove());
            }
        } catch (ReflectiveOperationException | RuntimeException | LinkageError closed) {
            // Such as a ThreadLocal: the JDK does not show what its objects hold.
            complete = false;
        }
        seen.clear();
        unopened.clear();
    }

    /** Tells whether both were read to the end, and are the same. */
    boolean provablySame(StaticFields other) {
        return complete && other.complete && values.equals(other.values);
    }

    /** Tells whether they differ in what could be read. */
    boolean differs(StaticFields other) {
        return !values.equals(other.values);
    }

    private void open(Object object) throws ReflectiveOperationException {
        Class<?> type = object.getClass();
        values.add(type);
        if (type.isArray()) {
            for (int i = 0; complete && i < Array.getLength(object); i++) {
                add(Array.get(object, i));
            }
        } else if (type.getModule().isNamed() && object instanceof Map<?, ?> map) {
            addAll(map.keySet());
            addAll(map.values());
        } else if (type.getModule().isNamed() && object instanceof Collection<?> collection) {
            addAll(collection);
        } else {
            for (; type != null && type != Enum.class; type = type.getSuperclass()) {
                addFields(type, object);
            }
        }
    }

    private void addAll(Collection<?> collection) {
        values.add(collection.size());
        for (var each = collection.iterator(); complete && each.hasNext(); ) {
            add(each.next());
        }
    }

    /** Adds an object's own fields, or with null the static ones. */
    private void addFields(Class<?> type, @Nullable Object object) throws ReflectiveOperationException {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == (object == null)) {
                field.setAccessible(true);
                add(field.get(object));
            }
        }
    }

    private void add(@Nullable Object value) {
        boolean plain = value == null || PLAIN.contains(value.getClass());
        values.add(plain ? value : Integer.valueOf(System.identityHashCode(value)));
        if (value != null && !plain && seen.add(value)) {
            unopened.add(value);
        }
        complete &= values.size() < MOST_VALUES;
    }
}
