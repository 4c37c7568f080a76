package org.fringelab.search.collect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChildStackTest {
    @Test
    void aStateMayHaveMoreChildrenThanRoomWasMadeFor() {
        var stack = new ChildStack();
        int first = stack.beginSiblings();
        int[] nodes = IntStream.range(0, 5000)
                .map(child -> stack.add(child, 1, 0, 0, Math.abs(child - 4000)))
                .toArray();
        assertThat(IntStream.of(nodes).map(node -> (int) stack.state(node)).toArray())
                .isEqualTo(IntStream.range(0, 5000).toArray());
        assertThat(stack.best(first)).isEqualTo(nodes[4000]);
    }
}
