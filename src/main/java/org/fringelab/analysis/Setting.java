package org.fringelab.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * The rules and the heuristic under which algorithms are compared.
 *
 * @param parts the value of each axis that applies, by its name
 * @param label a name for readers, such as {@code 8-connected, diagonal √2, octile}
 */
public record Setting(Map<String, String> parts, String label) {
    /** Returns the setting with a value for each axis, given in the same order. */
    public static Setting of(List<Dimension> axes, List<String> values, Function<String, String> algorithmNames) {
        var parts = new LinkedHashMap<String, String>();
        var label = new StringJoiner(", ").setEmptyValue("all queries");
        for (int at = 0; at < axes.size(); at++) {
            Dimension axis = axes.get(at);
            String value = values.get(at);
            String words = axis.equals(Dimension.ALGORITHM) ? algorithmNames.apply(value) : axis.phrase(value);
            if (!value.isEmpty()) {
                parts.put(axis.name(), value);
            }
            if (!words.isEmpty()) {
                label.add(words);
            }
        }
        return new Setting(parts, label.toString());
    }

    /** Returns the value of an axis, such as {@code tile_costs}. It is empty where the axis does not apply. */
    public String part(String axis) {
        return parts.getOrDefault(axis, "");
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Setting setting && label.equals(setting.label) && parts.equals(setting.parts);
    }

    /** Every row is looked up by its setting, and a string remembers its hash. */
    @Override
    public int hashCode() {
        return label.hashCode();
    }

    public String domain() {
        return part("domain");
    }

    public String connectivity() {
        return part("connectivity");
    }

    public String diagonal() {
        return part("diagonal");
    }

    public String cornerCutting() {
        return part("corner_cutting");
    }

    public String terrain() {
        return part("terrain");
    }

    public String heuristic() {
        return part("heuristic");
    }
}
