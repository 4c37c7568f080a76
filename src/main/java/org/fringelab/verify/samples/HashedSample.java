package org.fringelab.verify.samples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Space;

/** Another sample seen as an implicit space: it declares no size and no largest cost, and its states use all 64 bits. */
public record HashedSample(Sample dense) implements Sample {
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
        Heuristic heuristic = unused -> {
            Estimator h = plain.heuristic().estimator(plain.space());
            return (state, goal) -> h.estimate(gather(state), gather(goal));
        };
        var queries = plain.queries().stream().map(query -> new Query(scatter(query.start()), scatter(query.goal())));
        return new Input(new View(plain.space()), heuristic, queries.toList());
    }

    @Override
    public Stream<Sample> smaller() {
        return Stream.concat(Stream.of(dense), dense.smaller().map(HashedSample::new));
    }

    @Override
    public long[] size() {
        long[] size = dense.size();
        size[size.length - 1]++;
        return size;
    }

    @Override
    public String picture(Shown shown) {
        return dense.picture(new Shown(gather(shown.query()), gather(shown.expected()), gather(shown.actual())))
                + "\nIt fails only as an implicit space, where size() and maxArcCost() are 0 and a state is any long."
                + "\n'solve' reads the saved file as a dense space.\n";
    }

    @Override
    public Optional<Replay> save(Path stem, Query query) throws IOException {
        return dense.save(stem, gather(query));
    }

    private static Query gather(Query query) {
        return new Query(gather(query.start()), gather(query.goal()));
    }

    private static List<Long> gather(List<Long> states) {
        return states.stream().map(HashedSample::gather).toList();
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
