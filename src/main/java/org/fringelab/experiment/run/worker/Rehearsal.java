package org.fringelab.experiment.run.worker;

import java.util.Random;
import org.fringelab.experiment.run.worker.QueryTimer.Trial;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.jspecify.annotations.Nullable;

/**
 * Warms the JIT compiler and the caches on a throw-away replica. It searches stand-in queries. Where none can be had it
 * searches the queries that have been answered already, which teaches the code nothing that it has not seen.
 */
final class Rehearsal {
    private static final long MILLI = 1_000_000;

    /** Slow code that matters is compiled within so much searching. */
    static final long SETTLING = 20 * MILLI;

    private static final int MOST_SPENT_PER_QUIET = 50;
    private static final long LONGEST_SEARCH = 4 * MILLI;
    private static final int HARD_PER_EASY = 3;
    private static final int MOST_CRASHES_IN_A_ROW = 8;

    private final Replica replica;
    private final QueryTimer timer;
    private final Limits limits;
    private final Random random;
    private @Nullable StandIns standIns;
    private boolean standInsWork;

    // Hard and easy stand-ins share the time, so the compiler sees long loops as well as many ends.
    private long hardLead;

    Rehearsal(Replica replica, boolean useStandIns, QueryTimer timer, Limits limits, Random random) {
        this.replica = replica;
        this.timer = timer;
        this.limits = limits;
        this.random = random;
        this.standIns = useStandIns ? new StandIns(replica.space, replica.queries, replica.oneGoal, random) : null;
    }

    /**
     * Searches until the compiler has been idle for so much searching, and for longer once it has dropped code.
     *
     * @param answered how many of the timed queries have been searched
     * @return false if there was nothing to search
     */
    boolean untilQuiet(long quietNanos, int answered) {
        Clock clock = timer.clock();
        long needed = quietNanos;
        long quiet = 0;
        int crashes = 0;
        for (long spent = 0; quiet < needed && spent < MOST_SPENT_PER_QUIET * needed; ) {
            long began = clock.cpuNanos();
            boolean easy = hardLead >= 0;
            Trial trial = searchOne(easy, Math.min(LONGEST_SEARCH, needed - quiet), answered);
            if (trial == null) {
                return false;
            }
            if (trial.heapSpent()) {
                throw new OutOfMemoryError();
            }
            // On a busy machine, only the processor's time tells how much the compiler has had to learn from.
            long nanos = clock.cpuNanos() - began;
            spent += Math.max(nanos, trial.nanos());
            hardLead += easy ? -HARD_PER_EASY * nanos : nanos;
            if (trial.answer().status().isPresent()) {
                crashes = 0;
                standInsWork = standIns != null;
                quiet = trial.delays().compiled() ? 0 : quiet + nanos;
                needed = trial.delays().deoptimised() ? Math.max(needed, SETTLING) : needed;
            } else if (++crashes == MOST_CRASHES_IN_A_ROW) {
                // A heuristic may know only the goals of the timed queries.
                standIns = standInsWork ? standIns : null;
                return false;
            }
        }
        return true;
    }

    /** Tells whether its stand-ins have the goal of the timed queries. */
    boolean showsGoal() {
        return standIns != null && standIns.keepsGoal();
    }

    private @Nullable Trial searchOne(boolean easy, long nanos, int answered) {
        Limits brief = limits.withSeconds(Math.min(limits.seconds(), nanos / 1e9));
        Query standIn = nextStandIn(easy);
        if (standIn != null) {
            return timer.run(replica, standIn, Heartbeat.STAND_IN, brief);
        }
        if (answered == 0) {
            return null;
        }
        int position = random.nextInt(answered);
        return timer.run(replica, replica.queries[position], position, brief);
    }

    private @Nullable Query nextStandIn(boolean easy) {
        if (standIns == null) {
            return null;
        }
        // Walking calls a user's domain.
        timer.heartbeat().beat(Heartbeat.STAND_IN);
        Query standIn = standIns.next(easy);
        standIns = standIn == null && !standInsWork ? null : standIns;
        return standIn;
    }
}
