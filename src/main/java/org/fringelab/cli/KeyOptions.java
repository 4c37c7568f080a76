package org.fringelab.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fringelab.experiment.config.Arguments;
import org.fringelab.family.Families;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A config's keys as options of a command, so that no command needs to know a family's. */
final class KeyOptions {
    private KeyOptions() {}

    /** Adds an option for each key. A key that is true or false by default becomes a flag. */
    static void declare(CommandSpec command, Stream<Key<?>> keys) {
        keys.forEach(key -> {
            String name = Arguments.option(key);
            String fallback = key.fallback()
                    .filter(value -> !isFlag(key) && !(value instanceof Map))
                    .map(value -> " Default: " + value + ".")
                    .orElse("");
            boolean plural = key.shape().schema().containsKey("anyOf") && name.endsWith("s");
            command.addOption(OptionSpec.builder(
                            plural ? new String[] {name, name.replaceFirst("s$", "")} : new String[] {name})
                    .description(key.summary() + "." + fallback)
                    .paramLabel("VALUE")
                    .required(key.required())
                    .type(isFlag(key) ? boolean.class : List.class)
                    .auxiliaryTypes(isFlag(key) ? boolean.class : String.class)
                    .userObject(key)
                    .build());
        });
    }

    static boolean isFlag(Key<?> key) {
        return key.fallback().orElse(null) instanceof Boolean;
    }

    /** Returns the values that the command line gave, by key. */
    static Map<String, Object> given(CommandSpec command) {
        var given = new LinkedHashMap<String, Object>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptionsSet()) {
            if (option.userObject() instanceof Key<?> key) {
                // A flag asks for the opposite of its key's default.
                given.put(
                        key.name(),
                        isFlag(key)
                                ? !key.fallback().orElseThrow().equals(option.getValue())
                                : value(key, option.getValue()));
            }
        }
        return given;
    }

    /** Returns one value or a list. An axis's values are split by commas, unless they are pairs as in S=3,T=10. */
    static Object value(Key<?> key, List<String> texts) {
        boolean axis = Section.has(Families.axisKeys().keys(), key);
        var values = new ArrayList<String>();
        for (String text : texts) {
            values.addAll(axis && !text.contains("=") ? List.of(text.split(",", -1)) : List.of(text));
        }
        return values.size() == 1 ? values.get(0) : values;
    }
}
