package org.fringelab.verify;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.fringelab.io.Numbers;
import org.fringelab.verify.harness.CaseCounts;
import org.fringelab.verify.laws.Law;

/** What a {@link Verifier} found. {@link #toString} gives the whole report. */
public final class Verification {
    private final long seed;
    private final Set<Law> expected;
    private final List<CaseCounts> tallies;
    private final Optional<Counterexample> counterexample;
    private final boolean seemsToLoop;

    Verification(
            long seed,
            Set<Law> expected,
            List<CaseCounts> tallies,
            Optional<Counterexample> counterexample,
            boolean seemsToLoop) {
        this.seed = seed;
        this.expected = expected;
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
                    ? "NOT VERIFIED: "
                            + (total(CaseCounts::refused) > 0 ? "it objects to every input" : "the effort is too low")
                            + ".\n"
                    : "NOT VERIFIED: most cases reached a limit or gave up, which is no pass.\n" + remarks();
        }
        Set<Law> checked = EnumSet.noneOf(Law.class);
        tallies.forEach(tally -> checked.addAll(tally.checked()));
        var text = new StringBuilder("PASSED " + total(CaseCounts::passed) + " cases: ");
        text.append(checked.stream().map(Law::toString).collect(joining(", ", "", ".\n")));
        text.append(remarks());
        omissions(checked).forEach(omission -> text.append("NOT CHECKED " + omission + ".\n"));
        return text.toString();
    }

    private String remarks() {
        var remarks = new TreeMap<String, Integer>();
        tallies.forEach(
                tally -> tally.remarks().forEach((remark, cases) -> remarks.merge(remark, cases, Integer::sum)));
        var text = new StringBuilder();
        remarks.forEach((remark, cases) -> text.append("In " + Numbers.count(cases, "case") + " " + remark + "\n"));
        return text.toString();
    }

    private List<String> omissions(Set<Law> checked) {
        var omissions = new ArrayList<String>();
        expected.stream()
                .filter(law -> !checked.contains(law))
                .sorted()
                .forEach(law -> omissions.add(law + ": " + whyUnchecked(law)));
        if (expected.contains(Law.COUNTERS)) {
            omissions.add("visited, iterations, memory and its own counters: they rest on its own report");
        }
        addKinds(
                omissions,
                "it objects to them",
                tally -> tally.passed() + tally.undecided() == 0 && tally.refused() > 0);
        addKinds(
                omissions, "the effort is too low", tally -> tally.passed() + tally.undecided() + tally.refused() == 0);
        addKinds(omissions, "no case was decided", tally -> tally.passed() == 0 && tally.undecided() > 0);
        addKinds(omissions, "it was too slow to get every case", CaseCounts::outOfTime);
        if (total(CaseCounts::undecided) > 0) {
            omissions.add(Numbers.count(total(CaseCounts::undecided), "undecided case")
                    + ": with no answer to check, that is no pass");
        }
        return omissions;
    }

    private void addKinds(List<String> omissions, String reason, Predicate<CaseCounts> applies) {
        String kinds = tallies.stream().filter(applies).map(CaseCounts::kind).collect(joining(", "));
        if (!kinds.isEmpty()) {
            omissions.add(kinds + ": " + reason);
        }
    }

    private static String whyUnchecked(Law law) {
        return switch (law) {
            case OPTIMALITY, COMPLETENESS -> "it does not promise that";
            case COUNTERS -> "it was not seen to go arc by arc, so expanded and generated rest on its own report";
            default -> "no path to a goal was found";
        };
    }

    private static String line(String kind, Object passed, Object undecided) {
        return String.format(Locale.ROOT, "%-26s %7s %10s", kind, passed, undecided) + "\n";
    }

    private int total(ToIntFunction<CaseCounts> count) {
        return tallies.stream().mapToInt(count).sum();
    }
}
