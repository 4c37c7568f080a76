package org.fringelab.verify.harness;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import org.fringelab.verify.laws.CaseRun;
import org.fringelab.verify.laws.CaseRun.Ending;
import org.fringelab.verify.laws.Law.Violation;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample;
import org.fringelab.verify.samples.Sample.Input;

/** The cases of one kind for one subject: their tally, when to stop, and the smallest failure so far. */
public final class CaseBatch {
    /** A subject that accepts one input in twenty still gets its full number of cases. */
    private static final int REFUSALS_PER_CASE = 20;

    private static final int REFUSALS_TO_GIVE_UP = 150;

    public record FailedCase(Sample sample, CaseRun trial, Violation violation) {}

    /**
     * The cases of one kind. Those that the subject objects to are not counted.
     *
     * @param kind the kind of input
     * @param passed the cases on which every property held
     * @param undecided the cases that reached a limit which a correct subject may reach too; none counts as passed
     * @param inconsistent the passed cases on which a heuristic was not consistent
     */
    public record CaseCounts(String kind, int passed, int undecided, int inconsistent) {}

    private final InputKind kind;
    private final long seed;
    private final int cases;
    private final BiFunction<Input, CaseRun, Ending> laws;
    private final Timeouts timeouts;
    private final Watchdog watchdog;
    private final Map<Ending, Integer> counts = new EnumMap<>(Ending.class);
    private long deadline;
    private Optional<FailedCase> failure = Optional.empty();

    public CaseBatch(
            InputKind kind,
            long seed,
            double effort,
            Timeouts timeouts,
            BiFunction<Input, CaseRun, Ending> laws,
            Watchdog watchdog) {
        this.kind = kind;
        this.seed = seed;
        this.cases = (int) Math.ceil(effort * kind.cases());
        this.timeouts = timeouts;
        this.laws = laws;
        this.watchdog = watchdog;
        this.deadline = watchdog.nanos() + (long) (Math.max(1, effort) * kind.seconds() * 1e9);
    }

    long seed() {
        return seed;
    }

    Sample draw(Random random) {
        return kind.draw().apply(random);
    }

    boolean holds(Sample sample) {
        var trial = new CaseRun();
        try {
            Ending outcome = watchdog.run(trial, () -> laws.apply(trial.prepare(sample::input), trial));
            // What passes after a failure is only a step of shrinking.
            if (failure.isEmpty()) {
                counts.merge(outcome, 1, Integer::sum);
            }
            return true;
        } catch (Violation violation) {
            if (failure.isEmpty()) {
                deadline = watchdog.nanos() + timeouts.shrinking().toNanos();
            }
            failure = Optional.of(new FailedCase(sample, trial, violation));
            return false;
        }
    }

    boolean isOver() {
        boolean late = watchdog.nanos() > deadline;
        if (failure.isPresent()) {
            return late || watchdog.isSpent();
        }
        int tried = tally().passed() + tally().undecided();
        int refused = count(Ending.REFUSED);
        if (tried == 0) {
            return refused >= REFUSALS_TO_GIVE_UP;
        }
        return late || tried >= cases || refused >= REFUSALS_TO_GIVE_UP + REFUSALS_PER_CASE * cases;
    }

    public Optional<FailedCase> failure() {
        return failure;
    }

    public CaseCounts tally() {
        int inconsistent = count(Ending.INCONSISTENT);
        return new CaseCounts(kind.name(), count(Ending.PASSED) + inconsistent, count(Ending.UNDECIDED), inconsistent);
    }

    private int count(Ending outcome) {
        return counts.getOrDefault(outcome, 0);
    }
}
