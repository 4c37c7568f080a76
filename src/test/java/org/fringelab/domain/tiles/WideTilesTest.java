package org.fringelab.domain.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.AStarIdaStar;
import org.fringelab.algorithm.BaeStar;
import org.fringelab.algorithm.BudgetedTreeSearch;
import org.fringelab.algorithm.FringeSearch;
import org.fringelab.algorithm.IdaStar;
import org.fringelab.algorithm.MeIdaStar;
import org.fringelab.algorithm.Rbfs;
import org.fringelab.domain.tiles.TileSpace.Goal;
import org.fringelab.search.Estimator;
import org.fringelab.search.Heuristic;
import org.fringelab.search.Limits;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.fringelab.search.Strategy;
import org.fringelab.testing.Benchmarks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WideTilesTest {
    private static final List<Strategy> STRATEGIES = List.of(
            new AStar(),
            new FringeSearch(),
            new IdaStar(),
            new MeIdaStar(),
            new Rbfs(),
            new BudgetedTreeSearch(),
            new AStarIdaStar(),
            new BaeStar());

    @ParameterizedTest
    @EnumSource
    void aStoredBoardIsSearchedAsAPackedOne(TileCosts costs) {
        var packed = new TileSpace(4, 3, Goal.BLANK_LAST, costs);
        var wide = WideTileSpace.of(4, 3, Goal.BLANK_LAST, costs);
        var random = new Random(1);
        for (int steps : new int[] {0, 1, 2, 9, 14}) {
            int[] start = packed.tiles(Boards.scrambled(packed, steps, random));
            int[] goal = packed.tiles(Boards.scrambled(packed, steps / 3, random));
            for (Strategy strategy : STRATEGIES) {
                for (Heuristic heuristic : List.of(new Manhattan(), new LinearConflict())) {
                    assertThat(outcome(wide, strategy, heuristic, start, goal))
                            .as("%s, %s", strategy, heuristic)
                            .isEqualTo(outcome(packed, strategy, heuristic, start, goal));
                }
            }
        }
    }

    private static List<Object> outcome(TilePuzzle puzzle, Strategy strategy, Heuristic h, int[] start, int[] goal) {
        Result result = strategy.searcher(puzzle, h).search(puzzle.state(start), puzzle.state(goal));
        return List.of(
                result.cost(),
                result.counters().expanded(),
                result.counters().generated(),
                Arrays.stream(result.route().orElseThrow().states())
                        .mapToObj(puzzle::format)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"5, 5, UNIT", "5, 5, HEAVY", "5, 4, INVERSE", "4, 5, UNIT", "5, 3, NEAR_UNIT", "2, 5, HEAVY"})
    void everyChildAlongAPathIsTheBoardWithOneTileSlid(int width, int height, TileCosts costs) {
        var puzzle = WideTileSpace.of(width, height, Goal.BLANK_FIRST, costs);
        long[] tileCosts = costs.byTile(puzzle.cells());
        var random = new Random(2);
        Query query = puzzle.open(new Query(Boards.scrambled(puzzle, 200, random), puzzle.goal()));
        Estimator h = new Manhattan().estimator(puzzle);
        int[] board = puzzle.tiles(query.start());
        long state = puzzle.beginPath(query.start());
        long arcs = puzzle.firstArc(state);
        for (int step = 0; step < 1500; step++) {
            var all = LongStream.iterate(arcs, arc -> arc != Space.NO_ARC, puzzle::nextArc)
                    .toArray();
            long stateH = h.estimate(state, query.goal());
            for (long arc : all) {
                long child = puzzle.target(state, arc);
                assertThat(puzzle.tiles(child)).isEqualTo(slid(puzzle, board, arc));
                assertThat(puzzle.cost(state, arc)).isEqualTo(tileCosts[board[puzzle.slidesFrom(arc)]]);
                assertThat(h.update(state, stateH, arc, child, query.goal()))
                        .isEqualTo(h.estimate(child, query.goal()));
            }
            long taken = all[random.nextInt(all.length)];
            board = slid(puzzle, board, taken);
            state = puzzle.target(state, taken);
            arcs = puzzle.firstOnwardArc(state, taken);
        }
    }

    @ParameterizedTest
    @CsvSource({"5, 5, BLANK_FIRST", "5, 5, BLANK_LAST", "5, 4, BLANK_LAST", "4, 5, BLANK_FIRST"})
    void aPathMayBeginAtABoardThatAMoveLedTo(int width, int height, Goal layout) {
        var puzzle = WideTileSpace.of(width, height, layout, TileCosts.UNIT);
        var random = new Random(4);
        for (int trial = 0; trial < 200; trial++) {
            Query query = puzzle.open(new Query(Boards.scrambled(puzzle, 200 + trial, random), puzzle.goal()));
            long arrival = puzzle.firstArc(query.start());
            long stored = puzzle.target(query.start(), arrival);
            int[] board = puzzle.tiles(stored);
            long state = puzzle.beginPath(stored);
            for (int step = 0; step < 3; step++) {
                arrival = puzzle.firstOnwardArc(state, arrival);
                for (long arc = arrival; arc != Space.NO_ARC; arc = puzzle.nextArc(arc)) {
                    assertThat(puzzle.tiles(puzzle.target(state, arc))).isEqualTo(slid(puzzle, board, arc));
                    assertThat(WideTileSpace.movedTile(arc)).isEqualTo(board[puzzle.slidesFrom(arc)]);
                }
                board = slid(puzzle, board, arrival);
                state = puzzle.target(state, arrival);
            }
            puzzle.close();
        }
    }

    private static int[] slid(TilePuzzle puzzle, int[] board, long arc) {
        assertThat(board[puzzle.slidesTo(arc)]).isZero();
        int[] next = board.clone();
        next[puzzle.slidesTo(arc)] = board[puzzle.slidesFrom(arc)];
        next[puzzle.slidesFrom(arc)] = 0;
        return next;
    }

    @Test
    void algorithmsAgreeOnTheLargestBoard() {
        var puzzle = TilePuzzle.of(5, 5, Goal.BLANK_LAST, TileCosts.UNIT);
        long board = Boards.scrambled(puzzle, 36, new Random(3));
        double optimum =
                new AStar().searcher(puzzle).search(board, puzzle.goal()).cost();
        assertThat(optimum).isBetween(20.0, 36.0);
        for (Strategy strategy : STRATEGIES) {
            assertThat(strategy.searcher(puzzle).search(board, puzzle.goal()).cost())
                    .isEqualTo(optimum);
        }
        assertThat(puzzle.parse(puzzle.format(board))).isEqualTo(board);
    }

    @Test
    void aHardBoardKeepsIdaStarSmallAndStopsAStarAtItsLimit() throws IOException {
        BoardFile file = BoardFile.read(Benchmarks.file("korf-felner50.txt"));
        TilePuzzle puzzle = file.space();
        long board = file.boards().get(0).state();
        assertThat(file.boards()).hasSize(50).noneMatch(each -> puzzle.provesUnreachable(each.state(), puzzle.goal()));
        Result deep =
                new IdaStar().searcher(puzzle).search(board, puzzle.goal(), Limits.DEFAULT.withExpansions(200_000));
        assertThat(deep.counters().memoryBytes()).isLessThan(20_000);
        Result broad =
                new AStar().searcher(puzzle).search(board, puzzle.goal(), Limits.DEFAULT.withMemoryBytes(1 << 20));
        assertThat(broad.status()).isEqualTo(Status.MEMORY_LIMIT);
        assertThatThrownBy(file::puzzle).hasMessageContaining("use space()");
    }
}
