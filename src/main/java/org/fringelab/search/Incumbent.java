package org.fringelab.search;

/**
 * A path that an anytime search {@linkplain Search#improve reported} as its best so far.
 *
 * @param route the path
 * @param nanos the time since the query began
 * @param expanded the expansions made until then
 */
public record Incumbent(Route route, long nanos, long expanded) {}
