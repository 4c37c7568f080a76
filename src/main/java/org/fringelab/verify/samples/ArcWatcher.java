package org.fringelab.verify.samples;

/** Hears of the calls that a search makes on its space. */
public interface ArcWatcher {
    /** The cursor at a state's first arc is handed out. */
    void walk(long state, long arcs);

    /** An arc's target is handed out. */
    void produce(long state, long arc, long child);
}
