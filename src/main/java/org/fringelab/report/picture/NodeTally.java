package org.fringelab.report.picture;

import static org.fringelab.report.picture.TraceStep.NONE;

/**
 * What became of one state, or of all the nodes that a picture puts in one place. Once it is expanded, it keeps to the
 * direction that expanded it first.
 */
final class NodeTally {
    /** The state's number, or {@link TraceStep#NONE} if nodes are told apart only by their costs. */
    final int state;

    /** Its place among first expansions, from 1; 0 if it was never expanded. */
    int order;

    long expansions;
    boolean backward;
    long g = NONE;
    long firstF = NONE;
    long lastF = NONE;

    NodeTally(int state) {
        this.state = state;
    }

    /** Takes the costs of a step, where it has any. */
    void report(boolean fromGoal, long newG, long f) {
        if (fromGoal != backward) {
            if (expansions > 0) {
                return;
            }
            backward = fromGoal;
            firstF = NONE;
            lastF = NONE;
        }
        g = newG == NONE ? g : newG;
        firstF = firstF == NONE ? f : firstF;
        lastF = f == NONE ? lastF : f;
    }

    /** Returns the tally of a place that holds both. */
    NodeTally plus(NodeTally other) {
        NodeTally first = other.expansions == 0 || (expansions > 0 && order < other.order) ? this : other;
        var sum = new NodeTally(first.state);
        sum.report(first.backward, first.g, first.lastF);
        sum.order = first.order;
        sum.expansions = expansions + other.expansions;
        return sum;
    }
}
