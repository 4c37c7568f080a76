package org.fringelab.experiment.run;

import java.util.BitSet;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fringelab.experiment.catalog.Plugin;

/** The oracle's answers on one workload, by the query's place. They serve every algorithm and repeat of a run. */
final class Optima {
    /** Another thread needs a copy of the space, which costs about as much as this many queries. */
    private static final int QUERIES_PER_THREAD = 8;

    private final BitSet needed = new BitSet();
    private final Map<Integer, OptionalLong> known = new ConcurrentHashMap<>();

    /** Notes a query whose checks are sure to ask the oracle. */
    void expect(int place) {
        needed.set(place);
    }

    OptionalLong computeIfAbsent(int place, Supplier<OptionalLong> oracle) {
        OptionalLong optimum = known.get(place);
        if (optimum == null) {
            optimum = oracle.get();
            known.put(place, optimum);
        }
        return optimum;
    }

    /** Answers the expected queries with up to so many checkers at once, and returns when all have stopped. */
    void prepare(AnswerChecker first, Supplier<AnswerChecker> another, int mostThreads) {
        int[] places =
                needed.stream().filter(place -> !known.containsKey(place)).toArray();
        int threads = Math.min(mostThreads, 1 + places.length / QUERIES_PER_THREAD);
        var next = new AtomicInteger();
        IntStream.range(0, threads).parallel().forEach(thread -> {
            try {
                AnswerChecker checker = thread == 0 ? first : another.get();
                for (int at = next.getAndIncrement(); at < places.length; at = next.getAndIncrement()) {
                    checker.optimum(places[at]);
                }
            } catch (RuntimeException e) {
                // Only this thread's stack tells the line of a user's domain.
                next.set(places.length);
                throw Plugin.blame(e);
            }
        });
    }
}
