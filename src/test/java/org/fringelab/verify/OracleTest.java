package org.fringelab.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.search.Space.INFINITY;
import static org.fringelab.search.Space.NO_ARC;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.fringelab.domain.graph.GraphBuilder;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.family.graph.GraphSamples;
import org.fringelab.family.grid.GridSamples;
import org.fringelab.search.Route;
import org.fringelab.search.Space;
import org.fringelab.verify.samples.ForwardingSpace;
import org.fringelab.verify.samples.HashedSample;
import org.fringelab.verify.samples.Sample;

class OracleTest {
    /** S, A and G are the states 0, 1 and 2. */
    private static final GraphSpace PARALLEL = new GraphBuilder()
            .arc("S", "A", 1)
            .arc("S", "A", 4)
            .arc("A", "G", 2)
            .arc("A", "G", 7)
            .build();

    @Property(tries = 400, seed = "1")
    void agreesWithBellmanFordWhenReusedAndWhenHashed(@ForAll long seed) {
        var random = new Random(seed);
        Sample sample = random.nextInt(10) == 0 ? GraphSamples.large(random) : GraphSamples.small(random);
        Space space = sample.input().space();
        var dense = new Oracle(space);
        var hashed = new Oracle(new HashedSample(sample).input().space());
        for (int starts = 0; starts < 3; starts++) {
            int start = random.nextInt(space.size());
            long[] expected = bellmanFord(space, start);
            for (int goals = 0; goals < 4; goals++) {
                int goal = random.nextInt(space.size());
                assertThat(dense.cost(start, goal)).hasValue(expected[goal]);
                assertThat(hashed.cost(HashedSample.scatter(start), HashedSample.scatter(goal)))
                        .hasValue(expected[goal]);
                assertThat(dense.route(start, goal).map(Route::cost).orElse(INFINITY))
                        .isEqualTo(expected[goal]);
                assertThat(dense.route(start, goal).flatMap(route -> PathChecker.fault(space, start, goal, route)))
                        .isEmpty();
            }
        }
    }

    /** After a few searches the oracle guides itself by lower bounds, which one-way arcs must not mislead. */
    @Property(tries = 150, seed = "1")
    void staysExactOverManyStarts(@ForAll long seed) {
        var random = new Random(seed);
        Sample sample = random.nextBoolean() ? GridSamples.upTo(12, random) : GraphSamples.large(random);
        Space space = sample.input().space();
        var oracle = new Oracle(space);
        for (int query = 0; query < (space.size() > 400 ? 0 : 120); query++) {
            int start = random.nextInt(space.size());
            long[] expected = bellmanFord(space, start);
            for (int goal : random.ints(2, 0, space.size()).toArray()) {
                assertThat(oracle.cost(start, goal)).hasValue(expected[goal]);
                assertThat(oracle.route(start, goal).flatMap(route -> PathChecker.fault(space, start, goal, route)))
                        .isEmpty();
            }
        }
    }

    @Example
    void aPathOverManyDearerParallelArcsIsLegal() {
        // Every choice among these arcs has a total of its own.
        var chain = new GraphBuilder();
        for (int node = 0; node < 20; node++) {
            chain.arc("n" + node, "n" + (node + 1), 1).arc("n" + node, "n" + (node + 1), 1 + (1 << node));
        }
        GraphSpace space = chain.build();
        long[] states = LongStream.rangeClosed(0, 20).toArray();
        long dearest = (19 + (1L << 20)) * space.unit();
        assertThat(PathChecker.fault(space, 0, 20, new Route(dearest, states))).isEmpty();
        assertThat(PathChecker.fault(space, 0, 20, new Route(dearest + 1, states)))
                .isPresent();
        assertThat(PathChecker.fault(space, 0, 20, new Route(19, states))).isPresent();
    }

    @Example
    void givesUpOnAnEndlessSpaceAndStillAnswersNearQueries() {
        var oracle = new Oracle(
                new ForwardingSpace(PARALLEL) {
                    @Override
                    public long firstArc(long state) {
                        return PARALLEL.firstArc(0);
                    }

                    @Override
                    public long target(long state, long arc) {
                        return state + 1;
                    }

                    @Override
                    public long cost(long state, long arc) {
                        return 2;
                    }
                },
                100);
        assertThat(oracle.cost(0, -1)).isEmpty();
        assertThat(oracle.cost(0, 50)).hasValue(100);
        assertThat(oracle.cost(1000, 1003)).hasValue(6);
    }

    @Example
    void thePathCheckerNamesEachFault() {
        assertThat(fault(3, 0, 1, 2)).isNull();
        assertThat(fault(6, 0, 1, 2)).as("over the dearer arc to A").isNull();
        assertThat(fault(11, 0, 1, 2)).as("over both dearer arcs").isNull();
        assertThat(fault(5, 0, 1, 2)).isEqualTo("the path costs 3, but 5 is reported");
        assertThat(fault(2, 0, 1, 2)).isEqualTo("the path costs 3, but 2 is reported");
        assertThat(fault(3)).isEqualTo("the path holds no state");
        assertThat(fault(2, 1, 2)).isEqualTo("the path begins at A, not at S");
        assertThat(fault(1, 0, 1)).isEqualTo("the path ends at A, not at G");
        assertThat(fault(3, 0, 2)).isEqualTo("no arc leads from S to G");
        assertThat(fault(3, 0, -1, 2)).isEqualTo("no arc leads from S to state -1");
    }

    private static String fault(long cost, long... states) {
        return PathChecker.fault(PARALLEL, 0, 2, new Route(cost, states)).orElse(null);
    }

    private static long[] bellmanFord(Space space, int start) {
        long[] costs = new long[space.size()];
        Arrays.fill(costs, INFINITY);
        costs[start] = 0;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int state = 0; state < costs.length; state++) {
                for (long arc = space.firstArc(state); arc != NO_ARC; arc = space.nextArc(arc)) {
                    int child = (int) space.target(state, arc);
                    changed |= costs[state] + space.cost(state, arc) < costs[child];
                    costs[child] = Math.min(costs[child], costs[state] + space.cost(state, arc));
                }
            }
        }
        return costs;
    }
}
