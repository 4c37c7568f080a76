package org.fringelab.verify.samples;

import org.fringelab.search.Space;

/** A view of another space, which passes on what does not name a state. */
public abstract class ForwardingSpace implements Space {
    protected final Space inner;

    protected ForwardingSpace(Space inner) {
        this.inner = inner;
    }

    @Override
    public long nextArc(long arc) {
        return inner.nextArc(arc);
    }

    @Override
    public long minArcCost() {
        return inner.minArcCost();
    }

    @Override
    public long unit() {
        return inner.unit();
    }

    @Override
    public boolean avoidingParentSuffices() {
        return inner.avoidingParentSuffices();
    }
}
