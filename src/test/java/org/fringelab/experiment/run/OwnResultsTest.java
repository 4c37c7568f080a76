package org.fringelab.experiment.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fringelab.experiment.run.Sweep.cells;
import static org.fringelab.experiment.run.Sweep.text;
import static org.fringelab.results.Column.CHECK;
import static org.fringelab.results.Column.COST;
import static org.fringelab.results.Column.STATUS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fringelab.results.Column;
import org.fringelab.results.Manifest;
import org.fringelab.results.Row;
import org.fringelab.results.Schema;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a variant reports besides its answer: counters of its own, and improving solutions. */
class OwnResultsTest {
    private static final String[] COUNTING = {"--counts-only", "--jobs=1"};
    private static final String CONFIG = "algorithms: [Variant.java]\nconnectivity: 4\nlimits: {expansions: 100}";

    @TempDir
    Path dir;

    @Test
    void countersAndSolutionsFollowTheirRowsThroughShardsCrashesAndEdits() throws IOException {
        Sweep sweep = Sweep.in(dir, 4, CONFIG);
        sweep.variant("""
                Route best = astar.solve(search).get();
                long[] path = best.states();
                long[] detour = java.util.stream.LongStream.concat(
                        Arrays.stream(path, 0, 2), Arrays.stream(path)).toArray();
                search.improve(new Route(best.cost() + 2 * space.unit(), detour));
                if (x == 1) while (x > 0) search.expand(search.start(), 0);
                if (x == 3) search.count("heap pushes", 7);
                if (x >= 0) search.improve(best);
                if (x >= 0) return Optional.of(best);
                """);
        sweep.complete("out/shards/2", "--counts-only", "--jobs=1", "--shard=2/2");
        List<Row> rows = sweep.complete("out", COUNTING);
        assertThat(cells(rows, Column.INSTANCE, STATUS, CHECK, COST))
                .containsExactly("1 node_limit unchecked 12", "3 solved ok 8", "0 solved ok 11", "2 solved ok 9");
        assertThat(rows.stream().map(row -> row.get("heap pushes"))).containsExactly("0", "7", "0", "0");
        assertThat(Manifest.read(dir.resolve("out")).schema().ownCounters())
                .extracting(Schema.Counter::name)
                .contains("heap pushes");
        List<Row> solutions = solutions();
        assertThat(cells(solutions, Column.INSTANCE, COST))
                .containsExactly("1 12", "3 10", "3 8", "0 13", "0 11", "2 11", "2 9");

        String saved = Files.readString(dir.resolve("out/runs.csv"));
        sweep.write("out/runs.csv", saved.substring(0, saved.length() - 5));
        String found = Files.readString(dir.resolve("out/solutions.csv"));
        sweep.write("out/solutions.csv", found + found.lines().toList().get(7).replace(",9,", ",8.5,") + "\n");
        sweep.complete("out", COUNTING);
        assertThat(text(solutions())).isEqualTo(text(solutions));
        assertThat(dir.resolve("out/torn.txt")).content().contains(",8.5,");

        sweep.configure(CONFIG.replace("Variant.java", "astar")).complete("out", COUNTING);
        assertThat(solutions()).isEmpty();
        assertThat(sweep.configure(CONFIG).run("out", COUNTING).err()).contains("Nothing is left");
        assertThat(text(solutions())).isEqualTo(text(solutions));
        assertThat(Sweep.rows(dir.resolve("out/superseded-solutions.csv"))).hasSameSizeAs(solutions);
    }

    @Test
    void anIllegalSolutionIsWrongAndACounterMayNotTakeAColumn() throws IOException {
        Sweep sweep = Sweep.in(dir, 1, CONFIG);
        sweep.variant("""
                if (x == 0) search.improve(new Route(20 * space.unit(), new long[] {search.start(), search.goal()}));
                if (x == 1) search.count("Path length", 1);
                """);
        assertThat(sweep.run("out", COUNTING).err()).contains("invalid_path", "in an improving solution, no arc");
        assertThat(cells(solutions(), COST)).containsExactly("11");

        Cli cli = Sweep.in(dir, 2, CONFIG).run("out", COUNTING);
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("Variant counts 'Path length'", "another name");
    }

    @Test
    void givingUpIsNoWrongAnswerAndAnInconsistentHeuristicGivesNoWrongOk() throws IOException {
        var sweep = new Sweep(dir);
        sweep.write("Gappy.java", """
                import org.fringelab.search.*;
                public record Gappy() implements Heuristic {
                    public Estimator estimator(Space space) {
                        Estimator usual = space.heuristic().estimator(space);
                        return (from, to) -> from % 3 == 0 ? 0 : usual.estimate(from, to);
                    }
                }
                """);
        sweep.write("sweep.yaml", """
                instances: [{generate: {type: rooms, size: 32, count: 1}, pairs: 30}]
                algorithms: [bae, "beam:width=1"]
                heuristics: Gappy.java
                """);
        assertThat(sweep.run("out", COUNTING).err())
                .contains("needs a consistent heuristic")
                .doesNotContain("beam");
        List<Row> rows = sweep.rows("out");
        assertThat(cells(rows, Column.STRATEGY, STATUS, CHECK))
                .containsOnly("bae solved ok", "bae error unchecked", "beam solved ok", "beam gave_up unchecked");
        assertThat(rows)
                .filteredOn(row -> row.get(Column.STRATEGY).equals("bae") && row.has(COST))
                .allMatch(row -> row.get(COST).equals(row.get(Column.OPTIMAL_COST)));
    }

    private List<Row> solutions() {
        return Sweep.rows(dir.resolve("out/solutions.csv"));
    }
}
