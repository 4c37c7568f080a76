package org.fringelab.experiment.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;
import org.fringelab.io.Digests;
import org.fringelab.io.InputException;
import org.fringelab.search.Strategy;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("NullAway.Init")
class PluginTest {
    private static final String MINE = """
            package my.own;
            import org.fringelab.search.*;
            public record Mine(@Option("how loose") double bound, int tableSize, boolean eager) implements Strategy {
                public Mine {
                    if (bound < 1) throw new IllegalArgumentException("bound must be 1 or more");
                }
                public Mine() { this(1, 10, false); }
                public Solver solver(Space space, Estimator h) { return null; }
                public static class Other implements Strategy {
                    public Solver solver(Space space, Estimator h) { return null; }
                }
            }
            """;

    @TempDir
    Path folder;

    private Path mine(String source) throws IOException {
        return Files.writeString(folder.resolve("Mine.java"), source);
    }

    @Test
    void optionsReachTheRecordWithoutTheSource() throws IOException {
        Path file = mine(MINE);
        Recipe<Strategy> recipe = Catalog.algorithm(file + ":bound=1.50:table-size=1e3");
        Files.delete(file);
        assertThat(recipe.label()).isEqualTo("Mine:bound=1.5:table_size=1000");
        assertThat(SerializationUtils.roundtrip(recipe).create())
                .hasToString("Mine[bound=1.5, tableSize=1000, eager=false]");
    }

    @Test
    void refusesBadOptions() throws IOException {
        Path file = mine(MINE);
        assertThatThrownBy(() -> Catalog.algorithm(file + ":bound=0")).hasMessage("bound must be 1 or more");
        assertThatThrownBy(() -> Catalog.algorithm(file + ":table_size=1e10")).hasMessageContaining("a whole number");
        assertThatThrownBy(() -> Catalog.algorithm(file + ":eagre=true")).hasMessageContaining("did you mean 'eager'?");
        assertThatThrownBy(() -> Catalog.heuristic(file.toString()))
                .hasMessageContaining("has no class that implements");
    }

    @Test
    void listShowsOptions() throws IOException {
        assertThat(Cli.run("list", mine(MINE)).out())
                .contains("Mine", "Other", "bound=1", "how loose", "table_size=10");
        assertThat(Cli.run("list").out()).contains("me-idastar", "open=auto", "heap | buckets", "landmarks", "caves");
    }

