package org.fringelab.verify.samples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Query;
import org.fringelab.search.Space;

/** A sample of a dense space, seen as a space of another kind. It is drawn and saved as the dense one. */
interface DenseView extends Sample {
    Sample dense();

    /** Returns this kind of view of another sample. */
    Sample of(Sample other);

    /** Returns the dense state for one of a view's. */
    long toDense(Space view, long state);

    /** Says what sets this kind of space apart. */
    String difference();

    /** Returns the plain input's heuristic and queries on a view of its space. */
    static Input input(Input plain, Space view, LongUnaryOperator toView, LongUnaryOperator toDense) {
        var heuristic = new Heuristic() {
            @Override
            public Estimator estimator(Space unused) {
                return seen(plain.heuristic().estimator(plain.space()));
            }

            private Estimator seen(Estimator h) {
                return new Estimator() {
                    @Override
                    public long estimate(long state, long goal) {
                        return h.estimate(toDense.applyAsLong(state), toDense.applyAsLong(goal));
                    }

                    @Override
                    public Estimator reversed() {
                        return seen(h.reversed());
                    }
                };
            }

            @Override
            public boolean isConsistent(Space unused) {
                return plain.heuristic().isConsistent(plain.space());
            }
        };
        var queries = plain.queries().stream().map(query -> map(query, toView));
        return new Input(view, heuristic, queries.toList(), plain.states());
    }

    @Override
    default Stream<Sample> smaller() {
        return Stream.concat(Stream.of(dense()), dense().smaller().map(this::of));
    }

    @Override
    default long[] size() {
        long[] size = dense().size();
        size[size.length - 1]++;
        return size;
    }

    @Override
    default String picture(Shown shown) {
        return dense().picture(asDense(shown)) + "\nIt fails only as " + difference()
                + ".\n'solve' reads the saved file as a dense space.\n";
    }

    @Override
    default List<String> save(Path stem, Shown shown) throws IOException {
        return dense().save(stem, asDense(shown));
    }

    private Shown asDense(Shown shown) {
        LongUnaryOperator back = state -> toDense(shown.space(), state);
        return new Shown(
                dense().input().space(),
                map(shown.query(), back),
                map(shown.expected(), back),
                map(shown.actual(), back));
    }

    private static Query map(Query query, LongUnaryOperator state) {
        return new Query(state.applyAsLong(query.start()), state.applyAsLong(query.goal()));
    }

    private static List<Long> map(List<Long> states, LongUnaryOperator state) {
        return states.stream().map(state::applyAsLong).toList();
    }
}
