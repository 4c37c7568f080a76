package org.fringelab.domain.records;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fringelab.io.Fields;
import org.jspecify.annotations.Nullable;

/** Reads what {@link RecordText} spells, guided by the declared types. */
final class RecordParser {
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");
    private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");
    private static final String OVERRIDE = "; give the domain format and parse methods";

    private static final Map<Class<?>, Function<String, Object>> SCALARS = Map.ofEntries(
            Map.entry(String.class, text -> text),
            Map.entry(Character.class, text -> text.length() == 1 ? text.charAt(0) : refuse()),
            Map.entry(Boolean.class, text -> text.matches("true|false") ? Boolean.valueOf(text) : refuse()),
            Map.entry(Byte.class, Byte::valueOf),
            Map.entry(Short.class, Short::valueOf),
            Map.entry(Integer.class, Integer::valueOf),
            Map.entry(Long.class, Long::valueOf),
            Map.entry(Float.class, Float::valueOf),
            Map.entry(Double.class, Double::valueOf),
            Map.entry(BigInteger.class, BigInteger::new),
            Map.entry(BigDecimal.class, BigDecimal::new));

    private static final ClassValue<Type> STATE_TYPES = Parts.kept(RecordParser::findStateType);

    private final String text;
    private int at;

    private RecordParser(String text) {
        this.text = text;
    }

    private static Object refuse() {
        throw new NumberFormatException();
    }

    /** Returns the type that a domain's class gives for its states. */
    static Type stateType(Class<?> domain) {
        return STATE_TYPES.get(domain);
    }

    private static Type findStateType(Class<?> domain) {
        Type type = stateTypeAbove(domain);
        if (type == null || type instanceof TypeVariable) {
            throw new IllegalArgumentException(
                    domain.getSimpleName() + " does not name the type of its states" + OVERRIDE);
        }
        return type;
    }

    /** Follows the type parameter of {@link RecordDomain} down through the supertypes. */
    private static @Nullable Type stateTypeAbove(Class<?> type) {
        if (type == RecordDomain.class) {
            return type.getTypeParameters()[0];
        }
        var supertypes = new ArrayList<>(Arrays.asList(type.getGenericInterfaces()));
        supertypes.add(type.getGenericSuperclass());
        for (Type above : supertypes) {
            if (rawOf(above) instanceof Class<?> raw && RecordDomain.class.isAssignableFrom(raw)) {
                Type found = stateTypeAbove(raw);
                int place = Arrays.<Type>asList(raw.getTypeParameters()).indexOf(found);
                return place >= 0 && above instanceof ParameterizedType generic
                        ? generic.getActualTypeArguments()[place]
                        : found;
            }
        }
        return null;
    }

    private static Type rawOf(Type type) {
        return type instanceof ParameterizedType generic ? generic.getRawType() : type;
    }

    static Object parse(String text, Type type) {
        var parser = new RecordParser(text.strip());
        Object value = parser.value(type);
        if (value == null || parser.at < parser.text.length()) {
            throw parser.expected(value == null ? "a state" : "the end");
        }
        return value;
    }

    private @Nullable Object value(Type type) {
        Class<?> kind = rawOf(type) instanceof Class<?> known ? known : Object.class;
        Type[] of = type instanceof ParameterizedType generic ? generic.getActualTypeArguments() : new Type[0];
        if (!kind.isPrimitive() && takeWord("null")) {
            return null;
        }
        if ((kind == List.class || kind == Set.class) && of.length == 1) {
            var items = new ArrayList<@Nullable Object>();
            each(() -> items.add(value(of[0])));
            return kind == Set.class
                    ? Collections.unmodifiableSet(new LinkedHashSet<>(items))
                    : items.contains(null) ? Collections.unmodifiableList(items) : List.copyOf(items);
        }
        if (kind == Map.class && of.length == 2) {
            var map = new LinkedHashMap<@Nullable Object, @Nullable Object>();
            each(() -> {
                Object key = value(of[0]);
                require('=');
                map.put(key, value(of[1]));
            });
            return Collections.unmodifiableMap(map);
        }
        return kind.isRecord() || (kind.isSealed() && !kind.isEnum()) ? record(kind) : scalar(kind);
    }

    private void each(Runnable item) {
        require('[');
        if (!take(']')) {
            do {
                item.run();
            } while (take(','));
            require(']');
        }
    }

    private Object record(Class<?> declared) {
        for (Class<?> kind : declared.isRecord() ? new Class<?>[] {declared} : declared.getPermittedSubclasses()) {
            if (kind.isRecord() && takeWord(kind.getSimpleName())) {
                return components(kind);
            }
        }
        throw expected(declared.getSimpleName() + "[...]");
    }

    private Object components(Class<?> kind) {
        List<RecordComponent> components = Parts.components(kind);
        var values = new @Nullable Object[components.size()];
        require('[');
        for (int i = 0; i < components.size(); i++) {
            if ((i > 0 && !take(',')) || !takeWord(components.get(i).getName()) || !take('=')) {
                throw expected(components.get(i).getName() + "=");
            }
            values[i] = value(components.get(i).getGenericType());
        }
        require(']');
        try {
            return Parts.constructor(kind).newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("making " + Fields.quote(text) + " threw " + e.getCause(), e);
        }
    }

    private Object scalar(Class<?> kind) {
        Function<String, Object> read = kind.isEnum()
                ? name -> Arrays.<Object>stream(kind.getEnumConstants())
                        .filter(constant -> ((Enum<?>) constant).name().equals(name))
                        .findFirst()
                        .orElseGet(RecordParser::refuse)
                : SCALARS.get(
                        kind.isPrimitive() ? MethodType.methodType(kind).wrap().returnType() : kind);
        if (read == null) {
            throw new IllegalArgumentException(
                    "a state holds a " + kind.getSimpleName() + ", which has no standard text" + OVERRIDE);
        }
        skipSpaces();
        boolean quoted = text.startsWith("\"", at);
        Matcher token = next(quoted ? QUOTED : RecordText.WORD);
        try {
            Object value = token.lookingAt()
                    ? read.apply(quoted ? unescaped(requireNonNull(token.group(1))) : token.group())
                    : refuse();
            at = token.end();
            return value;
        } catch (NumberFormatException e) {
            throw expected("a value of type " + kind.getSimpleName());
        }
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(
                        code -> Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(code.group(1), 16))));
    }

    private Matcher next(Pattern pattern) {
        skipSpaces();
        return pattern.matcher(text).region(at, text.length());
    }

    private void skipSpaces() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    private boolean takeWord(String word) {
        skipSpaces();
        if (!text.startsWith(word, at)) {
            return false;
        }
        Matcher token = next(RecordText.WORD);
        boolean found = token.lookingAt() && token.group().equals(word);
        at = found ? token.end() : at;
        return found;
    }

    private boolean take(char mark) {
        skipSpaces();
        boolean found = at < text.length() && text.charAt(at) == mark;
        at += found ? 1 : 0;
        return found;
    }

    private void require(char mark) {
        if (!take(mark)) {
            throw expected("'" + mark + "'");
        }
    }

    private IllegalArgumentException expected(String what) {
        return new IllegalArgumentException(
                "expected " + what + " at character " + (at + 1) + " of " + Fields.quote(text));
    }
}
