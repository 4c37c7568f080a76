package org.fringelab.verify.laws;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The properties, by the names that a failure shows. */
public enum Law {
    OPTIMALITY,
    LEGAL_PATHS,
    COMPLETENESS,
    IMPROVING_SOLUTIONS,
    TERMINATION,
    NO_CRASH,
    LIMITS,
    REPEATABILITY,
    REUSE,
    COUNTERS,
    STATES,
    SPACE_CONTRACT,
    ADMISSIBILITY,
    UPDATE;

    /** Fails the case unless the condition holds. */
    public void require(boolean condition, String format, @Nullable Object... arguments) {
        if (!condition) {
            throw broken(format, arguments);
        }
    }

    public Violation broken(String format, @Nullable Object... arguments) {
        return new Violation(this, String.format(Locale.ROOT, format, arguments));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Ends a case. It is no {@code Exception}, so that the catch clauses of the code on trial let it pass. */
    public static final class Violation extends Error {
        private static final long serialVersionUID = 1;
        public final Law law;

        Violation(Law law, String message) {
            super(message, null, false, false);
            this.law = law;
        }
    }
}
