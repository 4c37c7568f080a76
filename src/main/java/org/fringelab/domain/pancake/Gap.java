package org.fringelab.domain.pancake;

import java.util.Optional;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Option;
import org.fringelab.search.Space;

/**
 * The gap heuristic (Helmert, 2010): the number of neighbouring pairs that are not neighbours in the goal, the plate
 * included. A flip changes one pair, so it is consistent. It aims at any stack.
 *
 * @param skip the k of GAP-k, which leaves out a pair if either pancake is among the k smallest; the plate's always counts
 */
public record Gap(
        @Option("Leaves out the gaps beside this many of the smallest pancakes (GAP-k).")
        int skip) implements Heuristic {
    /** Refuses a skip that no stack could have. */
    public Gap {
        if (skip < 0 || skip > PancakeSpace.MAX_PANCAKES) {
            throw new IllegalArgumentException("skip must be from 0 to " + PancakeSpace.MAX_PANCAKES + ", not " + skip);
        }
    }

    /** Counts every gap. */
    public Gap() {
        this(0);
    }

    @Override
    public String name() {
        return "gap";
    }

    @Override
    public Optional<String> objection(Space space) {
        return space instanceof PancakeSpace ? Optional.empty() : Optional.of("gap applies only to built-in pancakes");
    }

    @Override
    public Estimator estimator(Space space) {
        return new GapCount((PancakeSpace) space, skip);
    }

    /** It keeps its table aimed at the last goal, which is safe because one thread uses a wide space at a time. */
    private static final class GapCount implements Estimator {
        private static final int ROW = PancakeSpace.MAX_PANCAKES;

        private final PancakeSpace space;
        private final int skip;
        private final int plate;

        /** By the lower pancake or the plate, and then by the one on it: 1 if the pair counts as a gap. */
        private final byte[] gaps;

        private int[] aimedStack = new int[0];
        private long aim = Long.MAX_VALUE;

        GapCount(PancakeSpace space, int skip) {
            this.space = space;
            this.skip = skip;
            plate = space.pancakes();
            gaps = new byte[(plate + 1) * ROW];
            for (int lower = 0; lower <= plate; lower++) {
                for (int upper = 0; upper < plate; upper++) {
                    mark(lower, upper, true);
                }
            }
        }

        private void mark(int lower, int upper, boolean apart) {
            gaps[lower * ROW + upper] = (byte) (apart && (lower == plate || Math.min(lower, upper) >= skip) ? 1 : 0);
        }

        private void markNeighbours(boolean apart) {
            for (int at = 0; at < aimedStack.length; at++) {
                int lower = at + 1 < plate ? aimedStack[at + 1] : plate;
                mark(lower, aimedStack[at], apart);
                if (lower != plate) {
                    mark(aimedStack[at], lower, apart);
                }
            }
        }

        private void aimAt(long goal) {
            markNeighbours(true);
            aimedStack = space.stack(goal);
            markNeighbours(false);
            aim = goal;
        }

        @Override
        public long estimate(long state, long goal) {
            if (goal != aim) {
                aimAt(goal);
            }
            int count = 0;
            int lower = plate;
            for (int at = plate - 1; at >= 0; at--) {
                int upper = space.pancakeAt(state, at);
                count += gaps[lower * ROW + upper];
                lower = upper;
            }
            return count;
        }

        @Override
        public long update(long parent, long parentEstimate, long arc, long child, long goal) {
            if (goal != aim) {
                aimAt(goal);
            }
            int flipped = PancakeSpace.flipped(arc);
            int lower = space.pancakeBefore(parent, arc, flipped) * ROW;
            return parentEstimate
                    + gaps[lower + space.pancakeBefore(parent, arc, 0)]
                    - gaps[lower + space.pancakeBefore(parent, arc, flipped - 1)];
        }

        /** Every flip can be undone, so the gaps towards the start serve. Each direction keeps its own aim. */
        @Override
        public Estimator reversed() {
            return new GapCount(space, skip);
        }

        @Override
        public long bytes() {
            return gaps.length;
        }
    }
}
