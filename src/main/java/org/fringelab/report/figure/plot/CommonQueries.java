package org.fringelab.report.figure.plot;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fringelab.analysis.Slice;

/** The same queries for every algorithm: those that all of them were run on, whether or not they solved them. */
final class CommonQueries {
    private final FigureData data;

    final List<String> algorithms;

    /** A row for each query. */
    final int[] cases;

    /** Keeps the queries that have the figure's metrics. */
    CommonQueries(FigureData data, Slice rows) {
        this.data = data;
        algorithms = data.algorithms.stream()
                .filter(rows.algorithms()::contains)
                .filter(label -> data.measures.stream().allMatch(measure -> reports(rows.of(label), label, measure)))
                .toList();
        int[] all = rows.cases().rows();
        cases = Arrays.stream(all)
                .filter(row -> algorithms.stream()
                        .mapToInt(label -> data.results.partner(row, label))
                        .allMatch(other -> other >= 0
                                && data.measures.stream()
                                        .noneMatch(measure -> Double.isNaN(data.value(other, measure)))))
                .toArray();
        if (cases.length < all.length) {
            data.remark("Queries for which some algorithm has no measurement are left out.");
        }
    }

    /** IDA*, for one, does not count re-expansions. That must not leave the others without queries. */
    private boolean reports(Slice rows, String label, Measure measure) {
        double[] finished = Arrays.stream(rows.rows())
                .mapToDouble(row -> data.value(row, measure))
                .filter(value -> !Double.isInfinite(value))
                .toArray();
        boolean silent = finished.length > 0 && Arrays.stream(finished).allMatch(Double::isNaN);
        if (silent) {
            data.remark(data.name(label) + " does not report " + measure.noun() + ".");
        }
        return !silent;
    }

    /** Returns an algorithm's row for each query. */
    int[] rows(String algorithm) {
        return Arrays.stream(cases)
                .map(row -> data.results.partner(row, algorithm))
                .toArray();
    }

    /** Returns each algorithm's value for each query, infinite where it did not finish. */
    Map<String, double[]> values() {
        var values = new LinkedHashMap<String, double[]>();
        algorithms.forEach(label -> values.put(
                label, Arrays.stream(rows(label)).mapToDouble(data::value).toArray()));
        return values;
    }
}
