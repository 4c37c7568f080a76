package org.fringelab.experiment.run;

import java.util.BitSet;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.experiment.plan.Workload;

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

    /** Returns a checker, after answering the expected queries on so many cores. With none, it asks as answers come. */
    AnswerChecker checker(int cores) {
        var first = new AnswerChecker(workload, known);
        long states = first.space().size() > 0 ? first.space().size() : workload.oracleBudget();
        long fitting = Math.max(1, Runtime.getRuntime().maxMemory() / BYTES_PER_STATE / Math.max(1, states));
        int[] places =
                needed.stream().filter(place -> !known.containsKey(place)).toArray();
        int threads = (int) Math.min(Math.min(cores, fitting), 1 + places.length / QUERIES_PER_THREAD);
        var next = new AtomicInteger();
        IntStream.range(0, threads).parallel().forEach(thread -> {
            try {
                AnswerChecker checker = thread == 0 ? first : new AnswerChecker(workload, known);
                for (int at = next.getAndIncrement(); at < places.length; at = next.getAndIncrement()) {
                    checker.optimum(places[at]);
                }
            } catch (RuntimeException e) {
                // Only this thread's stack tells the line of a user's domain.
                next.set(places.length);
                throw Plugin.blame(e);
            }
        });
        return first;
    }
}
