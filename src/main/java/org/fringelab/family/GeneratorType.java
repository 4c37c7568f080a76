package org.fringelab.family;

import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.option.Key;
import org.fringelab.option.Section.Values;

/**
 * A value of {@code generate}'s key {@code type}.
 *
 * @param domain the name of its family
 * @param parameters the keys that it takes beside size and count
 * @param maker makes a generator from a size and the parameters
 */
public record GeneratorType(
        String name, String domain, List<Key<?>> parameters, BiFunction<String, Values, Generator> maker) {
    /** Reads a side, or {@code WIDTHxHEIGHT}, as a width and a height. */
    public static int[] sides(String size) {
        Matcher sides = Pattern.compile("(?i)(\\d{1,9})(?: ?[x×] ?(\\d{1,9}))?").matcher(size.replace("_", ""));
        if (!sides.matches()) {
            throw new InputException("size must be a side, or WIDTHxHEIGHT, not " + Fields.quote(size));
        }
        int width = Integer.parseInt(sides.group(1));
        return new int[] {width, sides.group(2) == null ? width : Integer.parseInt(sides.group(2))};
    }
}
