package org.fringelab.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fringelab.io.InputException;
import org.fringelab.results.Column;
import org.fringelab.results.ResultFiles;
import org.fringelab.testing.Mutations;
import org.fringelab.testing.SyntheticResults;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsTest {
    @TempDir
    Path folder;

    private Results open(SyntheticResults results) {
        return Results.open(results.write(folder));
    }

    /** Every time is the given one, so that ratios are exact. */
    private static SyntheticResults timed(Map<String, Integer> nanos, String... algorithms) {
        return new SyntheticResults(algorithms).edit(row -> row.set(Column.NANOS, nanos.get(row.algorithm())));
    }

    @Test
    void collapsesRepeatsToTheirGeometricMean() {
        Results results = open(new SyntheticResults("a").edit(row -> row.set(Column.NANOS, 100 << row.repeat())));
        assertThat(results.table().rowCount()).isEqualTo(40);
        assertThat(results.all().mean(Metric.TIME)).isCloseTo(200, within(1e-9));
    }

    @Test
    void changingATableChangesNoStatistic() {
        Results results = open(timed(Map.of("a", 100), "a"));
        results.table().doubleColumn("nanos").fillWith(5);
        assertThat(results.all().mean(Metric.TIME)).isCloseTo(100, within(1e-9));
        assertThat(results.table().getString(0, "outcome")).isEqualTo("solved");
        assertThat(results.table().getString(0, "setting")).isEqualTo("8-connected, diagonal √2, octile");
        assertThat(results.all().where(Column.SET, "none").table().rowCount()).isZero();
    }

    @Test
    void takesProperNamesAndRefusesMistakes() {
        Slice all = open(new SyntheticResults("astar", "fringe")).all();
        assertThat(all.pairs("Fringe", "A*", Metric.TIME).n()).isEqualTo(40);
        assertThatThrownBy(() -> all.pairs("frnge", "astar", Metric.TIME))
                .hasMessageContaining("did you mean 'fringe'");
        assertThatThrownBy(() -> all.of("asta")).hasMessageContaining("did you mean 'astar'");
        assertThatThrownBy(() -> all.where(Column.INSTANCE, "3")).hasMessageContaining("not one of the text columns");
    }

    @Test
    void keepsLabelsThatLookLikeSomethingElse() {
        List<String> labels = List.of("007", "NA", "*", "#1d", "a,\"b\"");
        Results results = open(new SyntheticResults(labels.toArray(String[]::new)));
        assertThat(results.algorithms()).isEqualTo(labels);
        assertThat(results.table().stringColumn("algorithm").asSet()).containsExactlyInAnyOrderElementsOf(labels);
    }

    @Test
    void unfinishedAndWrongSearchesEnterNoMeanAndShrinkNoOtherPairing() {
        Slice all = open(timed(Map.of("a", 100, "b", 200, "c", 400), "a", "b", "c")
                        .edit(row -> {
                            boolean c = row.algorithm().equals("c");
                            if (row.instance() == 0) {
                                row.end("unreachable").set(Column.NANOS, 9999);
                            } else if (row.instance() == 1) {
                                row.end("invalid_query").set(Column.NANOS, "");
                            } else if (c && row.instance() == 2 && row.repeat() == 1) {
                                row.end("time_limit").set(Column.NANOS, 9999);
                            } else if (c && row.instance() == 3) {
                                row.set(Column.CHECK, "suboptimal").set(Column.NANOS, 1);
                            } else if (c && row.instance() == 4 && row.repeat() == 2) {
                                row.end("error");
                            }
                        }))
                .all();
        assertThat(all.pairs("b", "a", Metric.TIME).n()).isEqualTo(32);
        assertThat(all.pairs("c", "a", Metric.TIME).n()).isEqualTo(20);
        assertThat(all.pairs("c", "a", Metric.TIME).ratio()).isCloseTo(4, within(1e-9));
        assertThat(all.of("c").mean(Metric.TIME)).isCloseTo(400, within(1e-9));
        Coverage coverage = all.of("c").coverage();
        assertThat(List.of(
                        coverage.queries(),
                        coverage.answered(),
                        coverage.count(Outcome.TIME_LIMIT),
                        coverage.count(Outcome.WRONG)))
                .containsExactly(36, 24, 4, 4);
    }

    @Test
    void takesACountOfZeroAsOne() {
        int[][] expanded = {{0, 0}, {0, 8}, {5, 5}};
        Results results = open(new SyntheticResults("a", "b")
                .queries(3)
                .edit(row -> row.set(
                        Column.EXPANDED,
                        expanded[row.instance()][row.algorithm().equals("a") ? 0 : 1])));
        assertThat(results.all().pairs("b", "a", Metric.EXPANDED).ratio()).isCloseTo(2, within(1e-9));
    }

    @Test
    void testsMapsWhereThereAreEnough() {
        Comparison few = open(new SyntheticResults("a", "b").maps(9))
                .all()
                .compare("a", Metric.TIME)
                .get("b");
        Comparison many = open(new SyntheticResults("a", "b", "c").maps(10))
                .all()
                .compare("a", Metric.TIME)
                .get("b");
        assertThat(few.perMap()).isFalse();
        assertThat(many.perMap()).isTrue();
        assertThat(many.p()).isEqualTo(2.0 / 1024);
        assertThat(many.holm()).isEqualTo(4.0 / 1024);
    }

    @Test
    void noiseBetweenJvmsIsNoSignificantDifference() {
        int[][] nanos = {{100, 120, 90}, {105, 125, 95}};
        Results results = open(new SyntheticResults("a", "b")
                .maps(20)
                .edit(row -> row.set(Column.NANOS, nanos[row.algorithm().equals("a") ? 0 : 1][row.repeat()])));
        Comparison comparison = results.all().compare("a", Metric.TIME).get("b");
        assertThat(comparison.holm()).isLessThan(0.001);
        assertThat(comparison.significant()).isFalse();
    }

    /** The machine ran ten times slower when c was added and the baseline timed again. */
    private Path twoBatches() throws IOException {
        timed(Map.of("a", 100, "b", 200), "a", "b").write(folder);
        Path later =
                timed(Map.of("a", 1000, "c", 3000), "a", "c").batch("b2", "m1").write(folder.resolve("later"));
        List<String> lines = Files.readAllLines(later.resolve(ResultFiles.RUNS));
        Files.write(folder.resolve(ResultFiles.RUNS), lines.subList(1, lines.size()), StandardOpenOption.APPEND);
        return folder;
    }

    @Test
    void pairsTimesWithinABatchAndCountsQueriesOnce() throws IOException {
        Slice all = Results.open(twoBatches()).all();
        assertThat(all.of("a").coverage().queries()).isEqualTo(40);
        assertThat(all.pairs("b", "a", Metric.TIME).ratio()).isCloseTo(2, within(1e-9));
        assertThat(all.pairs("c", "a", Metric.TIME).ratio()).isCloseTo(3, within(1e-9));
        assertThat(all.pairs("c", "b", Metric.TIME).n()).isZero();
        assertThat(all.pairs("c", "b", Metric.TIME).withheld()).isEqualTo(40);
        assertThat(all.pairs("c", "b", Metric.EXPANDED).n()).isEqualTo(40);
        assertThat(Results.open(List.of(folder), null, true)
                        .all()
                        .pairs("c", "b", Metric.TIME)
                        .ratio())
                .isCloseTo(15, within(1e-9));
    }

    @Test
    void aCopyOfAFolderAddsNoRepeats() {
        var same = new SyntheticResults("a", "b");
        Path one = same.write(folder.resolve("one"));
        Results twice = Results.open(List.of(one, same.write(folder.resolve("copy"))), null, false);
        assertThat(twice.all().pairs("b", "a", Metric.TIME).interval())
                .isEqualTo(Results.open(one).all().pairs("b", "a", Metric.TIME).interval());
    }

    @Test
    void refusesOneLabelForTwoAlgorithms() {
        Path one = new SyntheticResults("a").write(folder.resolve("one"));
        for (Column changed : List.of(Column.OPTIONS, Column.EXPANDED)) {
            Path two =
                    new SyntheticResults("a").edit(row -> row.set(changed, 2)).write(folder.resolve("two"));
            assertThatThrownBy(() -> Results.open(List.of(one, two), null, false))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("runs.csv:2:", "give one of them another label");
        }
    }

    @Test
    void differentCodeUnderOneLabelIsTwoAlgorithms() {
        Path one = timed(Map.of("astar", 100, "mine", 110), "astar", "mine")
                .code("mine", "aa")
                .write(folder.resolve("one"));
        Path two = timed(Map.of("astar", 100, "mine", 1300), "astar", "mine")
                .code("mine", "bb")
                .batch("b2", "m1")
                .write(folder.resolve("two"));
        Results results = Results.open(List.of(one, two), null, false);
        assertThat(results.algorithms()).containsExactly("astar", "mine", "mine (two)");
        assertThat(results.all().pairs("mine", "astar", Metric.TIME).ratio()).isCloseTo(1.1, within(1e-9));
        assertThat(results.all().pairs("mine (two)", "astar", Metric.TIME).ratio())
                .isCloseTo(13, within(1e-9));
        assertThat(results.notes()).singleElement().asString().contains("mine has other code");
        assertThat(results.unfinished()).isEmpty();
    }

    @Test
    void identicalCountsGiveIdenticalIntervalsInAnyOrderOfRows() throws IOException {
        Path runs = new SyntheticResults("a", "b", "c")
                .maps(7)
                .edit(row -> row.set(
                        Column.EXPANDED, row.algorithm().equals("a") ? 100 : 50 + 13 * row.map() + row.instance()))
                .write(folder)
                .resolve(ResultFiles.RUNS);
        Interval before =
                Results.open(folder).all().pairs("b", "a", Metric.EXPANDED).interval();
        List<String> lines = Files.readAllLines(runs);
        Collections.shuffle(lines.subList(1, lines.size()), new Random(1));
        Files.write(runs, lines);
        Slice all = Results.open(folder).all();
        assertThat(List.of("b", "c"))
                .map(label -> all.pairs(label, "a", Metric.EXPANDED).interval())
                .containsOnly(before);
    }

    @Test
    void aTruthThatASpreadsheetRespeltIsTheSameSetting() {
        Results results = open(new SyntheticResults("a", "b")
                .edit(row -> row.set(Column.CORNER_CUTTING, row.algorithm().equals("a") ? "FALSE" : "false")));
        assertThat(results.all().bySetting()).hasSize(1);
    }

    @Test
    void theShardsOfOnePlanAreFinishedTogether() {
        List<Path> shards = List.of(0, 1).stream()
                .map(shard -> new SyntheticResults("a", "b")
                        .planned(240)
                        .edit(row -> row.set(Column.STATUS, row.map() % 2 == shard ? "solved" : ""))
                        .write(folder.resolve("shard" + shard)))
                .toList();
        assertThat(Results.open(shards.get(0)).unfinished()).contains("Unfinished run: 120 of 240 rows (50%).");
        assertThat(Results.open(shards, null, false).unfinished()).isEmpty();
    }

    @Test
    void loadsTheImprovingSolutionsOfOneRepeat() throws IOException {
        new SyntheticResults("a", "b").maps(1).queries(1).write(folder);
        String search = "map0.map.scen#0,grid,8,sqrt2,false,octile,b,b1,";
        Files.write(
                folder.resolve(ResultFiles.SOLUTIONS),
                List.of(
                        "query,domain,connectivity,diagonal,corner_cutting,heuristic,algorithm,batch,repeat,cost,nanos,expanded",
                        search + "0,14,100,5",
                        search + "0,10,900,30",
                        search + "1,14,120,5",
                        search + "1,9,950,30"));
        Results results = Results.open(folder);
        assertThat(results.solutions(results.partner(0, "b")))
                .containsExactly(new Improvement(14, 100, 5), new Improvement(10, 900, 30));
        assertThat(results.solutions(results.partner(0, "a")))
                .map(Improvement::expanded)
                .containsExactly(25.0);
    }

    @Test
    void doesNotPairDifferentQueriesWithOneId() {
        Path one = new SyntheticResults("a").write(folder.resolve("one"));
        Path two = new SyntheticResults("b")
                .edit(row -> row.set(Column.MAP_ID, "edited"))
                .write(folder.resolve("two"));
        assertThat(Results.open(List.of(one, two), null, false)
                        .all()
                        .pairs("b", "a", Metric.EXPANDED)
                        .n())
                .isZero();
    }

    @Test
    void leavesOutARowThatAKillCutOff() throws IOException {
        new SyntheticResults("a").write(folder);
        Files.writeString(folder.resolve(ResultFiles.RUNS), "new#1,set0,\"ma", StandardOpenOption.APPEND);
        assertThat(Results.open(folder).all().size()).isEqualTo(40);
    }

    @Test
    void ordersSettingsByNumber() {
        Results results = open(new SyntheticResults("a").connectivities(16, 4, 8));
        assertThat(results.all().bySetting().keySet().stream().map(Setting::connectivity))
                .containsExactly("4", "8", "16");
    }

    @Test
    void survivesDamagedRuns() throws IOException {
        Path runs = new SyntheticResults("a", "b")
                .maps(1)
                .queries(2)
                .repeats(1)
                .write(folder)
                .resolve(ResultFiles.RUNS);
        Mutations.check(runs, Files.readString(runs), unused -> Results.open(folder));
    }
}
