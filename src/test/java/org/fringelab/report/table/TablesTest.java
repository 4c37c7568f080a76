package org.fringelab.report.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fringelab.analysis.Metric;
import org.fringelab.analysis.Results;
import org.fringelab.analysis.Summary;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.results.Column;
import org.fringelab.results.ForeignRuns;
import org.fringelab.results.Schema;
import org.fringelab.testing.SyntheticResults;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the tables of a sweep with every kind of failure against a plain recomputation from its runs.csv. */
class TablesTest {
    private static final List<String> ALGORITHMS = List.of("astar", "mine", "slow");
    private static final Map<String, String> PROPER = Map.of("astar", "A*", "mine", "mine", "slow", "slow");

    @TempDir
    static Path folder;

    private static Results results;

    /** The repeats of each search, by query, heuristic and algorithm. */
    private static Map<List<String>, List<NamedCsvRecord>> searches;

    @BeforeAll
    static void sweep() throws IOException {
        new SyntheticResults("astar", "mine", "slow")
                .maps(6)
                .sets(2)
                .repeats(2)
                .sweep("heuristic", "h1", "h2")
                .counter("pushes")
                .edit(TablesTest::vary)
                .write(folder);
        results = Results.open(folder);
        try (var csv = CsvReader.builder().ofNamedCsvRecord(folder.resolve("runs.csv"))) {
            searches = csv.stream()
                    .collect(Collectors.groupingBy(run ->
                            List.of(run.getField("query"), run.getField("heuristic"), run.getField("algorithm"))));
        }
    }

    private static void vary(SyntheticResults.Row row) {
        var random = new Random(31L * (row.get(Column.QUERY) + row.get(Column.HEURISTIC) + row.algorithm()).hashCode());
        row.set(Column.EXPANDED, random.nextInt(40) * random.nextInt(40));
        row.set("pushes", row.algorithm().equals("mine") ? random.nextInt(900) : "");
        int luck = random.nextInt(20);
        if (row.instance() == 0 && row.map() < 2) {
            row.end(row.map() == 0 ? "unreachable" : "invalid_query").set(Column.OPTIMAL_COST, "");
        } else if (row.algorithm().equals("slow") && luck < 4 && row.repeat() == 1) {
            row.end(List.of("time_limit", "node_limit", "error", "gave_up").get(luck))
                    .set(Column.OPTIMAL_COST, "");
        } else if (row.algorithm().equals("mine") && luck == 0) {
            row.set(Column.CHECK, "suboptimal");
        }
    }

    private static Tables.Requested requested(Results from, String section) {
        return Tables.requested(from, YamlNode.parse(Path.of("c.yaml"), section));
    }

    private static TextTable table(String keys) {
        return requested(results, "{name: t, " + keys + "}").tables().get(0);
    }

    private static List<Map<String, String>> csv(TextTable table) {
        List<List<String>> rows = CsvLayout.of(table, Optional.empty());
        return rows.stream()
                .skip(1)
                .map(row ->
                        IntStream.range(0, row.size()).boxed().collect(Collectors.toMap(rows.get(0)::get, row::get)))
                .toList();
    }

    private static List<NamedCsvRecord> runs(String query, String heuristic, String algorithm) {
        return searches.get(List.of(query, heuristic, algorithm));
    }

    private static boolean solved(List<NamedCsvRecord> runs) {
        return runs.stream()
                .allMatch(run -> run.getField("status").equals("solved")
                        && run.getField("check").equals("ok"));
    }

    private static double value(List<NamedCsvRecord> runs, String column) {
        return Math.exp(runs.stream()
                .mapToDouble(run -> Math.log(Double.parseDouble(run.getField(column))))
                .average()
                .orElseThrow());
    }

    /** Returns the valid queries whose row of A* passes a test. */
    private static List<String> queries(Predicate<NamedCsvRecord> test) {
        return searches.values().stream()
                .map(runs -> runs.get(0))
                .filter(run -> run.getField("algorithm").equals("astar")
                        && !run.getField("status").equals("invalid_query")
                        && test.test(run))
                .map(run -> run.getField("query"))
                .distinct()
                .toList();
    }

    private static List<String> inSet(Map<String, String> line) {
        return queries(run -> run.getField("set").equals(line.get("Set")));
    }

    private static double[] values(
            List<String> queries, String heuristic, String algorithm, List<String> peers, String column) {
        return queries.stream()
                .filter(query -> peers.stream().allMatch(peer -> solved(runs(query, heuristic, peer))))
                .mapToDouble(query -> value(runs(query, heuristic, algorithm), column))
                .toArray();
    }

