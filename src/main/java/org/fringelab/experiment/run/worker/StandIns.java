package org.fringelab.experiment.run.worker;

import static org.fringelab.search.Space.NO_ARC;

import java.util.Arrays;
import java.util.Random;
import org.fringelab.search.Query;
import org.fringelab.search.Space;
import org.jspecify.annotations.Nullable;

/**
 * Draws queries that resemble the timed ones, and share no start and no goal with them. Their ends are found by random
 * walks from the timed ends, so any space will do.
 *
 * <p>An implicit space whose queries all have one goal is taken for a puzzle, which has no other. Its stand-ins keep it.
 */
final class StandIns {
    private static final int LEAST_STEPS = 8;
    private static final int LEAST_STEPS_TO_ONE_GOAL = 40;
    private static final int MOST_STEPS = 64;
    private static final int TRIES = 16;

    private final Space space;
    private final Space backwards;
    private final Query[] timed;
    private final Random random;
    private final long[] timedEnds;
    private final boolean keepsGoal;

    StandIns(Space space, Query[] timed, boolean oneGoal, Random random) {
        this.space = space;
        this.timed = timed;
        this.random = random;
        timedEnds = new long[2 * timed.length];
        for (int i = 0; i < timed.length; i++) {
            timedEnds[2 * i] = timed[i].start();
            timedEnds[2 * i + 1] = timed[i].goal();
        }
        Arrays.sort(timedEnds);
        keepsGoal = oneGoal && space.size() == 0;
        // Turning a large graph round costs more than a stand-in without a path does.
        backwards = keepsGoal ? space.reversed().orElse(space) : space;
    }

    /**
     * Returns a new stand-in, or null if the timed queries seem to use all the states.
     *
     * @param easy whether its start should lie near its goal, so that even a slow algorithm is seen to finish
     */
    @Nullable
    Query next(boolean easy) {
        for (int tries = 0; tries < TRIES; tries++) {
            long goal = keepsGoal ? timed[0].goal() : walk(space, anyTimed().goal(), LEAST_STEPS);
            long start = easy && tries < TRIES / 2
                    ? walk(backwards, goal, 1 + random.nextInt(MOST_STEPS))
                    : walk(space, anyTimed().start(), keepsGoal ? LEAST_STEPS_TO_ONE_GOAL : LEAST_STEPS);
            if (!isTimed(start) && (keepsGoal || !isTimed(goal))) {
                return new Query(start, goal);
            }
        }
        return null;
    }

    boolean keepsGoal() {
        return keepsGoal;
    }

    private Query anyTimed() {
        return timed[random.nextInt(timed.length)];
    }

    private boolean isTimed(long state) {
        return Arrays.binarySearch(timedEnds, state) >= 0;
    }

    /** Walks so many steps, and on to a state that no timed query uses, unless it meets a dead end. */
    private long walk(Space along, long from, int steps) {
        long state = from;
        for (int step = 0; step < steps || (step < MOST_STEPS && isTimed(state)); step++) {
            long first = along.firstArc(state);
            int arcs = 0;
            for (long arc = first; arc != NO_ARC; arc = along.nextArc(arc)) {
                arcs++;
            }
            if (arcs == 0) {
                break;
            }
            long chosen = first;
            for (int skipped = random.nextInt(arcs); skipped > 0; skipped--) {
                chosen = along.nextArc(chosen);
            }
            state = along.target(state, chosen);
        }
        return state;
    }
}
