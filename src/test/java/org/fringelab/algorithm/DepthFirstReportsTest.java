package org.fringelab.algorithm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.fringelab.domain.graph.GraphBuilder;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.search.Counters;
import org.fringelab.search.Limits;
import org.fringelab.search.Trace;
import org.junit.jupiter.api.Test;

/** What depth-first searches report, on a graph small enough to follow by hand. */
class DepthFirstReportsTest {
    private static final GraphSpace GRAPH =
            new GraphBuilder().arc("S", "A", 1).arc("A", "G", 1).build();
    private static final long START = GRAPH.parse("S");
    private static final long GOAL = GRAPH.parse("G");

    @Test
    void idaStarReachesTheGoalAndBacksUpTheNextLimit() {
        var steps = new ArrayList<String>();
        new IdaStar().searcher(GRAPH).search(START, GOAL, Limits.DEFAULT, new Trace() {
            @Override
            public void reach(long parent, long child, long g, long f) {
                steps.add(GRAPH.format(parent) + ">" + GRAPH.format(child));
            }

            @Override
            public void backUp(long state, long f) {
                steps.add(GRAPH.format(state) + "=" + f);
            }
        });
        assertThat(steps).containsExactly("S=1", "S>A", "A=2", "S=2", "S>A", "A>G");
    }

    @Test
    void idaStarsPeakIncludesTheGoalOrTheNodeAtWhichALimitStoppedIt() {
        assertThat(idaStar(Limits.DEFAULT).peakNodes()).isEqualTo(3);
        // The first two expansions are both of S.
        assertThat(idaStar(Limits.DEFAULT.withExpansions(2)).peakNodes()).isEqualTo(2);
    }

    private static Counters idaStar(Limits limits) {
        return new IdaStar().searcher(GRAPH).search(START, GOAL, limits).counters();
    }

    @Test
    void branchAndBoundVisitsEachChildAndEachIterationsRoot() {
        Counters work = new IdaStarCr().searcher(GRAPH).search(START, GOAL).counters();
        assertThat(work.generated()).isPositive();
        assertThat(work.visited()).isEqualTo(work.generated() + work.iterations());
    }
}
