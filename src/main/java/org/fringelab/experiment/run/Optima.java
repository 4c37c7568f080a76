package org.fringelab.experiment.run;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.LongStream;
import org.fringelab.experiment.plan.Workload;
import org.fringelab.experiment.run.RoundRunner.Chore;

/** The oracle's answers on one workload, by the query's place. They serve every algorithm and repeat of a run. */
final class Optima {
    /** Another thread needs a copy of the space, which costs about as much as this many queries. */
    private static final int QUERIES_PER_THREAD = 8;

    /** A generous figure for a copy of a space with an oracle on it. */
    private static final long BYTES_PER_STATE = 400;

    private final Workload workload;
    private final BitSet needed = new BitSet();
    private final Map<Integer, OptionalLong> known = new ConcurrentHashMap<>();

    Optima(Workload workload) {
        this.workload = workload;
    }

    /** Notes the queries whose checks are sure to ask the oracle. */
    void expect(Task task, boolean trusted) {
        task.queries().stream()
                .filter(place -> workload.queries().get(place).invalid() == null)
                .filter(place -> !trusted || workload.published(place) == null)
                .forEach(needed::set);
    }

    AnswerChecker checker() {
        return new AnswerChecker(workload, known);
    }

    /** Returns the work of so many threads that answer the expected queries together. The first uses this checker. */
    List<Chore> chores(AnswerChecker first, int cores) {
        long states = first.space().size() > 0 ? first.space().size() : workload.oracleBudget();
        long fitting = Math.max(1, Runtime.getRuntime().maxMemory() / BYTES_PER_STATE / Math.max(1, states));
        var places = new ConcurrentLinkedQueue<Integer>();
        needed.stream().filter(place -> !known.containsKey(place)).forEach(places::add);
        return LongStream.range(0, Math.min(cores, fitting))
                .<Chore>mapToObj(thread -> () -> {
                    if (thread == 0 || places.size() >= QUERIES_PER_THREAD) {
                        answer(places, thread == 0 ? first : checker());
                    }
                })
                .toList();
    }

    private static void answer(Queue<Integer> places, AnswerChecker checker) {
        try {
            for (Integer place = places.poll(); place != null; place = places.poll()) {
                checker.optimum(place);
            }
        } finally {
            // A failure stops the other threads too.
            places.clear();
        }
    }
}
