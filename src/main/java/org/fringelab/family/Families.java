package org.fringelab.family;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fringelab.option.Key;
import org.fringelab.option.Section;
import org.fringelab.results.Schema;
import org.fringelab.search.Space;

/** The registry of families. */
public final class Families {
    /** Users' own domains need nothing beyond the defaults. Each goes by its class's name in results. */
    private static final Family USER = new Family("user", Space.class);

    private static final List<Family> ALL = List.of(
            new org.fringelab.family.grid.GridFamily(),
            new org.fringelab.family.pancake.PancakeFamily(),
            new org.fringelab.family.tiles.TileFamily(),
            new org.fringelab.family.graph.GraphFamily(),
            USER);

    private Families() {}

    /** Returns them all, in the order in which they are asked to recognise a file. The last is that of users' own domains. */
    public static List<Family> all() {
        return ALL;
    }

    /** Returns the keys of all families' axes. */
    public static Section axisKeys() {
        return new Section(ALL.stream()
                .flatMap(family -> family.axes().stream())
                .<Key<?>>map(SweepAxis::key)
                .toList());
    }

    /** Returns how results declare the axes among some columns. One that no family has is an option of a user's domain. */
    public static List<Schema.Axis> axes(Collection<String> columns) {
        var axes = new LinkedHashMap<String, Schema.Axis>();
        ALL.forEach(family -> family.axes().forEach(axis -> axes.put(axis.key().name(), axis.column())));
        axes.keySet().retainAll(columns);
        for (String column : columns) {
            String label = column.replace('_', ' ');
            axes.putIfAbsent(column, new Schema.Axis(column, label, "", label + " {}", Map.of()));
        }
        return List.copyOf(axes.values());
    }

    /** Returns the family of a space. */
    public static Family of(Space space) {
        return ALL.stream().filter(family -> family.owns(space)).findFirst().orElse(USER);
    }

    /** Returns the family of a {@code domain} cell. */
    public static Family named(String domain) {
        return ALL.stream()
                .filter(family -> family.name().equals(domain))
                .findFirst()
                .orElse(USER);
    }
}
