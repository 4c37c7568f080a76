package org.fringelab.experiment.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.lang3.SerializationUtils;
import org.fringelab.experiment.config.Arguments;
import org.fringelab.experiment.config.Config;
import org.fringelab.experiment.config.ConfigFile;
import org.fringelab.io.InputException;
import org.fringelab.results.Column;
import org.fringelab.search.Query;
import org.fringelab.search.Result;
import org.fringelab.search.Space;
import org.fringelab.search.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("NullAway.Init")
class PlannerTest {
    private static final String MAZE = "generate: {type: maze, size: 15}";
    private static final String MAP = "type octile\nheight 2\nwidth 6\nmap\n.T..@.\n....@.\n";
    private static final String SCENARIO = """
            version 1
            0 a.map 6 2 0 0 2 0 4
            0 a.map 6 2 0 0 1 0 1
            0 a.map 6 2 0 0 5 0 0
            """;

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).resolveSibling(""));
        return Files.writeString(folder.resolve(name), text);
    }

    private Plan plan(String instances, String... rest) throws IOException {
        String others = String.join("\n", rest);
        String text = "instances: [" + instances + "]\n" + others
                + (others.contains("algorithms") ? "" : "\nalgorithms: astar");
        return Planner.plan(ConfigFile.read(write("test.yaml", text)));
    }

    private static Stream<String> ids(Plan plan) {
        return plan.jobs().stream().flatMap(job -> job.queries().stream()).map(PlannedQuery::id);
    }

    private static List<String> fingerprints(Plan plan) {
        return plan.jobs().stream().map(Job::fingerprint).toList();
    }

    /** Searches as a worker does, from serialised recipes. */
    private static Result search(Job job, int query) {
        Space space = SerializationUtils.roundtrip(job.workload().space()).create();
        Query ends = job.queries().get(query).in(space);
        return SerializationUtils.roundtrip(job.algorithm())
                .create()
                .searcher(space, SerializationUtils.roundtrip(job.heuristic()).create())
                .search(ends.start(), ends.goal());
    }

    @Test
    void keepsEveryScenarioRow() throws IOException {
        write("set/a.map", MAP);
        write("set/a.scen", SCENARIO);
        List<Job> jobs = plan("scenarios: set/a.scen", "terrain: [{}, {T: 2}]").jobs();
        List<PlannedQuery> queries = jobs.get(0).queries();
        assertThat(queries).extracting(PlannedQuery::published).containsExactly(4.0, 1.0, Double.POSITIVE_INFINITY);
        assertThat(queries)
                .extracting(PlannedQuery::invalid)
                .containsExactly(null, "the goal 1,0 is on a blocked cell, 'T'", null);
        assertThat(search(jobs.get(0), 0).cost()).isEqualTo(4);
        assertThat(jobs.get(0).columns())
                .containsEntry("set", "set")
                .containsEntry("map", "a.map")
                .containsEntry("heuristic", "octile");
        assertThat(jobs.get(1).queries()).allMatch(query -> query.invalid() == null);
        assertThat(jobs).extracting(job -> job.workload().publishedApplies()).containsExactly(true, false);
    }

    @Test
    void samplesAcrossPathLengths() throws IOException {
        write("a.map", MAP);
        var rows = new StringBuilder();
        for (int length : new int[] {9, 1, 8, 2, 7, 3, 6, 4, 5}) {
            rows.append("0 a.map 6 2 0 0 2 0 ").append(length).append('\n');
        }
        write("a.scen", rows.toString());
        List<PlannedQuery> kept =
                plan("{scenarios: a.scen, sample: 3}").jobs().get(0).queries();
        assertThat(kept).extracting(PlannedQuery::published).containsExactly(8.0, 2.0, 5.0);
        assertThat(kept).extracting(PlannedQuery::instance).containsExactly(2, 3, 8);
    }

    @Test
    void idsAreUniqueAndOutliveChangesElsewhere() throws IOException {
        for (String set : List.of("one/set/", "two/set/")) {
            write(set + "a.map", MAP);
            write(set + "a.scen", SCENARIO);
            write(set + "b.scen", SCENARIO);
        }
        List<String> all = ids(plan("scenarios: '*/set/*.scen', {maps: '*/set/a.map', pairs: 5}"))
                .toList();
        assertThat(all).hasSize(22).doesNotHaveDuplicates();
        assertThat(all)
                .containsAll(ids(plan("{maps: two/set/a.map, pairs: 2}", "connectivity: 4"))
                        .toList());
        assertThat(all)
                .doesNotContainAnyElementsOf(
                        ids(plan("maps: one/set/a.map", "seed: 2")).toList());
        assertThatThrownBy(() -> plan("maps: one/set/a.map, maps: one/../one/set/a.map"))
                .hasMessageContaining("listed twice");
    }

    @Test
    void aScenarioCountsOnceOnCopiesOfItsMap() throws IOException {
        write("one/a.map", MAP);
        write("two/a.map", MAP);
        write("set/a.scen", SCENARIO);
        assertThatThrownBy(() -> plan("{scenarios: set/a.scen, maps: one}, {scenarios: set/a.scen, maps: two}"))
                .hasMessageContaining("a.scen is listed twice");
        write(
                "set/b.scen",
                SCENARIO
                        + SCENARIO.lines()
                                .skip(1)
                                .findFirst()
                                .orElseThrow()
                                .concat("\n")
                                .repeat(9));
        assertThatThrownBy(
                        () -> plan("{scenarios: set/b.scen, maps: one}, {scenarios: set/b.scen, maps: two, sample: 2}"))
                .hasMessageContaining("b.scen is listed twice");
    }

    /** Results folders are joined by these ids, so they must not change with a release. */
    @Test
    void idsAreFixed() throws IOException {
        write("set/s.graph.yaml", "arcs: [[S, A, 1], [A, G, 2.5]]\nstart: S\ngoal: G");
        assertThat(ids(plan("graph: set, generate: {type: maze, size: 9}, generate: {type: tiles, size: 3}")))
                .contains("set/s.graph.yaml@a87de642#0", "maze/maze-9-0@5ddb8d29#0", "tiles/tiles-3x3@37857eb8#0");
    }

    @Test
    void everySettingGetsTheSameSolvablePairs() throws IOException {
        write("a.map", MAP);
        Plan plan = plan("{maps: a.map, pairs: 20}", "connectivity: [4, 8, 32]", "corner_cutting: true");
        assertThat(plan.jobs()).hasSize(3).allSatisfy(job -> {
            assertThat(job.queries()).hasSize(20).isEqualTo(plan.jobs().get(0).queries());
            for (int query = 0; query < 20; query++) {
                assertThat(search(job, query).status()).isEqualTo(Status.SOLVED);
            }
        });
    }

    @Test
    void leavesOutWhatIsRefusedAndSaysSo() throws IOException {
        String maze = "generate: {type: maze, size: 9, count: 2}";
        Plan plan = plan(maze, "connectivity: [4, 8]", "heuristics: [default, manhattan]", "algorithms: [astar, jps]");
        assertThat(plan.jobs().subList(0, 3))
                .extracting(job -> job.cell("connectivity") + job.cell(Column.HEURISTIC) + job.cell(Column.ALGORITHM))
                .containsExactly("4manhattanastar", "8octileastar", "8octilejps");
        assertThat(plan.jobs()).hasSize(6);
        assertThat(plan.notes())
                .satisfiesExactly(
                        note -> assertThat(note).startsWith("jps is left out on grid (4-connected)"),
                        note -> assertThat(note).contains("manhattan overestimates"));
        assertThatThrownBy(() -> plan(maze, "heuristics: manhattan"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("manhattan overestimates");
        assertThat(plan(maze, "connectivity: 4", "algorithms: [jps, fringe]").baseline())
                .isEqualTo("fringe");
    }

    @Test
    void gridAxesDoNotMultiplyOtherDomains() throws IOException {
        Plan plan = plan(
                "generate: {type: roads, size: 50}, generate: {type: tiles, size: 3, count: 4}",
                "connectivity: [4, 8]",
                "heuristics: [default, manhattan, euclidean]");
        assertThat(plan.jobs())
                .extracting(
                        job -> job.cell(Column.DOMAIN) + " " + job.cell(Column.HEURISTIC) + job.cell("connectivity"))
                .containsExactly("graph straight-line", "tiles manhattan");
        assertThat(plan.jobs()).allMatch(job -> search(job, 0).status() == Status.SOLVED);
    }

    @Test
    void aFingerprintChangesExactlyWithItsRows() throws IOException {
        write("a.map", MAP);
        String maps = "{maps: a.map, name: x}";
        List<String> before = fingerprints(plan(maps));
        assertThat(fingerprints(plan(maps, "repeats: 9", "heuristics: octile", "algorithms: [fringe, A*]")))
                .containsAll(before);
        write("moved/a.map", MAP.replace("\n", "\r\n"));
        assertThat(fingerprints(plan("{maps: moved/a.map, name: x}"))).isEqualTo(before);
        for (String change :
                List.of("seed: 2", "limits: {seconds: 5}", "algorithms: {name: astar, open: heap, label: astar}")) {
            assertThat(fingerprints(plan(maps, change))).doesNotContainAnyElementsOf(before);
        }
        write("a.map", MAP.replace('T', '.'));
        assertThat(fingerprints(plan(maps))).doesNotContainAnyElementsOf(before);
    }

    @Test
    void noFingerprintDependsOnAFoldersNameOrOnHowManyQueriesAreKept() throws IOException {
        write("project/a.map", MAP);
        write("renamed/a.map", MAP);
        List<String> before = fingerprints(plan("maps: project/a.map"));
        assertThat(fingerprints(plan("{maps: renamed/a.map, pairs: 7}"))).isEqualTo(before);
        assertThat(fingerprints(plan("maps: [project, renamed]"))).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void aCorrectedLengthChangesTheFingerprintButNotTheId() throws IOException {
        write("a.map", MAP);
        write("a.scen", SCENARIO);
        Plan before = plan("scenarios: a.scen");
        write("a.scen", SCENARIO.replace("2 0 4", "2 0 5"));
        assertThat(ids(plan("scenarios: a.scen"))).isEqualTo(ids(before).toList());
        assertThat(fingerprints(plan("scenarios: a.scen"))).isNotEqualTo(fingerprints(before));
    }

    @Test
    void anAlgorithmCarriesItsHeuristicOnceBesideTheSweptOnes() throws IOException {
        Plan plan = plan(
                MAZE,
                "heuristics: [octile, {max: [default, 'landmarks:count=2']}]",
                "algorithms: [astar, {name: astar, heuristic: landmarks, label: alt}, {name: rbfs, heuristic: [manhattan, zero]}]");
        assertThat(plan.jobs())
                .extracting(
                        job -> job.cell(Column.ALGORITHM) + " " + job.cell(Column.HEURISTIC) + " " + job.ownHeuristic())
                .containsExactly(
                        "astar octile false",
                        "astar max(octile,landmarks:count=2) false",
                        "alt landmarks true",
                        "rbfs:heuristic=zero zero true");
        assertThat(plan.notes()).singleElement().asString().contains("manhattan overestimates");
        Result plain = search(plan.jobs().get(0), 0);
        Result combined = search(plan.jobs().get(1), 0);
        assertThat(combined.cost()).isEqualTo(plain.cost());
        assertThat(combined.counters().expanded()).isLessThan(plain.counters().expanded());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [astar, fringe] | seed: 1                        | algorithm astar
            astar           | seed: 1                        | heuristic octile
            [astar, fringe] | baseline: zero                 | heuristic zero
            [astar, fringe] | baseline: {heuristic: default} | heuristic octile
            [astar, fringe] | baseline: {diagonal: 1.50}     | diagonal 1.5
            """)
    void theBaselineSaysWhatIsCompared(String algorithms, String line, String compared) throws IOException {
        Plan plan =
                plan(MAZE, "heuristics: [default, zero]", "diagonal: [sqrt2, 1.5]", "algorithms: " + algorithms, line);
        assertThat(plan.schema().compared() + " " + plan.comparedBaseline()).isEqualTo(compared);
    }

    @Test
    void refusesAFigureOrTableOfAnOptionThatNothingHas() throws IOException {
        assertThat(plan(MAZE, "figures: {kind: parameter, x: option.weight}").jobs())
                .isNotEmpty();
        assertThatThrownBy(() -> plan(MAZE, "figures: [{kind: parameter, x: option.wieght}]"))
                .hasMessageContainingAll("test.yaml:2:", "'weight'?");
        assertThatThrownBy(() -> plan(MAZE, "tables: {where: {option.size: 2}}"))
                .hasMessageContaining("unknown option 'size'");
    }

    @Test
    void refusesABaselineThatNothingHas() {
        assertThatThrownBy(() -> plan(MAZE, "baseline: {conectivity: 8}"))
                .hasMessageContainingAll("test.yaml:2:", "'connectivity'?");
        assertThatThrownBy(() -> plan(MAZE, "baseline: {connectivity: 4}"))
                .hasMessageContaining("unknown baseline '4'");
    }

    @Test
    void aSearchThatNeedsConsistencyIsLeftOutWithoutIt() throws IOException {
        write("Rough.java", """
                import org.fringelab.search.*;
                public record Rough() implements Heuristic {
                    public Estimator estimator(Space space) { return (state, goal) -> 0; }
                    public boolean isConsistent(Space space) { return false; }
                }
                """);
        Plan plan = plan(MAZE, "heuristics: [octile, max: [octile, Rough.java]]", "algorithms: [astar, bae]");
        assertThat(plan.jobs()).extracting(job -> job.cell(Column.ALGORITHM)).containsExactly("astar", "bae", "astar");
        assertThat(plan.jobs()).extracting(Job::usersHeuristic).containsExactly(false, false, true);
        assertThat(plan.notes()).singleElement().asString().contains("bae is left out", "consistent");
    }

    @Test
    void readsPublishedZipFiles() throws IOException {
        zip("dao-map.zip", "a.map", MAP);
        zip("dao-scen.zip", "a.map.scen", SCENARIO);
        zip("other.zip", "deep/a.map", MAP);
        for (String entry : List.of("scenarios: dao-scen.zip", "{scenarios: 'dao-scen.zip/*.scen', maps: other.zip}")) {
            Job job = plan(entry).jobs().get(0);
            assertThat(job.cell(Column.SET)).isEqualTo("dao");
            assertThat(search(job, 0).cost()).isEqualTo(4);
        }
        assertThat(search(plan("maps: other.zip").jobs().get(0), 0).status()).isEqualTo(Status.SOLVED);
        write("page.zip", "<html>");
        assertThatThrownBy(() -> plan("maps: page.zip")).hasMessageContaining("is not a complete zip file");
    }

    private void zip(String name, String entry, String text) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            zip.putNextEntry(new ZipEntry(entry));
            zip.write(text.getBytes(UTF_8));
        }
    }

    @Test
    void graphsBringTheirOwnQueries() throws IOException {
        write("g.gr", "p sp 3 2\na 1 2 5\na 2 3 7\n");
        write("g.p2p", "p aux sp p2p 1\nq 1 3\n");
        write("s.graph.yaml", "directed: true\narcs: [[S, A, 1], [A, G, 2.5]]\nestimates: {A: 2}\nstart: S\ngoal: G");
        write("e.csv", "from,to,cost\na,b,2\n");
        List<Job> jobs = plan("graph: [g.gr, s.graph.yaml], {graph: e.csv, pairs: 9, directed: false}")
                .jobs();
        assertThat(jobs).extracting(job -> search(job, 0).cost()).containsExactly(12.0, 3.5, 2.0);
        assertThat(jobs.get(2).queries()).extracting(PlannedQuery::startText).containsOnly("a", "b");
    }

    @Test
    void boardsKeepTheirRowNumbers() throws IOException {
        write("boards.txt", "1 0 2 3 4 5 6 7 8\n1 2 0 3 4 5 6 7 8\n");
        Job job = plan("tiles: boards.txt").jobs().get(0);
        assertThat(job.queries()).extracting(PlannedQuery::instance).containsExactly(0, 1);
        assertThat(search(job, 1).cost()).isEqualTo(2);
    }

    @Test
    void tileCostsAreAnAxisUnderWhichOnlyUnitLengthsHold() throws IOException {
        String board = IntStream.range(3, 25).mapToObj(tile -> " " + tile).collect(Collectors.joining("", "1 2 0", ""));
        write("b.txt", "7 " + board + " 2\n");
        List<Job> jobs = plan(
                        "tiles: b.txt, generate: {type: pancakes, size: 12, count: 1}",
                        "tile_costs: [unit, heavy, inverse]")
                .jobs();
        assertThat(jobs).extracting(job -> job.cell("tile_costs")).containsExactly("unit", "heavy", "inverse", "");
        assertThat(jobs.subList(0, 3)).extracting(job -> search(job, 0).cost()).containsExactly(2.0, 3.0, 1.5);
        assertThat(jobs).extracting(job -> job.workload().publishedApplies()).containsExactly(true, false, false, true);
        assertThat(jobs.get(3).cell(Column.HEURISTIC)).isEqualTo("gap");
        assertThat(search(jobs.get(3), 0).status()).isEqualTo(Status.SOLVED);
    }

    @Test
    void refusesAHugeSweepBeforeGeneratingIt() {
        assertThatThrownBy(() -> plan("{generate: {type: caves, size: 6000, count: 100000}, pairs: 1000}"))
                .hasMessageContaining("test.yaml:1: with this item the sweep has 100,000,000 queries");
    }

    @Test
    void aBrokenLinkDoesNotShrinkASet() throws IOException {
        write("set/a.map", MAP);
        Files.createSymbolicLink(folder.resolve("set/b.map"), folder.resolve("gone.map"));
        assertThatThrownBy(() -> plan("maps: set")).hasMessageContaining("b.map: no such file");
    }

    @Test
    void aDomainsOptionIsGivenOnce() {
        Path pancake = Path.of("examples/Pancake.java").toAbsolutePath();
        assertThatThrownBy(() -> plan("{domain: {name: '" + pancake + "', size: 5}, options: {size: [6, 7]}}"))
                .hasMessageContaining("size is given twice");
    }

    @Test
    void compareCountsAMapWithItsScenarioOnce() throws IOException {
        write("set/a.map", MAP);
        write("set/a.scen", SCENARIO);
        write("set/b.map", MAP);
        List<String> files = List.of(folder.resolve("set").toString());
        Config config = new Arguments(files, Map.of("pairs", 7)).config(Map.of("algorithms", "astar"));
        assertThat(Planner.plan(config).jobs())
                .extracting(job -> job.cell(Column.MAP) + " " + job.queries().size())
                .containsExactly("a.map 3", "b.map 7");
    }

    @Test
    void aBrokenMapNamesItsOwnLine() throws IOException {
        Path map = write("a.map", MAP.substring(0, MAP.length() - 4));
        assertThatThrownBy(() -> plan("maps: a.map")).hasMessageStartingWith(map + ":6: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"quickstart", "tiles", "graphs", "pancakes"})
    void theShippedConfigsNeedNoDownload(String name) {
        Plan plan = Planner.plan(ConfigFile.read(Path.of("experiments", name + ".yaml")));
        assertThat(plan.notes()).isEmpty();
        assertThat(fingerprints(plan)).isNotEmpty().doesNotHaveDuplicates();
    }
}
