package org.fringelab.family.graph;

import java.util.List;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.family.Family;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.InputKind;

/** Explicit graphs. */
public final class GraphFamily implements Family {
    @Override
    public String name() {
        return "graph";
    }

    @Override
    public boolean owns(Space space) {
        return space instanceof GraphSpace;
    }

    @Override
    public List<InputKind> samples() {
        return GraphSamples.kinds();
    }
}
