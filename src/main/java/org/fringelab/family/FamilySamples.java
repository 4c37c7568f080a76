package org.fringelab.family;

import java.util.List;
import org.fringelab.verify.samples.InputKind;
import org.fringelab.verify.samples.SampleSource;

/** Hands every family's samples down to the verifier. It is registered in {@code META-INF/services}. */
public final class FamilySamples implements SampleSource {
    @Override
    public List<InputKind> kinds() {
        return Families.all().stream()
                .flatMap(family -> family.samples().stream())
                .toList();
    }
}
