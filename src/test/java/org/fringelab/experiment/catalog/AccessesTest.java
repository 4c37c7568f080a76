package org.fringelab.experiment.catalog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import javax.tools.ToolProvider;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessesTest {
    private static final String SOURCE = """
            package own;
            import static java.nio.file.StandardOpenOption.*;
            import java.io.*;
            import java.nio.channels.FileChannel;
            import java.nio.file.*;
            import java.util.*;
            import java.util.stream.Stream;

            public class Probe implements java.util.concurrent.Callable<Object> {
                interface Opener { Closeable open(String name) throws IOException; }
                static String name(String file) { return DIR + File.separator + file; }
                static Path path(String file) { return Path.of(name(file)); }
                static void pass(Path file) {}

                public Object call() throws Exception {
                    long wide = 7;
                    Files.readString(path("a"));
                    Files.readString(path("a"));
                    new FileReader(name("b"), java.nio.charset.StandardCharsets.UTF_8) {}.close();
                    new Scanner(new File(name("c"))).close();
                    new Scanner("only text").close();
                    ((Opener) FileInputStream::new).open(name("d")).close();
                    FileChannel.open(path("e")).close();
                    new RandomAccessFile(name("f"), "rw").close();
                    path("g").toUri().toURL().openStream().close();
                    Files.copy(path("h"), path("copy"), StandardCopyOption.REPLACE_EXISTING);
                    FileChannel.open(path("log"), CREATE, APPEND).close();
                    new PrintWriter(new File(name("out"))).close();
                    pass(path("unread").resolve(path("too")));
                    Stream.of(new File(name("missing"))).anyMatch(File::exists);
                    Files.list(path("sub")).close();
                    System.getenv("ONE");
                    System.getenv().getOrDefault("TWO", "");
                    Long.getLong("three", wide);
                    try {
                        new ProcessBuilder(name("no program")).start();
                    } catch (IOException expected) {}
                    return wide;
                }
            }
            """;

    @TempDir
    Path dir;

    @Test
    void eachWayOfReadingIsSeenInASourceFileAndInAJar() throws Exception {
        for (String name : "a b c d e f g h".split(" ", -1)) {
            Files.createFile(dir.resolve(name));
        }
        Files.createDirectory(dir.resolve("sub"));
        String literal = '"' + StringEscapeUtils.escapeJava(dir.toString()) + '"';
        Path source = Files.writeString(dir.resolve("Probe.java"), SOURCE.replace("DIR", literal));
        for (Path file : List.of(source, jarOf(source))) {
            var probe = (Callable<?>) Plugin.in(file, Callable.class).get(0).instantiate();
            Accesses.take();
            assertThat(probe.call()).isEqualTo(7L);
            assertThat(Accesses.take())
                    .extracting(access -> access.kind() + " " + access.name().replace(dir + File.separator, ""))
                    .containsExactly(
                            "FILE a",
                            "FILE b",
                            "FILE c",
                            "FILE d",
                            "FILE e",
                            "FILE f",
                            "OUTPUT f",
                            "FILE g",
                            "FILE h",
                            "OUTPUT copy",
                            "OUTPUT log",
                            "OUTPUT out",
                            "PRESENCE missing",
                            "FOLDER sub",
                            "VARIABLE ONE",
                            "VARIABLE TWO",
                            "PROPERTY three",
                            "UNSEEN another program");
        }
    }

    @Test
    void aClassThatAccessesNothingStaysAsItIs() throws IOException {
        try (var bytes = Object.class.getResourceAsStream("/java/util/PriorityQueue.class")) {
            assertThat(AccessRewriter.rewrite(bytes.readAllBytes())).isEmpty();
        }
    }

    @Test
    void theQuickLookRulesOutNoClassWithAWatchedCall() throws IOException {
        List<String> calls = List.of(
                "new java.io.FileReader(s)",
                "java.nio.file.Files.size(null)",
                "((java.net.URL) null).openStream()",
                "java.sql.DriverManager.getConnection(s)",
                "new java.util.zip.ZipFile(s)",
                "new java.util.jar.JarFile(s)",
                "java.util.prefs.Preferences.userRoot()",
                "new java.util.Formatter(s)",
                "((javax.xml.parsers.DocumentBuilder) null).parse(s)",
                "new ProcessBuilder(s).start()",
                "Runtime.getRuntime().exec(s)",
                "System.loadLibrary(s)",
                "System.getenv(s)",
                "System.getProperties()",
                "Integer.getInteger(s)",
                "Long.getLong(s)",
                "Boolean.getBoolean(s)");
        var source = new StringBuilder();
        for (String call : calls) {
            source.append("class C%d { void f(String s) throws Exception { %s; } }".formatted(source.length(), call));
        }
        assertThat(SourceCompiler.compile(Files.writeString(dir.resolve("Calls.java"), source))
                        .bytecode()
                        .values())
                .hasSameSizeAs(calls)
                .allSatisfy(type -> assertThat(new String(type, ISO_8859_1)).contains("Accesses"));
    }

    @Test
    void ofTwoCopiesOfAClassTheOneThatJavaPicksRuns() throws Exception {
        String source = """
                package own;
                public class Probe implements java.util.concurrent.Callable<Object> {
                    public Object call() { return System.getProperty("unset", "%s"); }
                }
                """;
        Path file = dir.resolve("Probe.java");
        byte[] other = SourceCompiler.compile(Files.writeString(file, source.formatted("for a later Java")))
                .bytecode()
                .get("own.Probe");
        Path jar = jarOf(Files.writeString(file, source.formatted("for this Java")));
        try (var files = FileSystems.newFileSystem(jar)) {
            Path later = Files.createDirectories(files.getPath("META-INF/versions/99/own"));
            Files.write(later.resolve("Probe.class"), other);
        }
        var probe = (Callable<?>) Plugin.in(jar, Callable.class).get(0).instantiate();
        assertThat(probe.call()).isEqualTo("for this Java");
    }

    private Path jarOf(Path source) throws IOException {
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", dir + "", source + ""))
                .isZero();
        try (var jar = FileSystems.newFileSystem(dir.resolve("probe.jar"), Map.of("create", "true"))) {
            Path own = Files.createDirectory(jar.getPath("own"));
            for (File type : dir.resolve("own").toFile().listFiles()) {
                Files.copy(type.toPath(), own.resolve(type.getName()));
            }
            Path services = Files.createDirectories(jar.getPath("META-INF/services"));
            Files.writeString(services.resolve(Callable.class.getName()), "own.Probe");
            Files.writeString(services.resolveSibling("MANIFEST.MF"), "Manifest-Version: 1.0\nSealed: true\n");
        }
        return dir.resolve("probe.jar");
    }
}
