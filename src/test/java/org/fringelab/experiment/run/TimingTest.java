package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.experiment.run.Sweep.cells;
import static org.fringelab.results.Column.CHECK;
import static org.fringelab.results.Column.COST;
import static org.fringelab.results.Column.NANOS;
import static org.fringelab.results.Column.STATUS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fringelab.results.Column;
import org.fringelab.results.Row;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What real workers do. The bounds on times rest on sleeps, which no load on the machine can shorten. */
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
                        var clock = java.lang.management.ManagementFactory.getThreadMXBean();
                        long end = clock.getCurrentThreadCpuTime() + (known.add(goal) ? 10_000_000 : 0);
                        while (clock.getCurrentThreadCpuTime() < end) {}
                    }

                    public record Learning() implements Heuristic {
                        public OptionalLong buildCache(Space space) {
                            new java.io.File(CACHE).mkdir();
                            return OptionalLong.of(123);
                        }

                        public Estimator estimator(Space space) {
                            if (!new java.io.File(CACHE).exists()) throw new AssertionError("not built beforehand");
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
                """.replace("CACHE", sweep.literal("cache")));
        sweep.write("sweep.yaml", """
                instances: [{generate: {type: random, size: 32}, pairs: 4}]
                algorithms: [Keeper.java]
                heuristics: [Keeper.java]
                repeats: 1
                """);
        Path loaded = dir.resolve("loaded");
        List<Row> rows = sweep.complete("out", "--jvm-flag=-Xlog:class+load:file=\"" + loaded + '"');
        assertThat(cells(rows, NANOS))
                .isNotEmpty()
                .allSatisfy(nanos -> assertThat(Long.parseLong(nanos)).isGreaterThan(25_000_000));
        assertThat(rows).allMatch(row -> row.get("build_nanos").equals("123"));
        assertThat(Files.readAllLines(loaded))
                .as("a worker loads no library")
                .anyMatch(line -> line.contains(" Keeper "))
                .noneMatch(line -> line.endsWith(".jar") && !line.contains(" org.fringelab."));
    }

    @Test
    void aStaticTableForAPuzzlesOneGoalIsPaidForByTheFirstQuery() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("Table.java", """
                import java.util.*;
                import org.fringelab.algorithm.AStar;
                import org.fringelab.search.*;

                public class Table implements Strategy {
                    static final Set<Long> GOALS = new HashSet<>();

                    public Solver solver(Space space, Estimator h) {
                        Solver astar = new AStar().solver(space, h);
                        return new Solver() {
                            public Optional<Route> solve(Search search) {
                                try {
                                    if (GOALS.add(search.goal())) Thread.sleep(300);
                                } catch (InterruptedException e) {
                                    throw new AssertionError(e);
                                }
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
                instances: [{generate: {type: tiles, size: 3, count: 1}}]
                algorithms: [Table.java]
                repeats: 1
                """);
        assertThat(cells(sweep.complete("out"), NANOS))
                .singleElement()
                .matches(nanos -> Long.parseLong(nanos) > 250_000_000);
    }

    @Test
    void theLastQueryOfManyGoalsIsNotTakenForAPuzzle() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("Line.java", """
                import java.util.*;
                import java.util.random.RandomGenerator;
                import org.fringelab.search.*;

                public record Line() implements Domain, Space {
                    static final Set<Long> GOALS = new HashSet<>();

                    public Space space() { return this; }
                    public long firstArc(long x) { return 1; }
                    public long nextArc(long arc) { return NO_ARC; }
                    public long target(long x, long arc) { return (x + 1) % 1000; }
                    public long cost(long x, long arc) { return 1; }

                    public Query query(RandomGenerator random) {
                        return new Query(random.nextInt(1000), random.nextInt(1000));
                    }

                    public Heuristic heuristic() {
                        return space -> (x, goal) -> {
                            try {
                                if (GOALS.add(goal)) Thread.sleep(10);
                            } catch (InterruptedException e) {
                                throw new AssertionError(e);
                            }
                            return 0;
                        };
                    }
                }
                """);
        sweep.write("sweep.yaml", "instances: [{domain: Line.java, pairs: 2}]\nalgorithms: [astar]\nrepeats: 1");
        assertThat(cells(sweep.complete("out", "--shard=1/2"), NANOS))
                .singleElement()
                .matches(nanos -> Long.parseLong(nanos) > 5_000_000);
    }

    @Test
    void aWideSearchThatFillsTheHeapCostsOneQuery() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("Line.java", """
                import java.util.random.RandomGenerator;
                import org.fringelab.domain.records.*;

                public record Line() implements RecordDomain<Line.At> {
                    public record At(long x, long y) {}

                    public At start(RandomGenerator random) {
                        return goal();
                    }

                    public At goal() {
                        return new At(0, 0);
                    }

                    public void successors(At at, Successors<At> next) {
                        next.add(new At(at.x() - 1, at.y()), 1);
                    }
                }
                """);
        sweep.write("starts.txt", "At[x=3, y=0]\nAt[x=3, y=1]\nAt[x=5, y=0]\n");
        sweep.write(
                "sweep.yaml", "instances: [{domain: Line.java, files: starts.txt}]\nalgorithms: [astar]\nrepeats: 1");
        assertThat(cells(sweep.complete("out", "--jvm-flag=-Xmx16m"), Column.INSTANCE, STATUS, CHECK, COST))
                .containsExactlyInAnyOrder("0 solved ok 3", "1 memory_limit unchecked ", "2 solved ok 5");
    }

    @Test
    void aProfileNamesTheHottestLineAndSavesNoRow() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, "algorithms: [astar, Variant.java]");
        sweep.variant("""
                long sum = 0;
                for (long i = 1; i < 100_000_000; i++) sum += (sum + x) % i + 1;
                if (sum != 0) Runtime.getRuntime().exit(3);
                """);
        Cli cli = sweep.run("out", "--profile");
        assertThat(cli.out())
                .containsPattern("calls .*\\R.*%  Variant.java:17 ")
                .contains("exit status 3")
                .doesNotContain("astar");
        assertThat(cli.status()).isEqualTo(1);
        assertThat(dir.resolve("out")).doesNotExist();
    }
}
