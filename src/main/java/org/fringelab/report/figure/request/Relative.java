package org.fringelab.report.figure.request;

import java.util.List;
import org.fringelab.io.Fields;
import org.fringelab.option.Shape;

/** Whether a figure holds values against the baseline's, and which way round. */
public enum Relative {
    /** Algorithm over baseline, as in the tables. */
    RATIO,
    /** Baseline over algorithm. */
    SPEEDUP,
    /** The values as they stand. */
    NO;

    private static final Shape<Relative> NAMED = Shape.choice(List.of(RATIO, SPEEDUP));

    static final Shape<Relative> SHAPE = new Shape<>(
            Shape.object("anyOf", List.of(NAMED.schema(), Shape.TRUTH.schema())),
            (node, what) -> Fields.truthOrNull(node.text()) != null
                    ? (node.truth(what) ? SPEEDUP : NO)
                    : NAMED.reader().apply(node, what));
}
