package org.fringelab.report.prose;

import com.google.common.collect.Comparators;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fringelab.analysis.Group;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Pairs;
import org.fringelab.analysis.Results;
import org.fringelab.io.Numbers;

/** The queries on which one algorithm did worst and best against the baseline, in one metric. */
public record Extremes(String name, List<Ranking> rankings) {
    private static final int EXAMPLES = 3;

    /** The first few queries of one order. */
    public record Ranking(String title, List<Example> examples) {}

    /** Returns those of each algorithm that has a pair with the baseline, by time and by expansions. */
    public static List<Extremes> of(Results results) {
        return results.algorithms().stream()
                .filter(label -> !label.equals(results.baseline()))
                .map(label -> new Extremes(
                        Words.oneLine(results.name(label)),
                        Group.COMPARED.stream()
                                .flatMap(metric -> rankings(results, label, metric))
                                .toList()))
                .filter(extremes -> !extremes.rankings.isEmpty())
                .toList();
    }

    private static Stream<Ranking> rankings(Results results, String label, Metric metric) {
        Pairs pairs = results.all().pairs(label, results.baseline(), metric);
        double[] ours = pairs.values();
        double[] theirs = pairs.baselineValues();
        int[] rows = pairs.rows();
        IntToDoubleFunction ratio = at -> metric.positive(ours[at]) / metric.positive(theirs[at]);
        if (IntStream.range(0, rows.length).allMatch(at -> ratio.applyAsDouble(at) == 1)) {
            return Stream.of();
        }
        Function<Comparator<Integer>, List<Example>> first =
                order -> IntStream.range(0, rows.length)
                        .boxed()
                        .collect(Comparators.least(EXAMPLES, order.thenComparing(at -> at)))
                        .stream()
                        .map(at -> Example.of(
                                results,
                                rows[at],
                                ": " + Numbers.number(ratio.applyAsDouble(at)) + " times, " + amount(ours[at], metric)
                                        + " against " + amount(theirs[at], metric)))
                        .toList();
        Comparator<Integer> best = Comparator.comparingDouble(ratio::applyAsDouble);
        String what = metric.noun() + " ÷ " + Words.oneLine(results.name(results.baseline()));
        return Stream.of(
                new Ranking("Worst in " + what, first.apply(best.reversed())),
                new Ranking("Best in " + what, first.apply(best)));
    }

    private static String amount(double value, Metric metric) {
        Numbers.Unit unit = Numbers.timeUnit(DoubleStream.of(value / 10));
        return metric.isTime() ? Numbers.number(value / unit.size()) + " " + unit.name() : Numbers.whole((long) value);
    }
}
