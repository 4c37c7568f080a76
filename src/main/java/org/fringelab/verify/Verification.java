package org.fringelab.verify;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.fringelab.verify.harness.CaseBatch.CaseCounts;

/** What a {@link Verifier} found. {@link #toString} gives the whole report. */
public final class Verification {
    /** What is verified, with its properties in words. */
    enum Checked {
        ALGORITHM("optimality or the declared bound, legal paths, completeness, termination, limits, repeatability,"
                + " reuse, counters"),
        HEURISTIC("admissibility, update against estimate, repeatability"),
        DOMAIN("the space's declarations, " + HEURISTIC.properties);

        private final String properties;

        Checked(String properties) {
            this.properties = properties;
        }
    }

    private final long seed;
    private final Checked subject;
    private final List<CaseCounts> tallies;
    private final Optional<Counterexample> counterexample;
    private final boolean seemsToLoop;

    Verification(
            long seed,
            Checked subject,
            List<CaseCounts> tallies,
            Optional<Counterexample> counterexample,
            boolean seemsToLoop) {
        this.seed = seed;
        this.subject = subject;
        this.tallies = tallies;
        this.counterexample = counterexample;
        this.seemsToLoop = seemsToLoop;
    }

    /** Returns the seed that gives the same inputs again. */
    public long seed() {
        return seed;
    }

    /** Returns the shrunk input on which a property failed, if one did. */
    public Optional<Counterexample> counterexample() {
        return counterexample;
    }

    /** Returns the cases of each kind, up to the kind that failed. */
    List<CaseCounts> tallies() {
        return tallies;
    }

    /** Returns whether no property failed, no loop is suspected, and most cases were decided. */
    public boolean passed() {
        return counterexample.isEmpty() && !seemsToLoop && total(CaseCounts::passed) > total(CaseCounts::undecided);
    }

    /** Throws an {@link AssertionError} that holds the report, unless it passed. */
    public void requirePassed() {
        if (!passed()) {
            throw new AssertionError(toString());
        }
    }

    @Override
    public String toString() {
        var text = new StringBuilder(line("seed " + seed, "passed", "undecided"));
        for (CaseCounts tally : tallies) {
            text.append(line(tally.kind(), tally.passed(), tally.undecided()));
        }
        return text.append('\n')
                .append(counterexample.map(Counterexample::toString).orElseGet(this::verdict))
                .toString();
    }

    private String verdict() {
        if (seemsToLoop) {
            return "NOT VERIFIED: it seems to loop. In undecided cases it kept expanding states again with no cheaper"
                    + " path,\nwhich it never did in a search that ended.\n";
        }
        if (!passed()) {
            return total(CaseCounts::undecided) == 0
                    ? "NOT VERIFIED: it objects to every input.\n"
                    : "NOT VERIFIED: most cases reached a limit, which is no pass.\n";
        }
        String text = "PASSED " + total(CaseCounts::passed) + " cases: " + subject.properties + ".\n";
        if (total(CaseCounts::undecided) > 0) {
            text +=
                    "The undecided cases reached a limit, as an exponential search may. They are not counted as passed.\n";
        }
        if (subject != Checked.ALGORITHM) {
            text += total(CaseCounts::inconsistent) == 0
                    ? "The heuristic was consistent in every case.\n"
                    : "The heuristic was inconsistent in " + total(CaseCounts::inconsistent)
                            + " cases. That is legal, but a search may then expand a state again.\n";
        }
        return text;
    }

    private static String line(String kind, Object passed, Object undecided) {
        return String.format(Locale.ROOT, "%-26s %7s %10s", kind, passed, undecided) + "\n";
    }

    private int total(ToIntFunction<CaseCounts> count) {
        return tallies.stream().mapToInt(count).sum();
    }
}
