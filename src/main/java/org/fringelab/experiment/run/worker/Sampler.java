package org.fringelab.experiment.run.worker;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Supplier;
import org.fringelab.experiment.run.worker.Assignment.Mode;
import org.fringelab.experiment.run.worker.QueryTimer.Trial;
import org.fringelab.search.Limits;
import org.fringelab.search.Status;
import org.jspecify.annotations.Nullable;

/**
 * Answers one assignment's queries, in turns of about a tenth of a second. One replica meets each query once, in order,
 * and nothing else. A query that the JIT compiler held up is timed again on a new replica, provided that no static field
 * has changed since before its first search.
 */
final class Sampler {
    static final String NOT_TIMED = "not timed: no stand-in query could warm the JVM, and static fields may keep work";
    static final String SUSPENDED = "not timed: the process was suspended during each try";

    private static final long MILLI = 1_000_000;
    private static final long TURN = 100 * MILLI;

    // How long the compiler must be idle: on a new map, and before a turn, which finds the caches cold.
    private static final long NEW_MAP = 2 * MILLI;
    private static final long LEAD_IN = MILLI / 4;

    /** In a longer search, what the compiler costs beside the wait for it is lost in the noise. */
    private static final long LONG_QUERY = 250 * MILLI;

    private static final long SMALL_REPLICA = 10 * MILLI;
    private static final long SLOW_REPLICA = 1000 * MILLI;
    private static final int MOST_RETRIES = 3;

    private final Supplier<Replica> replicas;
    private final Supplier<List<Class<?>>> usersClasses;
    private final QueryTimer timer;
    private final Clock clock;
    private final Limits limits;
    private final Mode mode;
    private final Random random;

    private Replica answering;
    private @Nullable Rehearsal rehearsal;
    private @Nullable StaticFields statics;
    private long replicaNanos;
    private boolean warm;
    private long lastNanos;
    private int next;
    private boolean spent;

    Sampler(
            Replica first,
            Supplier<Replica> replicas,
            Supplier<List<Class<?>>> usersClasses,
            QueryTimer timer,
            Limits limits,
            Mode mode,
            Random random) {
        this.replicas = replicas;
        this.usersClasses = usersClasses;
        this.timer = timer;
        this.clock = timer.clock();
        this.limits = limits;
        this.mode = mode;
        this.random = random;
        this.answering = first;
    }

    /** Returns the replica whose states the answers hold. */
    Replica answering() {
        return answering;
    }

    /** Tells whether the JVM is known to have compiled the search. */
    boolean isWarm() {
        return warm;
    }

    /** Tells whether the remaining queries need a new JVM. */
    boolean isSpent() {
        return spent;
    }

    /**
     * Spends the first replica on warming up, and makes another for the timed queries. If static fields may have learned
     * the goal from the stand-ins, the JVM is spent instead.
     */
    void rehearse(boolean jvmIsWarm) {
        rehearsal = new Rehearsal(answering, mode == Mode.TIME, timer, limits, random);
        StaticFields before = rehearsal.showsGoal() ? ownStatics() : null;
        warm = rehearsal.untilQuiet(jvmIsWarm ? NEW_MAP : Rehearsal.SETTLING, 0) || jvmIsWarm;
        spent = before != null && before.differs(ownStatics());
        if (spent) {
            timer.heartbeat().beat(Heartbeat.STAND_IN);
        } else {
            renewAnswering();
        }
    }

    /** Leaves out enums and the compiler's switch tables, whose fields appear when a search first uses them. */
    private StaticFields ownStatics() {
        return new StaticFields(usersClasses.get().stream()
                .filter(type -> !type.isEnum() && !type.isSynthetic())
                .toList());
    }

    private void renewAnswering() {
        timer.heartbeat().beat(Heartbeat.PREPARING);
        long began = clock.nanos();
        answering = replicas.get();
        replicaNanos = clock.nanos() - began;
        statics = new StaticFields(usersClasses.get());
    }

