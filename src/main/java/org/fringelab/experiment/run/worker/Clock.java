package org.fringelab.experiment.run.worker;

/** The passing of time, and what may have held a search up meanwhile. */
interface Clock {
    long nanos();

    /** Returns the processor time of this thread so far, or a constant where the system does not tell. */
    long cpuNanos();

    /** Returns the whole milliseconds spent compiling so far. Workers compile in the foreground, so searches stood still. */
    long compileMillis();

    /** Returns a number that grows whenever the JIT compiler begins a method or drops compiled code. */
    long jitMark();

    /** Tells whether optimised code was dropped after this mark. Slow code then runs for a while without a sign. */
    boolean deoptimisedSince(long jitMark);

    /** Tells whether the whole process has stood still since this time, as after Ctrl-Z. */
    boolean suspendedSince(long nanos);
}
