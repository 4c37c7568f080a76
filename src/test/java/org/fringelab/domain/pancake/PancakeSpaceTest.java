package org.fringelab.domain.pancake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fringelab.search.Space.NO_ARC;

import java.util.List;
import java.util.Random;
import org.apache.commons.lang3.ArrayUtils;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.BaeStar;
import org.fringelab.algorithm.FringeSearch;
import org.fringelab.algorithm.IdaStar;
import org.fringelab.algorithm.Rbfs;
import org.fringelab.domain.pancake.PancakeFile.PancakeStack;
import org.fringelab.search.Estimator;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Strategy;
import org.fringelab.testing.Benchmarks;
import org.fringelab.verify.Oracle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PancakeSpaceTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 7, 8, 9, 16, 17, 50, 127, 128})
    void eachArcFlipsOneMorePancakeAndUpdatesTheGaps(int size) {
        var space = new PancakeSpace(size);
        var random = new Random(size);
        long stack = space.shuffled(random);
        long goal = space.shuffled(random);
        Estimator h = new Gap(size / 4).estimator(space);
        int flipped = 1;
        for (long arc = space.firstArc(stack); arc != NO_ARC; arc = space.nextArc(arc)) {
            int[] expected = space.stack(stack);
            ArrayUtils.reverse(expected, 0, ++flipped);
            long child = space.target(stack, arc);
            assertThat(child).isEqualTo(space.state(expected));
            assertThat(h.update(stack, h.estimate(stack, goal), arc, child, goal))
                    .isEqualTo(h.estimate(child, goal));
        }
        assertThat(flipped).isEqualTo(size);
    }

    @Test
    void aPathKnowsItsParentAndTheGoal() {
        var space = new PancakeSpace(3);
        Query query = space.open(new Query(space.state(1, 2, 0), space.goal()));
        long root = space.beginPath(query.start());
        long child = space.target(root, space.firstArc(root));
        assertThat(space.format(child)).isEqualTo("2 1 0");
        long back = space.firstArc(child);
        assertThat(space.target(child, back)).isEqualTo(root);
        assertThat(space.target(child, space.nextArc(back))).isEqualTo(query.goal());
        space.close();
    }

    @ParameterizedTest
    @CsvSource({"0, 5", "1, 3", "2, 2", "5, 1"})
    void skipLeavesOutTheSmallestButNeverThePlate(int skip, int gaps) {
        var space = new PancakeSpace(5);
        assertThat(new Gap(skip).estimator(space).estimate(space.state(2, 4, 0, 3, 1), space.goal()))
                .isEqualTo(gaps);
    }

    @Test
    void algorithmsAgreeWithTheOracleBetweenAnyTwoStacks() {
        var space = new PancakeSpace(6);
        var random = new Random(1);
        for (int trial = 0; trial < 30; trial++) {
            long start = space.shuffled(random);
            long goal = space.shuffled(random);
            double optimum = (double) new Oracle(space).cost(start, goal).orElseThrow();
            for (Strategy strategy :
                    List.of(new IdaStar(), new Rbfs(), new AStar(), new FringeSearch(), new BaeStar())) {
                assertThat(strategy.searcher(space, new Gap(trial % 4))
                                .search(start, goal)
                                .cost())
                        .isEqualTo(optimum);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"pancakes16.txt, 20", "pancakes50.txt, 1"})
    void idaStarGivesTheReferenceLengthsInLittleMemory(String name, int quick) {
        PancakeFile file = PancakeFile.read(Benchmarks.file(name));
        for (PancakeStack stack : file.stacks().subList(0, quick)) {
            Result result = new IdaStar()
                    .searcher(file.space())
                    .search(stack.state(), file.space().goal());
            assertThat(result.cost()).isEqualTo((double) stack.length().orElseThrow());
            assertThat(result.counters().memoryBytes()).isLessThan(20_000);
        }
    }

    @Test
    void refusesAStackPastTheLimit() {
        assertThatThrownBy(() -> new PancakeSpace(129)).hasMessageContaining("2 to 128");
        assertThatThrownBy(() -> new PancakeSpace(Integer.MAX_VALUE)).hasMessageContaining("2 to 128");
    }
}