    private static double plain(String statistic, double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return switch (statistic) {
            case "total" -> Arrays.stream(values).sum();
            case "mean" -> Arrays.stream(values).sum() / values.length;
            case "median" -> (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
            default ->
                Math.exp(Arrays.stream(values)
                                .map(value -> Math.log(Math.max(1, value)))
                                .sum()
                        / values.length);
        };
    }

    private static void assertCell(Map<String, String> line, String column, double expected) {
        assertThat(line).containsKey(column);
        assertThat(Double.parseDouble(line.get(column)))
                .as(column + " in " + line)
                .isCloseTo(expected, withinPercentage(1e-7));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mean", "median", "total", "geometric mean"})
    void setsByAlgorithmRestOnTheQueriesThatAllSolved(String statistic) {
        TextTable table = table("rows: set, columns: algorithm, metric: expanded, statistic: " + statistic);
        assertThat(csv(table)).hasSize(4).allSatisfy(line -> {
            for (String algorithm : ALGORITHMS) {
                double[] values = values(inSet(line), line.get("Heuristic"), algorithm, ALGORITHMS, "expanded");
                assertCell(line, PROPER.get(algorithm), plain(statistic, values));
                assertCell(line, "n", values.length);
                assertCell(line, "n of", inSet(line).size());
                assertThat(values.length).isLessThan(inSet(line).size());
            }
        });
        assertThat(table.caption()).contains("n: the queries that all solved", "‡Left some unanswered");
        assertThat(table.column(1)).noneMatch(cell -> cell.text().endsWith("‡"));
        assertThat(table.column(3)).allMatch(cell -> cell.text().endsWith("‡"));
    }

    @Test
    void theStandardTablesHaveOneOfSetsByAlgorithm() {
        TextTable table = Tables.standard(Summary.of(results)).get(1);
        assertThat(table.id()).isEqualTo("by-set");
        assertThat(csv(table)).hasSize(4).allSatisfy(line -> {
            assertCell(
                    line,
                    "Mean search time (µs): mine",
                    plain("mean", values(inSet(line), line.get("Heuristic"), "mine", ALGORITHMS, "nanos")) / 1000);
            assertCell(
                    line,
                    "Mean expansions: A*",
                    plain("mean", values(inSet(line), line.get("Heuristic"), "astar", ALGORITHMS, "expanded")));
        });
    }

    @Test
    void theOtherStandardTablesPairWithTheBaseline() {
        Map<String, TextTable> tables =
                Tables.standard(Summary.of(results)).stream().collect(Collectors.toMap(TextTable::id, table -> table));
        List<String> all = queries(run -> true);
        double[] ours = values(all, "h1", "slow", List.of("slow", "astar"), "expanded");
        double[] theirs = values(all, "h1", "astar", List.of("slow", "astar"), "expanded");
        for (String id : List.of("summary", "expansions")) {
            Map<String, String> line = csv(tables.get(id)).get(2);
            assertCell(line, "n", ours.length);
            assertCell(line, "Expanded", plain("mean", ours));
            assertCell(line, "Expanded ratio", plain("", ours) / plain("", theirs));
        }
        assertCell(csv(tables.get("coverage")).get(2), "Solved", ours.length);
        assertCell(
                csv(tables.get("counters")).get(1),
                "Pushes",
                plain("mean", values(all, "h1", "mine", List.of("mine"), "pushes")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ratio", "ratio-of-totals"})
    void ratiosRestOnTheQueriesThatBothSolved(String statistic) {
        TextTable table = table("metric: expanded, where: {heuristic: h2}, statistic: " + statistic);
        assertThat(csv(table)).hasSize(2).allSatisfy(line -> {
            for (String algorithm : List.of("mine", "slow")) {
                double[] ours = values(inSet(line), "h2", algorithm, List.of(algorithm, "astar"), "expanded");
                double[] theirs = values(inSet(line), "h2", "astar", List.of(algorithm, "astar"), "expanded");
                String each = statistic.equals("ratio") ? "geometric mean" : "total";
                assertCell(line, algorithm, plain(each, ours) / plain(each, theirs));
                assertCell(line, algorithm + " n", ours.length);
            }
        });
        assertThat(table.caption()).contains("÷ A*", "h2", "In parentheses: the queries that both solved");
    }

    @Test
    void heuristicsAlongTheTopAreComparedWithTheirOwnBaseline() {
        TextTable table = table(
                "rows: algorithm, columns: heuristic, metric: expanded, statistic: ratio, baseline: h2, where: {heuristic: [h2, h1]}");
        assertThat(table.header()).map(TextTable.Heading::name).containsExactly("Algorithm", "h2", "h1");
        List<String> both = queries(run -> true).stream()
                .filter(query -> solved(runs(query, "h1", "slow")) && solved(runs(query, "h2", "slow")))
                .toList();
        Map<String, String> line = csv(table).get(2);
        assertCell(
                line,
                "h1",
                plain("", values(both, "h1", "slow", List.of(), "expanded"))
                        / plain("", values(both, "h2", "slow", List.of(), "expanded")));
        assertCell(
                line,
                "h1 high",
                results.comparing("heuristic", "h2")
                        .all()
                        .where(Column.ALGORITHM, "slow")
                        .pairs("h1", "h2", Metric.EXPANDED)
                        .interval()
                        .high());
        assertCell(line, "h2", 1);
    }

    @Test
    void coverageCountsAnswers() {
        assertThat(csv(table("statistic: coverage"))).hasSize(4).allSatisfy(line -> {
            int noPath = line.get("Set").equals("set0") ? 1 : 0;
            for (String algorithm : ALGORITHMS) {
                assertCell(
                        line,
                        PROPER.get(algorithm),
                        noPath
                                + values(inSet(line), line.get("Heuristic"), algorithm, List.of(algorithm), "cost")
                                        .length);
                assertCell(line, PROPER.get(algorithm) + " of", inSet(line).size());
            }
        });
    }

    @Test
    void binsHoldTheirLowerEdgeAndTheQueriesThatOneSideFailedOn() {
        String keys = "rows: optimal_cost, metric: expanded, where: {heuristic: h1}";
        assertThat(csv(table(keys)))
                .map(line -> line.get("Optimal cost"))
                .containsExactly("0–20", "20–40", "40–60", "60–80", "unknown");
        Map<String, String> line = csv(table(keys + ", bins: [17, 45]")).get(1);
        List<String> within = queries(run -> run.getField("optimal_cost").matches("1[7-9]|[23]\\d|4[0-4]"));
        assertThat(line).containsEntry("Optimal cost", "17–45");
        assertCell(line, "slow", plain("mean", values(within, "h1", "slow", ALGORITHMS, "expanded")));
        assertCell(line, "n of", within.size());
    }

    @Test
    void aSingleInstanceShowsWhateverWasSolved() {
        assertThat(csv(table("rows: instance, metric: expanded, where: {heuristic: h1}")))
                .hasSize(59)
                .allSatisfy(line -> {
                    for (String algorithm : ALGORITHMS) {
                        List<NamedCsvRecord> runs = runs(line.get("Instance"), "h1", algorithm);
                        assertThat(line)
                                .containsEntry(
                                        PROPER.get(algorithm),
                                        solved(runs) ? runs.get(0).getField("expanded") : "");
                    }
                });
    }

    @Test
    void anOwnCounterIsEmptyForThoseThatLackIt() {
        TextTable table = table(
                "metric: pushes, statistic: total, algorithms: [mine, A*], names: {mine: Ours, set0: First, pushes: heap pushes}, caption: Our pushes., label: 'tab:pushes'");
        Map<String, String> line = csv(table).get(0);
        assertThat(line).containsEntry("Set", "First").containsEntry("A*", "");
        assertCell(
                line,
                "Ours",
                plain(
                        "total",
                        values(
                                queries(run -> run.getField("set").equals("set0")),
                                "h1",
                                "mine",
                                List.of("mine"),
                                "pushes")));
        assertThat(new Latex("x").table(table))
                .contains(
                        "\\begin{table}",
                        "Total heap pushes",
                        "{Ours} & {A*}",
                        "\\caption{Our pushes. ",
                        "\\label{tab:pushes}");
    }

    @Test
    void anAxisThatFollowsOneInTheTableGetsNoBlocks(@TempDir Path other) {
        Results grids =
                Results.open(new SyntheticResults("a", "b").connectivities(4, 8).write(other));
        TextTable table = requested(grids, "{name: t, rows: connectivity, metric: generated, statistic: ratio}")
                .tables()
                .get(0);
        assertThat(csv(table))
                .map(line -> line.get("Connectivity") + " " + line.get("a") + " "
                        + line.get("b").substring(0, 3))
                .containsExactly("4 1 1.2", "8 1 1.2");
        assertThat(table.blocks()).hasSize(1);
        assertThat(table.caption()).contains("This changes too: heuristic.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{rows: set} | the key 'name' is missing",
                "{name: ../x} | used for files",
                "{name: method} | has this name already",
                "{name: t, rows: sett} | did you mean 'set'",
                "{name: t, rows: set, columns: set} | only once",
                "{name: t, statistic: meen} | did you mean 'mean'",
                "{name: t, algorithms: [astr]} | did you mean 'astar'",
                "{name: t, metric: expandd} | did you mean 'expanded'",
                "{name: t, bins: 3} | bins need 'optimal_cost'",
                "{name: t, rows: optimal_cost, bins: [-1]} | never negative",
                "{name: t, baseline: {}} | one dimension",
                "{name: t, label: 'a}b'} | a label in LaTeX"
            })
    void refusesBeforeARun(String entry, String message) {
        YamlNode section = YamlNode.parse(Path.of("c.yaml"), "- default\n- " + entry);
        assertThatThrownBy(() -> Tables.check(section, PROPER, Schema.FORMAT_1, false))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("c.yaml:2:", message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "metric: pushs | did you mean 'pushes'",
                "where: {set: set9} | unknown set 'set9'",
                "baseline: mine2 | did you mean 'mine'"
            })
    void refusesWhatTheResultsLack(String keys, String message) {
        Tables.Requested requested = requested(results, "[{name: t, " + keys + "}, {name: u, rows: sett}, {name: v}]");
        assertThat(requested.tables()).map(TextTable::id).containsExactly("v");
        assertThat(requested.faults())
                .hasSize(2)
                .anySatisfy(fault -> assertThat(fault).hasMessageContainingAll("c.yaml:1:", message));
    }

    @Test
    void acceptsBeforeARunTheCountersThatItMayBring() {
        assertThatNoException().isThrownBy(() -> {
            Tables.check(YamlNode.parse(folder, "{name: t, metric: necessary}"), PROPER, Schema.FORMAT_1, false);
            Tables.check(YamlNode.parse(folder, "{name: t, metric: pushes}"), PROPER, Schema.FORMAT_1, true);
        });
    }

    @Test
    void anAlgorithmsOwnHeuristicNeverPassesForAnother(@TempDir Path other) {
        Results alt = Results.open(new SyntheticResults("astar", "alt")
                .sweep("heuristic", "octile", "zero")
                .ownHeuristic("alt", "landmarks")
                .write(other));
        List<TextTable> tables = requested(alt, """
                - {name: a, rows: heuristic, names: {alt: Ours}}
                - {name: b, rows: algorithm, columns: heuristic, baseline: octile}
                - {name: c, rows: algorithm, columns: heuristic, baseline: octile, where: {heuristic: [zero, octile]}}
                """).tables();
        assertThat(tables.get(0).caption()).contains("Ours uses landmarks throughout.");
        assertThat(tables.get(1).header()).map(TextTable.Heading::name).containsSequence("octile", "zero", "landmarks");
        assertThat(tables.get(2).header())
                .map(TextTable.Heading::name)
                .containsExactly("Algorithm", "zero", "octile", "n");
    }

    @Test
    void anOutsideProgramsNumbersAreMarkedAsItsOwn(@TempDir Path other) {
        Results mixed = Results.open(new SyntheticResults("astar", "theirs")
                .edit(row -> row.set(Column.STRATEGY, row.algorithm().equals("theirs") ? ForeignRuns.PROGRAM : "astar"))
                .write(other));
        assertThat(Tables.standard(Summary.of(mixed)))
                .allSatisfy(table -> assertThat(table.caption())
                        .containsOnlyOnce("reports its own")
                        .contains("theirs reports its own times and counts."));
    }

    @Test
    void aTableSaysWhichAlgorithmsAreNotOptimal(@TempDir Path other) {
        Results mixed = Results.open(new SyntheticResults("astar", "weighted")
                .edit(row -> row.set(Column.BOUND, row.algorithm().equals("weighted") ? 2 : 1))
                .write(other));
        assertThat(Tables.standard(Summary.of(mixed)))
                .allSatisfy(table ->
                        assertThat(table.caption()).contains(". weighted may return paths that are not optimal."));
    }

    @Test
    void leavesOutTimesThatWereNotTaken(@TempDir Path other) {
        Results counts = Results.open(new SyntheticResults("a", "b")
                .edit(row -> row.set(Column.NANOS, ""))
                .write(other));
        Tables.Requested requested =
                requested(counts, "[{name: t, metric: time}, {name: u, metric: [time, expanded]}]");
        assertThat(requested.faults()).isEmpty();
        assertThat(requested.tables()).map(TextTable::title).containsExactly("Mean expansions by set and algorithm");
        assertThat(requested.notes())
                .containsExactly(
                        "No times were taken, so the table t is left out.",
                        "No times were taken, so the table u has none.");
    }

    @Test
    void aTableWithLittleRoomSpreadsItsColumnsOverTheLine() {
        String keys = "metric: expanded, where: {heuristic: h1}";
        assertThat(new Latex("x").table(table(keys))).contains("\\begin{tabular}{");
        assertThat(new Latex("x")
                        .table(table(keys + ", names: {astar: Longlonglong, mine: Longlonglong, slow: Longlongl}")))
                .contains("\\begin{table}", "\\begin{tabular*}{\\linewidth}");
    }
}
