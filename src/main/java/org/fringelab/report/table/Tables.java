package org.fringelab.report.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Summary;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Shape;
import org.fringelab.results.Schema;

/** Makes the tables of a report: the standard ones, and those that a config's {@code tables:} section asks for. */
public final class Tables {
    private Tables() {}

    /** Returns the standard tables. The first is the summary. */
    public static List<TextTable> standard(Summary summary) {
        Results results = summary.results();
        var tables = new ArrayList<>(new StandardTables(summary).all());
        List<String> metrics = Stream.of(Metric.EXPANDED, Metric.TIME)
                .filter(summary::has)
                .map(Metric::key)
                .toList();
        if (!metrics.isEmpty() && results.algorithms().size() <= Pivot.MOST_COLUMNS) {
            tables.addAll(
                    1, requested(results, YamlNode.of(Map.of("name", "by-set", "rows", "set", "metric", metrics))));
        }
        return tables;
    }

    /**
     * Returns the tables that a section asks for.
     *
     * @throws org.fringelab.io.InputException if an entry is wrong or does not fit the results
     */
    public static List<TextTable> requested(Results results, YamlNode section) {
        return TableRequest.all(
                        section,
                        results.sources().schema().axes(),
                        results.sources().names())
                .stream()
                .map(request -> new Pivot(results, request).table())
                .toList();
    }

    /**
     * Checks a section before anything has run.
     *
     * @param properNames the name for readers of each algorithm's label
     * @throws org.fringelab.io.InputException with the file, line and cause of the first fault
     */
    public static void check(YamlNode section, Map<String, String> properNames, List<Schema.Axis> axes) {
        TableRequest.all(section, axes, properNames).forEach(TableRequest::check);
    }

    /** Returns the JSON Schema of a section, as maps and lists. */
    public static Map<String, Object> schema() {
        Map<String, Object> one = Shape.object(
                "anyOf",
                List.of(
                        Shape.object("enum", List.of("default")),
                        TableRequest.KEYS.shape().schema()));
        return Shape.object("anyOf", List.of(one, Shape.object("type", "array", "items", one)));
    }
}
