package org.fringelab;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fringelab.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Follows the tutorial block by block. To be quick, it runs the commands in this JVM, with fewer cases, one repeat and
 * workers that do not optimise. A {@code text} block must be in the last command's output, where an ellipsis stands for
 * anything.
 */
class TutorialTest {
    static final Path PAGE = Path.of("docs/tutorial.md");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```");
    private static final Pattern FILE = Pattern.compile("Eager\\.java|rooms\\.map|^eager");
    private static final String QUICK_COMPILER = "--jvm-flag=-XX:TieredStopAtLevel=1";

    @TempDir
    Path folder;

    private String output = "";

    @Test
    void leadsFromAnIdeaToAPaper() throws Exception {
        for (MatchResult block : BLOCK.matcher(Files.readString(PAGE)).results().toList()) {
            String text = block.group(2);
            switch (block.group(1)) {
                case "sh" -> text.lines().forEach(this::run);
                case "text" ->
                    assertThat(squeezed(output))
                            .containsSubsequence(squeezed(text).split("…"));
                case "diff" -> edit(folder.resolve("Eager.java"), text);
                case "yaml" -> Files.writeString(folder.resolve("eager.yaml"), text + "repeats: 1\n");
                case "latex" -> Files.writeString(folder.resolve("paper.tex"), text);
                default -> throw new AssertionError("no step for a block of " + block.group(1));
            }
        }
        assertThat(folder.resolve("eager/tables/work.csv")).content().contains("early", "Eager");
        pdflatex();
        assertThat(pdflatex()).contains("speed.pdf").doesNotContain("undefined", "Overfull");
    }

    private void run(String command) {
        List<String> words = List.of(command.split(" "));
        List<Object> further = switch (words.get(1)) {
            case "new" -> List.of("--out", folder);
            case "verify" -> List.of("--out", folder, "--effort", 0.03);
            case "compare" -> List.of("--out", folder.resolve("compared"), "--repeats", 1, QUICK_COMPILER);
            case "run" -> List.of(QUICK_COMPILER);
            default -> List.of();
        };
        String inFolder = Matcher.quoteReplacement(folder + "/") + "$0";
        Stream<String> arguments =
                words.stream().skip(1).map(word -> FILE.matcher(word).replaceAll(inFolder));
        Cli cli = Cli.run(Stream.concat(arguments, further.stream()).toArray());
        output = cli.out();
        // The page shows each verdict of verify, so a text block holds it to the right one.
        int status = words.contains("verify") && output.contains("FAILED") ? 1 : 0;
        assertThat(cli.status()).as("%s%n%s%s", command, output, cli.err()).isEqualTo(status);
    }

    private static void edit(Path file, String diff) throws IOException {
        String source = Files.readString(file);
        String before = without("+", diff);
        assertThat(source).containsOnlyOnce(before);
        Files.writeString(file, source.replace(before, without("-", diff)));
    }

    private static String without(String sign, String diff) {
        return diff.lines()
                .filter(line -> !line.startsWith(sign))
                .map(line -> line.substring(1) + "\n")
                .collect(joining());
    }

    private static String squeezed(String text) {
        return text.replaceAll("\\s+", " ").strip();
    }

    private String pdflatex() throws IOException, InterruptedException {
        var command = new ProcessBuilder("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper");
        command.environment().put("max_print_line", "10000");
        Process latex;
        try {
            latex = command.directory(folder.toFile()).redirectErrorStream(true).start();
        } catch (IOException e) {
            return abort("pdflatex is not installed");
        }
        String log = new String(latex.getInputStream().readAllBytes(), ISO_8859_1);
        assertThat(latex.waitFor()).as(log).isZero();
        return log;
    }
}
