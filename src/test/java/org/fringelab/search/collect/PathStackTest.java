package org.fringelab.search.collect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.fringelab.domain.grid.GridMap;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.search.Space;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathStackTest {
    private static final int STATES = 6000;

    @Test
    void onwardChildrenNeedNoCheckOnlyWhereTheArcsLeaveOutAllThatIsForbidden() {
        Space tiles = new TileSpace(3, 3, TileSpace.Goal.BLANK_FIRST);
        assertThat(PathStack.of(tiles).checksOnward()).isFalse();
        assertThat(PathStack.of(tiles, true, null).checksOnward()).isTrue();
        assertThat(PathStack.of(new GridSpace(GridMap.of("..")), false, null).checksOnward())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itsRuleHoldsAsThePathGrowsAndShrinks(boolean avoidsWholePath) {
        var stack = PathStack.of(new GridSpace(GridMap.of("..")), avoidsWholePath, null);
        var random = new Random(1);
        for (int query = 0; query < 2; query++) {
            stack.clear();
            List<Long> path = new ArrayList<>(List.of(stack.start(query)));
            int longest = 1;
            while (path.size() < 2500 >> query) {
                long child = random.nextInt(STATES);
                long parent = path.get(Math.max(0, path.size() - 2));
                boolean forbidden = avoidsWholePath ? path.contains(child) : child == parent;
                assertThat(stack.forbids(parent)).isTrue();
                assertThat(stack.forbids(child)).isEqualTo(forbidden);
                assertThat(stack.forbidsOnward(parent)).isTrue();
                if (path.size() > 1 && random.nextInt(4) == 0) {
                    stack.pop();
                    path.remove(path.size() - 1);
                } else if (!forbidden) {
                    stack.push(child);
                    path.add(child);
                    longest = Math.max(longest, path.size());
                }
            }
            assertThat(path.stream().filter(stack::forbids).count() == path.size())
                    .isEqualTo(avoidsWholePath);
            assertThat(stack.route(0).states()).containsExactly(path.toArray(Long[]::new));
            assertThat(stack.footprint().peakNodes()).isEqualTo(longest);
            assertThat(stack.footprint().bytes()).isEqualTo(longest * (avoidsWholePath ? 68L : 32L));
        }
    }
}
