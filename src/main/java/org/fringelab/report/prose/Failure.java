package org.fringelab.report.prose;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.fringelab.analysis.Outcome;
import org.fringelab.analysis.Results;
import org.fringelab.io.Numbers;
import org.fringelab.results.Column;

/**
 * The queries on which one algorithm failed in one way, under any setting.
 *
 * @param serious whether it crashed or was wrong, rather than reached a limit
 * @param examples the first few, each with its setting and cause
 */
public record Failure(String sentence, boolean serious, List<String> examples) {
    private static final int EXAMPLES = 5;

    /** Returns the failures, the serious ones first. */
    public static List<Failure> of(Results results) {
        return results
                .all()
                .where(row -> results.outcome(row).compareTo(Outcome.GAVE_UP) >= 0)
                .split(row -> new Kind(results.text(row, Column.ALGORITHM), results.outcome(row), what(results, row)))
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
                                .toList()))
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

    private static String example(Results results, int row) {
        double cost = results.number(row, Column.COST);
        double optimal = results.number(row, Column.OPTIMAL_COST);
        String message = results.text(row, Column.MESSAGE);
        String start = results.text(row, Column.START);
        return Words.oneLine(results.text(row, Column.QUERY)
                + (start.isEmpty() ? "" : ", from " + start + " to " + results.text(row, Column.GOAL))
                + " (" + results.setting(row).label() + ")"
                + (cost >= 0 && optimal >= 0
                        ? ": cost " + Numbers.exact(cost) + ", optimum " + Numbers.exact(optimal)
                        : "")
                + (message.isEmpty() ? "" : ": " + message));
    }
}
