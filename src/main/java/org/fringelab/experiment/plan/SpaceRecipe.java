package org.fringelab.experiment.plan;

import java.io.Serializable;
import org.fringelab.search.Space;

/** What {@code Assignment} still names. */
public interface SpaceRecipe extends Serializable {
    /** Builds the space. */
    Space create();
}
