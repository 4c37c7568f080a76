package org.fringelab.report.prose;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import org.apache.commons.math3.util.Precision;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.io.Numbers;
import org.fringelab.results.Column;

/**
 * The queries on which one algorithm failed in one way, under any setting.
 *
 * @param serious whether it crashed or was wrong, rather than gave up or reached a limit
 * @param examples the first few, each with its setting and cause
 * @param more how many others there are
 */
public record Failure(String sentence, boolean serious, List<Example> examples, int more) {
    private static final int EXAMPLES = 10;

    /** Returns the failures, the serious ones first. */
    public static List<Failure> of(Results results) {
        var listed = new HashSet<List<Object>>();
        return results
                .all()
                .where(row -> results.outcome(row).compareTo(Outcome.GAVE_UP) >= 0)
                // An algorithm with its own heuristic stands under several settings, but ran once.
                .where(row -> !results.sources().hasOwnHeuristic(results.label(row))
                        || listed.add(List.of(
                                results.label(row),
                                results.text(row, Column.QUERY),
                                results.text(row, Column.FINGERPRINT))))
                .split(row -> new Kind(results.label(row), results.outcome(row), what(results, row)))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey(Comparator.comparing(Kind::outcome)
                        .reversed()
                        .thenComparingInt(kind -> results.algorithms().indexOf(kind.label))))
                .map(each -> new Failure(
                        Words.oneLine(results.name(each.getKey().label)) + " " + each.getKey().what + " in "
                                + Numbers.count(each.getValue().size(), "search") + ".",
                        each.getKey().outcome.compareTo(Outcome.ERROR) >= 0,
                        Arrays.stream(each.getValue().rows())
                                .limit(EXAMPLES)
                                .mapToObj(row -> example(results, row))
                                .toList(),
                        Math.max(0, each.getValue().size() - EXAMPLES)))
                .toList();
    }

    private record Kind(String label, Outcome outcome, String what) {}

    private static String what(Results results, int row) {
        return switch (results.outcome(row)) {
            case GAVE_UP -> "gave up";
            case NODE_LIMIT -> "reached the limit on expansions";
            case TIME_LIMIT -> "reached the time limit";
            case MEMORY_LIMIT -> "reached the memory limit";
            case ERROR -> "crashed";
            default ->
                switch (results.text(row, Column.CHECK)) {
                    case "suboptimal" -> "returned too costly a path";
                    case "missed_path" -> "missed a path";
                    default -> "returned an invalid path";
                };
        };
    }

    /** Gives six decimals, or all of them if those do not tell the two apart. */
    private static String costs(double cost, double optimal) {
        DoubleFunction<String> spell =
                value -> Numbers.exact(Math.abs(cost - optimal) > 1e-5 ? Precision.round(value, 6) : value);
        return ": cost " + spell.apply(cost) + ", optimum " + spell.apply(optimal);
    }

    private static Example example(Results results, int row) {
        double cost = results.number(row, Column.COST);
        double optimal = results.optimum(row);
        String message = results.text(row, Column.MESSAGE);
        return Example.of(
                results,
                row,
                (cost >= 0 && optimal >= 0 ? costs(cost, optimal) : "") + (message.isEmpty() ? "" : ": " + message));
    }
}
