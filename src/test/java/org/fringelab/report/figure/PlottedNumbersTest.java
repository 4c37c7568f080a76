package org.fringelab.report.figure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.fringelab.report.figure.LayoutTest.figuresOf;
import static org.fringelab.report.figure.MadeUpRuns.LIMIT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fringelab.analysis.Interval;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Results;
import org.fringelab.results.Column;
import org.fringelab.results.ForeignRuns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.knowm.xchart.XYSeries;

/** What each kind of figure plots, on runs small enough to work out by hand. */
class PlottedNumbersTest {
    @TempDir
    Path folder;

    /** IDA* beats A* on the two easy queries, and reaches its limit on the two hard ones. */
    private Results easyAndHard() {
        return new MadeUpRuns()
                .runs("astar", 10, 20, 300, 400)
                .runs("idastar", 5, 10, LIMIT, LIMIT)
                .open(folder);
    }

    /** Returns some columns of a figure's CSV file, a string per row. */
    private static List<String> numbers(Results results, String entry, String... columns) {
        List<List<String>> table = Figures.one(results, entry).numbers();
        return table.stream()
                .skip(1)
                .map(row -> Arrays.stream(columns)
                        .map(column -> row.get(table.get(0).indexOf(column)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    @Test
    void curveRanksTheUnsolvedLast() {
        assertThat(numbers(
                        easyAndHard(),
                        "{kind: curve, metric: expanded}",
                        "algorithm",
                        "median_cost",
                        "median_expanded",
                        "n",
                        "unsolved"))
                .containsExactly("astar 5 15 2 0", "astar 25 350 2 0", "idastar 5 7.5 2 0", "idastar 25 Inf 2 2");
    }

    @Test
    void curveDoesNotTakeTheMedianOfTheSolvedAlone() {
        Results results = new MadeUpRuns()
                .set(Column.OPTIMAL_COST, 7)
                .runs("idastar", 1, 2, 90, LIMIT, LIMIT)
                .open(folder);
        assertThat(numbers(
                        results,
                        "{kind: curve, metric: expanded}",
                        "lower_quartile",
                        "median_expanded",
                        "upper_quartile"))
                .containsExactly("2 90 Inf");
    }

    @Test
    void curveTakesAnUnknownOptimumFromAnOptimalPathAndSaysWhatItLeftOut() {
        Results results = new MadeUpRuns()
                .set(Column.OPTIMAL_COST, "")
                .runs("astar", 1, 2, LIMIT)
                .set(Column.BOUND, 2)
                .runs("w2", 1, 1, 1)
                .open(folder);
        assertThat(numbers(results, "curve", "algorithm", "median_cost"))
                .containsExactly("astar 0", "astar 10", "w2 0", "w2 10");
        assertThat(Figures.one(results, "curve").caption())
                .contains("optimal cost is not known", "not optimal: A* (weight=2).");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cactus                                               | theirs
            {kind: ratio, names: {theirs: Warthog}}              | Warthog
            {kind: ratio, algorithms: fringe, baseline: theirs}  | theirs
            {kind: pareto, x: time, y: expanded}                 | theirs
            {kind: box, compare: diagonal, algorithms: theirs}   | theirs
            {kind: cactus, metric: expanded}                     |
            {kind: cactus, algorithms: [astar, fringe]}          |
            {kind: ratio, algorithms: fringe}                    |
            """)
    void captionNamesTheProgramsWhoseOwnTimesItShows(String entry, String named) {
        var runs = new MadeUpRuns();
        for (String diagonal : List.of("1", "2")) {
            runs.set(Column.DIAGONAL, diagonal);
            runs.set(Column.STRATEGY, "astar").runs("astar", 1, 2);
            runs.set(Column.STRATEGY, "fringe").runs("fringe", 3, 4);
            runs.set(Column.STRATEGY, ForeignRuns.PROGRAM + "theirs").runs("theirs", 5, 6);
        }
        String caption = Figures.one(runs.open(folder), entry).caption();
        if (named == null) {
            assertThat(caption).doesNotContain("outside program");
        } else {
            assertThat(caption).endsWith(" Times that an outside program reported itself: " + named + ".");
        }
    }

    @Test
    void captionNamesImportsThatHaveTimes() throws IOException {
        Path file = Files.writeString(folder.resolve("theirs.csv"), """
                map,instance,algorithm,cost,nanos,expanded
                a.map,0,first,5,1000,10
                a.map,0,second,5,2000,10
                a.map,0,untimed,5,,10
                """);
        assertThat(Figures.one(Results.open(List.of(file), null, false), "{kind: box, metric: time}")
                        .caption())
                .endsWith(". Times that an outside program reported itself: first, second.");
    }

    @Test
    void ratioCountsWhatItLeavesOut() {
        assertThat(numbers(easyAndHard(), "ratio", "ratio", "n", "unsolved")).containsExactly("0.5 2 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            speedup                                            | speedup
            {kind: parameter, x: set, relative: true}          | speedup
            {kind: parameter, x: set, relative: speedup}       | speedup
            {kind: heatmap, x: set, y: diagonal, relative: yes} | speedup
            ratio                                              | ratio
            {kind: parameter, x: set, relative: ratio}         | ratio
            {kind: heatmap, x: set, y: diagonal}               | ratio
            """)
    void aSpeedUpIsTheInverseOfTheRatio(String entry, String column) {
        Results results = easyAndHard();
        boolean inverse = column.equals("speedup");
        assertThat(numbers(results, entry, column)).containsExactly(inverse ? "2" : "0.5");
        assertThat(Figures.one(results, entry).caption())
                .startsWith(inverse ? "Speed-up over A*" : "Search time relative to A*");
    }

    @Test
    void aRatioIsTheSameWayRoundAsInTheTables() {
        Results results = MadeUpRuns.broad("astar", "fringe").open(folder);
        Interval ratio = results.all()
                .where(Column.DIAGONAL, "2")
                .where(Column.SET, "mazes")
                .pairs("fringe", "astar", Metric.TIME)
                .interval();
        assertThat(Double.parseDouble(numbers(results, "{kind: speedup, where: {diagonal: 2, set: mazes}}", "low")
                        .get(0)))
                .isCloseTo(1 / ratio.high(), within(1e-6));
        assertThat(numbers(results, "{kind: ratio, where: {diagonal: 2.0, set: mazes}}", "ratio", "low", "high"))
                .singleElement()
                .satisfies(row -> assertThat(Stream.of(row.split(" "))
                                .mapToDouble(Double::parseDouble)
                                .toArray())
                        .containsExactly(new double[] {ratio.estimate(), ratio.low(), ratio.high()}, within(1e-8)));
    }

    @Test
    void scatterPutsTheUnsolvedAtInfinity() {
        assertThat(numbers(easyAndHard(), "scatter", "query", "baseline_time_us", "time_us"))
                .containsExactly("rooms#0 10 5", "rooms#1 20 10", "rooms#2 300 Inf", "rooms#3 400 Inf");
    }

    @Test
    void longerTimesAreInMilliseconds() {
        Results results = new MadeUpRuns()
                .runs("astar", 10, 2000)
                .runs("idastar", 500, 4000)
                .open(folder);
        assertThat(numbers(results, "scatter", "baseline_time_ms", "time_ms")).containsExactly("0.01 0.5", "2 4");
    }

    @Test
    void cactusEndsAtTheLastSolvedQuery() {
        assertThat(numbers(easyAndHard(), "{kind: cactus, metric: expanded}", "algorithm", "solved", "expanded", "n"))
                .containsExactly(
                        "astar 1 10 4",
                        "astar 2 20 4",
                        "astar 3 300 4",
                        "astar 4 400 4",
                        "idastar 1 5 4",
                        "idastar 2 10 4");
    }

    @Test
    void longCactusIsThinnedButKeepsItsEndsAndJumps() {
        long[] work = LongStream.range(0, 5000)
                .map(i -> i < 3001 ? 1000 + i : 1_000_000 + i)
                .toArray();
        assertThat(numbers(
                        new MadeUpRuns().runs("astar", work).open(folder),
                        "{kind: cactus, metric: expanded}",
                        "solved",
                        "expanded"))
                .hasSizeLessThan(900)
                .contains("1 1000", "3001 4000", "3002 1003001", "5000 1004999");
    }

    @Test
    void profileIsAShareOfAllQueries() {
        assertThat(numbers(easyAndHard(), "profile", "algorithm", "factor", "percent"))
                .containsExactly("astar 1 50", "astar 2 100", "idastar 1 50");
    }

    @Test
    void profileJoinsBatchesThroughTheBaseline() {
        // The machine was four times slower in the second batch, in which RBFS took 1.5 times as long as A*.
        Results results = new MadeUpRuns()
                .run("astar", 0, 1, 1000)
                .run("fringe", 0, 1, 2000)
                .set(Column.BATCH, "later")
                .run("astar", 0, 1, 4000)
                .run("rbfs", 0, 1, 6000)
                .open(folder);
        assertThat(numbers(results, "profile", "algorithm", "factor", "percent"))
                .contains("astar 1 100", "fringe 2 100", "rbfs 1.5 100");
    }

    @Test
    void timesFromOtherHardwareAreNotDrawnTogether() {
        Results results = new MadeUpRuns()
                .runs("astar", 4)
                .set(Column.BATCH, "later")
                .set(Column.MACHINE, "other")
                .runs("fringe", 2)
                .open(folder);
        assertThat(Figures.one(results, "cactus").name()).isEqualTo("cactus-expanded");
        assertThatThrownBy(() -> Figures.one(results, "{kind: cactus, metric: time}"))
                .hasMessageContaining("different hardware");
    }

    @Test
    void aSharedBaselineJoinsRatiosAcrossHardwareButNotTimes() {
        // RBFS is the slowest, but ran on a machine that is ten times as fast.
        Results results = new MadeUpRuns()
                .run("astar", 0, 1, 10_000)
                .run("fringe", 0, 1, 5000)
                .set(Column.BATCH, "later")
                .set(Column.MACHINE, "other")
                .run("astar", 0, 1, 1000)
                .run("rbfs", 0, 1, 2000)
                .open(folder);
        assertThat(numbers(results, "ratio", "algorithm", "ratio")).containsExactly("fringe 0.5", "rbfs 2");
        assertThat(figuresOf(results, Optional.empty()))
                .extracting(Figure::name)
                .containsExactly("ratio-time", "box-expanded", "scatter-time");
        for (String kind : List.of("cactus", "profile", "box, algorithms: [astar, fringe]", "parameter, x: set")) {
            assertThatThrownBy(() -> Figures.one(results, "{metric: time, kind: " + kind + "}"))
                    .hasMessageContaining("different hardware");
        }
    }

    @Test
    void queriesMayBeSpreadOverHardwareIfEachHasAllItsAlgorithmsOnOne() {
        Results results = new MadeUpRuns()
                .run("astar", 0, 1, 10_000)
                .run("fringe", 0, 1, 5000)
                .set(Column.BATCH, "later")
                .set(Column.MACHINE, "other")
                .run("astar", 1, 1, 1000)
                .run("fringe", 1, 1, 500)
                .open(folder);
        assertThat(Figures.one(results, "cactus").name()).isEqualTo("cactus-time");
    }

    @Test
    void boxHasTheQuartilesOfRAndWhiskersOnDataPoints() {
        Results results =
                new MadeUpRuns().runs("astar", 1, 2, 3, 4, 5, 6, 7, 8, 9, 100).open(folder);
        assertThat(numbers(
                        results,
                        "{kind: box, metric: expanded, scale: linear}",
                        "lower_whisker",
                        "lower_quartile",
                        "median_expanded",
                        "upper_quartile",
                        "upper_whisker",
                        "outliers"))
                .containsExactly("1 3.25 5.5 7.75 9 1");
    }

    @Test
    void wrongAnswersCountAsUnsolvedAndInvalidQueriesNotAtAll() {
        Results results = new MadeUpRuns()
                .run("astar", 0, 5, 5)
                .set(Column.CHECK, "suboptimal")
                .run("astar", 1, 1, 1)
                .set(Column.CHECK, "unchecked")
                .set(Column.STATUS, "invalid_query")
                .run("astar", 2, 1, 1)
                .open(folder);
        assertThat(numbers(results, "{kind: cactus, metric: expanded}", "solved", "expanded", "n"))
                .containsExactly("1 5 2");
    }

    @Test
    void anInterruptedSweepComparesTheSameQueries() {
        Results results =
                new MadeUpRuns().runs("astar", 1, 3, 500).runs("fringe", 2, 4).open(folder);
        String entry = "{kind: box, metric: expanded}";
        assertThat(numbers(results, entry, "median_expanded", "n")).containsExactly("2 2", "3 2");
        assertThat(Figures.one(results, entry).caption()).contains("left out");
    }

    @Test
    void settingsAndDomainsGetPanelsOfTheirOwn() {
        var sweep =
                new MadeUpRuns().runs("astar", 1).set(Column.HEURISTIC, "zero").runs("astar", 10);
        sweep.set(Column.DOMAIN, "tiles")
                .set(Column.CONNECTIVITY, "")
                .set(Column.DIAGONAL, "")
                .runs("astar", 100);
        Results results = sweep.open(folder);
        assertThat(numbers(results, "{kind: box, metric: expanded}", "panel", "median_expanded"))
                .containsExactly(
                        "8-connected, diagonal √2, octile 1",
                        "8-connected, diagonal √2, zero heuristic 10",
                        "tiles, zero heuristic 100");
        assertThat(numbers(
                        results,
                        "{kind: parameter, x: heuristic, metric: expanded}",
                        "panel",
                        "heuristic",
                        "median_expanded"))
                .containsExactly(
                        "8-connected, diagonal √2 octile 1", "8-connected, diagonal √2 zero 10", "tiles zero 100");
    }

    @Test
    void captionSaysWhatChangesAlongWithTheAxis() {
        var sweep =
                new MadeUpRuns().runs("astar", 1).set(Column.CONNECTIVITY, 4).set(Column.DIAGONAL, "");
        Results results =
                sweep.set(Column.HEURISTIC, "manhattan").runs("astar", 2).open(folder);
        assertThat(Figures.one(results, "{kind: parameter, x: connectivity}").caption())
                .contains("this changes too: heuristic");
        assertThat(Figures.one(results, "{kind: parameter, x: diagonal}").caption())
                .doesNotContain("changes too");
    }

    @Test
    void aLabelIsNoFormula() throws IOException {
        Figures.one(new MadeUpRuns().runs("=1+1", 1).open(folder), "{kind: box, name: b}")
                .write(folder);
        assertThat(folder.resolve("b.csv")).content(UTF_8).contains(",'=1+1,");
    }

    @Test
    void heatMapHasACellForEachPairOfValues() {
        var sweep = new MadeUpRuns().runs("astar", 8).runs("fringe", 2);
        sweep.set(Column.DIAGONAL, "1.5").runs("astar", 8).runs("fringe", 16);
        sweep.set(Column.SET, "mazes").runs("astar", 8).runs("fringe", LIMIT);
        assertThat(numbers(sweep.open(folder), "{kind: heatmap, x: diagonal, y: set}", "diagonal", "set", "ratio", "n"))
                .containsExactly("1.5 mazes  0", "sqrt2 rooms 0.25 1", "1.5 rooms 2 1");
    }

    @Test
    void algorithmsThatDifferInTheSweptOptionShareACurve() {
        var sweep = new MadeUpRuns().set(Column.STRATEGY, "astar");
        sweep.set(Column.OPTIONS, "open=heap;weight=1").runs("astar", 80);
        sweep.set(Column.OPTIONS, "open=heap;weight=4").runs("w4", 10);
        sweep.set(Column.OPTIONS, "open=heap;weight=2").runs("w2", 20);
        Results results = sweep.set(Column.STRATEGY, "rbfs")
                .set(Column.OPTIONS, "")
                .runs("rbfs", 5)
                .open(folder);
        assertThat(numbers(results, "{kind: parameter, x: option.weight, relative: ratio}", "option.weight", "ratio"))
                .containsExactly("1 1", "2 0.25", "4 0.125");
        assertThat(Figures.one(results, "{kind: parameter, x: option.weight, algorithms: [w2, w4]}")
                        .chart(0)
                        .getSeriesCollection())
                .filteredOn(XYSeries::isShowInLegend)
                .extracting(XYSeries::getName)
                .containsExactly("A*");
    }
}
