package org.fringelab.data;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.fringelab.cli.Main;
import org.fringelab.experiment.config.ConfigFile;
import org.fringelab.experiment.plan.Plan;
import org.fringelab.experiment.plan.Planner;
import org.fringelab.io.InputException;
import org.fringelab.io.YamlNode;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every download here comes from the test's own server on loopback. */
@SuppressWarnings({"NullAway.Init", "AddressSelection"})
class DownloaderTest {
    private static final String MAP = "type octile\nheight 1\nwidth 4\nmap\n....\n";
    private static final String SCENARIO = "version 1\n0 maps/dao/a.map 4 1 0 0 3 0 3\n";
    private static final String MAPS = "/dao/dao-map.zip";
    private static final String SCENARIOS = "/dao/dao-scen.zip";
    private static final Duration PATIENT = Bounds.DEFAULT.silence();

    @TempDir
    Path folder;

    private final Map<String, HttpHandler> pages = new HashMap<>();
    private final StringWriter out = new StringWriter();
    private final Map<String, String> environment = new HashMap<>();
    private HttpServer server;
    private Bounds bounds = Bounds.DEFAULT;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext(
                "/", exchange -> page(exchange.getRequestURI().getPath()).handle(exchange));
        server.start();
        serve(MAPS, ok(zip(MAP, "a.map")));
        serve(SCENARIOS, ok(zip(SCENARIO, "a.map.scen")));
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private synchronized HttpHandler page(String path) {
        return pages.getOrDefault(path, reply(404, -1, new byte[0]));
    }

    private synchronized void serve(String path, HttpHandler handler) {
        pages.put(path, handler);
    }

