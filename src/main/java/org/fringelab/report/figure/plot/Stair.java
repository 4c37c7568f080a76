package org.fringelab.report.figure.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One step of a cumulative distribution: so many queries have a value up to this one. */
record Stair(double value, int count) {
    /** Steps finer than this share of both axes cannot be seen, so they are merged. */
    private static final double FINEST = 1.0 / 400;

    /** Returns the steps of the finite values' distribution. The first and the last are always among them. */
    static List<Stair> of(double[] values) {
        double[] sorted =
                Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
        double least =
                Arrays.stream(sorted).filter(value -> value > 0).findFirst().orElse(1);
        var steps = new ArrayList<Stair>();
        for (int i = 0; i < sorted.length; i++) {
            boolean last = i + 1 == sorted.length;
            if (!last && sorted[i + 1] == sorted[i]) {
                continue;
            }
            Stair before = steps.isEmpty() ? null : steps.get(steps.size() - 1);
            // Judged by the next value, so that a step is kept before a long jump as well as after it.
            if (last
                    || before == null
                    || i + 1 - before.count >= FINEST * values.length
                    || sorted[i + 1] > before.value * Math.pow(sorted[sorted.length - 1] / least, FINEST)) {
                steps.add(new Stair(sorted[i], i + 1));
            }
        }
        return steps;
    }
}
