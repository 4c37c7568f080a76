package org.fringelab.algorithm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.junit.jupiter.api.Test;

class WeightedUpdateTest {
    /** A whole estimate takes several times as long as an update, so their number decides the time. */
    @Test
    void aSlightWeightMakesIdaStarComputeNoMoreWholeEstimates() {
        assertThat(wholeEstimates(1.0001)).isEqualTo(wholeEstimates(1));
    }

    private static long wholeEstimates(double weight) {
        var whole = new AtomicLong();
        Heuristic counting = space -> {
            Estimator manhattan = space.heuristic().estimator(space);
            return new Estimator() {
                @Override
                public long estimate(long state, long goal) {
                    whole.incrementAndGet();
                    return manhattan.estimate(state, goal);
                }

                @Override
                public long update(long parent, long parentEstimate, long arc, long child, long goal) {
                    return manhattan.update(parent, parentEstimate, arc, child, goal);
                }
            };
        };
        var board = new TileSpace(3, 3, TileSpace.Goal.BLANK_FIRST);
        assertThat(new IdaStar(weight)
                        .searcher(board, counting)
                        .search(board.state(7, 2, 4, 5, 0, 6, 8, 3, 1), board.goal())
                        .cost())
                .isEqualTo(26);
        return whole.get();
    }
}
