package org.fringelab.verify.samples;

import static org.fringelab.search.Space.NO_ARC;

import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.fringelab.domain.records.RecordDomain;
import org.fringelab.domain.records.RecordSpace;
import org.fringelab.domain.records.Successors;
import org.fringelab.search.Space;

/** A small sample seen as a wide space, whose states are handles that hold for one search. */
record WideSample(Sample dense) implements DenseView {
    @Override
    public Input input() {
        Input plain = dense.input();
        RecordSpace<Long> space =
                new Boxed(plain.space(), plain.queries().get(0).goal()).space();
        return DenseView.input(plain, space, space::handle, space::state);
    }

    @Override
    public Sample of(Sample other) {
        return new WideSample(other);
    }

    @Override
    public long toDense(Space view, long state) {
        return (Long) ((RecordSpace<?>) view).state(state);
    }

    @Override
    public String difference() {
        return "a wide space, where a state is a handle that holds only for one query";
    }

    private record Boxed(Space dense, Long goal) implements RecordDomain<Long> {
        @Override
        public Long start(RandomGenerator random) {
            return random.nextLong(dense.size());
        }

        @Override
        public void successors(Long state, Successors<Long> successors) {
            for (long arc = dense.firstArc(state); arc != NO_ARC; arc = dense.nextArc(arc)) {
                successors.add(dense.target(state, arc), dense.cost(state, arc));
            }
        }

        @Override
        public boolean isSymmetric() {
            return dense.reversed().filter(dense::equals).isPresent();
        }

        @Override
        public long unit() {
            return dense.unit();
        }

        @Override
        public String format(Long state) {
            return dense.format(state);
        }

        @Override
        public Long parse(String text) {
            return LongStream.range(0, dense.size())
                    .filter(state -> dense.format(state).equals(text))
                    .findFirst()
                    .orElseThrow(IllegalArgumentException::new);
        }
    }
}
