package org.fringelab.report.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.fringelab.report.figure.LayoutTest.figuresOf;
import static org.fringelab.report.figure.MadeUpRuns.LIMIT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.fringelab.analysis.Results;
import org.fringelab.results.Column;
import org.fringelab.results.Csv;
import org.fringelab.results.ResultFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Anytime profiles, Pareto fronts and cost over the optimum, against plain recomputations. */
class TradeOffTest {
    private static final int QUERIES = 30;

    @TempDir
    Path folder;

    private record Found(String algorithm, int query, long cost, long expanded) {}

    private static List<List<String>> rows(Results results, String entry) {
        List<List<String>> table = Figures.one(results, entry).numbers();
        return table.subList(1, table.size()).stream()
                .map(row -> row.subList(1, row.size()))
                .toList();
    }

    /** Has A* answer once, and an anytime search improve, reach its limit or be wrong. The optimum is always 100. */
    private List<Found> anytimeSweep() throws IOException {
        var random = new Random(1);
        var sweep = new MadeUpRuns().set(Column.OPTIMAL_COST, 100);
        var counted = new ArrayList<Found>();
        var saved = new ArrayList<List<String>>();
        saved.add(List.of(
                "query,domain,connectivity,diagonal,heuristic,algorithm,repeat,batch,cost,nanos,expanded".split(",")));
        for (int query = 0; query < QUERIES; query++) {
            long work = 50L + random.nextInt(500);
            sweep.set(Column.BOUND, 1).set(Column.CHECK, "ok").set(Column.COST, 100);
            sweep.run("astar", query, query % 7 == 0 ? LIMIT : work, 1000.0 * work);
            if (query % 7 != 0) {
                counted.add(new Found("astar", query, 100, work));
            }
            long cost = 200;
            work = 0;
            for (int path = query % 4; path > 0; path--) {
                cost -= 1 + random.nextInt(30);
                work += 1 + random.nextInt(300);
                saved.add(List.of("rooms#%d,grid,8,sqrt2,octile,any,0,b,%d,%d,%d"
                        .formatted(query, cost, 1000 * work, work)
                        .split(",")));
                if (query != 6) {
                    counted.add(new Found("any", query, cost, work));
                }
            }
            sweep.set(Column.BOUND, 2)
                    .set(Column.CHECK, query == 6 ? "invalid_path" : "unchecked")
                    .set(Column.COST, cost);
            sweep.run("any", query, query % 4 < 2 ? LIMIT : work + 9, 1000.0 * (work + 9));
        }
        Csv.write(folder.resolve(ResultFiles.SOLUTIONS), saved);
        sweep.open(folder);
        return counted;
    }

    @Test
    void anytimeProfileIsWhatHadBeenFoundByThen() throws IOException {
        List<Found> found = anytimeSweep();
        Results results = Results.open(folder);
        List<List<String>> steps = rows(results, "{kind: anytime, metric: expanded}");
        assertThat(steps).hasSizeGreaterThan(90);
        for (List<String> step : steps) {
            double sum = 0;
            for (int query = 0; query < QUERIES; query++) {
                long best = Long.MAX_VALUE;
                for (Found path : found) {
                    if (path.algorithm.equals(step.get(0))
                            && path.query == query
                            && path.expanded <= Long.parseLong(step.get(2))) {
                        best = Math.min(best, path.cost);
                    }
                }
                sum += best == Long.MAX_VALUE ? 0 : step.get(1).equals("coverage") ? 1 : 100.0 / best;
            }
            assertThat(Double.parseDouble(step.get(3))).as("%s", step).isCloseTo(100 * sum / QUERIES, within(1e-6));
        }
        // 8 of the 30 have no path yet, and one has a wrong one.
        assertThat(steps)
                .filteredOn(step -> step.containsAll(List.of("any", "coverage")))
                .last()
                .extracting(step -> step.get(3))
                .isEqualTo("70");
        assertThat(rows(results, "anytime"))
                .as("a microsecond for each expansion")
                .extracting(step -> Math.round(1000 * Double.parseDouble(step.get(2))) + " " + step.get(3))
                .isEqualTo(steps.stream()
                        .map(step -> step.get(2) + " " + step.get(3))
                        .toList());
        assertThat(figuresOf(results, Optional.empty()))
                .extracting(Figure::name)
                .contains("anytime-time", "pareto-time-cost-ratio");
        assertThatThrownBy(() -> Figures.one(results, "{kind: anytime, metric: cost}"))
                .hasMessageContaining("'time' or 'expanded'");
    }

    @Test
    void theBestPathStandsForAnUnknownOptimum() {
        var sweep = new MadeUpRuns().set(Column.OPTIMAL_COST, "").set(Column.BOUND, 2);
        Results results = sweep.set(Column.COST, 40)
                .runs("a", 5, LIMIT)
                .set(Column.COST, 50)
                .runs("b", 3, LIMIT)
                .open(folder);
        String entry = "{kind: anytime, metric: expanded}";
        assertThat(rows(results, entry))
                .contains(List.of("a", "quality", "5", "50", "2"), List.of("b", "quality", "3", "40", "2"));
        assertThat(Figures.one(results, entry).caption()).contains("the best path found stands for it");
    }

    @Test
    void costOverTheOptimumIsAMetric() {
        Results results = new MadeUpRuns()
                .set(Column.OPTIMAL_COST, 80)
                .set(Column.COST, 100)
                .runs("w2", 1, 1, LIMIT)
                .open(folder);
        assertThat(rows(results, "{kind: box, metric: cost_ratio}").get(0))
                .startsWith("w2", "1.25", "1.25", "Inf", "3", "1");
    }

    @Test
    void paretoPointsAreGeometricMeansAndOnlyTheUnbeatenAreOnTheFront() {
        // Means over the first two queries, since the third is one that "quitter" did not solve.
        var sweep = new MadeUpRuns().set(Column.MEMORY_BYTES, 4096).runs("fast", 2, 8, 900);
        sweep.set(Column.MEMORY_BYTES, 1024)
                .runs("small", 10, 40, 900)
                .runs("twin", 40, 10, 1)
                .runs("slow", 20, 80, 1);
        sweep.set(Column.MEMORY_BYTES, 512).runs("quitter", 1, 1, LIMIT).runs("hopeless", 1, LIMIT, LIMIT);
        Results results = sweep.open(folder);
        assertThat(rows(results, "{kind: pareto, x: memory_bytes, y: expanded}"))
                .extracting(row -> String.join(" ", row))
                .containsExactly(
                        "fast 4 4 2 0 true",
                        "small 1 20 2 0 true",
                        "twin 1 20 2 0 true",
                        "slow 1 40 2 0 false",
                        "quitter 0.5 1 2 1 false",
                        "hopeless Inf Inf 2 2 false");
        assertThat(Figures.one(results, "pareto").numbers().get(0)).contains("memory_kib", "time_us");
        assertThat(figuresOf(results, Optional.empty()))
                .extracting(Figure::name)
                .contains("pareto-memory-bytes-time")
                .doesNotContain("anytime-time");
    }
}
