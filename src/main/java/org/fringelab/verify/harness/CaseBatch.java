package org.fringelab.verify.harness;

import java.lang.management.ManagementFactory;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.fringelab.verify.laws.CaseRun;
import org.fringelab.verify.laws.CaseRun.Ending;
import org.fringelab.verify.laws.Law;
import org.fringelab.verify.laws.Law.Violation;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.Sample;

/** The cases of one kind for one subject: their tally, when to stop, and the smallest failure so far. */
public final class CaseBatch {
    /** A subject that accepts one input in a hundred still gets its full number of cases. */
    private static final int REFUSALS_PER_CASE = 100;

    // A kind of few cases has large inputs, which are slow to make and differ in few ways.
    private static final int FIRST_REFUSALS_PER_CASE = 4;
    private static final int MOST_FIRST_REFUSALS = 150;

    private static final double LEAST_SHARE = 0.2;

    public record FailedCase(Sample sample, CaseRun trial, Violation violation) {}

    final InputKind kind;
    final long seed;
    private final int cases;
    private final BiFunction<Sample, CaseRun, Ending> laws;
    private final Timeouts timeouts;
    private final long allowance;
    private final Watchdog watchdog;
    private final Map<Ending, Integer> endings = new EnumMap<>(Ending.class);
    private final Set<Law> checked = EnumSet.noneOf(Law.class);
    private final Map<String, Integer> remarks = new TreeMap<>();
    private long deadline = Long.MAX_VALUE;
    private boolean outOfTime;
    private Optional<FailedCase> failure = Optional.empty();

    public CaseBatch(
            InputKind kind,
            long seed,
            double effort,
            Timeouts timeouts,
            BiFunction<Sample, CaseRun, Ending> laws,
            Watchdog watchdog) {
        this.kind = kind;
        this.seed = seed;
        // One huge input takes longer than all the rest of a quick run.
        this.cases = effort * kind.cases() < LEAST_SHARE ? 0 : (int) Math.ceil(effort * kind.cases());
        this.timeouts = timeouts;
        this.allowance = (long) (Math.max(1, effort) * timeouts.slow().toNanos());
        this.laws = laws;
        this.watchdog = watchdog;
    }

    boolean holds(Sample sample) {
        var trial = new CaseRun();
        Ending ending;
        try {
            ending = watchdog.run(trial, () -> laws.apply(sample, trial));
        } catch (Violation violation) {
            if (violation != CaseRun.CANCELLED) {
                deadline = failure.isPresent()
                        ? deadline
                        : nanos() + timeouts.shrinking().toNanos();
                failure = Optional.of(new FailedCase(sample, trial, violation));
                return false;
            }
            outOfTime = true;
            ending = Ending.UNDECIDED;
        }
        // What passes after a failure is only a step of shrinking.
        if (failure.isEmpty()) {
            endings.merge(ending, 1, Integer::sum);
            checked.addAll(trial.lawsChecked());
            trial.remarks().forEach(remark -> remarks.merge(remark, 1, Integer::sum));
            // The first case is not charged, as it may build tables for the rest.
            if (deadline == Long.MAX_VALUE && ending != Ending.REFUSED) {
                deadline = nanos() + allowance;
            }
        }
        return true;
    }

    boolean isOver() {
        if (failure.isPresent()) {
            return nanos() > deadline || watchdog.isSpent();
        }
        int tried = count(Ending.PASSED) + count(Ending.UNDECIDED);
        int refusals =
                Math.min(MOST_FIRST_REFUSALS, FIRST_REFUSALS_PER_CASE * kind.cases()) + REFUSALS_PER_CASE * tried;
        if (tried >= cases || count(Ending.REFUSED) >= refusals) {
            return true;
        }
        outOfTime |= nanos() > deadline;
        return outOfTime;
    }

    public Optional<FailedCase> failure() {
        return failure;
    }

    public CaseCounts counts() {
        return new CaseCounts(
                kind.name(),
                count(Ending.PASSED),
                count(Ending.UNDECIDED),
                count(Ending.REFUSED),
                outOfTime,
                checked,
                remarks);
    }

    /** Returns the processor time of the cases, and of drawing and shrinking them on this thread. */
    private long nanos() {
        return watchdog.nanos() + ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private int count(Ending ending) {
        return endings.getOrDefault(ending, 0);
    }
}
