package org.fringelab.algorithm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import org.fringelab.domain.tiles.BoardFile;
import org.fringelab.domain.tiles.TileCosts;
import org.fringelab.domain.tiles.TileSpace;
import org.fringelab.experiment.catalog.Catalog;
import org.fringelab.search.Counters;
import org.fringelab.search.Result;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.Ties;
import org.fringelab.testing.Benchmarks;
import org.fringelab.verify.PathChecker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The baselines on Korf's boards, against an independent A*'s costs and HOG2's expansions. */
class BaselinesTest {
    private static final List<String> QUICK_BOARDS = List.of("79", "12", "42", "55");

    private static Result solve(Strategy strategy, TileCosts costs, String board) {
        var puzzle = new TileSpace(4, 4, TileSpace.Goal.BLANK_FIRST, costs);
        long start = BoardFile.read(Benchmarks.file("korf100.txt"))
                .boards()
                .get(Integer.parseInt(board) - 1)
                .state();
        Result result = strategy.searcher(puzzle).search(start, puzzle.goal());
        assertThat(PathChecker.fault(
                        puzzle, start, puzzle.goal(), result.route().orElseThrow()))
                .isEmpty();
        return result;
    }

    private static List<String[]> rows(TileCosts costs) throws IOException {
        List<String[]> rows = Files.readAllLines(Benchmarks.file("korf100-costs.csv")).stream()
                .map(line -> line.split(",", -1))
                .filter(row -> row[1].equals(costs.toString()) && QUICK_BOARDS.contains(row[0]))
                .toList();
        assertThat(rows).hasSameSizeAs(QUICK_BOARDS);
        return rows;
    }

    @ParameterizedTest
    @CsvSource({"bts, NEAR_UNIT, 4", "bae, UNIT, 5", "nbs, UNIT, 6", "mm, UNIT, 7"})
    void itExpandsAboutAsMuchAsInHog2(String name, TileCosts costs, int column) throws IOException {
        long ours = 0;
        long theirs = 0;
        for (String[] row : rows(costs)) {
            Result result = solve(Catalog.algorithm(name).create(), costs, row[0]);
            assertThat(result.cost()).isCloseTo(Double.parseDouble(row[2]), within(1e-6));
            if (!name.equals("bts")) {
                assertThat(result.counters().own().get(Counters.NECESSARY))
                        .isBetween(1L, result.counters().expanded());
            }
            ours += result.counters().expanded();
            theirs += Long.parseLong(row[column]);
        }
        assertThat((double) ours / theirs).isBetween(0.6, 1.3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"idastar-cr", "bts", "astar-idastar:nodes=5000", "bae", "arastar"})
    void itIsOptimalWithHeavyTiles(String spec) throws IOException {
        for (String[] row : rows(TileCosts.HEAVY).subList(0, 3)) {
            assertThat(solve(Catalog.algorithm(spec).create(), TileCosts.HEAVY, row[0])
                            .cost())
                    .isEqualTo(Double.parseDouble(row[2]));
        }
    }

    @Test
    void underUnitCostsTheCuresExpandWhatIdaStarDoes() {
        for (String board : QUICK_BOARDS) {
            long plain = solve(new IdaStar(), TileCosts.UNIT, board).counters().expanded();
            for (Strategy cure : List.of(new BudgetedTreeSearch(), new IdaStarCr())) {
                assertThat(solve(cure, TileCosts.UNIT, board).counters().expanded())
                        .isCloseTo(plain, withinPercentage(10));
            }
        }
    }

    @Test
    void whereEveryFDiffersTheCuresMakeFewIterations() {
        for (Strategy cure : List.of(new BudgetedTreeSearch(), new IdaStarCr())) {
            assertThat(solve(cure, TileCosts.NEAR_UNIT, "79").counters().iterations())
                    .isLessThan(40);
        }
    }

    @Test
    void aTableOfNodesBoundsTheMemory() {
        Counters work = solve(new AStarIdaStar(5000), TileCosts.UNIT, "79").counters();
        assertThat(work.peakNodes()).isBetween(5000L, 5050L);
        assertThat(work.expanded()).isGreaterThan(50_000);
    }

    @Test
    void araStarImprovesFromItsWeightDownToTheOptimum() {
        List<Long> costs = solve(new AraStar(3, 0.5), TileCosts.UNIT, "79").solutions().stream()
                .map(each -> each.route().cost())
                .toList();
        assertThat(costs)
                .hasSizeGreaterThan(1)
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(Comparator.reverseOrder())
                .endsWith(42L);
        assertThat(costs.get(0)).isLessThanOrEqualTo(3 * 42);
    }

    /** The table passes the size at which it prefetches. */
    @Test
    void aLargeTableGivesTheReferenceCount() {
        Counters work = solve(new AStar(AStar.Open.AUTO, Ties.HIGH_G, 1), TileCosts.HEAVY, "47")
                .counters();
        assertThat(work.peakNodes()).isGreaterThan(3 << 20);
        assertThat(work.own()).containsEntry(Counters.NECESSARY, 2_315_316L);
    }
}
