package org.fringelab.experiment.run.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.experiment.run.worker.Assignment.Mode;
import org.fringelab.search.Footprint;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Route;
import org.fringelab.search.Search;
import org.fringelab.search.Solver;
import org.fringelab.search.Strategy;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Time is simulated here: a search takes as long as the test says. */
class SamplerTest implements Clock {
    private static final long MILLI = 1_000_000;

    /** Stands for a user's class. */
    static final class Memo {
        static final Set<Long> GOALS = new HashSet<>();

        private Memo() {}
    }

    /** One search: by which solver, and of which timed query, or -1 for a stand-in. */
    private record Visit(int solver, int position, long goal) {}

    private final List<Visit> visits = new ArrayList<>();
    private final StringBuilder log = new StringBuilder();
    private int width = 200;
    private int solvers;
    private long now;
    private long compileMillis;
    private long heapBytes = 92 << 20;
    private long stalled;
    private long allocated;

    @BeforeEach
    void forget() {
        Memo.GOALS.clear();
    }

    @Test
    void theTimedSolverMeetsEachQueryOnceAndNoOtherSolverMeetsItsGoal() {
        assertThat(nanos(answers(sampler(60, Mode.TIME, visit -> now += 5 * MILLI))))
                .hasSize(60)
                .containsOnly(5 * MILLI);
        assertThat(visits.stream()
                        .filter(visit -> visit.solver() == solvers - 1)
                        .map(Visit::position))
                .containsExactlyElementsOf(IntStream.range(0, 60).boxed().toList());
        Set<Long> timedGoals = new HashSet<>();
        visits.stream().filter(visit -> visit.solver() == solvers - 1).forEach(visit -> timedGoals.add(visit.goal()));
        assertThat(visits.stream().filter(visit -> visit.solver() == 0))
                .isNotEmpty()
                .noneMatch(visit -> timedGoals.contains(visit.goal()));
    }

    @Test
    void warmUpEndsSoonAfterTheCompilerFallsQuiet() {
        sampler(3, Mode.TIME, visit -> {
            now += MILLI;
            if (visits.size() <= 100 && visits.size() % 10 == 0) {
                compile(5);
            }
        });
        assertThat(visits).hasSizeBetween(115, 125);
    }

    @Test
    void warmUpEndsEvenIfTheCompilerNeverRests() {
        sampler(3, Mode.TIME, visit -> {
            now += MILLI;
            compile(3);
        });
        assertThat(visits).hasSizeBetween(900, 1100);
    }

