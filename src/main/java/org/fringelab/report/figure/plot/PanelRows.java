package org.fringelab.report.figure.plot;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Slice;

/**
 * The rows of one panel. No mark may rest on two settings, so there is a group for each setting and facet, and only
 * settings that the figure's own axes tell apart share one.
 *
 * @param title what sets the group apart from the others
 * @param label all that its rows have in common, for the CSV file
 */
record PanelRows(String title, String label, String domain, Slice rows) {
    /** Splits a figure's rows, given the dimensions along its axes, and says in the caption what all groups share. */
    static List<PanelRows> of(FigureData data, Dimension... along) {
        List<Dimension> axes = List.of(along);
        List<Dimension> facets = data.request.facets();
        var others = new ArrayList<>(data.results.axes());
        others.removeAll(axes);
        Collection<Slice> settings = data.rows.bySetting().values();
        List<Slice> parts = split(data, split(data, List.of(data.rows), splitters(data, settings, others)), facets);
        // One row for each setting, set and facet value is enough to describe millions.
        var isExample = new BitSet();
        split(data, split(data, settings, List.of(Dimension.SET)), facets).forEach(part -> isExample.set(first(part)));
        List<Dimension> named =
                Stream.concat(facets.stream(), others.stream()).distinct().toList();
        List<String> shared = phrases(data, data.rows.where(isExample::get), named);
        var groups = new ArrayList<PanelRows>();
        for (Slice part : parts) {
            List<String> all = phrases(data, part.where(isExample::get), named);
            List<String> own =
                    all.stream().filter(phrase -> !shared.contains(phrase)).toList();
            String title = String.join(", ", own.isEmpty() ? all : own);
            String domain = Dimension.DOMAIN.value(data.results, first(part));
            groups.add(new PanelRows(title, String.join(", ", all), domain, part));
        }
        if (!shared.isEmpty()) {
            data.remark("Setting: " + String.join(", ", shared) + ".");
        }
        List<Slice> examples =
                parts.stream().map(part -> part.where(isExample::get)).toList();
        describeDrift(data, examples, others);
        if (!axes.contains(Dimension.SET) && !facets.contains(Dimension.SET)) {
            describeSets(data, examples);
        }
        return capped(data, groups);
    }

    private static List<Slice> split(FigureData data, Collection<Slice> rows, List<Dimension> dimensions) {
        Stream<Slice> parts = rows.stream();
        for (Dimension dimension : dimensions) {
            parts = parts.flatMap(part -> dimension.split(data.results, part).values().stream());
        }
        return parts.toList();
    }

    /** Returns those of a setting's other dimensions without which two settings would meet in one mark. */
    private static List<Dimension> splitters(FigureData data, Collection<Slice> settings, List<Dimension> others) {
        var telling = new ArrayList<>(data.results.axes());
        for (Dimension dimension : others.equals(telling) ? List.<Dimension>of() : others) {
            long apart = settings.stream()
                    .map(setting -> telling.stream()
                            .filter(other -> !other.equals(dimension))
                            .map(other -> other.value(data.results, first(setting)))
                            .toList())
                    .distinct()
                    .count();
            if (apart == settings.size() && !dimension.equals(Dimension.DOMAIN)) {
                telling.remove(dimension);
            }
        }
        return others.stream().filter(telling::contains).toList();
    }

    /** Names the values that all of the rows have. */
    private static List<String> phrases(FigureData data, Slice rows, List<Dimension> dimensions) {
        return dimensions.stream()
                .filter(dimension -> values(data, rows, dimension).count() == 1)
                .map(dimension -> data.phrase(dimension, dimension.value(data.results, first(rows))))
                .filter(not(String::isEmpty))
                .toList();
    }

    private static Stream<String> values(FigureData data, Slice rows, Dimension dimension) {
        return dimension.split(data.results, rows).keySet().stream();
    }

    private static void describeDrift(FigureData data, List<Slice> parts, List<Dimension> others) {
        List<String> drifting = others.stream()
                .filter(other -> parts.stream()
                        .anyMatch(part -> values(data, part, other)
                                        .filter(not(String::isEmpty))
                                        .count()
                                > 1))
                .map(other -> other.title().toLowerCase(Locale.ROOT))
                .toList();
        if (!drifting.isEmpty()) {
            data.remark("Along an axis, this changes too: " + String.join(", ", drifting) + ".");
        }
    }

    private static void describeSets(FigureData data, List<Slice> parts) {
        List<String> sets = parts.stream()
                .flatMap(part -> values(data, part, Dimension.SET))
                .distinct()
                .filter(not(String::isEmpty))
                .map(set -> data.level(Dimension.SET, set))
                .toList();
        boolean pooled = parts.stream()
                .anyMatch(part -> values(data, part, Dimension.SET).count() > 1);
        if (!sets.isEmpty()) {
            data.remark((sets.size() == 1 ? "Set: " : pooled ? "Sets, pooled: " : "Sets: ")
                    + (sets.size() > 6 ? "all " + sets.size() : String.join(", ", sets)) + ".");
        }
    }

    /** Keeps as many groups as the figure may have, taking from each domain in turn. */
    private static List<PanelRows> capped(FigureData data, List<PanelRows> groups) {
        if (groups.size() <= data.mostGroups) {
            return groups;
        }
        var seen = new HashMap<String, Integer>();
        var turn = new HashMap<PanelRows, Integer>();
        groups.forEach(group -> turn.put(group, seen.merge(group.domain, 1, Integer::sum)));
        Set<PanelRows> kept = groups.stream()
                .sorted(Comparator.comparing(turn::get))
                .limit(data.mostGroups)
                .collect(Collectors.toSet());
        data.remark("Only " + kept.size() + " of " + groups.size() + " settings are shown.");
        return groups.stream().filter(kept::contains).toList();
    }

    static int first(Slice rows) {
        return rows.rows()[0];
    }

    /** Returns those of some algorithms that have rows here. */
    List<String> among(List<String> algorithms) {
        return algorithms.stream().filter(rows.algorithms()::contains).toList();
    }

    /** Names an algorithm in the title, before the setting if other panels have other settings. */
    PanelRows titled(String prefix, boolean withSetting) {
        return new PanelRows(title.isEmpty() || !withSetting ? prefix : prefix + ": " + title, label, domain, rows);
    }
}
