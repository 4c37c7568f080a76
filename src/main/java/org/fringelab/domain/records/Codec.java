package org.fringelab.domain.records;

import static java.lang.invoke.MethodHandles.explicitCastArguments;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.filterReturnValue;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Writes values of one type on a {@link Tape}, and makes them again. It is put together from method handles, which the JIT
 * compiler turns into the code that one would write for the type.
 *
 * @param write takes a tape and a value
 * @param read takes a tape, and returns a value
 */
record Codec(MethodHandle write, MethodHandle read) {
    private static final int DEEPEST = 4;
    private static final Set<Class<?>> WITHIN_AN_INT =
            Set.of(boolean.class, byte.class, char.class, short.class, int.class);

    private static final ClassValue<Optional<Codec>> BY_DOMAIN = Parts.kept(Codec::ofStates);

    /** Returns a codec if the states are whole numbers, booleans, characters, strings, enums, or lists or records of those. */
    static Optional<Codec> of(RecordDomain<?> domain) {
        return BY_DOMAIN.get(domain.getClass());
    }

    private static Optional<Codec> ofStates(Class<?> domain) {
        try {
            return Optional.of(of(RecordParser.stateType(domain), 0).as(Object.class));
        } catch (ReflectiveOperationException | RuntimeException otherType) {
            return Optional.empty();
        }
    }

    private static Codec of(Type type, int depth) throws ReflectiveOperationException {
        if (type instanceof ParameterizedType list && list.getRawType() == List.class) {
            Codec item = of(list.getActualTypeArguments()[0], depth).as(Object.class);
            Codec items = onTape("List");
            return new Codec(insertArguments(items.write, 1, item.write), insertArguments(items.read, 1, item.read));
        }
        if (!(type instanceof Class<?> kind)) {
            throw new IllegalArgumentException(type + " is generic");
        }
        if (kind.isRecord() && depth < DEEPEST) {
            return ofRecord(kind, depth);
        }
        if (kind.isEnum()) {
            Object[] constants = kind.getEnumConstants();
            MethodHandle ordinal = MethodHandles.lookup().findVirtual(Enum.class, "ordinal", methodType(int.class));
            Codec number = onTape("Int");
            return new Codec(
                    filterArguments(number.write, 1, ordinal),
                    filterReturnValue(
                            number.read,
                            MethodHandles.arrayElementGetter(Object[].class).bindTo(constants)));
        }
        Class<?> primitive = methodType(kind).unwrap().returnType();
        if (kind == String.class || primitive == long.class) {
            return onTape(kind == String.class ? "Text" : "Long");
        }
        if (!WITHIN_AN_INT.contains(primitive)) {
            throw new IllegalArgumentException(kind + " has no codec");
        }
        Codec number = onTape("Int");
        return new Codec(
                explicitCastArguments(number.write, methodType(void.class, Tape.class, primitive)),
                explicitCastArguments(number.read, methodType(primitive, Tape.class)));
    }

    private static Codec ofRecord(Class<?> kind, int depth) throws ReflectiveOperationException {
        RecordComponent[] components = kind.getRecordComponents();
        MethodHandle write = MethodHandles.empty(methodType(void.class, Tape.class, kind));
        var reads = new MethodHandle[components.length];
        for (int at = 0; at < components.length; at++) {
            Codec part = of(components[at].getGenericType(), depth + 1).as(components[at].getType());
            MethodHandle accessor = MethodHandles.lookup().unreflect(Parts.accessor(components[at]));
            write = foldArguments(filterArguments(part.write, 1, accessor), write);
            reads[at] = part.read;
        }
        MethodHandle make = MethodHandles.lookup().unreflectConstructor(Parts.constructor(kind));
        return new Codec(
                write,
                MethodHandles.permuteArguments(
                        filterArguments(make, 0, reads), methodType(kind, Tape.class), new int[reads.length]));
    }

    private static Codec onTape(String kind) throws ReflectiveOperationException {
        return new Codec(methodOfTape("put" + kind), methodOfTape("take" + kind));
    }

    private static MethodHandle methodOfTape(String name) throws ReflectiveOperationException {
        Method method = Arrays.stream(Tape.class.getDeclaredMethods())
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow();
        return MethodHandles.lookup().unreflect(method);
    }

    private Codec as(Class<?> kind) {
        return new Codec(
                write.asType(methodType(void.class, Tape.class, kind)), read.asType(methodType(kind, Tape.class)));
    }
}
