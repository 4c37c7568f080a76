package org.fringelab.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.fringelab.results.Column;
import org.fringelab.testing.Cli;
import org.fringelab.testing.SyntheticResults;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

class ReportTest {
    static final String ODD = "a_b & <c> 50%";
    private static final String NO_FIGURES = "figures: []\n";

    @TempDir
    Path folder;

    private static SyntheticResults results(String... algorithms) {
        return new SyntheticResults(algorithms).config(NO_FIGURES);
    }

    /** Returns the terminal's summary with its lines joined. */
    private String report(SyntheticResults results) {
        Cli cli = Cli.run("report", results.write(folder));
        assertThat(cli.err()).isEmpty();
        assertThat(cli.status()).isZero();
        assertThat(cli.out()).doesNotContain("NaN", "null", "Infinity");
        assertThat(cli.out().lines().filter(line -> !line.startsWith("Report:")))
                .allMatch(line -> line.length() <= 100);
        return cli.out().replaceAll("\\s+", " ");
    }

    private String read(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }

    @Test
    void namesTheWinnerAndWhatExplainsIt() throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        String out;
        try {
            out = report(results("astar", "fringe").edit(row -> {
                boolean astar = row.algorithm().equals("astar");
                row.set(Column.NANOS, astar ? 4000 : 2000).set(Column.EXPANDED, astar ? 100 : 125);
                row.set(Column.VISITED, 500).set(Column.ITERATIONS, astar ? 1 : 20);
            }));
        } finally {
            Locale.setDefault(before);
        }
        assertThat(out)
                .contains("Fringe 40/40 40 125 1.25 [1.25, 1.25] 2.00 0.500 [0.500, 0.500]")
                .contains(
                        "Fringe was the fastest: A* took 2.00 times as long (95% interval 2.00 to 2.00; 40 queries).");
        assertThat(read("summary.md"))
                .contains("It expanded 1.25 times as many nodes, at 0.400 times the time per expansion.")
                .contains("20.0 passes per solved query and 4.00 visits per expansion");
        assertThat(read("tables/time.tex")).contains("\\textbf{0.500 [0.500, 0.500]}", "($\\mu$s)");
        Table summary = Table.read().csv(folder.resolve("summary.csv").toFile());
        assertThat(summary.numberColumn("nanos_ratio").getDouble(1)).isCloseTo(0.5, withinPercentage(1e-6));
        assertThat(summary.getString(1, "nanos_test_unit")).isEqualTo("query");
    }

    @Test
    void boldsNothingWhereTheBestTwoAreLevel() throws IOException {
        String out = report(results("slow", "a", "b").edit(row -> {
            int noise = (row.repeat() + row.algorithm().charAt(0)) % 3 * 50;
            row.set(
                    Column.NANOS,
                    row.algorithm().equals("slow")
                            ? 9000
                            : 1000 + noise + row.algorithm().charAt(0));
        }));
        assertThat(out).contains("a had the lowest times, but its lead over b is not significant.");
        assertThat(read("tables/time.tex")).doesNotContain("textbf", "Bold");
    }

    @Test
    void aFastAlgorithmThatSolvesLittleOrIsWrongDoesNotWin() throws IOException {
        String out = report(results("astar", "fringe", "idastar", "mine").edit(row -> {
            if (row.algorithm().equals("idastar")) {
                row.set(Column.NANOS, 10).set(Column.STATUS, row.instance() < 2 ? "solved" : "node_limit");
            } else if (row.algorithm().equals("mine")) {
                row.set(Column.NANOS, 5).set(Column.CHECK, row.instance() == 3 ? "suboptimal" : "ok");
                row.set(Column.COST, row.instance() == 3 ? "57.97056274849628" : row.get(Column.COST));
            }
        }));
        assertThat(out)
                .contains("IDA* answered 8 of the 40", "mine gave 4 wrong answers", "A* was the fastest")
                .contains("mine returned too costly a path in 4 searches. First: map0.map.scen#3", "57.970563,")
                .contains("IDA* reached the limit on expansions in 32 searches");
        assertThat(read("tables/expansions.md")).contains("| A\\* | 564 |", "| IDA\\* | 86.0 (59.5) | 8 |");
        assertThat(read("tables/time.md")).containsOnlyOnce("| **").contains("| **1** |");
    }

    @Test
    void oneRepeatNamesNoWinnerInTime() throws IOException {
        assertThat(report(results("astar", "fringe").repeats(1))).contains("cannot be tested with one repeat", "]†");
        assertThat(read("tables/time.tex")).doesNotContain("textbf");
        assertThat(read("tables/method.tex")).contains("once").doesNotContain("whole JVMs");
    }

    @Test
    void countsOnlySaysNothingOfTime() throws IOException {
        report(results("astar", "fringe"));
        assertThat(report(results("astar", "fringe").countsOnly()))
                .contains("A* expanded the fewest nodes")
                .doesNotContain("Time");
        assertThat(folder.resolve("tables/time.tex")).doesNotExist();
        assertThat(read("tables/method.tex")).doesNotContain("JVM", "warm");
    }

    @Test
    void oneAlgorithmHasNoRatios() throws IOException {
        assertThat(report(results("astar")))
                .contains("A* answered every query.")
                .doesNotContain("Ratio");
        assertThat(read("tables/method.tex")).doesNotContain("Wilcoxon", "interval");
    }

    @Test
    void oneInstanceIsNotTested() throws IOException {
        assertThat(report(results("astar", "fringe").maps(1).queries(1))).contains("cannot be tested on one query");
        assertThat(read("summary.md")).doesNotContain("| **", "One repeat");
    }

    @Test
    void nothingSolved() {
        assertThat(report(results("astar", "fringe").edit(row -> row.end("time_limit"))))
                .contains("A* 0/40", "No query was answered.")
                .doesNotContain("Time (");
    }

    @Test
    void noRowsYet() {
        assertThat(report(results("astar").edit(row -> row.set(Column.STATUS, ""))))
                .contains("no rows");
    }

    @Test
    void statesFactsAboutFilesAndWhatWasLeftOut() {
        String out = report(results("astar", "fringe")
                .connectivities(4, 8)
                .maps(1)
                .notes("jps is left out on 4-connected grids.")
                .edit(row -> {
                    switch (row.instance()) {
                        case 0 -> row.end("invalid_query").set(Column.OPTIMAL_COST, "");
                        case 1, 2 -> row.set(Column.PUBLISHED_COST, 5);
                        case 3 -> row.set(Column.PUBLISHED_COST, 31.005);
                        default -> {}
                    }
                }));
        assertThat(out)
                .contains("A* 9/9", "jps is left out", "blocked cell: 1 query on map0.map")
                .contains("any algorithm: 2 queries on map0.map");
    }

    @Test
    void showsADeclaredBoundWithTheCostRatio() throws IOException {
        String out = report(results("weighted", "astar").queries(1).maps(1).edit(row -> {
            if (row.algorithm().equals("weighted")) {
                row.set(Column.BOUND, 1.5).set(Column.COST, 12);
            }
        }));
        assertThat(out).contains("1.20 (1.5)", "weighted (within 1.5 times the optimal cost)");
        assertThat(read("tables/cost.md")).contains("| weighted | 1.5 | 1 | 1.20 | 1.20 |");
    }

    @Test
    void anAlgorithmMayDeclareNoBound() throws IOException {
        String out = report(results("greedy", "astar").edit(row -> {
            if (row.algorithm().equals("greedy")) {
                row.set(Column.BOUND, Double.POSITIVE_INFINITY);
            }
        }));
        assertThat(out)
                .contains("1.00 (∞)", "whatever they promise, greedy (with no bound on the cost) was the fastest");
        assertThat(read("tables/cost.tex")).contains("$\\infty$");
        assertThat(read("summary.csv")).contains(",Infinity,");
    }

    /** b is 1% ahead on 85 maps, which the rank test sees, and takes twice as long on 15, which the interval sees. */
    @Test
    void aTestThatPointsTheOtherWayConfirmsNothing() throws IOException {
        String out = report(results("a", "b").maps(100).queries(1).edit(row -> {
            int nanos = row.map() < 85 ? 9900 - row.map() : 20_000 + row.map();
            row.set(Column.NANOS, row.algorithm().equals("a") ? 10_000 : nanos);
        }));
        Table summary = Table.read().csv(folder.resolve("summary.csv").toFile());
        assertThat(summary.numberColumn("nanos_low").getDouble(1)).isGreaterThan(1);
        assertThat(summary.numberColumn("nanos_p_holm").getDouble(1)).isLessThan(0.001);
        assertThat(summary.getString(1, "nanos_real")).isEqualTo("false");
        assertThat(out).contains("the rank test points the other way").doesNotContain("was the fastest");
    }

    @Test
    void theMethodOwnsUpToQueriesThatWereNotRun() throws IOException {
        report(results("astar", "fringe").edit(row -> {
            if (row.algorithm().equals("fringe") && row.map() > 0) {
                row.set(Column.STATUS, "");
            }
        }));
        assertThat(read("tables/method.tex")).contains("Not every algorithm ran on every query.");
    }

    @Test
    void everyOutputOfAnUnfinishedRunSaysSoAndNamesNoWinner() throws IOException {
        String out = report(results("astar", "fringe")
                .planned(240)
                .edit(row -> row.set(Column.STATUS, row.map() < 3 ? "solved" : "")));
        assertThat(out).contains("Unfinished run: 180 of 240 rows (75%)").doesNotContain("fastest", "every query");
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(file -> folder.relativize(file)
                            .toString()
                            .matches(".*(summary\\..*|\\.html|tables.+\\.(tex|md|csv))")))
                    .hasSizeGreaterThan(10)
                    .allSatisfy(file -> assertThat(file)
                            .content()
                            .contains("180 of 240 rows")
                            .doesNotContain("textbf", "| **", "was the fastest"));
        }
    }

    @Test
    void aFolderThatDoesNotTellItsPlanIsUnfinishedIfRepeatsAreMissing() {
        assertThat(report(results("astar", "fringe")
                        .edit(row -> row.set(Column.STATUS, row.repeat() < 2 ? "solved" : ""))))
                .contains("Unfinished run: 160 of at least 240 rows.");
    }

    @Test
    void winnersAreChosenAmongEqualPromises() throws IOException {
        String out = report(results("beam", "w2", "dps", "astar", "fringe")
                .incomplete("beam")
                .edit(row -> {
                    row.set(
                            Column.BOUND,
                            Map.of("beam", "Infinity", "w2", "2", "dps", "2").getOrDefault(row.algorithm(), "1"));
                    if (row.algorithm().equals("beam") && row.instance() == 0) {
                        row.end("gave_up");
                    }
                }));
        assertThat(out)
                .contains(
                        "Of the optimal ones, A* was the fastest",
                        "Of those within 2 times the optimal cost, w2 was the fastest")
                .contains("beam answered 36 of the 40", "beam gave up in 4 searches")
                .doesNotContain("wrong");
        Table summary = Table.read().csv(folder.resolve("summary.csv").toFile());
        assertThat(summary.booleanColumn("nanos_best")).containsExactly(false, true, false, true, false);
        assertThat(read("tables/coverage.md")).contains("Gave up", "| beam | 40 | 36 | 4 |");
    }

    @Test
    void lengthsThatAreAllOffOneWaySeemToAssumeOtherMoves() {
        assertThat(report(results("astar")
                        .maps(2)
                        .edit(row -> row.set(Column.PUBLISHED_COST, row.map() == 0 ? 500 : 2))))
                .contains(
                        "seem to assume other moves, such as 4-connected ones, as they are longer than the optimum: 10 queries on map0.map")
                .contains("shorter than the optimum: 10 queries on map1.map")
                .doesNotContain("no fault");
    }

    @Test
    void theMethodSaysWhatWasCheckedOfAnImport() throws IOException {
        results("astar").write(folder);
        Path file = Files.writeString(
                folder.resolve("cpp.csv"), "map,instance,algorithm,cost,nanos\nmap0.map,0,cpp,10,5\n");
        assertThat(Cli.run("report", folder, file).status()).isZero();
        assertThat(read("tables/method.tex"))
                .contains("Their paths were not checked; their costs were held against the optimum.");
        assertThat(Cli.run("report", file, "--out", folder).status()).isZero();
        assertThat(read("tables/method.tex")).contains("Neither their paths nor their costs were checked.");
    }

    /** A folder in the draft's place makes the write fail, as a full disk would. */
    @ParameterizedTest
    @ValueSource(strings = {"report.html", "figures/c.svg"})
    void aPageThatCannotBeWrittenWholeLeavesTheOldOne(String draft) throws IOException {
        report(results("astar", "fringe").config("figures: [{kind: box, name: c}]"));
        String good = read("report.html");
        Files.createDirectories(folder.resolve(draft + ".part/taken"));
        assertThat(Cli.run("report", folder, "--baseline", "fringe").err()).contains("cannot be written");
        assertThat(read("report.html")).isEqualTo(good);
    }

    @Test
    void listsTheWorstAndBestQueriesWithTheirCommands() throws IOException {
        report(results("astar", "it's mine")
                .countsOnly()
                .edit(row -> row.set(
                        Column.EXPANDED,
                        row.algorithm().equals("astar") ? 100 : 50 + 10 * row.map() + row.instance())));
        assertThat(read("report.html").replace("&#39;", "'"))
                .containsSubsequence(
                        "Worst in expansions ÷ A*",
                        "map3.map.scen#9",
                        "0.890 times, 89 against 100",
                        "--query map3.map.scen#9 --algorithms 'it'\\''s mine' --algorithms astar<",
                        "Best in expansions ÷ A*",
                        "map0.map.scen#0");
    }

    @Test
    void theMethodNamesTheSetsAndCountsGraphs() throws IOException {
        assertThat(report(results("astar").sets(2).edit(row -> row.set(Column.DOMAIN, "graph"))))
                .contains("4 graphs");
        assertThat(read("tables/method.tex"))
                .contains("The benchmark sets were set0 (20 queries, 2 graphs) and set1 (20 queries, 2 graphs).");
    }

    @Test
    void oneAlgorithmUnderSeveralHeuristicsIsOneTable() {
        assertThat(report(results("astar").sweep("heuristic", "h1", "h2", "h3").compared("heuristic", "h2")))
                .containsOnlyOnce("Heuristic Answered")
                .contains(
                        "A*, 8-connected",
                        "All 3 heuristics answered every query",
                        "h1 was the fastest",
                        "ratios to h2");
    }

    @Test
    void rewritesTablesFromAnotherSectionAndRemovesOnlyItsOwnOldOnes() throws IOException {
        report(results("astar", "fringe").config(NO_FIGURES + "tables: [{name: old}]"));
        assertThat(folder.resolve("tables/old.csv")).exists();
        Files.writeString(folder.resolve("tables/notes.tex"), "mine");
        Path config =
                Files.writeString(folder.resolve("new.yaml"), "tables: [default, {name: time, statistic: median}]");
        assertThat(Cli.run("report", folder, "--tables", config).status()).isZero();
        assertThat(read("tables/time.md")).contains("Median search time");
        assertThat(folder.resolve("tables/old.csv")).doesNotExist();
        assertThat(read("tables/notes.tex")).isEqualTo("mine");
    }

    @Test
    void aFaultInATableCostsNoOtherOutput() throws IOException {
        Cli cli = Cli.run(
                "report",
                results("astar")
                        .config(NO_FIGURES + "tables: [{name: t, metric: pushes}]")
                        .write(folder));
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("config.yaml:2:", "unknown metric 'pushes'");
        assertThat(read("report.html")).contains("table-summary");
    }

    @Test
    void labelsStayText() throws IOException {
        assertThat(report(results(ODD, "=1|2"))).contains(ODD);
        assertThat(read("report.html")).contains("a_b &amp; &lt;c&gt; 50%").doesNotContain("<c>");
        assertThat(read("tables/summary.tex")).contains("a\\_b \\& $<$c$>$ 50\\%");
        assertThat(read("tables/summary.md")).contains("a\\_b \\& \\<c\\> 50%", "=1\\|2");
        assertThat(read("summary.csv")).contains("," + ODD + ",", ",'=1|2,");
        assertThat(read("tables/summary.csv")).contains("\n'=1|2,");
        assertThat(read("tables/by-set.md")).contains("=1\\|2");
    }

    @Test
    void mergesFoldersButNotTimesFromOtherHardware() throws IOException {
        Path one = results("astar").write(folder.resolve("one"));
        Path two = results("fringe").batch("b2", "m2").write(folder.resolve("two"));
        Path both = folder.resolve("both");
        assertThat(Cli.run("report", one, two).err()).contains("--out");
        Cli refused = Cli.run("report", one, two, "--out", both);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("different hardware", "--mix-timings");
        assertThat(both).doesNotExist();
        assertThat(Cli.run("report", one, two, "--out", both, "--mix-timings").status())
                .isZero();
        assertThat(read("both/tables/method.tex")).contains("other hardware");

        results("fringe").batch("b2", "m1").write(two);
        assertThat(Cli.run("report", one, two, "--out", both, "--baseline", "fringe")
                        .out())
                .contains("A* ran apart from the baseline", "separate runs");
        results("astar", "fringe").batch("b2", "m2").write(two);
        assertThat(Cli.run("report", one, two, "--out", both).out())
                .contains("more than one kind of hardware")
                .doesNotContain("the baseline", "separate runs");
    }

    @Test
    void redrawsFromAnotherFiguresSection() throws IOException {
        results("astar", "fringe").write(folder);
        Path config = Files.writeString(folder.resolve("new.yaml"), "figures: [{kind: cactus, name: mine}]");
        assertThat(Cli.run("report", folder, "--figures", config).status()).isZero();
        assertThat(folder.resolve("figures/mine.pdf")).isNotEmptyFile();
        assertThat(read("report.html")).contains("data:image/png;base64,");
    }

    @Test
    void refusesWhatItCannotRead() throws IOException {
        assertThat(Cli.run("report", folder).err()).contains("no results folder");
        results("astar").write(folder);
        assertThat(Cli.run("report", folder, "--baseline", "astr").err()).contains("did you mean 'astar'");
        Files.writeString(
                folder.resolve("manifest.json"),
                read("manifest.json").replaceFirst("\"format\" : \\d", "\"format\" : 99"));
        Cli newer = Cli.run("report", folder);
        assertThat(newer.status()).isEqualTo(2);
        assertThat(newer.err()).contains("manifest.json", "format");
    }
}
