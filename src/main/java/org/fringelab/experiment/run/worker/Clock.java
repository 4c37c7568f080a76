package org.fringelab.experiment.run.worker;

/** The passing of time, and what may have held a search up meanwhile. */
interface Clock {
    long nanos();

    /** Returns the processor time of this thread so far, or a constant where the system does not tell. */
    long cpuNanos();

    /** Returns the whole milliseconds spent compiling so far. Workers compile in the foreground, so searches stood still. */
    long compileMillis();

    /** Returns what this thread has allocated so far. */
    long allocatedBytes();

    /** Returns the size of the heap, used or not. */
    long heapBytes();

    /** Returns how far the JVM's log has got. */
    long mark();

    String logSince(long mark);

    /** Returns for how long the whole process has stood still so far, in stretches above {@link Delays#LONG_STALL}. */
    long stalledNanos();
}
