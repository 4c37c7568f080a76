package org.fringelab.family;

import java.util.List;
import org.fringelab.experiment.catalog.Plugin;

/** How to read or generate a space. It is small, and gives the same space in any JVM. */
public interface SpaceRecipe extends org.fringelab.experiment.plan.SpaceRecipe {
    /** Returns the users' code that makes the space. */
    default List<Plugin> plugins() {
        return List.of();
    }
}
