package org.fringelab.search.collect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StateIndexTest {
    /** Just enough for a table that has outgrown the cache to be rebuilt. */
    private static final int STATES = (3 << 21) + 1000;

    @Test
    void aStateKeepsItsNumberWhenALargeTableGrows() {
        var index = new StateIndex();
        index.clear();
        for (long state = 0; state < STATES; state++) {
            index.number(state << 8, true);
        }
        assertThat(index.size()).isEqualTo(STATES);
        assertThat(IntStream.iterate(STATES - 1, number -> number >= 0, number -> number - 997))
                .allMatch(number -> index.number((long) number << 8, false) == number);
        assertThat(index.number(1, false)).isNegative();
    }
}
