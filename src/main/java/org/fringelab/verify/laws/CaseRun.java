package org.fringelab.verify.laws;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.fringelab.search.Query;
import org.fringelab.search.Route;
import org.fringelab.verify.samples.Sample;
import org.fringelab.verify.samples.Sample.Input;
import org.jspecify.annotations.Nullable;

/** One case in progress. It shows the watchdog signs of life, and a counterexample what was being done. */
public final class CaseRun {
    /** How a case ended that broke no law. */
    public enum Ending {
        PASSED,
        /** It gave up, or reached a limit, as a correct algorithm may. */
        UNDECIDED,
        /** The subject objects to the space. */
        REFUSED
    }

    /** Unwinds a case that was cancelled. It holds no stack trace, so one serves all. */
    @SuppressWarnings("StaticAssignmentOfThrowable")
    public static final Law.Violation CANCELLED = Law.TERMINATION.broken("cancelled");

    private final Set<Law> checked = EnumSet.noneOf(Law.class);
    private final Set<String> remarks = new HashSet<>();
    private final AtomicLong beats = new AtomicLong();
    private volatile boolean cancelled;
    private volatile boolean preparing;
    private volatile @Nullable Input input;
    private volatile @Nullable Query query;
    private volatile @Nullable Route found;

    /** Shows progress. Only steps that are bounded in number may call it, or an endless loop would pass for alive. */
    void beat() {
        beats.lazySet(beats.getPlain() + 1);
        stopIfCancelled();
    }

    /** Unwinds a thread that the watchdog has given up on. */
    void stopIfCancelled() {
        if (cancelled) {
            throw CANCELLED;
        }
    }

    /** Runs preprocessing, which may be silent for longer than a search. */
    public <T> T prepare(Supplier<T> preprocessing) {
        preparing = true;
        T result = preprocessing.get();
        beat();
        preparing = false;
        return result;
    }

    /** Makes the sample's input. It is kept, since a wide space's handles mean nothing to another copy. */
    public Input input(Sample sample) {
        Input made = prepare(sample::input);
        input = made;
        return made;
    }

    /** Returns that input, unless a thread that was given up on may still be using it. */
    public Optional<Input> input() {
        return cancelled ? Optional.empty() : Optional.ofNullable(input);
    }

    void begin(Query next) {
        query = next;
        found = null;
        beat();
    }

    /** Notes that these laws were put to the test, and held. A verdict names no others. */
    void checked(Law... laws) {
        Collections.addAll(checked, laws);
    }

    public Set<Law> lawsChecked() {
        return checked;
    }

    /** Notes what is no fault, but the author should know. The text follows "In 7 cases". */
    void remark(String text) {
        remarks.add(text);
    }

    public Set<String> remarks() {
        return remarks;
    }

    void found(@Nullable Route route) {
        found = route;
    }

    @Nullable
    public Route found() {
        return found;
    }

    @Nullable
    public Query query() {
        return query;
    }

    public long beats() {
        return beats.get();
    }

    public boolean isPreparing() {
        return preparing;
    }

    public void cancel() {
        cancelled = true;
    }
}
