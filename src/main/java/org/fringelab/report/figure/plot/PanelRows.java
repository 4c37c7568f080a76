package org.fringelab.report.figure.plot;

import java.util.ArrayList;
import java.util.BitSet;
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
    static List<PanelRows> of(FigureData data, List<Dimension> axes) {
        List<Integer> settings =
                data.rows.bySetting().values().stream().map(PanelRows::first).toList();
        List<Slice> parts = List.of(data.rows);
        for (Dimension dimension : splitters(data, settings, axes)) {
            parts = parts.stream()
                    .flatMap(part -> dimension.split(data.results, part).values().stream())
                    .toList();
        }
        List<Dimension> named = Stream.concat(
                        data.request.facets().stream(),
                        data.results.axes().stream().filter(dimension -> !axes.contains(dimension)))
                .distinct()
                .toList();
        BitSet isExample = examples(data);
        List<String> shared = phrases(data, data.rows.where(isExample::get), named);
        List<Slice> examples =
                parts.stream().map(part -> part.where(isExample::get)).toList();
        boolean alone = parts.size() == 1;
        var groups = new ArrayList<PanelRows>();
        for (int i = 0; i < parts.size(); i++) {
            Slice part = parts.get(i);
            List<String> all = phrases(data, examples.get(i), named);
            List<String> own = all.stream()
                    .filter(phrase -> alone || !shared.contains(phrase))
                    .toList();
            String title = String.join(", ", own.isEmpty() ? all : own);
            String domain = Dimension.DOMAIN.value(data.results, first(part));
            groups.add(new PanelRows(title, String.join(", ", all), domain, part));
        }
        describe(data, shared, axes, examples);
        return capped(data, groups);
    }

    /** Returns the facets, and those dimensions of a setting without which two settings would meet in one mark. */
    private static List<Dimension> splitters(FigureData data, List<Integer> settings, List<Dimension> axes) {
        var kept = new ArrayList<>(data.results.axes());
        kept.removeAll(axes);
        List<Dimension> along =
                axes.stream().filter(data.results.axes()::contains).toList();
        for (Dimension dimension : along.isEmpty() ? List.<Dimension>of() : List.copyOf(kept)) {
            long apart = settings.stream()
                    .map(row -> Stream.concat(kept.stream(), along.stream())
                            .filter(other -> !other.equals(dimension))
                            .map(other -> other.value(data.results, row))
                            .toList())
                    .distinct()
                    .count();
            if (apart == settings.size() && !dimension.equals(Dimension.DOMAIN)) {
                kept.remove(dimension);
            }
        }
        kept.addAll(data.request.facets());
        return kept;
    }

    /** Picks one row for each setting, set and facet value, which is enough to describe millions. */
    private static BitSet examples(FigureData data) {
        var firsts = new BitSet();
        Stream<Slice> parts = data.rows.bySetting().values().stream();
        for (Dimension dimension : Stream.concat(Stream.of(Dimension.SET), data.request.facets().stream())
                .toList()) {
            parts = parts.flatMap(part -> dimension.split(data.results, part).values().stream());
        }
        parts.forEach(part -> firsts.set(first(part)));
        return firsts;
    }

    /** Names the values that all of the rows have. */
    private static List<String> phrases(FigureData data, Slice rows, List<Dimension> dimensions) {
        var phrases = new ArrayList<String>();
        for (Dimension dimension : dimensions) {
            Set<String> values = values(data, rows, dimension);
            if (values.size() == 1) {
                String value = values.iterator().next();
                phrases.add(data.phrase(dimension, value));
            }
        }
        phrases.removeIf(String::isEmpty);
        return phrases;
    }

    private static Set<String> values(FigureData data, Slice rows, Dimension dimension) {
        return rows.split(row -> dimension.value(data.results, row)).keySet();
    }

    private static void describe(FigureData data, List<String> shared, List<Dimension> axes, List<Slice> parts) {
        if (!shared.isEmpty()) {
            data.remark("Setting: " + String.join(", ", shared) + ".");
        }
        List<String> drifting = data.results.axes().stream()
                .filter(dimension -> !axes.contains(dimension))
                .filter(dimension -> parts.stream()
                        .anyMatch(part -> values(data, part, dimension).stream()
                                        .filter(value -> !value.isEmpty())
                                        .count()
                                > 1))
                .map(dimension -> dimension.title().toLowerCase(Locale.ROOT))
                .toList();
        if (!drifting.isEmpty()) {
            data.remark("Along an axis, this changes too: " + String.join(", ", drifting) + ".");
        }
        List<String> sets = parts.stream()
                .flatMap(part -> Dimension.SET.split(data.results, part).keySet().stream())
                .distinct()
                .filter(set -> !set.isEmpty())
                .map(set -> data.level(Dimension.SET, set))
                .toList();
        if (!sets.isEmpty()
                && !axes.contains(Dimension.SET)
                && !data.request.facets().contains(Dimension.SET)) {
            boolean pooled = parts.stream()
                    .anyMatch(part -> values(data, part, Dimension.SET).size() > 1);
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

    /** Names an algorithm in the title, before the setting if other panels have other settings. */
    PanelRows titled(String prefix, boolean withSetting) {
        return new PanelRows(title.isEmpty() || !withSetting ? prefix : prefix + ": " + title, label, domain, rows);
    }
}
