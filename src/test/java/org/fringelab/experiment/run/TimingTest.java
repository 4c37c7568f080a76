package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.experiment.run.Sweep.cells;
import static org.fringelab.results.Column.NANOS;
import static org.fringelab.results.Column.STATUS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.fringelab.results.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** These tests rest on sleeps, which no load on the machine can shorten. */
class TimingTest {
    @TempDir
    Path dir;

    @Test
    void workThatASolverAnEstimatorOrAStaticFieldKeepsIsPaidForByEachQuery() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("Keeper.java", """
                import java.util.*;
                import org.fringelab.algorithm.AStar;
                import org.fringelab.search.*;

                public class Keeper implements Strategy {
                    static final Set<Long> GOALS = new HashSet<>();

                    static void learn(Set<Long> known, long goal) {
                        try {
                            Thread.sleep(known.add(goal) ? 10 : 0);
                        } catch (InterruptedException e) {
                            throw new AssertionError(e);
                        }
                    }

                    public record Learning() implements Heuristic {
                        public Estimator estimator(Space space) {
                            var known = new HashSet<Long>();
                            return (state, goal) -> {
                                if (!known.contains(goal)) learn(known, goal);
                                return 0;
                            };
                        }
                    }

                    public Solver solver(Space space, Estimator h) {
                        Solver astar = new AStar().solver(space, h);
                        var known = new HashSet<Long>();
                        return new Solver() {
                            public Optional<Route> solve(Search search) {
                                learn(known, search.goal());
                                learn(GOALS, search.goal());
                                return astar.solve(search);
                            }

                            public Footprint footprint() {
                                return astar.footprint();
                            }
                        };
                    }
                }
                """);
        sweep.write("sweep.yaml", """
                instances: [{generate: {type: random, size: 32}, pairs: 4}]
                algorithms: [Keeper.java]
                heuristics: [Keeper.java]
                repeats: 1
                """);
        assertThat(cells(sweep.complete("out"), NANOS))
                .isNotEmpty()
                .allSatisfy(nanos -> assertThat(Long.parseLong(nanos)).isGreaterThan(25_000_000));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aQueryDuringWhichTheWorkerWasStoppedIsMeasuredAgain() throws IOException {
        Sweep sweep = Sweep.in(dir, 2, "algorithms: [Variant.java]\nrepeats: 1\nlimits: {seconds: 1}");
        sweep.variant("""
                try {
                    if (search.start() == grid.state(1, 0) && new java.io.File(FLAG).createNewFile()) {
                        String pause = "kill -STOP $PPID; sleep 1.2; kill -CONT $PPID";
                        new ProcessBuilder("sh", "-c", pause).start().waitFor();
                        for (int i = 0; i < 100; i++) search.expand(search.start(), 0);
                    }
                } catch (java.io.IOException | InterruptedException e) {
                    throw new AssertionError(e);
                }
                """.replace("FLAG", sweep.literal("stopped")));
        List<Row> rows = sweep.complete("out");
        assertThat(dir.resolve("stopped")).exists();
        assertThat(cells(rows, STATUS)).containsExactly("solved", "solved");
        assertThat(cells(rows, NANOS)).doesNotContain("");
    }
}
