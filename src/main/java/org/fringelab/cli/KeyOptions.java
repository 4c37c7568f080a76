package org.fringelab.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fringelab.experiment.config.Arguments;
import org.fringelab.family.Families;
import org.fringelab.option.Key;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.IGetter;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.OptionSpec;

/** A config's keys as options of a command, so that no command needs to know a family's. */
final class KeyOptions {
    private final Map<String, Object> typed = new LinkedHashMap<>();

    /** Adds an option for each key. A key that is true or false by default becomes a flag. */
    void declare(CommandSpec command, Stream<Key<?>> keys) {
        keys.forEach(key -> {
            String name = Arguments.option(key);
            String fallback = key.fallback()
                    .filter(value -> !isFlag(key) && !(value instanceof Map))
                    .map(value -> " Default: " + value + ".")
                    .orElse("");
            var binding = new Binding(key);
            boolean plural = key.shape().schema().containsKey("anyOf") && name.endsWith("s");
            command.addOption(OptionSpec.builder(
                            plural ? new String[] {name, name.replaceFirst("s$", "")} : new String[] {name})
                    .description(key.summary() + "." + fallback)
                    .paramLabel("VALUE")
                    .required(key.required())
                    .type(isFlag(key) ? boolean.class : List.class)
                    .auxiliaryTypes(isFlag(key) ? boolean.class : String.class)
                    .hasInitialValue(false)
                    .getter(binding)
                    .setter(binding)
                    .build());
        });
    }

    static boolean isFlag(Key<?> key) {
        return key.fallback().filter(Boolean.class::isInstance).isPresent();
    }

    void put(String key, String value) {
        typed.put(key, new ArrayList<>(List.of(value)));
    }

    /** Returns the values that were given, by key. An axis's are split by commas, unless they are pairs as in S=3,T=10. */
    Map<String, Object> given() {
        var given = new LinkedHashMap<String, Object>();
        List<String> axes = Families.axisKeys().names();
        typed.forEach((key, value) -> {
            if (value instanceof List<?> list) {
                List<String> values = list.stream()
                        .map(Object::toString)
                        .flatMap(text -> axes.contains(key) && !text.contains("=")
                                ? Stream.of(text.split(",", -1))
                                : Stream.of(text))
                        .toList();
                value = values.size() == 1 ? values.get(0) : values;
            }
            given.put(key, value);
        });
        return given;
    }

    private final class Binding implements IGetter, ISetter {
        private final Key<?> key;

        Binding(Key<?> key) {
            this.key = key;
        }

        @Override
        @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
        public <T> @Nullable T get() {
            return (T) typed.get(key.name());
        }

        @Override
        @SuppressWarnings("unchecked")
        public <T> @Nullable T set(T value) {
            return (T) typed.put(
                    key.name(), isFlag(key) ? !value.equals(key.fallback().orElseThrow()) : value);
        }
    }
}
