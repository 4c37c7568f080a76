package org.fringelab.analysis;

/** How two timings of one query stand to each other, from the soundest pairing to the least sound. */
public enum Link {
    /** They were timed together. */
    SAME_BATCH,
    /** They come from different folders, timed on the same kind of hardware. */
    OTHER_FOLDER,
    /** One was imported from a file that does not name its hardware. */
    UNKNOWN_HARDWARE,
    /** They come from different batches of one folder, or ran with another Java, flag or number of jobs. Paired only on request. */
    OTHER_BATCH,
    /** They were timed on different hardware. Paired only on request. */
    OTHER_HARDWARE;

    /** Tells whether such timings are paired only on request. */
    public boolean unsound() {
        return this == OTHER_BATCH || this == OTHER_HARDWARE;
    }
}
