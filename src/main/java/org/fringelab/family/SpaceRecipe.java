package org.fringelab.family;

import java.io.Serializable;
import java.util.List;
import org.fringelab.experiment.catalog.Plugin;
import org.fringelab.search.Space;

/** How to read or generate a space. It is small, and gives the same space in any JVM. */
public interface SpaceRecipe extends Serializable {
    /** Builds the space. */
    Space create();

    /** Returns the users' code that makes the space. */
    default List<Plugin> plugins() {
        return List.of();
    }
}