    @Test
    void aCompileErrorNamesItsLine() throws IOException {
        Path file = mine(MINE.replace("this(1, 10, false)", "this(1, ten, false)"));
        assertThatThrownBy(() -> Catalog.algorithm(file.toString()))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file + ":7: cannot find symbol")
                .hasMessageContaining("this(1, ten, false)");
    }

    @Test
    void anEditChangesTheIdentity() throws IOException {
        String before = Catalog.algorithm(mine(MINE).toString()).identity();
        assertThat(Catalog.algorithm(mine(MINE + "class More {}").toString()).identity())
                .isNotEqualTo(before);
    }

    @Test
    void commentsAndLayoutKeepTheIdentity() throws IOException {
        String before = Catalog.algorithm(mine(MINE).toString()).identity();
        String tidied = "// It's \"mine\".\r\n" + MINE.replace("(1, 10,", "( 1, /* ten */\n10,");
        assertThat(Catalog.algorithm(mine(tidied).toString()).identity()).isEqualTo(before);
        assertThat(Stream.of(
                                "a+ ++b",
                                "a++ +b",
                                "f(\"// a\")",
                                "f(\"// b\")",
                                "f('\"', \" \")",
                                "f('\"', \"\")",
                                "a b",
                                "ab")
                        .map(SourceTokens::of))
                .doesNotHaveDuplicates();
    }

    @Test
    void anEarlierVersionComesBackFromTheCache() throws IOException {
        String first = Catalog.algorithm(mine(MINE).toString()).plugin().sha256();
        Plugin second = Catalog.algorithm(
                        mine(MINE.replace("this(1, 10", "this(1, 11")).toString())
                .plugin();
        assertThat(second.earlier(first).orElseThrow().instantiate()).asString().contains("tableSize=10");
        assertThat(second.earlier("never compiled")).isEmpty();
    }

    @Test
    void neighboursAreSharedAndCountOnlyIfUsed() throws IOException {
        Path shared = Files.writeString(folder.resolve("Shared.java"), "package my.own; class Shared {}");
        Path file = mine(MINE.replace("public Mine()", "static Shared shared; public Mine()"));
        Path second = Files.writeString(folder.resolve("Second.java"), """
                package my.own;
                public class Second extends Mine.Other {}
                """);
        Recipe<Strategy> before = Catalog.algorithm(file + "#Mine");
        assertThat(Catalog.algorithm(second.toString()).create().getClass().getClassLoader())
                .isSameAs(before.create().getClass().getClassLoader());
        Files.writeString(second, "no Java");
        assertThat(Catalog.algorithm(file + "#Mine").identity()).isEqualTo(before.identity());
        Files.writeString(shared, "package my.own; class Shared { int more; }");
        assertThat(Catalog.algorithm(file + "#Mine").identity()).isNotEqualTo(before.identity());
        Files.writeString(shared, "package my.own;\nclass Shared { int }");
        assertThatThrownBy(() -> Catalog.algorithm(file + "#Mine")).hasMessageStartingWith(shared + ":2:");
    }

    @Test
    void aJarsHelpersCountButNotItsDates() throws IOException {
        Path jar = jar("main.jar", "my%20helper.jar missing.jar", "1", 0);
        jar("my helper.jar", "main.jar", "1", 0);
        String before = new JarContents(jar).sha256();
        jar("my helper.jar", "main.jar", "1", 1_000_000_000_000L);
        assertThat(new JarContents(jar).sha256()).isEqualTo(before);
        Path helper = jar("my helper.jar", "main.jar", "changed", 0);
        assertThatThrownBy(() -> Digests.requireUnchanged(helper.toString())).hasMessageContaining("changed during");
        assertThat(new JarContents(jar).sha256()).isNotEqualTo(before);
        assertThat(new JarContents(jar).files()).containsExactly(jar.toString(), helper.toString());
    }

    private Path jar(String name, String classPath, String content, long date) throws IOException {
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, classPath);
        try (var out = new JarOutputStream(Files.newOutputStream(folder.resolve(name)), manifest)) {
            var entry = new JarEntry("Helper.class");
            entry.setTime(date);
            out.putNextEntry(entry);
            out.write(content.getBytes(UTF_8));
        }
        return folder.resolve(name);
    }

    @Test
    void aResourceInAFolderOnTheClassPathCounts() throws IOException {
        Path jar = jar("main.jar", "data/ ./", "1", 0);
        Path weights =
                Files.writeString(Files.createDirectory(folder.resolve("data")).resolve("weights.txt"), "1");
        String before = new JarContents(jar).sha256();
        Files.writeString(folder.resolve("notes.txt"), "beside the jar");
        assertThat(new JarContents(jar).sha256()).isEqualTo(before);
        Files.writeString(weights, "2");
        assertThat(new JarContents(jar).sha256()).isNotEqualTo(before);
    }

    @Test
    void aJarRebuiltAfterACommentKeepsItsHash() throws IOException {
        String before = new JarContents(jarOf(MINE)).sha256();
        assertThat(new JarContents(jarOf("// A comment.\n" + MINE)).sha256()).isEqualTo(before);
        assertThat(new JarContents(jarOf(MINE.replace("this(1, 10", "this(1, 11"))).sha256())
                .isNotEqualTo(before);
    }

    private Path jarOf(String source) throws IOException {
        Path jar = folder.resolve("variants.jar");
        try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (var type : SourceCompiler.compile(mine(source)).bytecode().entrySet()) {
                out.putNextEntry(new JarEntry(type.getKey().replace('.', '/') + ".class"));
                out.write(type.getValue());
            }
            out.putNextEntry(new JarEntry("META-INF/services/" + Strategy.class.getName()));
            out.write("my.own.Mine\nmy.own.Mine$Other\n".getBytes(UTF_8));
        }
        return jar;
    }

    @Test
    void aJarOffersItsServices() throws IOException {
        Path jar = jarOf(MINE);
        assertThat(Catalog.all(Strategy.class, jar.toString(), Path::of))
                .extracting(Recipe::label)
                .containsExactly("Mine", "Other");
        assertThat(Catalog.algorithm(jar + "#Mine:bound=2").create().bound()).isEqualTo(2);
        assertThatThrownBy(() -> Catalog.algorithm(jar.toString())).hasMessageContaining("choose one");
    }
}
