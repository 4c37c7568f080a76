package org.fringelab.analysis;

/**
 * A path that was better than any that its search had found before.
 *
 * @param nanos the time until it was found, or NaN
 * @param expanded the expansions until then
 */
public record Improvement(double cost, double nanos, double expanded) {}
