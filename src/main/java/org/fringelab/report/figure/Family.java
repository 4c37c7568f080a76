package org.fringelab.report.figure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.fringelab.report.figure.chart.SeriesStyle;
import org.fringelab.results.Column;

/** Algorithms that differ only in the options along a figure's axes, and so share a curve or a heat map. */
record Family(SeriesStyle style, List<String> labels) {
    /** Groups algorithms. Without an option along an axis, each is a family of its own. */
    static List<Family> of(Selection selection, List<String> labels, List<Dimension> axes) {
        List<String> swept =
                axes.stream().filter(Dimension::isOption).map(Dimension::option).toList();
        var families = new LinkedHashMap<Object, List<String>>();
        var twins = new HashMap<Object, Integer>();
        for (String label : labels) {
            int row = PanelRows.first(selection.rows.of(label));
            String strategy = selection.results.text(row, Column.STRATEGY);
            Map<String, String> options = Dimension.options(selection.results, row);
            // One algorithm under two labels would put two values in one place, so each copy has its own family.
            int copy = twins.merge(List.of(strategy, Map.copyOf(options)), 1, Integer::sum);
            swept.forEach(options::remove);
            families.computeIfAbsent(List.of(strategy, options, copy), unused -> new ArrayList<>())
                    .add(label);
        }
        return families.values().stream()
                .map(members -> named(selection, members, swept))
                .toList();
    }

    /** Names a family after its plainest member, without the swept options: A* for A* (weight=2). */
    private static Family named(Selection selection, List<String> members, List<String> swept) {
        String plainest = members.stream()
                .min(Comparator.comparingInt(label -> selection.name(label).length()))
                .orElseThrow();
        String name = selection.name(plainest);
        for (String option : swept) {
            name = name.replaceAll("\\b" + Pattern.quote(option) + "=[^,;)]*([,;] ?)?", "")
                    .replaceAll("[,;] ?\\)", ")")
                    .replace(" ()", "");
        }
        return new Family(selection.style(plainest).named(name.isBlank() ? selection.name(plainest) : name), members);
    }
}
