package org.fringelab.domain.records;

/**
 * Takes the children of a state.
 *
 * @param <S> the type of states
 */
@FunctionalInterface
public interface Successors<S> {
    /** Takes a child, which must never change afterwards, and the cost of the move to it: zero or more units. */
    void add(S child, long cost);
}