    /**
     * Answers the next queries. A suspension ends the turn, and leaves its query to a new JVM.
     *
     * @param lastTry whether the first query is answered even so, without a time
     */
    List<Answer> takeTurn(boolean lastTry) {
        boolean timed = mode != Mode.COUNT;
        if (timed && next == 0 && replicaNanos < SMALL_REPLICA) {
            // On a small map, fetching tables that other workers have pushed out of the cache takes longer than a
            // search.
            renewAnswering();
        }
        if (timed && warm && lastNanos < Rehearsal.SETTLING) {
            requireNonNull(rehearsal).untilQuiet(LEAD_IN, next);
        }
        var answers = new ArrayList<Answer>();
        var disturbed = new ArrayList<Integer>();
        boolean beganCold = timed && !warm;
        int first = next;
        long searched = 0;
        do {
            Trial trial = timer.run(answering, answering.queries[next], next, limits);
            Answer answer = trial.answer();
            if (trial.suspended() && (timed || answer.is(Status.TIME_LIMIT))) {
                if (lastTry && next == 0) {
                    answers.add(answer.with(OptionalLong.empty(), SUSPENDED));
                }
                spent = true;
                break;
            }
            next++;
            searched += trial.nanos();
            lastNanos = trial.nanos();
            spent = trial.heapSpent();
            answers.add(timed ? answer : answer.with(OptionalLong.empty(), answer.message()));
            boolean slowed = trial.delays().compiled() || !warm;
            if (timed && !spent && answer.status().isPresent() && slowed) {
                if (trial.nanos() < LONG_QUERY) {
                    disturbed.add(answer.position());
                }
                settleAfter(trial);
            }
        } while (!spent && next < answering.queries.length && searched < TURN);
        if (spent) {
            // The next JVM meets them at first sight.
            answers.removeIf(answer -> disturbed.contains(answer.position()));
        } else if (!disturbed.isEmpty() && !timeAgain(disturbed, answers, first) && beganCold) {
            int cold = disturbed.get(0) - first;
            answers.set(cold, answers.get(cold).with(OptionalLong.empty(), NOT_TIMED));
        }
        return answers;
    }

    /** Keeps the next queries from running in slow code. */
    private void settleAfter(Trial trial) {
        if (!warm || trial.delays().deoptimised()) {
            requireNonNull(rehearsal).untilQuiet(Rehearsal.SETTLING, next);
            warm = true;
        }
    }

    /** Replaces the times of some answers, which begin at the position {@code first}. Returns false if it may not. */
    private boolean timeAgain(List<Integer> positions, List<Answer> answers, int first) {
        List<Integer> left = positions;
        int retries = 0;
        for (; retries < MOST_RETRIES && !left.isEmpty() && mayRepeat(); retries++) {
            // The old rehearsal goes first, so that no more than two replicas take memory.
            rehearsal = null;
            timer.heartbeat().beat(left.get(0));
            Replica fresh = replicas.get();
            rehearsal = new Rehearsal(fresh, mode == Mode.TIME, timer, limits, random);
            var again = new ArrayList<Integer>();
            for (int position : left) {
                Trial trial = timer.run(fresh, fresh.queries[position], position, limits);
                spent |= trial.heapSpent();
                if (spent || !mayRepeat()) {
                    return retries > 0;
                }
                answers.set(position - first, quicker(answers.get(position - first), trial, fresh));
                if (trial.delays().compiled()) {
                    again.add(position);
                }
                if (trial.delays().deoptimised()) {
                    // Rehearsing would show this replica the queries that it has yet to time.
                    again.addAll(left.subList(left.indexOf(position) + 1, left.size()));
                    settleAfter(trial);
                    break;
                }
            }
            left = again;
        }
        return retries > 0;
    }

    private boolean mayRepeat() {
        return !spent
                && replicaNanos < SLOW_REPLICA
                && requireNonNull(statics).provablySame(new StaticFields(usersClasses.get()));
    }

    /** A new replica may have to grow its tables, so the second time counts only if it is the shorter. */
    private Answer quicker(Answer first, Trial second, Replica fresh) {
        Answer other = second.answer();
        if (other.status().isEmpty() || second.suspended()) {
            return first;
        }
        if (first.is(Status.TIME_LIMIT)) {
            // The wait for the compiler had used up its time.
            return Reply.carry(other, fresh.space, answering.space);
        }
        boolean sameWork = other.status().equals(first.status())
                && other.counters().orElseThrow().expanded()
                        == first.counters().orElseThrow().expanded()
                && other.solutions().size() == first.solutions().size();
        return sameWork && second.nanos() < first.nanos().orElseThrow()
                ? first.timed(second.nanos(), other.solutions())
                : first;
    }
}
