package org.fringelab.domain.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fringelab.search.Space.NO_ARC;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.fringelab.algorithm.AStar;
import org.fringelab.domain.tiles.TileSpace.Goal;
import org.fringelab.search.Counters;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Result;
import org.fringelab.testing.Benchmarks;
import org.fringelab.verify.Oracle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TileCostsTest {
    @ParameterizedTest
    @EnumSource
    void aStarGivesTheReferenceCostsOnKorfsQuickBoards(TileCosts costs) throws IOException {
        BoardFile korf = BoardFile.read(Benchmarks.file("korf100.txt"));
        var puzzle = new TileSpace(4, 4, Goal.BLANK_FIRST, costs);
        List<String[]> quick = Files.readAllLines(Benchmarks.file("korf100-costs.csv")).stream()
                .map(line -> line.split(",", -1))
                .filter(row -> row[1].equals(costs.toString()) && Long.parseLong(row[3]) < 150_000)
                .toList();
        assertThat(quick).isNotEmpty();
        for (String[] row : quick) {
            long board = korf.boards().get(Integer.parseInt(row[0]) - 1).state();
            Result result = new AStar().searcher(puzzle).search(board, puzzle.goal());
            assertThat(result.cost()).isCloseTo(Double.parseDouble(row[2]), within(1e-6));
            assertThat(result.counters().own()).containsEntry(Counters.NECESSARY, Long.parseLong(row[3]));
        }
    }

    @Test
    void everyCostIsExactOnTheLargestBoard() {
        long inverse = TileCosts.INVERSE.unit(25);
        long near = TileCosts.NEAR_UNIT.unit(25);
        for (int tile = 1; tile < 25; tile++) {
            assertThat(TileCosts.INVERSE.byTile(25)[tile] * tile).isEqualTo(inverse);
            assertThat((TileCosts.NEAR_UNIT.byTile(25)[tile] - near) * (1 + tile))
                    .isEqualTo(near);
        }
    }

    @ParameterizedTest
    @EnumSource
    void heuristicsAreAdmissibleBetweenAnyTwoSmallBoards(TileCosts costs) {
        var puzzle = new TileSpace(3, 2, Goal.BLANK_LAST, costs);
        var oracle = new Oracle(puzzle);
        var random = new Random(1);
        Estimator manhattan = new Manhattan().estimator(puzzle);
        Estimator conflicts = new LinearConflict().estimator(puzzle);
        for (int pair = 0; pair < 100; pair++) {
            long from = Boards.uniform(puzzle, random);
            long to = Boards.uniform(puzzle, random);
            assertThat(conflicts.estimate(from, to))
                    .isEqualTo(conflicts.reversed().estimate(to, from))
                    .isBetween(
                            manhattan.estimate(from, to), oracle.cost(from, to).orElseThrow());
        }
    }

    @ParameterizedTest
    @EnumSource
    void heuristicsAreConsistentTowardsGoalsThatAlternate(TileCosts costs) {
        var random = new Random(2);
        for (int[] size : new int[][] {{4, 4}, {3, 4}, {5, 5}, {5, 2}, {3, 5}}) {
            TilePuzzle puzzle = TilePuzzle.of(size[0], size[1], Goal.BLANK_FIRST, costs);
            for (Heuristic heuristic : List.of(new Manhattan(), new LinearConflict())) {
                Estimator h = heuristic.estimator(puzzle);
                for (int trial = 0; trial < 60; trial++) {
                    long goal = trial % 2 == 0 ? puzzle.goal() : Boards.uniform(puzzle, random);
                    long board = Boards.uniform(puzzle, random);
                    assertThat(h.estimate(goal, goal)).isZero();
                    long estimate = h.estimate(board, goal);
                    for (long arc = puzzle.firstArc(board); arc != NO_ARC; arc = puzzle.nextArc(arc)) {
                        long child = puzzle.target(board, arc);
                        assertThat(h.update(board, estimate, arc, child, goal))
                                .isEqualTo(h.estimate(child, goal))
                                .isCloseTo(estimate, within(puzzle.cost(board, arc)));
                    }
                }
            }
        }
    }

    @Test
    void theCheaperOfTwoTilesInConflictStepsAside() {
        var puzzle = TilePuzzle.of(5, 5, Goal.BLANK_FIRST, TileCosts.HEAVY);
        int[] tiles = Arrays.copyOf(puzzle.tiles(puzzle.goal()), 25);
        tiles[6] = 7;
        tiles[7] = 6;
        assertThat(new LinearConflict().estimator(puzzle).estimate(puzzle.state(tiles), puzzle.goal()))
                .isEqualTo(6 + 7 + 2 * 6);
    }
}
