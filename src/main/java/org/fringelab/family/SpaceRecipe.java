package org.fringelab.family;

import java.io.Serializable;
import org.fringelab.search.Space;

/** How to read or generate a space. It is small, and gives the same space in any JVM. */
public interface SpaceRecipe extends Serializable {
    /** Builds the space. */
    Space create();
}
