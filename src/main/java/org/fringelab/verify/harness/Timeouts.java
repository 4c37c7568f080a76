package org.fringelab.verify.harness;

import java.time.Duration;

/**
 * How long the verifier waits, in processor time.
 *
 * @param stall for a sign of progress
 * @param slow for one case to end, and for the cases of one kind: many times what code of ordinary speed needs
 * @param shrinking for a counterexample to get smaller
 */
public record Timeouts(Duration stall, Duration slow, Duration shrinking) {
    public static final Timeouts USUAL =
            new Timeouts(Duration.ofSeconds(2), Duration.ofSeconds(10), Duration.ofSeconds(4));
}
