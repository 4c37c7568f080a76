package org.fringelab.option;

import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fringelab.io.InputException;
import org.fringelab.search.Option;

/** The {@linkplain Option options} of a record, as keys. */
public final class Options {
    private static final Map<Class<?>, Shape<?>> SHAPES = Map.of(
            Boolean.class, Shape.TRUTH,
            String.class, Shape.TEXT,
            Byte.class, Shape.whole(Byte.MIN_VALUE, Byte.MAX_VALUE).map(Long::byteValue),
            Short.class, Shape.whole(Short.MIN_VALUE, Short.MAX_VALUE).map(Long::shortValue),
            Integer.class, Shape.count(Integer.MIN_VALUE, Integer.MAX_VALUE),
            Long.class, Shape.whole(Long.MIN_VALUE, Long.MAX_VALUE),
            Float.class, Shape.DECIMAL.map(number -> finite(number.floatValue())),
            Double.class, Shape.DECIMAL.map(number -> finite(number.doubleValue())));

    private Options() {}

    /** Returns a key for each option of a record, with its present value as the default; none for any other object. */
    public static List<Key<?>> of(Object thing) {
        var keys = new ArrayList<Key<?>>();
        for (RecordComponent component : Records.components(thing)) {
            Class<?> type = MethodType.methodType(component.getType()).wrap().returnType();
            Shape<?> shape = type.isEnum()
                    ? Shape.choice(List.of(type.getEnumConstants())).map(constant -> ((Enum<?>) constant).name())
                    : SHAPES.get(type);
            Option described = component.getAnnotation(Option.class);
            if (shape != null) {
                keys.add(Key.withDefault(
                        Records.name(component),
                        shape,
                        Shape.spell(Records.read(thing, component)),
                        described == null ? "" : described.value()));
            }
        }
        return keys;
    }

    /** Returns the values of an object's options, by name. */
    public static Map<String, String> values(Object thing) {
        var values = new LinkedHashMap<String, String>();
        of(thing)
                .forEach(key ->
                        values.put(key.name(), key.fallback().orElseThrow().toString()));
        return values;
    }

    /** Returns all of an object's options on one line, such as {@code open=heap;weight=1}. */
    public static String describe(Object thing) {
        return values(thing).entrySet().stream().map(Object::toString).collect(Collectors.joining(";"));
    }

    private static Number finite(Number number) {
        if (Double.isInfinite(number.doubleValue())) {
            throw new InputException("this number is too large");
        }
        return number;
    }
}
