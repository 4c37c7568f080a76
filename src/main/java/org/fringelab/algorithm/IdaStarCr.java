package org.fringelab.algorithm;

import static org.fringelab.search.Space.INFINITY;

import java.util.Arrays;
import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Footprint;
import org.fringelab.search.Option;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Space;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.BranchAndBound;

/**
 * IDA* with controlled re-expansion (Sarkar, Chakrabarti, Ghose and De Sarkar, 1991): counts the f values that an iteration
 * cuts off in buckets, and raises the limit far enough for the i-th iteration to take in growth^i of them.
 *
 * <p>The limit may then pass the optimum, so the last iteration goes on by branch and bound. It returns a least-cost path
 * under any admissible heuristic, in linear memory.
 *
 * @param growth the factor by which the nodes taken in should grow per iteration
 */
public record IdaStarCr(
        @Option("the factor by which each iteration should grow")
        double growth) implements Strategy {
    /** Refuses a growth of 1 or less. */
    public IdaStarCr {
        if (!(growth > 1)) {
            throw new IllegalArgumentException("growth must be above 1, not " + growth);
        }
    }

    /** Doubling iterations. */
    public IdaStarCr() {
        this(2);
    }

    @Override
    public Solver solver(Space space, Estimator h) {
        var cutOffs = new Histogram();
        return new ControlledDeepening(h, growth, cutOffs, new BranchAndBound(space, h, cutOffs::add));
    }

    private record ControlledDeepening(Estimator h, double growth, Histogram cutOffs, BranchAndBound depthFirst)
            implements Solver {
        @Override
        public Optional<Route> solve(Search search) {
            depthFirst.clear();
            long lowerBound = h.estimate(search.start(), search.goal());
            long limit = lowerBound;
            for (double wanted = growth;
                    lowerBound < INFINITY && depthFirst.best().isEmpty();
                    wanted *= growth) {
                search.iterate(limit);
                cutOffs.restart(limit);
                depthFirst.search(search, limit, lowerBound, Long.MAX_VALUE);
                lowerBound = depthFirst.leastBeyond();
                limit = Math.max(lowerBound, cutOffs.limitFor(wanted));
            }
            return depthFirst.best();
        }

        @Override
        public Footprint footprint() {
            return depthFirst.footprint().plusBytes(Histogram.BYTES);
        }
    }

    /** Counts f values in buckets above a limit, each a hundredth of that limit wide. */
    private static final class Histogram {
        private static final int BUCKETS = 50;
        static final long BYTES = 2L * BUCKETS * Long.BYTES;

        private final long[] counts = new long[BUCKETS];
        private final long[] greatest = new long[BUCKETS];
        private long limit;
        private double bucketsPerUnit;

        void restart(long newLimit) {
            limit = newLimit;
            bucketsPerUnit = 100.0 / Math.max(newLimit, 100);
            Arrays.fill(counts, 0);
            Arrays.fill(greatest, 0);
        }

        void add(long f) {
            int bucket = (int) ((f - limit - 1) * bucketsPerUnit);
            if (bucket >= 0 && bucket < BUCKETS) {
                counts[bucket]++;
                greatest[bucket] = Math.max(greatest[bucket], f);
            }
        }

        /** Returns the least limit, by whole buckets, that takes in so many of the values, or else all of them. */
        long limitFor(double wanted) {
            long taken = 0;
            long next = 0;
            for (int bucket = 0; bucket < BUCKETS && taken < wanted; bucket++) {
                taken += counts[bucket];
                next = Math.max(next, greatest[bucket]);
            }
            return next;
        }
    }
}
