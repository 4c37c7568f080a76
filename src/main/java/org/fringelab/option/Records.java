package org.fringelab.option;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import org.fringelab.io.InputException;

/** Reads and copies records by reflection. A worker needs only this to set options, and no YAML. */
public final class Records {
    private Records() {}

    /** Returns a copy of a record with some options replaced. An enum's constant is given by its name. */
    public static Object with(Object defaults, Map<String, Object> chosen) {
        RecordComponent[] components = components(defaults);
        Object[] values = values(defaults);
        for (int i = 0; i < components.length; i++) {
            Object value = chosen.get(name(components[i]));
            values[i] = value == null ? values[i] : typed(components[i].getType(), value);
        }
        return of(defaults.getClass(), values);
    }

    /** Returns the components of a record. Any other object has none. */
    public static Object[] values(Object thing) {
        return Arrays.stream(components(thing))
                .map(component -> read(thing, component))
                .toArray();
    }

    /** Makes a record of its components. */
    public static Object of(Class<?> type, Object[] values) {
        var types = new Class<?>[values.length];
        RecordComponent[] components = type.getRecordComponents();
        Arrays.setAll(types, i -> components[i].getType());
        return construct(type, types, values);
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private static Object typed(Class<?> type, Object value) {
        return type.isEnum() ? Enum.valueOf((Class) type, (String) value) : value;
    }

    /** Calls a constructor, whose refusal is the user's error. */
    public static Object construct(Class<?> type, Class<?>[] parameters, Object[] values) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(parameters);
            constructor.setAccessible(true);
            return constructor.newInstance(values);
        } catch (NoSuchMethodException e) {
            throw new InputException(
                    type.getSimpleName() + " needs a constructor without arguments, which gives its defaults");
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw new InputException(
                    e.getCause() instanceof IllegalArgumentException refusal
                            ? String.valueOf(refusal.getMessage())
                            : "making " + type.getSimpleName() + " threw " + e.getCause());
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new InputException(type.getSimpleName() + " cannot be made: " + e);
        }
    }

    /** Spells {@code tableSize} as {@code table_size}. */
    static String name(RecordComponent component) {
        return component.getName().replaceAll("(?<=[a-z0-9])([A-Z])", "_$1").toLowerCase(Locale.ROOT);
    }

    static RecordComponent[] components(Object thing) {
        return thing instanceof Record ? thing.getClass().getRecordComponents() : new RecordComponent[0];
    }

    static Object read(Object thing, RecordComponent component) {
        try {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(thing);
        } catch (ReflectiveOperationException e) {
            throw new InputException("reading the option " + component.getName() + " threw " + e.getCause());
        }
    }
}
