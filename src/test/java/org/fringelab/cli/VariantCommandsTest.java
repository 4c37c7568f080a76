package org.fringelab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands {@code new} and {@code verify}, and the examples for them. */
class VariantCommandsTest {
    private static final String BEFORE_A_PASS = "search.iterate(limit);";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"fringe", "astar", "idastar", "bidirectional", "anytime", "heuristic", "domain", "packed"})
    void everyTemplateCompilesAndPasses(String template) {
        assertThat(Cli.run("new", "Mine", "--template", template, "--out", folder)
                        .status())
                .isZero();
        assertThat(verifyHere(folder.resolve("Mine.java"), 0.03).out())
                .contains("PASSED", "seed 1")
                .doesNotContain("FAILED");
    }

    @Test
    void theExampleOfADomainIsTheTemplate() {
        assertThat(Template.DOMAIN.write("Hanoi", folder)).hasSameTextualContentAs(Path.of("examples/Hanoi.java"));
    }

    @Test
    void newNeverOverwrites() throws IOException {
        Path mine = Files.writeString(folder.resolve("Mine.java"), "precious");
        Cli cli = Cli.run("new", "Mine.java", "--out", folder);
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.err()).contains("exists already");
        assertThat(mine).hasContent("precious");
    }

    @ParameterizedTest
    @ValueSource(strings = {"my-variant", "class", "record", "../Up", "2nd", "Search", "Sweep", "Override"})
    void newRefusesANameThatWouldNotCompile(String name) {
        assertThat(Cli.run("new", name, "--out", folder).status()).isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void verifyPassesABuiltInAndRefusesBadInput() {
        Cli cli = Cli.run("verify", "A*:open=heap", "--effort", 0.01);
        assertThat(cli.status()).as(cli.err()).isZero();
        assertThat(cli.out()).contains("PASSED", "small graphs", "huge implicit trees: the effort is too low");
        Cli misspelt = Cli.run("verify", "octyle");
        assertThat(misspelt.status()).isEqualTo(2);
        assertThat(misspelt.err()).contains("did you mean 'octile'");
        assertThat(Cli.run("verify", "astar", "--effort", 0).status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "while (limit > leastF - 1) {} | FAILED termination | Mine.java:",
                "for (var all = new java.util.LinkedList<Long>(); limit >= 0; ) all.add(limit + 999); | exhausts the heap | Replay",
                "System.exit(0); | FAILED | System.exit"
            })
    void codeThatTakesTheJvmWithItFails(String statement, String verdict, String detail) throws IOException {
        Cli cli = Cli.run(
                "verify", changedTemplate(BEFORE_A_PASS, statement), "--seed", 1, "--heap", 64, "--out", folder);
        assertThat(cli.status()).as(cli.err()).isEqualTo(1);
        assertThat(cli.out()).contains(verdict, detail);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "true",
                "space instanceof org.fringelab.domain.grid.GridSpace",
                "space.avoidingParentSuffices()",
                "space instanceof org.fringelab.domain.pancake.PancakeSpace"
            })
    void aCounterexampleIsSavedWithTheCommandThatReplaysIt(String where) throws IOException {
        Path file = changedTemplate("long limit = leastF;", "long limit = " + where + " ? 9 * leastF + 40 : leastF;");
        String report = verifyHere(file, 0.1).out();
        var cost = Pattern.compile("actual +cost (\\d+(\\.\\d{1,3})?)").matcher(report);
        assertThat(cost.find()).as(report).isTrue();
        String replay = report.lines()
                .filter(line -> line.startsWith("  fringelab solve"))
                .findFirst()
                .orElseThrow();
        Cli solved = Cli.run(Arrays.stream(replay.strip().split(" ")).skip(1).toArray());
        assertThat(solved.status()).as(solved.err()).isEqualTo(1);
        assertThat(solved.out() + solved.err()).contains(cost.group(1), "suboptimal");
        assertThat(verifyHere(file, 0.1).out())
                .as("a second run keeps the first file")
                .contains("Mine-counterexample-2.");
    }

    @Test
    void theExampleWithAnOptionPasses() {
        assertThat(verifyHere(Path.of("examples/RelaxedFringe.java"), 0.03).out())
                .contains("PASSED");
    }

    @Test
    void theMavenProjectCompiles() throws IOException {
        var arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
        try (Stream<Path> files = Files.walk(Path.of("examples/maven-project/src"))) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        assertThat(folder.resolve("example/HalfInformedTest.class")).exists();
    }

    private Path changedTemplate(String line, String replacement) throws IOException {
        Path file = Template.FRINGE.write("Mine", folder);
        assertThat(Files.readString(file)).contains(line);
        return Files.writeString(file, Files.readString(file).replace(line, replacement));
    }

    /** Saves the second or so that a JVM of its own takes to warm up. */
    private Cli verifyHere(Path file, double effort) {
        return Cli.run("verify", "-", "--in-this-jvm=" + file, "--seed", 1, "--effort", effort, "--out", folder);
    }
}
