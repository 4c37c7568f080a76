package org.fringelab.domain.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.search.Space.NO_ARC;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fringelab.algorithm.IdaStar;
import org.fringelab.domain.tiles.TileSpace.Goal;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Result;
import org.fringelab.search.Status;
import org.fringelab.testing.Benchmarks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TilesTest {
    @ParameterizedTest
    @ValueSource(ints = {12, 19, 42, 47, 55, 79, 94, 97})
    void idaStarGivesTheReferenceCountsOnKorfsQuickBoards(int id) throws IOException {
        BoardFile korf = BoardFile.read(Benchmarks.file("korf100.txt"));
        Result result = new IdaStar()
                .searcher(korf.puzzle())
                .search(korf.boards().get(id - 1).state(), korf.puzzle().goal());
        assertThat(id + "," + (int) result.cost() + "," + result.counters().expanded() + ","
                        + result.counters().generated())
                .isEqualTo(Files.readAllLines(Benchmarks.file("korf100-expected.csv"))
                        .get(id));
    }

    /** Returns the exact distances of the boards nearest the goal, which on a small puzzle are all that can be solved. */
    private static Map<Long, Integer> distances(TileSpace puzzle, int most) {
        var distances = new HashMap<>(Map.of(puzzle.goal(), 0));
        var queue = new ArrayDeque<>(List.of(puzzle.goal()));
        while (!queue.isEmpty() && distances.size() < most) {
            long board = queue.remove();
            for (long arc = puzzle.firstArc(board); arc != NO_ARC; arc = puzzle.nextArc(arc)) {
                if (distances.putIfAbsent(puzzle.target(board, arc), distances.getOrDefault(board, 0) + 1) == null) {
                    queue.add(puzzle.target(board, arc));
                }
            }
        }
        return distances;
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 12", "3, 2, 360", "2, 3, 360", "4, 2, 20160", "2, 4, 20160", "3, 3, 181440"})
    void heuristicsKeepTheirClaimsOnEveryBoard(int width, int height, int solvable) {
        for (Goal goal : Goal.values()) {
            var puzzle = new TileSpace(width, height, goal);
            Map<Long, Integer> distances = distances(puzzle, Integer.MAX_VALUE);
            assertThat(distances.size()).isEqualTo(solvable);
            assertThat(distances.keySet().stream().noneMatch(board -> puzzle.provesUnreachable(board, puzzle.goal())))
                    .isTrue();
            check(puzzle, distances, new Manhattan(), true);
            check(puzzle, distances, new LinearConflict(), true);
            check(puzzle, distances, new PatternDatabases(), false);
        }
    }

    @ParameterizedTest
    @CsvSource({"4, 3", "3, 4", "4, 4"})
    void heuristicsKeepTheirClaimsNearTheGoalOfALargePuzzle(int width, int height) {
        for (Goal goal : Goal.values()) {
            var puzzle = new TileSpace(width, height, goal);
            Map<Long, Integer> distances = distances(puzzle, 30_000);
            check(puzzle, distances, new Manhattan(), true);
            check(puzzle, distances, new LinearConflict(), true);
        }
    }

    private static void check(TileSpace puzzle, Map<Long, Integer> distances, Heuristic heuristic, boolean consistent) {
        Estimator h = heuristic.estimator(puzzle);
        Estimator manhattan = new Manhattan().estimator(puzzle);
        long goal = puzzle.goal();
        distances.forEach((board, distance) -> {
            long estimate = h.estimate(board, goal);
            boolean right = estimate <= distance && estimate >= manhattan.estimate(board, goal);
            for (long arc = puzzle.firstArc(board); arc != NO_ARC; arc = puzzle.nextArc(arc)) {
                long child = puzzle.target(board, arc);
                long next = h.estimate(child, goal);
                right &= h.update(board, estimate, arc, child, goal) == next;
                right &= !consistent || Math.abs(estimate - next) == 1;
            }
            if (!right) {
                throw new AssertionError(heuristic.name() + " is wrong at " + puzzle.format(board));
            }
        });
    }

    @Test
    void aReversedRowCostsTwoMovesForEachTileThatMustLeave() {
        var puzzle = new TileSpace(3, 3, Goal.BLANK_FIRST);
        long board = puzzle.state(0, 1, 2, 5, 4, 3, 6, 7, 8);
        assertThat(new Manhattan().estimator(puzzle).estimate(board, puzzle.goal()))
                .isEqualTo(4);
        assertThat(new LinearConflict().estimator(puzzle).estimate(board, puzzle.goal()))
                .isEqualTo(8);
    }

    @Test
    void loydsPuzzleIsUnreachableAtOnce() {
        var puzzle = new TileSpace(4, 4, Goal.BLANK_LAST);
        long board = puzzle.state(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0);
        Result result = new IdaStar().searcher(puzzle).search(board, puzzle.goal());
        assertThat(result.status()).isEqualTo(Status.UNREACHABLE);
        assertThat(result.counters().expanded()).isZero();
    }

    @Test
    void generatorsDrawOnlySolvableBoards() {
        var puzzle = new TileSpace(3, 2, Goal.BLANK_LAST);
        Map<Long, Integer> distances = distances(puzzle, Integer.MAX_VALUE);
        var random = new Random(1);
        var drawn = new HashMap<Long, Integer>();
        for (int draw = 0; draw < 10_000; draw++) {
            drawn.merge(Boards.uniform(puzzle, random), 1, Integer::sum);
        }
        assertThat(drawn.keySet()).isEqualTo(distances.keySet());
        assertThat(distances.get(Boards.scrambled(puzzle, 5, random))).isEqualTo(5);
    }
}
