package org.fringelab.report.figure.chart;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What an axis measures, before it has a length.
 *
 * @param levels the names along a {@link Spacing#CATEGORY} axis, which stand at 0, 1, 2 and so on
 * @param swept on any other axis, the values of a parameter with their names, which get the labels if they have room
 * @param room the least length of one level, in points
 */
public record Scale(Spacing type, List<String> levels, Map<Double, String> swept, double room) {
    public static final Scale LOG = swept(Spacing.LOG, Map.of());
    public static final Scale LINEAR = swept(Spacing.LINEAR, Map.of());
    public static final Scale COUNT = swept(Spacing.COUNT, Map.of());

    /** How values are spaced. */
    public enum Spacing {
        LOG,
        LINEAR,
        /** Linear, with ticks on whole numbers only. */
        COUNT,
        CATEGORY
    }

    public static Scale of(List<String> levels, double room) {
        return new Scale(Spacing.CATEGORY, levels, Map.of(), room);
    }

    public static Scale swept(Spacing type, Map<Double, String> values) {
        return new Scale(type, List.of(), new TreeMap<>(values), 0);
    }

    boolean isCategory() {
        return type == Spacing.CATEGORY;
    }
}
