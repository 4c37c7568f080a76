package org.fringelab.report.picture;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.BaeStar;
import org.fringelab.algorithm.Beam;
import org.fringelab.algorithm.Dijkstra;
import org.fringelab.algorithm.FringeSearch;
import org.fringelab.algorithm.IdaStar;
import org.fringelab.algorithm.Rbfs;
import org.fringelab.domain.graph.GraphBuilder;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.MapFile;
import org.fringelab.domain.grid.MapGenerator;
import org.fringelab.domain.grid.RandomPairs;
import org.fringelab.domain.records.RecordDomain;
import org.fringelab.domain.records.RecordSpace;
import org.fringelab.domain.records.Successors;
import org.fringelab.io.Numbers;
import org.fringelab.report.canvas.Drawing;
import org.fringelab.report.picture.TraceStep.StepKind;
import org.fringelab.results.Column;
import org.fringelab.results.RunsFile;
import org.fringelab.search.Query;
import org.fringelab.search.Strategy;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ShowTest {
    static final int WALLS = 54;
    static final String GRAPH = """
            directed: true
            arcs: [[S, "</script>", 1], [S, B, 2], [S, C, 3], [S, G, 4]]
            start: S
            goal: G
            """;

    @TempDir
    Path folder;

    /** A corridor whose states are records, to be walked from 0 to 4. */
    private record Corridor(int length) implements RecordDomain<Corridor.Spot> {
        record Spot(int place) {}

        @Override
        public Spot start(RandomGenerator random) {
            return new Spot(0);
        }

        @Override
        public Spot goal() {
            return new Spot(4);
        }

        @Override
        public void successors(Spot at, Successors<Spot> successors) {
            for (int next : new int[] {at.place - 1, at.place + 1}) {
                if (next >= 0 && next < length) {
                    successors.add(new Spot(next), 1);
                }
            }
        }

        @Override
        public boolean isSymmetric() {
            return true;
        }

        Recording record(Strategy strategy) {
            RecordSpace<Spot> space = space();
            return Recording.of("", strategy, space, space.query(new Spot(0)));
        }
    }

    @Test
    void keepsEachMoveToLaterThatFringeReports() {
        var map = MapGenerator.ROOMS.generate(24, 24, 1);
        var grid = new GridSpace(map);
        for (var pair : RandomPairs.draw(map, 5, 1)) {
            var query = new Query(
                    grid.parse(pair.start().toString()), grid.parse(pair.goal().toString()));
            Recording fringe = Recording.of("", new FringeSearch(), grid, query);
            long visits = fringe.steps.stream()
                    .filter(step -> step.kind() == StepKind.PUT_OFF || step.kind() == StepKind.EXPAND)
                    .count();
            assertThat(visits + 1).isEqualTo(fringe.result().counters().visited());
        }
    }

    @Test
    void aSmallWideSpaceIsAGraphWhoseStatesADepthFirstSearchRevisits() throws IOException {
        Recording ida = new Corridor(5).record(new IdaStar());
        Map<Integer, NodeTally> tallies = PanelView.of(List.of(ida), 300, false).tallies(ida);
        assertThat(tallies.values()).extracting(tally -> tally.expansions).containsExactly(5L, 4L, 3L, 2L, 0L);
        assertThat(trace(ida).get("events"))
                .filteredOn(event -> event.get("type").asText().equals("end"))
                .extracting(event -> event.get("name").asText())
                .containsExactly("Spot[place=0]", "Spot[place=1]", "Spot[place=2]", "Spot[place=3]", "Spot[place=4]");
    }

    @Test
    void aLargeSpaceWithNoMapCountsEveryExpansionWhoseFWasReported() throws IOException {
        for (Strategy strategy : List.of(new IdaStar(), new Rbfs(), new AStar(), new BaeStar())) {
            Recording recording = new Corridor(1000).record(strategy).limit(3);
            PanelView view = PanelView.of(List.of(recording), 300, false);
            long ofTheEnds = recording.tracer.steps.stream()
                    .filter(step -> step.kind() == StepKind.EXPAND && step.g() == 0)
                    .count();
            assertThat(view).isInstanceOf(CostView.class);
            assertThat(view.tallies(recording).values().stream()
                            .mapToLong(tally -> tally.expansions)
                            .sum())
                    .isPositive()
                    .isEqualTo(recording.result().counters().expanded() - ofTheEnds);
            assertThat(Player.page("", "", List.of(recording), Picture.DEFAULT, Player.MOST_CHARACTERS))
                    .contains("Steps were kept");
        }
    }

    @Test
    void aStillPictureDrawsTheTwoDirectionsApartWithTheirMeeting() {
        for (int length : new int[] {5, 1000}) {
            Recording bae = new Corridor(length).record(new BaeStar());
            PanelView view = PanelView.of(List.of(bae), 300, false);
            assertThat(view.tallies(bae).values())
                    .extracting(tally -> tally.backward)
                    .contains(true, false);
            var drawing = new Drawing(
                    view.bounds().getWidth(),
                    view.bounds().getHeight(),
                    g -> view.paint(g, bae, Shading.of(Picture.Shade.REPEATS, view, List.of(bae))));
            BufferedImage image = drawing.image(144);
            assertThat(Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                            .distinct()
                            .toArray())
                    .contains(
                            Shading.ramp(false, 0).getRGB(),
                            Shading.ramp(true, 0).getRGB(),
                            Shapes.MEETING.getRGB());
        }
    }

    @Test
    void saysWhenASearchGaveUp() {
        GraphSpace graph = new GraphBuilder()
                .arc("S", "A", 1)
                .arc("S", "B", 2)
                .arc("B", "G", 1)
                .build();
        var query = new Query(graph.parse("S"), graph.parse("G"));
        assertThat(Recording.of("", new Beam(1), graph, query).outcome()).isEqualTo("gave up, 2 expanded");
    }

    @Test
    void aPageThatWouldBeTooLargeCutsAllItsSearches() throws IOException {
        var map = MapGenerator.ROOMS.generate(64, 64, 1);
        var grid = new GridSpace(map);
        var pair = RandomPairs.draw(map, 1, 1).get(0);
        var query = new Query(
                grid.parse(pair.start().toString()), grid.parse(pair.goal().toString()));
        List<Recording> both = List.of(
                Recording.of("", new FringeSearch(), grid, query), Recording.of("", new Dijkstra(), grid, query));
        String whole = Player.page("", "", both, Picture.DEFAULT, Player.MOST_CHARACTERS);
        String cut = Player.page("", "", both, Picture.DEFAULT, whole.length() / 8);
        assertThat(whole.contains("Steps were kept")).isFalse();
        assertThat(cut.contains("Steps were kept")).isTrue();
        assertThat(cut.length()).isLessThan(whole.length());
    }

    @Test
    void everyWallShowsInASmallStillPicture() throws IOException {
        var grid = new GridSpace(MapFile.read(Files.writeString(folder.resolve("a.map"), walls())));
        Recording astar = Recording.of("", new AStar(), grid, new Query(grid.parse("0,0"), grid.parse("1,0")));
        PanelView view = PanelView.of(List.of(astar), 100, true);
        BufferedImage image =
                new Drawing(100, 100, g -> view.paint(g, astar, new Shading(Picture.Shade.ORDER, 2))).image(144);
        assertThat(darkRuns(image, 100, 2, 198)).isEqualTo(WALLS);
    }

    /** Returns a 512×512 map with a thin wall across every ninth row, away from its edges. */
    static String walls() {
        return IntStream.range(0, 512)
                .mapToObj(row -> (row % 9 == 0 && row > 9 && row < 500 ? "@" : ".").repeat(512))
                .collect(Collectors.joining("\n", "type octile\nheight 512\nwidth 512\nmap\n", "\n"));
    }

    /** Counts the runs of pixels that are plainly darker than white, down a column. */
    static long darkRuns(BufferedImage image, int x, int top, int bottom) {
        IntPredicate dark = y -> (image.getRGB(x, y) & 255) < 240;
        return IntStream.range(top + 1, bottom)
                .filter(y -> dark.test(y) && !dark.test(y - 1))
                .count();
    }

    @Test
    void onlyRbfsBacksValuesUp() {
        GraphSpace graph = new GraphBuilder()
                .arc("S", "A", 1)
                .arc("S", "G", 3)
                .arc("A", "G", 5)
                .build();
        var query = new Query(graph.parse("S"), graph.parse("G"));
        Recording rbfs = Recording.of("", new Rbfs(), graph, query);
        Recording ida = Recording.of("", new IdaStar(), graph, query);
        assertThat(rbfs.tracer.tallies.get(1).lastF).isEqualTo(6);
        assertThat(ida.tracer.tallies.get(1).lastF).isEqualTo(1);
    }

    @Test
    void writesAPictureAtPageWidthAndATracePerAlgorithm() throws IOException {
        Cli cli = show("--out", folder.resolve("a.png"), "--out", folder.resolve("a.trace.json"));
        assertThat(cli.out()).contains("fringe: cost 4, 4 expanded");
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isEqualTo(2100);
        JsonNode trace =
                new ObjectMapper().readTree(folder.resolve("a-2.trace.json").toFile());
        assertThat(trace.get("version").asText()).isEqualTo("1.4.0");
        assertThat(trace.at("/views/main")).hasSize(5).allMatch(shape -> shape.hasNonNull("fill"));
        assertThat(trace.get("events"))
                .allMatch(event -> event.get("id").asLong() > 0)
                .filteredOn(event -> event.get("type").asText().equals("expanding"))
                .hasSize(4);
    }

    @Test
    void saysWhenASearchIsCut() throws IOException {
        Cli cli = show("--steps", 2, "--expansions", 1, "--out", folder.resolve("a.html"));
        assertThat(cli.status()).isZero();
        assertThat(cli.out()).contains("stopped at the node limit, 1 expanded");
        assertThat(cli.err()).contains("only the first 2 steps");
    }

    @Test
    void showsAQueryOfAResultsFolderWithItsOwnAlgorithms() throws IOException {
        Path config = Files.writeString(folder.resolve("a.yaml"), """
                instances: [{generate: {type: tiles, size: 3, count: 1}}]
                algorithms: [{name: idastar, label: "mine, v2"}]
                repeats: 1
                """);
        Path results = folder.resolve("results");
        assertThat(Cli.run("run", config, "--out", results, "--no-report").status())
                .isZero();
        var expanded = new HashMap<String, String>();
        RunsFile.open(results.resolve("runs.csv"))
                .forEach(row -> expanded.put(row.get(Column.QUERY), row.get(Column.EXPANDED)));
        String id = expanded.keySet().iterator().next();
        Path page = folder.resolve("a.html");
        Cli cli = Cli.run("show", results, "--query", id, "--algorithms", "mine, v2", "--out", page);
        assertThat(cli.out().strip())
                .startsWith("mine, v2: cost")
                .endsWith(", " + Numbers.whole(Long.parseLong(expanded.get(id))) + " expanded");
        assertThat(Files.readString(page).contains("heuristic: manhattan")).isTrue();
    }

    @Test
    void refusesAnUnknownFormat() throws IOException {
        Cli cli = show("--out", folder.resolve("a.gif"));
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("a.gif: the name must end in");
    }

    @Test
    void namesAFileThatCannotBeWritten() throws IOException {
        Cli cli = show("--out", Files.createDirectory(folder.resolve("a.pdf")));
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("a.pdf: cannot be written");
    }

    private static JsonNode trace(Recording recording) throws IOException {
        return new ObjectMapper().readTree(Posthoc.trace(recording));
    }

    private Cli show(Object... options) throws IOException {
        var words = new ArrayList<Object>(List.of("show", Files.writeString(folder.resolve("a.graph.yaml"), GRAPH)));
        words.addAll(List.of(options));
        return Cli.run(words.toArray());
    }
}
