package org.fringelab.family;

import java.util.Map;
import org.fringelab.option.Key;
import org.fringelab.results.Schema;

/**
 * A key of the config that a family's spaces are swept over.
 *
 * @param column how results declare it
 */
public record SweepAxis(Key<?> key, Schema.Axis column) {
    /** Takes a label for tables and figures, and a phrase in which {@code {}} stands for a value. */
    public SweepAxis(Key<?> key, String label, String phrase) {
        this(key, new Schema.Axis(key.name(), label, "", phrase, Map.of()));
    }
}
