package org.fringelab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fringelab.experiment.run.worker.Jvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Follows each page of the manual in a scratch folder. A {@code yaml} block that starts with {@code # NAME} is saved
 * under that name, and must plan; the {@code sh} blocks run in order, and must succeed. {@link TutorialTest}
 * follows the tutorial.
 */
class DocsTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(sh|yaml)\n(.*?)^```");
    private static final Pattern NAME = Pattern.compile("^# (\\S+\\.yaml)\n");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)");
    private static final Pattern JAVA = Pattern.compile("(?ms)^```java\n(.*?)^```");
    private static final Pattern OUTLINE = Pattern.compile("(?ms)^(?:class|interface|record) (\\w+) \\{\n(.*?)^}");
    private static final Path VARIANTS = Path.of("docs/variants.md");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            docs.filter(page -> page.toString().endsWith(".md")).sorted(),
                            Stream.of(Path.of("README.md")))
                    .toList();
        }
    }

    static List<Path> pagesWithExamples() throws IOException {
        return pages().stream()
                .filter(page -> !page.equals(TutorialTest.PAGE))
                .filter(page -> !matches(BLOCK, page).isEmpty())
                .toList();
    }

    private static List<MatchResult> matches(Pattern pattern, Path page) {
        try {
            return pattern.matcher(Files.readString(page)).results().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) {
        assertThat(matches(LINK, page)).allSatisfy(link -> {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(matches(HEADING, target))
                        .map(heading -> anchor(heading.group(1)))
                        .contains(link.group(2));
            }
        });
    }

    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    }

    @Test
    void theSignaturesAreThoseOfTheClasses() throws ClassNotFoundException {
        List<MatchResult> outlines = matches(OUTLINE, VARIANTS);
        assertThat(outlines).map(outline -> outline.group(1)).contains("Search", "Space", "Route", "Footprint");
        for (MatchResult outline : outlines) {
            Class<?> type = Class.forName("org.fringelab.search." + outline.group(1));
            List<String> declared = Stream.concat(Stream.of(type.getConstructors()), Stream.of(type.getMethods()))
                    .map(member -> member.toGenericString()
                            .replaceAll("(public|abstract|default) |\\w+\\.", "")
                            .replace(" ", ""))
                    .toList();
            assertThat(outline.group(2).lines())
                    .map(line -> line.replaceAll(";.*| \\w+(?=[,)])", "").replace(" ", ""))
                    .isSubsetOf(declared);
        }
    }

    @Test
    void theVariantsPageQuotesTheExamples() throws IOException {
        Path project = Path.of("examples/maven-project/src");
        String sources = Files.readString(Path.of("examples/RelaxedFringe.java"))
                + Files.readString(project.resolve("main/java/example/FindPath.java"))
                + Files.readString(project.resolve("test/java/example/HalfInformedTest.java"));
        assertThat(matches(JAVA, VARIANTS))
                .map(block -> block.group(1))
                .filteredOn(code -> !OUTLINE.matcher(code).find())
                .isNotEmpty()
                .allSatisfy(code -> assertThat(sources).containsIgnoringWhitespaces(code));
    }

    @ParameterizedTest
    @MethodSource("pagesWithExamples")
    @DisabledOnOs(OS.WINDOWS)
    void examplesWork(Path page, @TempDir Path folder) throws Exception {
        for (String shipped : List.of("examples", "experiments")) {
            Files.createSymbolicLink(folder.resolve(shipped), Path.of(shipped).toAbsolutePath());
        }
        // The script's arguments are the command that starts Fringelab.
        var script = new StringBuilder("JAVA=(\"$@\"); fringelab() { \"${JAVA[@]}\" \"$@\"; }\n");
        String text = Files.readString(page);
        for (MatchResult block : matches(BLOCK, page)) {
            var name = NAME.matcher(block.group(2));
            if (block.group(1).equals("sh")) {
                script.append(block.group(2));
            } else if (name.find()) {
                String file = name.group(1);
                Files.writeString(folder.resolve(file), block.group(2));
                boolean graph = file.endsWith(".graph.yaml");
                if (!text.contains("fringelab run " + file) && !text.contains("fringelab solve " + file)) {
                    script.append(graph ? "fringelab solve " + file + "\n" : "fringelab run --dry-run " + file + "\n");
                }
            }
        }
        var shell = new ProcessBuilder("bash", "-ec", script.toString(), "docs");
        shell.command()
                .addAll(Jvm.command(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"), "org.fringelab.cli.Main"));
        Path log = folder.resolve("docs.log");
        Process process = shell.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        int status = process.waitFor();
        assertThat(status).as("%s%n%s", script, Files.readString(log)).isZero();
    }
}
