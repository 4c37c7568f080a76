package org.fringelab.verify.samples;

import java.util.List;

/** Supplies kinds of input from the layer above this one, as a service. */
public interface SampleSource {
    List<InputKind> kinds();
}