    @Test
    void slowCodeIsOutlastedOnStandInsAndItsQueryTimedAgainOnANewSolver() {
        long[] slowUntil = {0};
        Sampler sampler = sampler(5, Mode.TIME, visit -> {
            if (visit.position() == 2 && slowUntil[0] == 0) {
                log.append("[jit,compilation]  706       4       Mine::expand (165 bytes)   made not entrant\n");
                slowUntil[0] = now + 8 * MILLI;
            }
            now += now < slowUntil[0] ? 300_000 : 20_000;
        });
        assertThat(nanos(answers(sampler))).hasSize(5).containsOnly(20_000L);
        assertThat(visits.stream().filter(visit -> visit.position() == 2).map(Visit::solver))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void aQueryIsNotTimedAgainOnceAStaticFieldHasChanged() {
        Sampler sampler = sampler(3, Mode.TIME, visit -> {
            now += Memo.GOALS.add(visit.goal()) ? 7 * MILLI : 1000;
            if (visit.position() == 1) {
                compile(40);
            }
        });
        assertThat(nanos(answers(sampler))).containsExactly(7 * MILLI, 7 * MILLI, 7 * MILLI);
        assertThat(visits).filteredOn(visit -> visit.position() == 1).hasSize(1);
    }

    @Test
    void aLongQueryRunsOnceWithoutTheWaitForTheCompiler() {
        Sampler sampler = sampler(1, Mode.TIME, visit -> {
            now += visit.position() == 0 ? 3000 * MILLI : MILLI;
            if (visit.position() == 0) {
                compile(400);
            }
        });
        assertThat(nanos(answers(sampler))).containsExactly(3000 * MILLI);
        assertThat(visits).filteredOn(visit -> visit.position() == 0).hasSize(1);
    }

    @Test
    void aFullCollectionCountsUnlessItEnlargedTheHeap() {
        Sampler sampler = sampler(2, Mode.TIME, visit -> {
            now += 10 * MILLI;
            allocated += 1 << 20;
            heapBytes += visit.position() == 0 ? 1 : 0;
            log.append("""
                    [gc] GC(3) Pause Young (Allocation Failure) 55M->51M(92M) 0.905ms
                    [safepoint] Safepoint "GenCollectForAllocation", At safepoint: 990000 ns, Total: 1000000 ns
                    [gc] GC(4) Pause Full (Allocation Failure) 74M->55M(134M) 3.234ms
                    [safepoint] Safepoint "GenCollectForAllocation", At safepoint: 3990000 ns, Total: 4000000 ns
                    """);
        });
        assertThat(nanos(answers(sampler))).containsExactly(6 * MILLI, 10 * MILLI);
    }

    @Test
    void aCollectionCountsOnlyForASearchThatMadeGarbage() {
        Sampler sampler = sampler(2, Mode.TIME, visit -> {
            now += 920_000;
            allocated += visit.position() == 0 ? 2000 : 200_000;
            log.append("""
                    [gc] GC(3) Pause Young (Allocation Failure) 55M->51M(92M) 0.805ms
                    [safepoint] Safepoint "GenCollectForAllocation", At safepoint: 890000 ns, Total: 900000 ns
                    """);
        });
        assertThat(nanos(answers(sampler))).containsExactly(20_000L, 920_000L);
    }

    @Test
    void aSafepointThatIsNoCollectionCounts() {
        Sampler sampler = sampler(1, Mode.TIME, visit -> {
            now += 920_000;
            log.append("[safepoint] Safepoint \"Cleanup\", At safepoint: 5000 ns, Total: 900000 ns\n");
        });
        assertThat(nanos(answers(sampler))).containsExactly(920_000L);
    }

    @Test
    void withNoStateToSpareTheFirstQueryWarmsTheJvmAndIsTimedAgain() {
        width = 6;
        Sampler sampler = sampler(3, Mode.TIME, visit -> now += visits.size() < 10 ? 900_000 : 20_000);
        assertThat(nanos(answers(sampler))).containsExactly(20_000L, 20_000L, 20_000L);
        assertThat(visits).filteredOn(visit -> visit.position() > 0).hasSize(2);
    }

    @Test
    void thatFirstQueryGetsNoTimeIfAStaticFieldMayHoldItsAnswer() {
        width = 6;
        List<Answer> answers =
                answers(sampler(3, Mode.TIME, visit -> now += Memo.GOALS.add(visit.goal()) ? MILLI : 20_000));
        assertThat(answers.get(0).nanos()).isEmpty();
        assertThat(answers.get(0).message()).isEqualTo(Sampler.NOT_TIMED);
        assertThat(nanos(answers.subList(1, 3))).containsOnly(MILLI);
    }

    @Test
    void aSuspensionLeavesItsQueryToANewJvmUnlessThisIsTheLastTry() {
        Consumer<Visit> suspended = visit -> {
            now += MILLI;
            stalled += visit.position() == 0 ? 300 * MILLI : 0;
        };
        Sampler sampler = sampler(3, Mode.TIME, suspended);
        assertThat(sampler.takeTurn(false)).isEmpty();
        assertThat(sampler.isSpent()).isTrue();
        assertThat(sampler(3, Mode.TIME, suspended).takeTurn(true))
                .singleElement()
                .matches(answer -> answer.finished() && answer.nanos().isEmpty());
    }

    /** The pause touches the new pages, which the collector does not count as its own time. */
    @Test
    void aLongPauseOfTheJvmIsNoSuspensionButHidesNone() {
        Sampler sampler = sampler(2, Mode.TIME, visit -> {
            now += 10 * MILLI;
            allocated += 1 << 20;
            stalled += visit.position() == 1 ? 5000 * MILLI : 2050 * MILLI;
            log.append("""
                    [gc] GC(4) Pause Full (Allocation Failure) 740M->550M(1340M) 3.234ms
                    [safepoint] Safepoint "GenCollectForAllocation", At safepoint: 1999990000 ns, Total: 2000000000 ns
                    """);
        });
        assertThat(nanos(sampler.takeTurn(false))).containsExactly(10 * MILLI);
        assertThat(sampler.isSpent()).isTrue();
    }

    @Test
    void countingRunsEachQueryOnceAndGivesNoTimes() {
        assertThat(answers(sampler(3, Mode.COUNT, visit -> compile(1))))
                .allSatisfy(answer -> assertThat(answer.nanos()).isEmpty());
        assertThat(visits).map(Visit::position).containsExactly(0, 1, 2);
    }

    private void compile(long millis) {
        now += millis * MILLI;
        compileMillis += millis;
        log.append("[jit,compilation]  707    b  4       Mine::expand (165 bytes)\n");
    }

    private static List<Long> nanos(List<Answer> answers) {
        return answers.stream().map(answer -> answer.nanos().orElseThrow()).toList();
    }

    private static List<Answer> answers(Sampler sampler) {
        var answers = new ArrayList<Answer>();
        while (answers.size() < sampler.answering().queries.length) {
            answers.addAll(sampler.takeTurn(false));
        }
        return answers;
    }

    /** Returns a sampler that is ready to search a corridor. */
    private Sampler sampler(int count, Mode mode, Consumer<Visit> work) {
        var space = new GridSpace(GridMap.of(".".repeat(width)));
        List<Query> queries = IntStream.range(0, count)
                .mapToObj(i -> new Query(space.state(i * (width / count), 0), space.state(i * (width / count) + 1, 0)))
                .toList();
        Strategy scripted = (unused, h) -> new Solver() {
            private final int number = solvers++;

            @Override
            public Optional<Route> solve(Search search) {
                var visit = new Visit(number, queries.indexOf(new Query(search.start(), search.goal())), search.goal());
                visits.add(visit);
                work.accept(visit);
                return Optional.empty();
            }

            @Override
            public Footprint footprint() {
                return new Footprint(0, 0);
            }
        };
        Supplier<Replica> replicas =
                () -> new Replica(space, queries.toArray(Query[]::new), false, (state, goal) -> 0, () -> scripted);
        var timer = new QueryTimer(this, new Heartbeat(ByteBuffer.allocate(Heartbeat.BYTES)), new DiscardedOutput());
        var sampler = new Sampler(
                replicas.get(), replicas, () -> List.of(Memo.class), timer, Limits.DEFAULT, mode, new Random(1));
        if (mode != Mode.COUNT) {
            sampler.rehearse(false);
        }
        return sampler;
    }

    @Override
    public long nanos() {
        return now;
    }

    @Override
    public long cpuNanos() {
        return now - compileMillis * MILLI;
    }

    @Override
    public long compileMillis() {
        return compileMillis;
    }

    @Override
    public long allocatedBytes() {
        return allocated;
    }

    @Override
    public long heapBytes() {
        return heapBytes;
    }

    @Override
    public long mark() {
        return log.length();
    }

    @Override
    public String logSince(long mark) {
        return log.substring((int) mark);
    }

    @Override
    public long stalledNanos() {
        return stalled;
    }
}
