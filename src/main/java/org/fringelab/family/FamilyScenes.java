package org.fringelab.family;

import java.util.Optional;
import org.fringelab.report.picture.Scene;
import org.fringelab.report.picture.SceneFinder;
import org.fringelab.search.Space;

/** Gives pictures the scene of a space's family. It is named in {@code META-INF/services}. */
public final class FamilyScenes implements SceneFinder {
    @Override
    public Optional<Scene> scene(Space space) {
        return Families.of(space).scene(space);
    }
}
