package org.fringelab.domain.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.FringeSearch;
import org.fringelab.search.Counters;
import org.fringelab.search.Result;
import org.fringelab.search.Searcher;
import org.fringelab.search.Status;
import org.fringelab.testing.Benchmarks;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Moving AI files, against their published lengths and an independent implementation's means. */
class PublicBenchmarksTest {
    private static final int PAIRS_PER_MAP = 100;

    /** Jump point search answers every row, since it is quick; A* and Fringe Search must agree on a sample. */
    @ParameterizedTest
    @CsvSource({
        "bg512/AR0011SR.map.scen,                 1280,  0, 0,  0",
        "cities/Berlin_0_1024.map.scen,           3850,  0, 0,  0",
        "cities/Berlin_0_256.map.scen,             930,  0, 0,  0",
        "da2/ca_cave.map.scen,                     600,  0, 0,  0",
        "dao/arena.map.scen,                       160,  0, 0,  0",
        "dao/brc000d.map.scen,                     840, 10, 0,  0",
        "dao/brc202d.map.scen,                    2519,  0, 0,  0",
        "dao/den520d.map.scen,                     888,  0, 0,  0",
        "dao/lak303d.map.scen,                    1060,  0, 0,  0",
        "mapf/warehouse-10-20-10-2-1-even-1.scen,  450,  0, 0,  0",
        "rooms/16room_000.map.scen,               1860,  0, 0,  0",
        "sc1/Aftershock.map.scen,                 1810,  0, 0,  0",
        "wc3maps512/battleground.map.scen,        1175,  0, 7, 55"
    })
    void everyRowIsAccountedFor(String file, int matching, int noPath, int blocked, int differing) {
        assertThat(tally(file, 1)).containsExactly(matching, noPath, blocked, differing);
    }

    @ParameterizedTest
    @CsvSource({"mazes/maze512-1-0.map.scen, 40, 299", "random/random512-25-0.map.scen, 10, 184"})
    void aSampleOfTheSlowFilesMatches(String file, int every, int matching) {
        assertThat(tally(file, every)).containsExactly(matching, 0, 0, 0);
    }

    private static int[] tally(String file, int every) {
        List<Scenario> rows = ScenarioFile.read(Benchmarks.file("scenarios/" + file));
        var space = new GridSpace(MapFile.read(rows.get(0).map()));
        Searcher jps = new JumpPointSearch().searcher(space);
        List<Searcher> others = List.of(new AStar().searcher(space), new FringeSearch().searcher(space));
        int[] tally = new int[4];
        for (int at = 0; at < rows.size(); at += every) {
            Scenario row = rows.get(at);
            long start = space.state(row.start().x(), row.start().y());
            long goal = space.state(row.goal().x(), row.goal().y());
            if (!space.passable(start) || !space.passable(goal)) {
                tally[2]++;
                continue;
            }
            Result result = jps.search(start, goal);
            boolean solved = result.status() == Status.SOLVED;
            tally[solved && Scenario.agrees(row.length(), result.cost()) ? 0 : !solved && row.claimsNoPath() ? 1 : 3]++;
            if (solved && at % (rows.size() / 10 / every * every) == 0) {
                others.forEach(
                        other -> assertThat(other.search(start, goal).cost()).isEqualTo(result.cost()));
            }
        }
        return tally;
    }

    @ParameterizedTest
    @CsvSource({
        "4, sqrt2, false, 67.5,  9.3, 1170, 621, 613",
        "8, 1.5,   true,  56.3, 26.1, 2534, 595, 590",
        "8, 1.5,   false, 56.8, 27.2, 2528, 614, 605"
    })
    void meansOnBaldursGate(
            int connectivity,
            String diagonal,
            boolean cornerCutting,
            double cost,
            double iterations,
            double visited,
            double fringeExpanded,
            double astarExpanded)
            throws IOException {
        var movement = new Movement(connectivity, Diagonal.parse(diagonal), cornerCutting, Terrain.USUAL);
        List<Path> files;
        try (var listed = Files.list(Benchmarks.file("maps/bgmaps"))) {
            files = listed.sorted().toList();
        }
        assertThat(files).hasSize(120);
        double[] sums = new double[5];
        for (Path file : files) {
            var space = new GridSpace(MapFile.read(file), movement);
            Searcher fringe = new FringeSearch().searcher(space);
            Searcher astar = new AStar().searcher(space);
            for (RandomPairs.Pair pair : RandomPairs.draw(space.map(), PAIRS_PER_MAP, files.indexOf(file))) {
                long start = space.state(pair.start().x(), pair.start().y());
                long goal = space.state(pair.goal().x(), pair.goal().y());
                Result result = fringe.search(start, goal);
                Counters counters = result.counters();
                sums[0] += result.cost();
                sums[1] += (double) counters.iterations();
                sums[2] += (double) counters.visited();
                sums[3] += (double) counters.expanded();
                sums[4] += (double) astar.search(start, goal).counters().expanded();
            }
        }
        double[] expected = {cost, iterations, visited, fringeExpanded, astarExpanded};
        for (int i = 0; i < sums.length; i++) {
            assertThat(sums[i] / (120 * PAIRS_PER_MAP)).isCloseTo(expected[i], withinPercentage(5));
        }
    }
}
