package org.fringelab.domain.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fringelab.search.Space.NO_ARC;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.fringelab.algorithm.IdaStar;
import org.fringelab.domain.tiles.Partition.Member;
import org.fringelab.domain.tiles.PatternCache.PatternTable;
import org.fringelab.domain.tiles.TileSpace.Goal;
import org.fringelab.io.InputException;
import org.fringelab.search.Estimator;
import org.fringelab.search.Result;
import org.fringelab.verify.Oracle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternDatabasesTest {
    @ParameterizedTest
    @CsvSource({"3, 2, default", "2, 3, 1+5/2 3", "3, 3, 3-3", "2, 2, 1+2+3"})
    void isAdmissibleTowardsAnyBoardPackedOrWide(int width, int height, String groups) {
        var packed = new TileSpace(width, height, Goal.BLANK_LAST);
        var wide = WideTileSpace.of(width, height, Goal.BLANK_LAST, TileCosts.UNIT);
        Estimator h = new PatternDatabases(groups).estimator(packed).reversed();
        Estimator wideH = new PatternDatabases(groups).estimator(wide);
        Estimator manhattan = new Manhattan().estimator(packed);
        var exact = new IdaStar().searcher(packed);
        var random = new Random(1);
        for (int pair = 0; pair < 150; pair++) {
            long to = Boards.uniform(packed, random);
            long from = pair % 10 == 0 ? to : Boards.uniform(packed, random);
            long board = wide.state(packed.tiles(from));
            long goal = wide.state(packed.tiles(to));
            long estimate = h.estimate(from, to);
            assertThat(estimate)
                    .isBetween(manhattan.estimate(from, to), (long)
                            exact.search(from, to).cost())
                    .isEqualTo(wideH.estimate(board, goal));
            for (long arc = wide.firstArc(board); arc != NO_ARC; arc = wide.nextArc(arc)) {
                long child = wide.target(board, arc);
                assertThat(wideH.update(board, estimate, arc, child, goal))
                        .isEqualTo(h.estimate(packed.state(wide.tiles(child)), to));
            }
        }
    }

    @Test
    void aGroupOfAllTilesIsExact() {
        var puzzle = new TileSpace(4, 2, Goal.BLANK_FIRST);
        Estimator h = new PatternDatabases("1+2+3+4+5+6+7").estimator(puzzle);
        var random = new Random(1);
        for (int trial = 0; trial < 10; trial++) {
            long board = Boards.uniform(puzzle, random);
            assertThat(h.estimate(board, puzzle.goal()))
                    .isEqualTo(new Oracle(puzzle).cost(board, puzzle.goal()).orElseThrow());
        }
    }

    @Test
    void largerGroupsExpandFewerNodesOnTheLargestBoard() {
        var puzzle = TilePuzzle.of(5, 5, Goal.BLANK_FIRST, TileCosts.UNIT);
        long board = Boards.scrambled(puzzle, 44, new Random(3));
        Result plain = new IdaStar().searcher(puzzle).search(board, puzzle.goal());
        Result singles =
                new IdaStar().searcher(puzzle, new PatternDatabases("1-1")).search(board, puzzle.goal());
        Result triples = new IdaStar()
                .searcher(puzzle, new PatternDatabases("3-3-3-3-3-3-3-3"))
                .search(board, puzzle.goal());
        assertThat(triples.cost()).isEqualTo(plain.cost());
        assertThat(singles.counters().expanded())
                .isEqualTo(plain.counters().expanded())
                .isGreaterThan(triples.counters().expanded());
    }

    @Test
    void aLargeTableNumbersItsPlacementsWithoutGaps() {
        TileGroup group = TileGroup.of(5, 5, 0b1111110, 0);
        assertThat(group.entries()).isEqualTo(127_512_000);
        new Random(1)
                .ints(1000, 0, group.entries())
                .forEach(
                        index -> assertThat(group.index(group.placement(index))).isEqualTo(index));
    }

    @Test
    void theUsualDatabasesOfTheLargestBoardAreTwoAndASmallHeapIsRefusedBeforeBuilding(@TempDir Path folder) {
        List<TileGroup> tables = Partition.of(TilePuzzle.of(5, 5, Goal.BLANK_LAST, TileCosts.UNIT), "default").stream()
                .map(Member::table)
                .distinct()
                .toList();
        assertThat(tables).extracting(TileGroup::tiles).containsExactly(6, 6);
        assertThatThrownBy(() -> new PatternCache(folder).requireMemory(tables, 1L << 30))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("needs a heap of 1825 MiB");
    }

    @ParameterizedTest
    @CsvSource({
        "5, UNIT, 7-6, 1 to 6 tiles",
        "4, UNIT, 6-6-6, tiles 1 to 15",
        "4, UNIT, 1+2/2+3, may each be in one",
        "4, UNIT, 0+1, tiles 1 to 15",
        "4, HEAVY, default, unit tile costs"
    })
    void objectsToWhatItCannotDo(int side, TileCosts costs, String groups, String cause) {
        assertThat(new PatternDatabases(groups).objection(TilePuzzle.of(side, side, Goal.BLANK_LAST, costs)))
                .get()
                .asString()
                .contains(cause);
    }

    @Test
    void refusesGroupsThatCouldBeRanges() {
        assertThatThrownBy(() -> new PatternDatabases("1-7/8-15")).hasMessageContaining("as in 1+2+3/4+5+8+9");
    }

    @Test
    void theCacheKeepsItsBuildTimeAndADamagedOneIsBuiltAgain(@TempDir Path folder) throws IOException {
        var cache = new PatternCache(folder);
        TileGroup group = TileGroup.of(3, 3, 0b110, 0);
        PatternTable first = cache.loadOrSave(group);
        assertThat(cache.loadOrSave(group).nanos()).isEqualTo(first.nanos());
        Path file = cache.file(group);
        byte[] good = Files.readAllBytes(file);
        for (int at = 0; at < good.length; at += 7) {
            byte[] flipped = good.clone();
            flipped[at] ^= 4;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(good, at))) {
                Files.write(file, damaged);
                assertThat(cache.loadOrSave(group).moves()).isEqualTo(first.moves());
            }
        }
        assertThat(new PatternCache(file.resolve("no folder")).loadOrSave(group).moves())
                .isEqualTo(first.moves());
        assertThat(folder.toFile().listFiles()).containsExactly(file.toFile());
    }
}
