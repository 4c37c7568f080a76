package org.fringelab.domain.permutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.fringelab.domain.pancake.PancakeSpace;
import org.fringelab.search.Query;
import org.junit.jupiter.api.Test;

class PermutationSpaceTest {
    private static final int PANCAKES = 9;

    /** A handle, and a byte for each pancake and the plate. */
    private static final long BYTES_PER_STEP = Long.BYTES + PANCAKES + 1;

    private final PancakeSpace space = new PancakeSpace(PANCAKES);

    /** Its largest pancake is on top, so flips of two and three never reach the goal. */
    private final Query query = new Query(space.state(8, 7, 6, 5, 4, 3, 2, 1, 0), space.goal());

    @Test
    void memoryCountsTheLongestPathOfThisSearchAlone() {
        for (int length : new int[] {40, 3, 255, 256, 257, 1, 512, 600, 2}) {
            long start = space.open(query).start();
            long stored = space.bytes();
            expandPath(start, length);
            expandPath(start, 1);
            assertThat(space.bytes() - stored).isEqualTo(length * BYTES_PER_STEP);
            space.close();
        }
    }

    @Test
    void aPathEndsBeforeItsDepthOverflowsAHandle() {
        long start = space.open(query).start();
        long tooDeep = expandPath(start, (1 << 19) - 1);
        assertThatThrownBy(() -> space.firstArc(tooDeep))
                .isInstanceOf(OutOfMemoryError.class)
                .hasMessage("the path is too long");
    }

    @Test
    void eachRootHasItsOwnHandle() {
        long first = space.beginPath(space.open(query).start());
        int[] stack = PermutationSpace.shuffle(PANCAKES, new Random(1));
        long second = space.beginPath(space.state(stack));
        assertThat(second).isNotEqualTo(first);
        assertThat(space.stack(second)).isEqualTo(stack);
    }

    @Test
    void oneMoveFromTwoSiblingsGivesTwoHandles() {
        long root = space.beginPath(space.open(query).start());
        long flipOfThree = space.nextArc(space.firstArc(root));
        long sibling = space.target(root, flipOfThree);
        long first = space.target(sibling, space.firstArc(sibling));
        assertThat(space.format(first)).isEqualTo("7 6 8 5 4 3 2 1 0");
        sibling = space.target(root, space.nextArc(flipOfThree));
        long second = space.target(sibling, space.firstArc(sibling));
        assertThat(second).isNotEqualTo(first);
        assertThat(space.format(second)).isEqualTo("6 5 7 8 4 3 2 1 0");
    }

    /** Expands a path of this many states, by flips of two and three in turn, and returns a child of the last. */
    private long expandPath(long start, int length) {
        long state = space.beginPath(start);
        for (int depth = 0; depth < length; depth++) {
            long first = space.firstArc(state);
            state = space.target(state, depth % 2 == 0 ? first : space.nextArc(first));
        }
        return state;
    }
}