    /** A length of 0 leaves the length unstated. */
    private static HttpHandler reply(int status, long length, byte[] body) {
        return exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(status, length);
                exchange.getResponseBody().write(body);
                exchange.getResponseBody().flush();
            }
        };
    }

    private static HttpHandler ok(byte[] body) {
        return reply(200, body.length, body);
    }

    private static HttpHandler redirect(String to) {
        return exchange -> {
            exchange.getResponseHeaders().set("Location", to);
            exchange.sendResponseHeaders(302, -1);
            exchange.close();
        };
    }

    private static byte[] zip(String text, String... names) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (String name : names) {
                var entry = new ZipEntry(name);
                entry.setTime(1_000_000_000_000L);
                zip.putNextEntry(entry);
                zip.write(text.getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private Path data() {
        return folder.resolve("my data");
    }

    private void get(BenchmarkSet set) {
        new Downloader(new DataFolder(data()), address(), environment, bounds)
                .get(set, new PrintWriter(out), new PrintWriter(new StringWriter()));
    }

    private List<String> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> data().relativize(file).toString().replace('\\', '/'))
                    .toList();
        }
    }

    private void assertRefused(HttpHandler maps, String cause) throws IOException {
        serve(MAPS, maps);
        assertThatThrownBy(() -> get(BenchmarkSet.DAO))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(address() + MAPS, cause);
        assertThat(files()).isEmpty();
        assertThat(data().resolve("maps")).isEmptyDirectory();
    }

    private Plan plan() {
        String config = "algorithms: astar\ninstances:\n  - scenarios: ${FRINGELAB_DATA}/scenarios/dao/*.scen\n";
        return Planner.plan(ConfigFile.read(
                YamlNode.parse(folder.resolve("a.yaml"), config), Map.of(DataFolder.VARIABLE, data().toString())));
    }

    @Test
    void theCommandThatAConfigNamesMakesItWork() throws Exception {
        assertThatThrownBy(this::plan).hasMessageContaining("'fringelab get dao'");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = Objects.requireNonNull(System.getProperty("java.class.path"));
        var command = new ProcessBuilder(java, "-cp", classes, Main.class.getName(), "get", "DAO", "--from", address());
        command.environment().put("no_proxy", "*");
        command.environment().put(DataFolder.VARIABLE, data().toString());
        Process process = command.redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("Sturtevant", "BioWare", "Attribution License", "dao-map.zip 100%", "Unpacked 1 file")
                .doesNotContain("\rdao");
        assertThat(process.waitFor()).isZero();
        assertThat(files()).containsExactlyInAnyOrder("maps/dao/a.map", "scenarios/dao/a.map.scen");
        assertThat(plan().jobs())
                .singleElement()
                .satisfies(job -> assertThat(job.queries()).hasSize(1));
    }

    @Test
    void followsARedirectAndTakesOnlyTheMapsFromAnyFolder() throws IOException {
        serve("/bgmaps/bgmaps-map.zip", redirect(address() + "/moved"));
        serve("/moved", reply(200, 0, zip(MAP, "bg/a.map", "b.map", "__MACOSX/._a.map", "notes.txt")));
        serve("/bgmaps/bgmaps-scen.zip", ok(zip(SCENARIO, "a.map.scen")));
        get(BenchmarkSet.BGMAPS);
        assertThat(files())
                .containsExactlyInAnyOrder("maps/bgmaps/a.map", "maps/bgmaps/b.map", "scenarios/bgmaps/a.map.scen");
        assertThat(data().resolve("maps/bgmaps/a.map")).hasContent(MAP);
    }

    @Test
    void mapfHasTwoKindsOfScenarios() throws IOException {
        serve("/mapf/mapf-map.zip", ok(zip(MAP, "a.map")));
        serve("/mapf/mapf-scen-even.zip", ok(zip(SCENARIO, "scen-even/a-even-1.scen")));
        serve("/mapf/mapf-scen-random.zip", ok(zip(SCENARIO, "scen-random/a-random-1.scen")));
        assertThat(new DataFolder(data()).advice(data().resolve("scenarios/mapf")))
                .contains("get mapf");
        get(BenchmarkSet.MAPF);
        assertThat(files())
                .containsExactlyInAnyOrder(
                        "maps/mapf/a.map",
                        "scenarios/mapf/scen-even/a-even-1.scen",
                        "scenarios/mapf/scen-random/a-random-1.scen");
    }

    @Test
    void asksTheProxyWithItsPasswordUnlessTheHostIsExempt() throws IOException {
        var asked = new CopyOnWriteArrayList<String>();
        HttpServer proxy = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        proxy.createContext("/", exchange -> {
            // This is "me:p@ss" in Base64.
            if ("Basic bWU6cEBzcw==".equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))) {
                asked.add(exchange.getRequestURI().toString());
                page(exchange.getRequestURI().getPath()).handle(exchange);
            } else {
                exchange.getResponseHeaders().set("Proxy-Authenticate", "Basic realm=\"campus\"");
                reply(407, -1, new byte[0]).handle(exchange);
            }
        });
        proxy.start();
        try {
            environment.put(
                    "http_proxy", "me:p%40ss@127.0.0.1:" + proxy.getAddress().getPort());
            environment.put("NO_PROXY", "localhost, 127.0.0.0/8");
            assertThatThrownBy(() -> get(BenchmarkSet.MAZE))
                    .hasMessageContaining("404")
                    .hasMessageNotContaining("proxy");
            assertThat(asked).isEmpty();
            environment.put("no_proxy", "localhost");
            get(BenchmarkSet.DAO);
            assertThat(asked).containsExactly(address() + MAPS, address() + SCENARIOS);
        } finally {
            proxy.stop(0);
        }
    }

    @Test
    void tunnelsHttpsThroughItsOwnProxy() throws Exception {
        try (var proxy = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            var request = new FutureTask<>(() -> {
                try (Socket client = proxy.accept()) {
                    client.getOutputStream().write("HTTP/1.1 403 Forbidden\r\n\r\n".getBytes(UTF_8));
                    return new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8)).readLine();
                }
            });
            new Thread(request).start();
            environment.put("https_proxy", "http://127.0.0.1:" + proxy.getLocalPort());
            var downloader = new Downloader(new DataFolder(data()), address().replace("http", "https"), environment);
            assertThatThrownBy(() -> downloader.get(BenchmarkSet.DAO, new PrintWriter(out), new PrintWriter(out)))
                    .hasMessageContaining("through the proxy 127.0.0.1");
            assertThat(request.get())
                    .startsWith("CONNECT 127.0.0.1:" + server.getAddress().getPort());
        }
    }

    @Test
    void noProxyCoversAHostAndThoseBelowIt() {
        var proxies = new Proxies(Map.of("https_proxy", "127.0.0.1:3128", "no_proxy", ".a.test,b.test:8443"));
        assertThat(Stream.of("a.test", "www.a.test", "b.test:8443", "b.test", "data.test"))
                .filteredOn(host -> proxies.of(URI.create("https://" + host)).isPresent())
                .containsExactly("b.test", "data.test");
    }

    @Test
    void keepsExistingFilesAndFillsAnEmptyFolder() throws IOException {
        Path mine = Files.createDirectories(data().resolve("maps/dao")).resolve("a.map");
        Files.writeString(mine, "mine");
        Files.createDirectories(data().resolve("scenarios/dao"));
        get(BenchmarkSet.DAO);
        assertThat(mine).hasContent("mine");
        assertThat(data().resolve("scenarios/dao/a.map.scen")).hasContent(SCENARIO);
        assertThat(out.toString()).contains("already holds 1 file");
    }

    @Test
    void keepsFilesThatAppearDuringTheDownload() throws IOException {
        serve(MAPS, exchange -> {
            Files.writeString(Files.createDirectory(data().resolve("maps/dao")).resolve("mine.map"), "mine");
            ok(zip(MAP, "a.map")).handle(exchange);
        });
        assertThatThrownBy(() -> get(BenchmarkSet.DAO)).isInstanceOf(InputException.class);
        assertThat(files()).containsExactly("maps/dao/mine.map");
    }

    @Test
    void refusesWhatIsNotAWholeArchive() throws IOException {
        byte[] good = zip(MAP, "a.map");
        assertRefused(page("/absent"), "HTTP 404");
        assertRefused(redirect(address() + MAPS), "redirected too many");
        assertRefused(reply(200, good.length + 9, good), "cut off");
        assertRefused(
                exchange -> {
                    exchange.sendResponseHeaders(200, 0);
                    exchange.getResponseBody().write(good);
                    exchange.getResponseBody().flush();
                    throw new IOException("drops the connection before the last chunk");
                },
                "cut off");
        assertRefused(ok("<html>Sign in</html>".getBytes(UTF_8)), "web page");
        assertRefused(ok(zip(MAP, "notes.txt")), "no .map file");
        assertRefused(ok(zip(MAP, "x/a.map", "y/a.map")), "two files named a.map");
        assertRefused(ok(new String(good, ISO_8859_1).replace("....", ".@..").getBytes(ISO_8859_1)), "damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "../../x.map", "a/../../x.map", "..\\x.map"})
    void refusesAnEntryThatLeavesTheFolder(String name) throws IOException {
        assertRefused(ok(zip(MAP, "a.map", name)), "not a path inside");
    }

    @Test
    void refusesWhatIsPastALimit() throws IOException {
        byte[] two = zip(MAP, "a.map", "b.map");
        assertRefused(reply(200, bounds.archiveBytes() + 1, two), "limit of 1073741824 bytes");
        bounds = new Bounds(two.length - 1, 1000, 2, PATIENT);
        assertRefused(reply(200, 0, two), "the archive is larger");
        bounds = new Bounds(1000, 2L * MAP.length() - 1, 2, PATIENT);
        assertRefused(ok(two), "the unpacked archive is larger");
        bounds = new Bounds(1000, 1000, 1, PATIENT);
        assertRefused(ok(two), "limit of 1 entries");
        bounds = new Bounds(1000, 1000, 2, Duration.ofMillis(200));
        assertRefused(exchange -> exchange.sendResponseHeaders(200, 100), "sent nothing");
    }

    @Test
    void aMutatedArchiveGivesTheRightMapOrAnError() throws IOException {
        var random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 300; i++) {
            byte[] bytes = zip(MAP, "a.map");
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            Path into = Files.createDirectory(folder.resolve("try" + i));
            try {
                Archive.unpack(Files.write(folder.resolve(i + ".zip"), bytes), "map", into, bounds);
                try (Stream<Path> maps = Files.list(into)) {
                    assertThat(maps)
                            .singleElement()
                            .satisfies(map -> assertThat(map).hasContent(MAP));
                }
            } catch (IOException expected) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void refusesBadArgumentsAndAdvisesOnlyCommandsThatHelp() throws IOException {
        Cli typo = Cli.run("get", "mazes", "--from", address());
        assertThat(typo.status()).isEqualTo(2);
        assertThat(typo.err()).containsIgnoringCase("did you mean");
        assertThatThrownBy(() -> new Downloader(new DataFolder(data()), "mirror", Map.of()))
                .hasMessageContaining("not an http");
        var sets = new DataFolder(data());
        assertThat(sets.advice(data().resolve("maps/bgmaps"))).contains("fringelab get bgmaps");
        assertThat(sets.advice(data().resolve("scenarios/bgmaps/*.scen"))).contains("fringelab get bgmaps");
        assertThat(sets.advice(data().resolve("maps/daos/a.map"))).isEmpty();
        Files.createFile(Files.createDirectories(data().resolve("maps/dao")).resolve("arena.map"));
        assertThat(sets.advice(data().resolve("maps/dao/arnea.map"))).isEmpty();
    }
}
