package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.experiment.run.Sweep.cells;
import static org.fringelab.results.Column.EXPANDED;
import static org.fringelab.results.Column.GOAL;
import static org.fringelab.results.Column.NANOS;
import static org.fringelab.results.Column.START;
import static org.fringelab.results.Column.STATUS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fringelab.testing.Forked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

/** A row's times hold its own work, and nothing else. The tests go by what the solver met, and read no clock. */
class FirstSightTest {
    @TempDir
    Path dir;

    @Test
    void noSolverEstimatorOrStaticFieldKnowsATimedGoalInAdvance() throws IOException {
        Sweep sweep = runKeeper("""
                String goal = space.format(search.goal());
                if (!known.add(goal)) hit("solver " + goal);
                if (!((Set<String>) ((Supplier<?>) h).get()).add(goal)) hit("estimator " + goal);
                if (!SHARED.add(goal)) hit("static " + goal);
                """);
        List<String> goals = cells(sweep.rows("out"), GOAL);
        assertThat(goals).hasSize(3).doesNotHaveDuplicates();
        assertThat(Files.readAllLines(dir.resolve("hits")))
                .filteredOn(hit -> goals.contains(hit.substring(hit.indexOf(' ') + 1)))
                .as("timed goals that were found in a cache")
                .isEmpty();
    }

    /** With no static field that changes, a worker may time a query again, but only on a new solver and estimator. */
    @Test
    void aSolverThatRemembersWholeResultsNeverMeetsATimedQueryTwice() throws IOException {
        Sweep sweep = runKeeper("""
                String query = space.format(search.start()) + " " + space.format(search.goal());
                boolean newToEstimator = ((Set<String>) ((Supplier<?>) h).get()).add(query);
                if (!known.add(query) || !newToEstimator) hit(query);
                """);
        assertThat(cells(sweep.rows("out"), START, GOAL))
                .hasSize(3)
                .filteredOn(Files.readAllLines(dir.resolve("hits"))::contains)
                .as("timed queries that were found in the memo")
                .isEmpty();
    }

    /** Times three queries of an A* that first runs these statements. They list their caches' hits in {@code hits}. */
    private Sweep runKeeper(String statements) throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("hits", "");
        sweep.write("Keeper.java", """
                import java.io.*;
                import java.util.*;
                import java.util.function.Supplier;
                import org.fringelab.algorithm.AStar;
                import org.fringelab.search.*;

                public class Keeper implements Strategy {
                    static final Set<String> SHARED = new HashSet<>();

                    record Cached(Set<String> get) implements Estimator, Supplier<Set<String>> {
                        public long estimate(long state, long goal) {
                            return 0;
                        }
                    }

                    public record Caching() implements Heuristic {
                        public Estimator estimator(Space space) {
                            return new Cached(new HashSet<>());
                        }
                    }

                    public Solver solver(Space space, Estimator h) {
                        Solver astar = new AStar().solver(space, h);
                        var known = new HashSet<String>();
                        var listed = new HashSet<String>();
                        return new Solver() {
                            public Optional<Route> solve(Search search) {
                                %s
                                return astar.solve(search);
                            }

                            void hit(String what) {
                                if (!listed.add(what)) return;
                                try (var hits = new PrintStream(new FileOutputStream(%s, true))) {
                                    hits.println(what);
                                } catch (IOException e) {
                                    throw new AssertionError(e);
                                }
                            }

                            public Footprint footprint() {
                                return astar.footprint();
                            }
                        };
                    }
                }
                """.formatted(statements, sweep.literal("hits")));
        sweep.write("sweep.yaml", """
                instances: [{generate: {type: random, size: 32}, pairs: 3}]
                algorithms: [Keeper.java]
                heuristics: [Keeper.java]
                repeats: 1
                """);
        assertThat(cells(sweep.complete("out"), STATUS, NANOS)).allMatch(row -> row.matches("solved \\d+"));
        return sweep;
    }

    /**
     * The first worker that meets the second query is stopped whenever it runs it, in a rehearsal or for its time. It
     * then counts many expansions, which mark the row of a search that was stopped.
     */
    @ParameterizedTest
    @ValueSource(ints = {1, 60})
    @DisabledOnOs(OS.WINDOWS)
    void aSuspendedQueryIsMeasuredAgainWhetherOrNotItPassedItsLimit(int seconds) throws IOException {
        Sweep sweep = Sweep.in(dir, 2, "algorithms: [Variant.java]\nrepeats: 1\nlimits: {seconds: " + seconds + "}");
        sweep.variant("""
                try {
                    if (search.start() == grid.state(1, 0) && search.goal() == grid.state(9, 2)) {
                        if (new java.io.File(%s).createNewFile()) HOARD.add(new long[0]);
                        if (!HOARD.isEmpty()) {
                            String pause = "kill -STOP $PPID; sleep 1.2; kill -CONT $PPID";
                            new ProcessBuilder("sh", "-c", pause).start().waitFor();
                            for (int i = 0; i < 100_000; i++) search.expand(search.start(), 0);
                        }
                    }
                } catch (java.io.IOException | InterruptedException e) {
                    throw new AssertionError(e);
                }
                """.formatted(sweep.literal("stopped")));
        assertThat(cells(sweep.complete("out"), STATUS, EXPANDED, NANOS))
                .as("solved in under 100 expansions, and timed")
                .hasSize(2)
                .allMatch(row -> row.matches("solved \\d{1,2} \\d+"));
        assertThat(dir.resolve("stopped")).exists();
    }

    @Test
    void aColdCacheGivesBothAlgorithmsOneTimeForBuildingAPatternDatabase() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("boards.txt", "size 4x3\n1 0 2 3 4 5 6 7 8 9 10 11");
        sweep.write("sweep.yaml", """
                instances: [{tiles: boards.txt}]
                algorithms: [astar, idastar]
                heuristics: pdb
                repeats: 1
                """);
        String printed = new Forked()
                .variable("FRINGELAB_CACHE", dir.resolve("cold"))
                .run("run", dir.resolve("sweep.yaml"), "--no-report", "--out", dir.resolve("out"));
        assertThat(cells(sweep.rows("out"), STATUS)).as(printed).containsExactly("solved", "solved");
        Table rows = Table.read().csv(dir.resolve("out/runs.csv").toFile());
        assertThat(rows.columnNames())
                .as(
                        "building, apart from preprocessing in %s",
                        rows.column("preprocess_nanos").asList())
                .contains("build_nanos");
        assertThat(rows.numberColumn("build_nanos").getDouble(0))
                .isPositive()
                .isEqualTo(rows.numberColumn("build_nanos").getDouble(1));
    }
}
