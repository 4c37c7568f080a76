package org.fringelab.verify.laws;

import static java.util.Objects.requireNonNull;
import static org.fringelab.verify.laws.Law.REPEATABILITY;
import static org.fringelab.verify.laws.Law.STATES;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fringelab.domain.records.RecordDomain;
import org.fringelab.search.Domain;

/** What the states of a {@link RecordDomain} must be: values that never change, and that their text tells apart. */
public final class RecordLaws<S> {
    private static final int STEPS = 25;

    /** A state as it was when the domain handed it over. */
    private record Handed<S>(S state, String text, int hash, long cost) {}

    private final RecordDomain<S> domain;
    private final List<Handed<S>> handed = new ArrayList<>();
    private final Map<S, String> texts = new HashMap<>();

    private RecordLaws(RecordDomain<S> domain) {
        this.domain = domain;
    }

    /** Checks the states along a random walk from a start, if the domain is one of records. */
    public static void check(Domain domain, long seed, CaseRun trial) {
        if (domain instanceof RecordDomain<?> records) {
            new RecordLaws<>(records).walk(seed, trial);
            trial.checked(STATES);
        }
    }

    private void walk(long seed, CaseRun trial) {
        var random = new Random(seed);
        Handed<S> at = take(domain.start(new Random(seed)), 0);
        Handed<S> again = take(domain.start(new Random(seed)), 0);
        REPEATABILITY.require(at.text.equals(again.text), "the same random numbers give different starts");
        checkValue(at, again);
        S goal = domain.goal();
        if (goal != null) {
            checkValue(take(goal, 0), take(requireNonNull(domain.goal()), 0));
        }
        for (int step = 0; step < STEPS; step++) {
            trial.beat();
            List<Handed<S>> children = children(at);
            List<Handed<S>> twins = children(at);
            REPEATABILITY.require(
                    moves(children).equals(moves(twins)),
                    "the successors of %s differ between calls:\n    %s\n    %s",
                    at.text,
                    moves(children),
                    moves(twins));
            for (int i = 0; i < children.size(); i++) {
                checkValue(children.get(i), twins.get(i));
            }
            if (children.isEmpty()) {
                break;
            }
            at = children.get(random.nextInt(children.size()));
        }
        handed.forEach(each -> requireUnchanged(each, "a later call"));
    }

    private List<Handed<S>> children(Handed<S> parent) {
        var children = new ArrayList<Handed<S>>();
        domain.successors(parent.state, (child, cost) -> children.add(take(child, cost)));
        requireUnchanged(parent, "successors");
        children.forEach(child -> requireUnchanged(child, "successors"));
        domain.isGoal(parent.state);
        domain.estimate(parent.state);
        requireUnchanged(parent, "isGoal or estimate");
        return children;
    }

    private static <S> List<String> moves(List<Handed<S>> children) {
        return children.stream().map(child -> child.text + " at " + child.cost).toList();
    }

    /** Takes two states that were made in the same way. */
    private void checkValue(Handed<S> one, Handed<S> twin) {
        STATES.require(
                one.state.equals(twin.state) && one.hash == twin.hash,
                "two copies of %s differ by equals or hashCode. A record compares an array by identity: hold a List or"
                        + " a String, or write both methods",
                one.text);
        String other = texts.putIfAbsent(one.state, one.text);
        STATES.require(
                other == null || other.equals(one.text), "%s and %s are equal, but spelt differently", other, one.text);
        S read;
        try {
            read = domain.parse(one.text);
        } catch (IllegalArgumentException e) {
            throw STATES.broken("parse cannot read what format writes: %s", e.getMessage());
        }
        STATES.require(
                read.equals(one.state) && read.hashCode() == one.hash,
                "its text does not tell states apart: %s reads back as another state",
                one.text);
    }

    private Handed<S> take(S state, long cost) {
        handed.add(new Handed<>(state, format(state), state.hashCode(), cost));
        return handed.get(handed.size() - 1);
    }

    private void requireUnchanged(Handed<S> before, String culprit) {
        String now = format(before.state);
        STATES.require(
                now.equals(before.text) && before.state.hashCode() == before.hash,
                "%s changed a state after it was handed over, from %s to %s. Change a copy instead",
                culprit,
                before.text,
                now);
    }

    private String format(S state) {
        try {
            return domain.format(state);
        } catch (IllegalArgumentException e) {
            throw STATES.broken("%s", e.getMessage());
        }
    }
}
