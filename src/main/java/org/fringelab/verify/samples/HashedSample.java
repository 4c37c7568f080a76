package org.fringelab.verify.samples;

import java.util.Optional;
import org.fringelab.search.Space;

/** Another sample seen as an implicit space: it declares no size and no largest cost, and its states use all 64 bits. */
public record HashedSample(Sample dense) implements DenseView {
    /** Maps 0, 1, 2 and 3 to 0, -1 and the two extremes, which tables like to use for "empty". */
    public static long scatter(long state) {
        return Long.reverse(state >>> 1) ^ -(state & 1);
    }

    static long gather(long state) {
        return Long.reverse(state ^ -(state & 1)) << 1 | (state & 1);
    }

    @Override
    public Input input() {
        Input plain = dense.input();
        return DenseView.input(plain, new View(plain.space()), HashedSample::scatter, HashedSample::gather);
    }

    @Override
    public Sample of(Sample other) {
        return new HashedSample(other);
    }

    @Override
    public long toDense(Space view, long state) {
        return gather(state);
    }

    @Override
    public String difference() {
        return "an implicit space, where size() and maxArcCost() are 0 and a state is any long";
    }

    private static final class View extends ForwardingSpace {
        View(Space inner) {
            super(inner);
        }

        @Override
        public long firstArc(long state) {
            return inner.firstArc(gather(state));
        }

        @Override
        public long target(long state, long arc) {
            return scatter(inner.target(gather(state), arc));
        }

        @Override
        public long cost(long state, long arc) {
            return inner.cost(gather(state), arc);
        }

        @Override
        public Optional<Space> reversed() {
            return inner.reversed().map(back -> back == inner ? this : new View(back));
        }

        @Override
        public String format(long state) {
            return inner.format(gather(state));
        }
    }
}
