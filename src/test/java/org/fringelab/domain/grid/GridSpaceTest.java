package org.fringelab.domain.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.fringelab.algorithm.AStar;
import org.fringelab.io.InputException;
import org.fringelab.search.Result;
import org.fringelab.search.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridSpaceTest {
    /** Each query runs from the top left to the bottom right; -1 means no path. */
    @ParameterizedTest
    @CsvSource({
        "../..,       8,  1.4,   false, '',    1.4",
        ".@/@.,       8,  sqrt2, true,  '',    1.41421356",
        ".W.,         8,  sqrt2, false, '',    -1",
        "WW/.W,       8,  sqrt2, false, '',    2",
        ".SG,         4,  sqrt2, false, '',    2",
        ".W.,         4,  sqrt2, false, W=3,   4",
        ".T.,         4,  sqrt2, false, T=0.1, 1.1",
        ".../...,     16, sqrt2, false, '',    2.23606798",
        "..@/@..,     16, sqrt2, false, '',    2.23606798",
        ".../.@.,     16, sqrt2, false, '',    3",
        ".S@/@S.,     16, sqrt2, false, S=2,   3.35410197",
        "..../....,   32, sqrt2, false, '',    3.16227766",
        "..@@/@@..,   32, sqrt2, false, '',    -1",
        "..@@/@@..,   32, sqrt2, true,  '',    3.16227766",
        "..@@/@..@/@@.., 32, sqrt2, false, '', 3.60555128",
        "././.,       32, sqrt2, false, '',    2"
    })
    void costs(String rows, int connectivity, String diagonal, boolean cutting, String terrain, double cost) {
        var map = GridMap.of(rows.split("/", -1));
        var space = new GridSpace(
                map, new Movement(connectivity, Diagonal.parse(diagonal), cutting, Terrain.parse(terrain)));
        Result result =
                new AStar().searcher(space).search(space.state(0, 0), space.state(map.width() - 1, map.height() - 1));
        assertThat(result.status() == Status.UNREACHABLE ? -1 : result.cost()).isCloseTo(cost, within(1e-7));
    }

    @ParameterizedTest
    @CsvSource({
        "4,  sqrt2,      manhattan octile euclidean chebyshev",
        "8,  sqrt2,      octile euclidean chebyshev",
        "8,  2,          manhattan octile euclidean chebyshev",
        "8,  1.5,        octile euclidean chebyshev",
        "8,  1.41421356, octile chebyshev",
        "8,  1,          octile chebyshev",
        "16, sqrt2,      euclidean chebyshev",
        "16, 1.2,        octile chebyshev",
        "32, 1.2,        chebyshev"
    })
    void admissibilityFollowsFromTheMoveCosts(int connectivity, String diagonal, String admissible) {
        var movement = new Movement(connectivity, Diagonal.parse(diagonal), false, Terrain.USUAL);
        assertThat(GridHeuristic.values().stream()
                        .filter(heuristic -> heuristic.objection(movement).isEmpty())
                        .map(GridHeuristic::name))
                .containsExactly(admissible.split(" ", -1));
        assertThat(GridHeuristic.defaultFor(movement).objection(movement)).isEmpty();
    }

    @Test
    void theLibraryRefusesAHeuristicThatOverestimates() {
        assertThatThrownBy(() -> new AStar().searcher(new GridSpace(GridMap.of("..")), GridHeuristic.MANHATTAN))
                .hasMessageContaining("manhattan overestimates");
    }

    @Test
    void statesDecodeOnTheLargestMaps() {
        for (int[] size : List.of(new int[] {30_000, 5000}, new int[] {1, 30_000}, new int[] {4999, 30_000})) {
            var layout = Layout.of(size[0], size[1]);
            for (int x : new int[] {0, size[0] - 1}) {
                int state = layout.state(x, size[1] - 1);
                assertThat(new int[] {layout.x(state), layout.y(state)}).containsExactly(x, size[1] - 1);
            }
        }
    }

    @Test
    void badValuesNameTheirCause() {
        var space = new GridSpace(GridMap.of("...", "@@."));
        assertThatThrownBy(() -> space.parse("1,2"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("3 wide and 2 high");
        assertThatThrownBy(() -> space.parse("12")).hasMessageContaining("written x,y");
        assertThatThrownBy(() -> Diagonal.parse("2.1")).hasMessageContaining("from 1 to 2");
        assertThatThrownBy(() -> Terrain.parse("S=0")).hasMessageContaining("from 0.001");
        assertThatThrownBy(() -> Terrain.parse("?=2")).hasMessageContaining("unknown terrain character");
    }
}
