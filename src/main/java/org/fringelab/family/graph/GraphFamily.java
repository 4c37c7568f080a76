package org.fringelab.family.graph;

import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.family.Family;
import org.fringelab.search.Space;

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
}
