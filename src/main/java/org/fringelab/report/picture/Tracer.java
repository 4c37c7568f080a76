package org.fringelab.report.picture;

import static org.fringelab.report.picture.Step.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fringelab.report.picture.Step.Kind;
import org.fringelab.search.Trace;

/** Keeps a search's first steps, and what became of each node in the whole of it. */
final class Tracer implements Trace {
    final List<Step> steps = new ArrayList<>();
    final Map<Long, Node> nodes = new HashMap<>();
    boolean cut;
    boolean backedUp;

    /** Whether each node expanded was a child of the one before. */
    boolean straight = true;

    /** How many different nodes were expanded. */
    int distinct;

    private final int states;
    private final int mostSteps;
    private boolean iterated;
    private long expanding = NONE;

    /** What became of one node. */
    static final class Node {
        /** Its place among first expansions, from 1; 0 if it was never expanded. */
        int order;

        long expansions;
        long parent = NONE;
        long firstF = NONE;
        long lastF = NONE;
    }

    Tracer(int states, int mostSteps) {
        this.states = states;
        this.mostSteps = mostSteps;
    }

    @Override
    public void iterate(long limit) {
        iterated = true;
        keep(new Step(Kind.ITERATE, NONE, NONE, NONE, limit));
    }

    @Override
    public void expand(long state, long g) {
        Node node = node(state);
        straight &= node.parent == expanding;
        expanding = state;
        if (node.expansions++ == 0) {
            node.order = ++distinct;
        }
        keep(new Step(Kind.EXPAND, state, NONE, g, NONE));
    }

    @Override
    public void reach(long parent, long child, long g, long f) {
        value(child, f);
        node(child).parent = parent;
        keep(new Step(Kind.REACH, child, Objects.checkIndex(parent, states), g, f));
    }

    @Override
    public void backUp(long state, long f) {
        backedUp = true;
        // Iterative deepening reports the next limit so far, which is no value of this node.
        if (!iterated) {
            value(state, f);
        }
        keep(new Step(Kind.BACK_UP, Objects.checkIndex(state, states), NONE, NONE, iterated ? NONE : f));
    }

    private void value(long state, long f) {
        Node node = node(state);
        node.firstF = node.firstF == NONE ? f : node.firstF;
        node.lastF = f;
    }

    private Node node(long state) {
        return nodes.computeIfAbsent(Objects.checkIndex(state, states), unused -> new Node());
    }

    private void keep(Step step) {
        if (steps.size() < mostSteps) {
            steps.add(step);
        } else {
            cut = true;
        }
    }
}
