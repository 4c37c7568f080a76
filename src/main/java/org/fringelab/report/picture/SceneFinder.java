package org.fringelab.report.picture;

import java.util.Optional;
import org.fringelab.search.Space;

/** The service by which pictures reach the families, which lie above them. */
public interface SceneFinder {
    /** Returns the map of a space, if its family has one. */
    Optional<Scene> scene(Space space);
}
