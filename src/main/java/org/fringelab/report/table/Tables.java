package org.fringelab.report.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Summary;
import org.fringelab.analysis.load.Sources;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.option.Shape;
import org.fringelab.results.Schema;
import org.fringelab.search.Counters;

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
                    1,
                    requested(results, YamlNode.of(Map.of("name", "by-set", "rows", "set", "metric", metrics))).tables);
        }
        return tables;
    }

    /**
     * The tables that a section asks for. An entry that does not fit the results costs only its own table.
     *
     * @param notes a sentence for each entry that asks for times where none were taken
     */
    public record Requested(List<TextTable> tables, List<String> notes, List<InputException> faults) {
        /** Makes an empty one. */
        public Requested() {
            this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }
    }

    /** Returns the tables that a section asks for. */
    public static Requested requested(Results results, YamlNode section) {
        var requested = new Requested();
        Sources sources = results.sources();
        for (TableRequest request :
                TableRequest.all(section, sources.schema().axes(), sources.names(), requested.faults::add)) {
            try {
                var metrics = new ArrayList<>(request.metrics(results.metrics()));
                if (metrics.isEmpty()) {
                    metrics.add(results.timed() ? Metric.TIME : Metric.EXPANDED);
                } else if (!results.timed() && metrics.remove(Metric.TIME)) {
                    requested.notes.add("No times were taken, so the table " + request.name()
                            + (metrics.isEmpty() ? " is left out." : " has none."));
                }
                if (!metrics.isEmpty()) {
                    requested.tables.add(new Pivot(results, request, metrics).table());
                }
            } catch (InputException fault) {
                requested.faults.add(fault);
            }
        }
        return requested;
    }

    /**
     * Checks a section before anything has run.
     *
     * @param properNames the name for readers of each algorithm's label
     * @param plugins whether a user's code takes part, whose counters are known only once it has run
     * @throws InputException with the file, line and cause of the first fault
     */
    public static void check(YamlNode section, Map<String, String> properNames, Schema schema, boolean plugins) {
        Consumer<InputException> refuse = fault -> {
            throw fault;
        };
        for (TableRequest request : TableRequest.all(section, schema.axes(), properNames, refuse)) {
            if (!plugins) {
                request.metrics(Metric.all(schema.withCounter(Counters.NECESSARY)));
            }
        }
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
