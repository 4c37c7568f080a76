package org.fringelab.report.figure.plot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.fringelab.analysis.Dimension;
import org.fringelab.analysis.Slice;
import org.fringelab.report.figure.chart.SeriesStyle;
import org.fringelab.results.Column;

/** Algorithms that differ only in the options along a figure's axes, and so share a curve or a heat map. */
record AlgorithmGroup(SeriesStyle style, List<String> labels) {
    /** Groups algorithms. Without an option along an axis, each stands alone, or all together if they are an axis. */
    static List<AlgorithmGroup> of(FigureData data, List<Dimension> axes) {
        List<String> rivals = data.relative ? data.rivals() : data.algorithms;
        if (axes.contains(data.results.compared())) {
            return List.of(new AlgorithmGroup(SeriesStyle.NEUTRAL.named(""), rivals));
        }
        List<String> swept = axes.stream()
                .filter(Dimension::isOption)
                .map(axis -> StringUtils.substringAfter(axis.name(), "."))
                .toList();
        var groups = new LinkedHashMap<Object, List<String>>();
        var twins = new HashMap<Object, Integer>();
        // Along an option, the baseline is one point of its group's curve.
        for (String label : swept.isEmpty() ? rivals : data.algorithms) {
            int row = PanelRows.first(data.rows.of(label));
            String strategy = data.results.text(row, Column.STRATEGY);
            Map<String, String> options = Dimension.options(data.results, row);
            // One algorithm under two labels would put two values in one place, so each copy has its own group.
            int copy = twins.merge(List.of(strategy, Map.copyOf(options)), 1, Integer::sum);
            swept.forEach(options::remove);
            groups.computeIfAbsent(List.of(strategy, options, copy), unused -> new ArrayList<>())
                    .add(label);
        }
        return groups.values().stream()
                .map(members -> named(data, members, swept))
                .toList();
    }

    /** Returns the members that have some of these rows. */
    List<String> in(Slice rows) {
        return rows.algorithms().stream().filter(labels::contains).toList();
    }

    /** Names a group after its plainest member, without the swept options: A* for A* (weight=2). */
    private static AlgorithmGroup named(FigureData data, List<String> members, List<String> swept) {
        String plainest = members.stream()
                .min(Comparator.comparingInt(label -> data.name(label).length()))
                .orElseThrow();
        String name = data.name(plainest);
        for (String option : swept) {
            name = name.replaceAll("\\b" + Pattern.quote(option) + "=[^,;)]*([,;] ?)?", "")
                    .replaceAll("[,;] ?\\)", ")")
                    .replace(" ()", "");
        }
        return new AlgorithmGroup(data.style(plainest).named(name.isBlank() ? data.name(plainest) : name), members);
    }
}
