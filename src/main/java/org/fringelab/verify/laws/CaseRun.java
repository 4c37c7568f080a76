package org.fringelab.verify.laws;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.fringelab.search.Query;
import org.fringelab.search.Route;
import org.jspecify.annotations.Nullable;

/** One case in progress. It shows the {@link Watchdog} signs of life, and a counterexample what was being done. */
public final class CaseRun {
    /** How a case ended that broke no law. */
    public enum Ending {
        PASSED,
        /** Passed by a heuristic that is admissible but not consistent here. */
        INCONSISTENT,
        /** A limit was reached that a correct algorithm may reach, so nothing is known. */
        UNDECIDED,
        /** The subject objects to the space. */
        REFUSED
    }

    /** The states of an implicit space that the oracle may hold for one case. */
    public static final int ORACLE_BUDGET = 20_000;

    private final AtomicLong beats = new AtomicLong();
    private volatile boolean cancelled;
    private volatile boolean preparing;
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
            throw Law.TERMINATION.broken("cancelled");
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

    void begin(Query next) {
        query = next;
        found = null;
        beat();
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
