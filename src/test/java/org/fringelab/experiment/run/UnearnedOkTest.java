package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.experiment.run.Sweep.cells;
import static org.fringelab.results.Column.CHECK;
import static org.fringelab.results.Column.COST;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Paths that are too long, although a second algorithm or a published length seems to confirm them. */
class UnearnedOkTest {
    /** Its shortest solution has 40 moves. */
    private static final String BOARD = "1 7 6 12 8 2 11 10 13 4 5 15 9 14 3 0";

    @TempDir
    Path dir;

    @Test
    void twoAlgorithmsThatOneHeuristicMisleadsAreNotOk() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("Inflated.java", """
                import org.fringelab.search.*;
                public record Inflated() implements Heuristic {
                    public Estimator estimator(Space space) {
                        Estimator manhattan = space.heuristic().estimator(space);
                        return (from, to) -> 5 * manhattan.estimate(from, to) / 4;
                    }
                }
                """);
        sweep.write("boards.txt", BOARD);
        sweep.write(
                "sweep.yaml",
                "instances: [{tiles: boards.txt}]\nalgorithms: [astar, fringe]\nheuristics: Inflated.java");
        assertThat(cells(sweep.complete("out", "--counts-only", "--jobs=1"), COST, CHECK))
                .containsExactly("42 unchecked", "42 unchecked");
    }

    /** The upper corridor takes 242 straight steps. The lower way takes 99 diagonal and 102 straight ones: 242.007. */
    @Test
    void aPathThatIsTooLongByLessThanTheFilesRoundingIsSuboptimal() throws IOException {
        var map = new StringBuilder("type octile\nheight 170\nwidth 103\nmap\n");
        for (int y = 0; y < 170; y++) {
            for (int x = 0; x < 103; x++) {
                boolean upper = y <= 70 && (x == 0 || y == 0);
                boolean lower = (y >= 70 && x <= 99 && Math.abs(y - 70 - x) <= 1) || (y == 169 && x >= 99);
                map.append(upper || lower || x == 102 ? '.' : '@');
            }
            map.append('\n');
        }
        Sweep sweep = Sweep.in(dir, 0, "algorithms: [Variant.java]");
        sweep.write("small.map", map.toString());
        sweep.write("small.map.scen", "0 small.map 103 170 0 70 102 70 242.00\n");
        sweep.variant("""
                long[] lower = java.util.stream.IntStream.rangeClosed(0, 201)
                        .mapToLong(i -> grid.state(Math.min(i, 102), Math.min(70 + i, Math.min(169, 271 - i))))
                        .toArray();
                long cost = 0;
                for (int i = 1; i < lower.length; i++) {
                    long arc = space.firstArc(lower[i - 1]);
                    while (space.target(lower[i - 1], arc) != lower[i]) arc = space.nextArc(arc);
                    cost += space.cost(lower[i - 1], arc);
                }
                if (x == 0) return Optional.of(new Route(cost, lower));
                """);
        sweep.run("out", "--counts-only", "--jobs=1");
        assertThat(cells(sweep.rows("out"), COST, CHECK))
                .singleElement()
                .asString()
                .matches("242\\.007\\d* suboptimal");
    }
}
