package org.fringelab.family;

import java.util.List;
import java.util.Optional;
import org.fringelab.report.picture.Scene;
import org.fringelab.report.picture.SceneFinder;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.SampleSource;

/** Hands the families' samples down to the verifier, and their scenes to pictures. It is named in {@code META-INF/services}. */
public final class FamilyServices implements SampleSource, SceneFinder {
    @Override
    public List<InputKind> kinds() {
        return Families.all().stream()
                .flatMap(family -> family.samples().stream())
                .toList();
    }

    @Override
    public Optional<Scene> scene(Space space) {
        return Families.of(space).scene(space);
    }
}
