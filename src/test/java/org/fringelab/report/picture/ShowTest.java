package org.fringelab.report.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.FringeSearch;
import org.fringelab.algorithm.IdaStar;
import org.fringelab.algorithm.Rbfs;
import org.fringelab.domain.graph.GraphBuilder;
import org.fringelab.domain.graph.GraphSpace;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.MapGenerator;
import org.fringelab.domain.grid.RandomPairs;
import org.fringelab.report.picture.Recording.Memory;
import org.fringelab.report.picture.Step.Kind;
import org.fringelab.search.Query;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ShowTest {
    private static final String GRAPH = """
            directed: true
            arcs: [[S, "</script>", 1], [S, B, 2], [S, C, 3], [S, G, 4]]
            start: S
            goal: G
            """;

    @TempDir
    Path folder;

    @Test
    void theRebuiltListsAccountForFringesVisits() {
        var map = MapGenerator.ROOMS.generate(24, 24, 1);
        var grid = new GridSpace(map);
        for (var pair : RandomPairs.draw(map, 20, 1)) {
            var query = new Query(
                    grid.parse(pair.start().toString()), grid.parse(pair.goal().toString()));
            Recording fringe = Recording.of("", new FringeSearch(), grid, query);
            long visits = fringe.steps.stream()
                    .filter(step -> step.kind() == Kind.DEFER || step.kind() == Kind.EXPAND)
                    .count();
            assertThat(fringe.memory).isEqualTo(Memory.FRINGE);
            assertThat(visits + 1).isEqualTo(fringe.result().counters().visited());
            assertThat(Recording.of("", FringeSearch.stepped(), grid, query).memory)
                    .isEqualTo(Memory.FRINGE);
            assertThat(Recording.of("", new AStar(), grid, query).memory).isEqualTo(Memory.OPEN_LIST);
        }
    }

    @Test
    void anotherOrderIsNotPassedOffAsFringes() {
        var steps = List.of(
                new Step(Kind.ITERATE, -1, -1, -1, 5),
                new Step(Kind.EXPAND, 0, -1, 0, -1),
                new Step(Kind.REACH, 1, 0, 1, 5),
                new Step(Kind.REACH, 2, 0, 1, 5),
                new Step(Kind.EXPAND, 2, -1, 1, -1));
        assertThat(FringeLists.explain(steps, 0, 9, 100, false)).isEmpty();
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
        assertThat(rbfs.nodes.get(graph.parse("A")).lastF).isEqualTo(6);
        assertThat(ida.nodes.get(graph.parse("A")).lastF).isEqualTo(1);
    }

    @Test
    void writesAPictureAtPageWidthAndATracePerAlgorithm() throws IOException {
        Cli cli = show("--out", folder.resolve("a.png"), "--out", folder.resolve("a.trace.json"));
        assertThat(cli.out()).contains("fringe: cost 4, 4 expanded");
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isEqualTo(2100);
        JsonNode trace =
                new ObjectMapper().readTree(folder.resolve("a-2.trace.json").toFile());
        assertThat(trace.get("version").asText()).isEqualTo("1.4.0");
        assertThat(trace.at("/views/main")).isNotEmpty();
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

    @Test
    void thePlayerShowsNowLaterAndTheLimit() throws IOException, InterruptedException {
        assumeTrue(
                Pattern.compile(File.pathSeparator)
                        .splitAsStream(Objects.requireNonNullElse(System.getenv("PATH"), ""))
                        .anyMatch(place -> new File(place, "chromium").canExecute()),
                "chromium is not on PATH");
        Path page = folder.resolve("a.html");
        show("--algorithms", "fringe", "--out", page);
        var command = new ArrayList<>(List.of(("chromium --headless --disable-gpu --disable-quic --no-first-run"
                        + " --disable-background-networking --disable-component-update --disable-sync --dump-dom")
                .split(" ", -1)));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        // The first limit, S, its four children, and two moves to later.
        command.addAll(List.of("--user-data-dir=" + folder.resolve("profile"), page.toUri() + "#8"));
        Path dom = folder.resolve("dom");
        Process chromium = new ProcessBuilder(command)
                .redirectOutput(dom.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(chromium.waitFor(3, TimeUnit.MINUTES)).isTrue();
        } finally {
            chromium.destroyForcibly();
        }
        assertThat(Files.readString(dom))
                .contains("1 expanded, iteration 1, limit 0")
                .contains("now (2)</dt><dd><span>C<small>3</small></span><span>G<small>4</small>")
                .contains("later (2)</dt><dd><span>&lt;/script&gt;<small>1</small></span><span>B<small>2</small>");
    }

    private Cli show(Object... options) throws IOException {
        var words = new ArrayList<Object>(List.of("show", Files.writeString(folder.resolve("a.graph.yaml"), GRAPH)));
        words.addAll(List.of(options));
        return Cli.run(words.toArray());
    }
}
