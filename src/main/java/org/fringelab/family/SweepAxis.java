package org.fringelab.family;

import org.fringelab.option.Key;
import org.fringelab.results.Schema;

/**
 * A key of the config that a family's spaces are swept over.
 *
 * @param column how results declare it
 */
public record SweepAxis(Key<?> key, Schema.Axis column) {}
