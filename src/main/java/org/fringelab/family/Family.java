package org.fringelab.family;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import org.fringelab.report.picture.Scene;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.InputKind;

/**
 * Everything that is particular to one kind of domain. An implementation holds no static field, so that asking for one
 * part loads no library that another part needs.
 */
public interface Family {
    /** Returns its {@code domain} cell in results. */
    String name();

    /** Tells whether a space is of this family's type. */
    boolean owns(Space space);

    /** Returns the most states that the oracle may reach for a query: by default, enough for the 8-puzzle. */
    default int oracleBudget(Space space) {
        return 500_000;
    }

    /** Draws a small picture of a space for the report. */
    default Optional<BufferedImage> thumbnail(Space space) {
        return Optional.empty();
    }

    /** Returns the map on which {@code show} draws a search. */
    default Optional<Scene> scene(Space space) {
        return Optional.empty();
    }

    /** Returns the inputs on which {@code verify} tries algorithms and heuristics. */
    default List<InputKind> samples() {
        return List.of();
    }
}
