package org.fringelab.report.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.fringelab.algorithm.AStar;
import org.fringelab.algorithm.FringeSearch;
import org.fringelab.algorithm.IdaStar;
import org.fringelab.algorithm.MeetInTheMiddle;
import org.fringelab.algorithm.Rbfs;
import org.fringelab.domain.graph.GraphProblem;
import org.fringelab.domain.graph.GraphYaml;
import org.fringelab.domain.grid.GridSpace;
import org.fringelab.domain.grid.MapGenerator;
import org.fringelab.domain.grid.RandomPairs;
import org.fringelab.search.Query;
import org.fringelab.search.Strategy;
import org.fringelab.search.collect.Ties;
import org.fringelab.testing.Benchmarks;
import org.fringelab.testing.Browser;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The player, in a real browser. */
final class PlayerTest {
    private static final GraphProblem ROMANIA = GraphYaml.read(Path.of("examples/romania.graph.yaml"));

    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeAll
    static void startBrowser() throws IOException {
        browser = new Browser(folder.resolve("profile"));
        browser.resize(1366, 650);
    }

    @AfterAll
    static void endBrowser() throws IOException {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void showsNowLaterAndTheLimitAndKeepsNamesAsText() throws IOException {
        show(Files.writeString(folder.resolve("a.graph.yaml"), ShowTest.GRAPH), "--algorithms", "fringe");
        // The first limit, S, its four children, and two moves to later.
        open("#8");
        assertThat(browser.texts(".counts")).containsExactly("1 expanded, iteration 1, limit 0");
        assertThat(browser.texts("dt, dd")).containsExactly("now (2)", "C3G4", "later (2)", "</script>1B2");
    }

    @Test
    void followsTheKeyboardAndKeepsItsPositionInTheAddress() throws IOException {
        write(onRomania(new FringeSearch()));
        open("");
        browser.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
        assertThat(browser.texts(".said")).containsExactly("Expand Arad, with g = 0.");
        browser.press("n");
        assertThat(browser.texts(".said")).containsExactly("The limit is now 393.");
        browser.press("+", "Shift+ArrowRight");
        String address = browser.eval(
                        "new Promise(function saved(tell) { saving === null ? tell(location.hash) : setTimeout(saved, 20, tell) })")
                .asText();
        String viewBox = viewBox();
        open(address);
        assertThat(browser.texts(".said")).containsExactly("The limit is now 393.");
        assertThat(Double.parseDouble(viewBox().split(" ", -1)[0]))
                .isPositive()
                .isCloseTo(Double.parseDouble(viewBox.split(" ", -1)[0]), within(0.01));
        browser.press("End");
        assertThat(browser.texts(".said")).containsExactly("Done: cost 418, 5 expanded.");

        browser.press("Home", " ");
        assertThat(browser.texts("#play")).containsExactly("Pause");
        browser.press("Home");
        browser.eval("document.getElementById('step').focus()");
        browser.press(" ", " ");
        assertThat(browser.texts("#play, .said")).containsExactly("Play", "Expand Arad, with g = 0.");
    }

    @Test
    void theOpenListsFirstEntryIsTheNextOneExpanded() throws IOException {
        var map = MapGenerator.ROOMS.generate(24, 24, 1);
        var grid = new GridSpace(map);
        var pair = RandomPairs.draw(map, 1, 1).get(0);
        var query = new Query(
                grid.parse(pair.start().toString()), grid.parse(pair.goal().toString()));
        write(Recording.of("", new AStar(AStar.Open.AUTO, Ties.LOW_G, 1), grid, query));
        open("");
        List<String> said = eachPosition("text('dd span')?.replace(/<.*/, '') + ' | ' + text('.said')");
        int checked = 0;
        for (int at = 2; at < said.size(); at++) {
            if (said.get(at).contains("| Expand")) {
                assertThat(said.get(at)).contains("| Expand " + said.get(at - 1).split(" ", -1)[0] + ", with");
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(20);
    }

    @Test
    void noNodeWithinTheLimitShownIsPutOff() throws IOException {
        write(onRomania(new FringeSearch(100, 1)));
        open("");
        assertThat(eachPosition("text('.counts').replace(/.*limit /, '') + ' | ' + text('.said')"))
                .contains("417 | Move Timisoara to later: its f is 447.")
                .noneMatch(said -> said.startsWith("466 | Move") && !said.matches(".* is (4[7-9].|[5-9]..)\\."));
    }

    @Test
    void showsRbfssBoundAndBestAlternative() throws IOException {
        write(onRomania(new Rbfs()));
        open("");
        assertThat(eachPosition("text('.counts') + ' | ' + text('.said') + ' | ' + text('dt')"))
                .contains(
                        "3 expanded, bound 415, best alternative 415 | Expand Rimnicu Vilcea, with g = 220 and f = 413. | path, deepest first (3)",
                        "5 expanded, bound 447, best alternative 450 | Expand Rimnicu Vilcea, with g = 220 and f = 417. | path, deepest first (3)");
    }

    @Test
    void aCutSearchNeverLooksFinishedBeforeALongerOne() throws IOException {
        write(onRomania(new IdaStar()).limit(8), onRomania(new AStar()));
        open("");
        List<String> counts = eachPosition(
                "[...document.querySelectorAll('.counts, .over')].map(each => each.textContent.split(',')[0]).join(' | ')");
        assertThat(counts.subList(0, counts.size() - 1))
                .allMatch(text -> text.matches("(\\d) of 20 expanded \\| \\1 of 5 expanded"));
        assertThat(counts).last().isEqualTo("20 expanded | Done: cost 418 | 5 expanded | Done: cost 418");
        assertThat(browser.texts(".cut").get(0)).contains("the first 3 expansions of every search");
    }

    @Test
    void aSearchThatReachedALimitIsNotCalledDone() throws IOException {
        show("examples/romania.graph.yaml", "--algorithms", "astar", "--expansions", 2);
        open("#99");
        assertThat(browser.texts(".said")).containsExactly("Unfinished: stopped at the node limit, 2 expanded.");
    }

    @Test
    void drawsTheTwoDirectionsApartWithTheirMeeting() throws IOException {
        write(onRomania(new MeetInTheMiddle()));
        open("");
        assertThat(eachPosition("text('.said')"))
                .anyMatch(said -> said.startsWith("Backward. Expand Bucharest"))
                .last()
                .asString()
                .contains("The two directions met at");
        assertThat(browser.eval("document.querySelector('svg .meeting').style.display")
                        .asText())
                .isEmpty();
        // The start and the goal are each the first of their direction.
        JsonNode fills = browser.eval(
                "[...document.querySelectorAll('.end')].map(each => each.style.fill.match(/\\d+/g).map(Number))");
        assertThat(fills)
                .extracting(rgb -> rgb.get(0).asInt() > rgb.get(1).asInt())
                .containsExactlyInAnyOrder(true, false);
    }

    @Test
    void showsWholeSearchesOfARealMapAndTellsOfACell() throws IOException {
        Cli cli = show(Benchmarks.file("speed/AR0011SR.map.scen"), "--instance", 149);
        assertThat(cli.out()).contains("24,241 expanded");
        assertThat(Files.size(page())).isLessThan(20_000_000);
        open("#999999999");
        assertThat(browser.texts(".cut")).isEmpty();
        assertThat(browser.texts(".setting").get(0)).contains("8-connected", "octile");
        assertThat(browser.eval("panels[0].replay.expanded").asInt()).isEqualTo(24_241);

        // The wheel zooms about the pointer, so the start stays under it; dragging takes it along.
        JsonNode start = browser.eval(
                "(({x, y, width, height}) => [x + width / 2, y + height / 2])(document.querySelector('circle.end').getBoundingClientRect())");
        double x = start.get(0).asDouble();
        double y = start.get(1).asDouble();
        String name = browser.texts("h1 small").get(0).split(" ", -1)[0];
        browser.eval("camera.magnify(16, ...panels[0].view.centre(data.view.start).map((at, i) => at / data.size[i]))");
        browser.mouse("mouseMoved", x, y, false);
        assertThat(browser.texts(".tip").get(0)).isEqualTo(name + ": g = 0, order 1, expanded once");
        String before = viewBox();
        browser.mouse("mousePressed", x, y, true);
        browser.mouse("mouseMoved", x - 30, y, true);
        browser.mouse("mouseReleased", x - 30, y, true);
        assertThat(viewBox()).isNotEqualTo(before);
        assertThat(browser.texts(".tip").get(0)).startsWith(name + ":");
        browser.call(
                "Input.dispatchMouseEvent", Map.of("type", "mouseWheel", "x", x, "y", y, "deltaX", 0, "deltaY", 300));
        assertThat(browser.eval(
                                "new Promise(function zoomed(tell) { camera.zoom < 16 ? tell(camera.zoom) : setTimeout(zoomed, 20, tell) })")
                        .asDouble())
                .isEqualTo(8);
    }

    @Test
    void everyWallShowsInASmallWindow() throws IOException {
        show(
                Files.writeString(folder.resolve("walls.map"), ShowTest.walls()),
                "--from",
                "0,0",
                "--to",
                "1,0",
                "--whole-map",
                "--algorithms",
                "astar");
        open("");
        JsonNode box = browser.eval("document.querySelector('canvas').getBoundingClientRect().toJSON()");
        assertThat(box.get("height").asInt()).isLessThan(512);
        BufferedImage window = ImageIO.read(new ByteArrayInputStream(browser.screenshot()));
        int top = box.get("top").asInt() + 1;
        assertThat(ShowTest.darkRuns(
                        window,
                        box.get("left").asInt() + 100,
                        top,
                        top + box.get("height").asInt() - 2))
                .isEqualTo(ShowTest.WALLS);
    }

    private static Recording onRomania(Strategy strategy) {
        return Recording.of("", strategy, ROMANIA.space(), ROMANIA.query());
    }

    /** Returns a script's text at each position. In it, {@code text(selector)} gives an element's HTML. */
    private static List<String> eachPosition(String script) throws IOException {
        var texts = new ArrayList<String>();
        browser.eval("{ const text = (selector) => document.querySelector(selector)?.innerHTML;"
                        + " Array.from({length: timeline.last + 1}, (_, at) => (jump(at), " + script + ")) }")
                .forEach(text -> texts.add(text.asText()));
        return texts;
    }

    private static String viewBox() throws IOException {
        return browser.eval("document.querySelector('.scene svg').getAttribute('viewBox')")
                .asText();
    }

    private static Path page() {
        return folder.resolve("search.html");
    }

    private static void write(Recording... recordings) {
        new Output(page()).write("Test", List.of(recordings), Picture.DEFAULT);
    }

    private static Cli show(Object... words) {
        var all = new ArrayList<Object>(List.of("show", "--out", page()));
        all.addAll(List.of(words));
        Cli cli = Cli.run(all.toArray());
        assertThat(cli.status()).as(cli.err()).isZero();
        return cli;
    }

    private static void open(String hash) throws IOException {
        browser.open(page().toUri() + hash);
        browser.eval("ready");
    }
}
